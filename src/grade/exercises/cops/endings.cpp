// The checks on how a game ends: `quit`, `catch` and `caught_by`.
#include <algorithm>
#include <map>
#include <set>

#include "grade/comparing/slots.hpp"
#include "grade/exercises/cops/judges.hpp"

namespace recreo::grade::cops_exam {
namespace {

constexpr Cues a_cop = "poli* pol p cop c agente* officer jugador player numero number nro n no";
constexpr Cues catching =
    "atrap* captur* caught catch* arrest* pill* gan* win* won deten* detuv* agarr* cogi* alcanz* got";

std::optional<int> cop_mentioned(const OutputLine& line, std::size_t place) {
  const OutputWord& word = line.words[place];
  const bool follows_cop = place > 0 && line.words[place - 1].is(a_cop);
  const bool comes_before = place + 1 < line.words.size() && line.words[place + 1].is("poli* cop agente");
  if ((follows_cop && word.is("1 uno one")) || (comes_before && word.is("primer* first"))) return 1;
  if ((follows_cop && word.is("2 dos two")) || (comes_before && word.is("segund* second"))) return 2;
  return std::nullopt;
}

// What was printed from the last turn on, less the lines that earlier turns also printed.
OutputLines closing_lines(const PlayedGame& game) {
  const std::size_t last = game.turns.back().last_answer;
  std::set<std::string> narration;
  for (const OutputLine& line : lines_of(game.trace.text(game.turns.front().last_answer, last)))
    narration.insert(line.shape());
  std::size_t end = last + 1;
  while (end < game.trace.events.size() && game.trace.text(last, end).size() < 4000) ++end;
  // Cop 2 may have been asked after the catch was told.
  const std::size_t first = game.turns.back().picture;
  OutputLines lines = lines_of(game.trace.text(first, end));
  std::erase_if(
      lines, [&](const OutputLine& line) { return narration.contains(line.shape()) && !line.has(catching); });
  return lines;
}

std::set<int> cops_credited(const OutputLines& lines) {
  std::set<int> named;
  for (const OutputLine& line : lines) {
    const auto mentions = mentions_in(line, cop_mentioned);
    if (line.has(catching) && mentions.size() == 1 && !line.has("not t casi almost"))
      named.insert(mentions[0].second);
  }
  return named;
}

// Whether the output differs by who made the catch: a number that is always the catcher's, or a word, such as
// a colour, that comes with all of one cop's catches and none of the other's.
bool tells_them_apart(const std::vector<const PlayedGame*>& games) {
  const std::vector<OutputLines> reports =
      mapped(games, [](const PlayedGame* game) { return closing_lines(*game); });
  const std::vector<int> catchers =
      mapped(games, [](const PlayedGame* game) { return game->catcher().value_or(0); });
  if (has_any(number_slots(reports), [&](const Slot& slot) { return slot.always_is(catchers); })) return true;
  std::map<std::string, std::array<int, 2>> counts;
  for (std::size_t i = 0; i < reports.size(); ++i) {
    std::set<std::string> words;
    for (const OutputLine& line : reports[i]) {
      if (!line.has(catching)) continue;
      for (const OutputWord& word : line.words) words.insert(word.number ? "" : word.text);
    }
    for (const std::string& word : words) ++counts[word][catchers[i] - 1];
  }
  return has_any(counts, [&](const auto& one) {
    const int cop = one.second[0] == 0 ? 1 : 0;
    return one.second[1 - cop] == 0 &&
           one.second[cop] == std::count(catchers.begin(), catchers.end(), cop + 1);
  });
}

void judge_credit(ExamLog& log) {
  const std::vector<const PlayedGame*> games = log.games_where([](const PlayedGame& game) {
    return game.opening.size.cops == 2 && game.has_ended() && game.catcher();
  });
  const auto fail = [&](const PlayedGame& game, const Text& mistake, const Text& found) {
    if (game.has_trouble() && cops_credited(closing_lines(game)).empty()) return;
    log.fail_last("caught_by", game, mistake,
                  say("Cop {} makes the catch; {}.", "Lo atrapa el policía {}; {}.", *game.catcher(), found));
  };
  for (const PlayedGame* game : games) {
    if (cops_credited(closing_lines(*game)) == std::set{3 - *game->catcher()})
      fail(*game, say("names the wrong cop", "nombra al otro policía"),
           say("your program names the other", "tu programa nombra al otro"));
  }
  if (!has_any(games, [&](const PlayedGame* game) { return game->catcher() != games[0]->catcher(); })) return;
  const auto is_silent = [](const PlayedGame* game) {
    return cops_credited(closing_lines(*game)) != std::set{*game->catcher()};
  };
  const auto silent = std::find_if(games.begin(), games.end(), is_silent);
  if (silent == games.end() || tells_them_apart(games)) return log.checklist.pass("caught_by");
  fail(**silent, say("does not say which cop caught him", "no dice qué policía lo atrapó"),
       say("your program does not say so", "tu programa no lo dice"));
}

void judge_early_end(ExamLog& log, const PlayedGame& game) {
  const Turn& turn = game.turns.back();
  if (is_boxed_in(game, turn) || log.has_failed("moves")) return;
  // The last picture before any replay may show that the robber walked into a cop.
  const std::size_t picture = game.picture_after(turn);
  const std::vector<Cell> robbers = cells_with(game.matrix(picture), log.palette.robber);
  const auto cells = turn.after.cops_in_play();
  const bool is_beside =
      has_any(cells, [&](Cell cop) { return cops::manhattan(cop, turn.before.robber) == 1; });
  const bool is_on_cop = robbers.empty() || has_item(cells, robbers[0]);
  const auto has_fled = [](const PlayedGame& other) {
    return has_any(other.turns, [](const Turn& one) {
      return one.is_complete && cops::manhattan(one.after.cops[0], one.before.robber) == 1;
    });
  };
  if (picture > turn.last_answer && is_beside && is_on_cop && has_any(log.games, has_fled)) {
    return log.fail_last("robber_moves", game,
                         say("the robber steps onto a cop", "el ladrón pisa a un policía"),
                         say("The robber has a free cell, but steps onto a cop.",
                             "El ladrón tiene una casilla libre, pero pisa a un policía."));
  }
  log.fail_last("catch", game, say("the game ends with no catch", "el juego termina sin captura"),
                say("No cop has moved onto the robber, but your game ends.",
                    "Ningún policía ha caído sobre el ladrón, pero tu juego termina."));
}

}  // namespace

void judge_endings(ExamLog& log) {
  std::set<std::string> seen;
  for (const PlayedGame& game : log.games) {
    if (game.turns.empty() || game.mismatch || game.ends_with(TurnInput::Kind::illegal)) continue;
    const Ending& ending = game.trace.ending;
    if (!game.should_end) {
      if (!game.was_stopped && !game.has_trouble() && game.ends_with(TurnInput::Kind::move))
        judge_early_end(log, game);
      continue;
    }
    const std::string name = game.catcher() ? "catch" : "quit";
    if (!game.asked_again) {
      const auto is_same = [&](const PlayedGame& other) {
        return other.catcher() && other.fails_on_same_line(game);
      };
      // An error in what follows the game is the histogram's or the replay's, unless only a q leads to it.
      const bool is_own =
          name == "quit" ? !has_any(log.games, is_same) && !game.had_offer
                         : ending.cause == Ending::Cause::endless && game.trace.places_of<Bars>().empty();
      if (ending.is_trouble() && is_own) log.blame(name, game);
      seen.insert(name);
    } else if (name == "quit") {
      log.fail_last(name, game, say("q does not end the game", "q no termina el juego"),
                    say("The game should end, but yours asks for another move.",
                        "El juego debería terminar, pero el tuyo pide otra jugada."));
    } else if (!log.has_failed("moves", "edges")) {
      log.fail_last(
          name, game, say("a catch does not end the game", "la captura no termina el juego"),
          say("That puts {} on the robber, but your game goes on.",
              "Con eso {} cae sobre el ladrón, pero tu juego sigue.", cop_named(game, *game.catcher() - 1)));
    }
  }
  for (const std::string& name : seen) log.checklist.pass(name);
  judge_credit(log);
}

}  // namespace recreo::grade::cops_exam
