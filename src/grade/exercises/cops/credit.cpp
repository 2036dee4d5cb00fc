// The check `caught_by`: whether what is printed at a catch differs by who made it.
#include <algorithm>
#include <map>
#include <set>

#include "grade/comparing/slots.hpp"
#include "grade/comparing/vocabulary.hpp"
#include "grade/exercises/cops/judges.hpp"

namespace recreo::grade::cops_exam {
namespace {

struct Catch {
  const PlayedGame* game;
  int cop;  // from 1
  OutputLines lines;
};

std::optional<int> cop_mentioned(const OutputLine& line, std::size_t place) {
  const OutputWord& word = line.words[place];
  const bool follows_cop = place > 0 && line.words[place - 1].is(vocabulary::a_cop);
  const bool comes_before = place + 1 < line.words.size() && line.words[place + 1].is(vocabulary::police);
  if ((follows_cop && (word.number == 1 || word.is(vocabulary::one))) ||
      (comes_before && word.is(vocabulary::first_cop)))
    return 1;
  if ((follows_cop && (word.number == 2 || word.is(vocabulary::two))) ||
      (comes_before && word.is(vocabulary::second_cop)))
    return 2;
  return std::nullopt;
}

// Whether it mentions that cop, and not the other.
bool names_only(const Catch& one, int cop) {
  std::set<int> named;
  for (const OutputLine& line : one.lines) {
    for (const auto& [place, mentioned] : mentions_in(line, cop_mentioned)) named.insert(mentioned);
  }
  return named == std::set{cop};
}

// The shapes of the lines that turns with no catch print.
std::set<std::string> narration_of(const ExamLog& log) {
  std::set<std::string> shapes;
  for (const PlayedGame& game : log.games) {
    if (game.turns.size() < 2) continue;
    for (const OutputLine& line : lines_of(game.trace.text(game.turns[0].picture, game.turns.back().picture)))
      shapes.insert(line.shape());
  }
  return shapes;
}

// From the last turn on, as cop 2 may have been asked after the catch was told.
OutputLines closing_lines(const PlayedGame& game, const std::set<std::string>& narration) {
  const Turn& last = game.turns.back();
  std::size_t end = last.last_answer + 1;
  while (end < game.trace.events.size() && game.trace.text(last.last_answer, end).size() < 4000) ++end;
  OutputLines lines = lines_of(game.trace.text(last.picture, end));
  std::erase_if(lines, [&](const OutputLine& line) { return narration.contains(line.shape()); });
  return lines;
}

std::set<std::string> words_of(const Catch& one) {
  std::set<std::string> words;
  for (const OutputLine& line : one.lines) {
    for (const OutputWord& word : line.words) words.insert(word.number ? "" : word.text);
  }
  words.erase("");
  return words;
}

bool has_number_for(const std::vector<Catch>& catches, auto number) {
  const std::vector<int> numbers = mapped(catches, number);
  return has_any(number_slots(mapped(catches, &Catch::lines)),
                 [&](const Slot& slot) { return slot.always_is(numbers); });
}

// Whether a word, such as a colour, comes with all of one cop's catches and none of the other's.
bool has_word_for_one(const std::vector<Catch>& catches) {
  std::map<std::string, std::array<int, 2>> counts;
  std::array<int, 2> totals{};
  for (const Catch& one : catches) {
    ++totals[one.cop - 1];
    for (const std::string& word : words_of(one)) ++counts[word][one.cop - 1];
  }
  return has_any(counts, [&](const auto& one) {
    return one.second == std::array{totals[0], 0} || one.second == std::array{0, totals[1]};
  });
}

// The catches that the program noticed. Failing those, the games that it ended early, with the nearest cop as
// the catcher, and failing those the catches that it played on from.
std::vector<Catch> catches_of(const ExamLog& log, int cop_count) {
  const std::set<std::string> narration = narration_of(log);
  std::array<std::vector<Catch>, 3> kinds;
  for (const PlayedGame& game : log.games) {
    if (game.opening.size.cops != cop_count || game.mismatch || !(game.catcher() || game.has_ended_early()))
      continue;
    const Turn& turn = game.turns.back();
    if (turn.has_odd_key() && game.catcher() != turn.answered) continue;
    const int lead = cops::manhattan(turn.after.cops[1], turn.before.robber) -
                     cops::manhattan(turn.after.cops[0], turn.before.robber);
    if (!game.catcher() && turn.answered == 2 && lead == 0) continue;
    kinds[game.has_ended() ? 0
          : game.catcher() ? 2
                           : 1]
        .push_back({&game, game.catcher().value_or(turn.answered == 1 || lead > 0 ? 1 : 2),
                    closing_lines(game, narration)});
  }
  return !kinds[0].empty() ? kinds[0] : !kinds[1].empty() ? kinds[1] : kinds[2];
}

}  // namespace

void judge_credit(ExamLog& log) {
  const std::vector<Catch> catches = catches_of(log, 2);
  if (catches.empty()) return;
  const auto is_unnamed = [](const Catch& one) { return !names_only(one, one.cop); };
  const Catch* const unnamed = first_where(catches, is_unnamed);
  if (unnamed == nullptr || has_number_for(catches, &Catch::cop)) return log.checklist.pass("caught_by");

  const bool has_both = has_any(catches, [&](const Catch& one) { return one.cop != catches[0].cop; });
  const Catch* wrong = first_where(catches, [](const Catch& one) { return names_only(one, 3 - one.cop); });
  if (has_both && has_number_for(catches, [](const Catch& one) { return 3 - one.cop; }))
    wrong = catches.data();
  if (wrong != nullptr && wrong->game->catcher()) {
    return log.fail_last("caught_by", *wrong->game, say("names the wrong cop", "nombra al otro policía"),
                         say("Cop {} makes the catch; your program names the other.",
                             "Lo atrapa el policía {}; tu programa nombra al otro.", wrong->cop));
  }
  // In a game that ended early, either cop may be the one whom the program had in mind.
  if (wrong != nullptr || (has_both && has_word_for_one(catches))) return log.checklist.pass("caught_by");
  // With catches by one cop only, words that a game with a lone cop does not print may be his name.
  const auto is_alike = [&](const Catch& lone) { return words_of(lone) == words_of(*unnamed); };
  if (!has_both && !unnamed->lines.empty() && !has_any(catches_of(log, 1), is_alike)) return;
  const PlayedGame& game = *unnamed->game;
  if (game.has_trouble() && !game.trace.ending.is_fault()) return log.blame("caught_by", game);
  log.checklist.fail(
      "caught_by", say("does not say which cop caught him", "no dice qué policía lo atrapó"),
      not_there_yet(say("print which cop caught the robber. {} Your program does not name cop {}.",
                        "imprime qué policía atrapó al ladrón. {} Tu programa no nombra al policía {}.",
                        turn_in_words(game, game.turns.back()), unnamed->cop)),
      as_printed(game.trace.text(game.turns.back().last_answer)),
      case_of(game, game.turns.back().last_answer));
}

}  // namespace recreo::grade::cops_exam
