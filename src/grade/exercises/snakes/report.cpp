#include "grade/exercises/snakes/report.hpp"

#include <algorithm>

#include "grade/comparing/vocabulary.hpp"
#include "grade/exercises/snakes/closings.hpp"
#include "grade/exercises/snakes/moves.hpp"
#include "grade/exercises/snakes/steps.hpp"
#include "text/phrases.hpp"

namespace recreo::grade::snakes_exam {
namespace {

// A word, and the player whom it stands beside.
using Claim = std::pair<std::string, int>;

class ReportJudge {
 public:
  ReportJudge(const Closings& closings, const Reading& reading, Checklist& checklist)
      : closings_(closings),
        reading_(reading),
        players_(closings.players()),
        cast_(closings.cast()),
        checklist_(checklist) {}

  void judge_plays() {
    int judged = 0;
    for (const auto& entry : closings_.groups()) {
      const Group& group = entry.second;
      for (int seat = 0; seat < players_ && Closings::can_learn(group); ++seat, ++judged) {
        if (!gives_plays(group, seat)) return fail_plays(group, seat);
      }
    }
    if (judged > 0) checklist_.pass("plays");
  }

  void judge_winner() {
    std::vector<const Closing*> all = mapped(closings_.all(), [](const Closing& ending) { return &ending; });

    const bool is_clear = has_any(closings_.all(), [](const Closing& ending) { return ending.is_clear; });
    if (is_clear) std::erase_if(all, [](const Closing* ending) { return !ending->is_clear; });
    const auto ends_early = [](const Closing* ending) { return !ending->race->win; };
    if (!std::all_of(all.begin(), all.end(), ends_early)) std::erase_if(all, ends_early);
    if (all.empty()) return;
    if (!cast_)
      return is_worded_by_winner(all) ? checklist_.pass("winner") : fail_winner(*all.front(), false);
    const auto winner_of = [&](const Closing* ending) {
      return closings_.player_in(*ending, ending->winner);
    };
    const std::vector<std::set<Claim>> claims =
        mapped(all, [&](const Closing* ending) { return claims_in(*ending); });
    // Words that never change may just join two players' figures.
    const bool names_somebody =
        has_any(claims, [&](const std::set<Claim>& some) { return some != claims[0]; }) ||
        (!claims[0].empty() && has_any(all[0]->own, [&](const OutputLine& line) {
          return line.has(vocabulary::winning) ||
                 (!closings_.has_figure(line) && !mentions_in(line, *cast_).empty());
        }));
    // Where both always get to the goal, that mistake is made already, and a report may fairly name either.
    if (!is_clear && names_somebody) return checklist_.pass("winner");
    for (int player = 0; player < players_; ++player) {
      const auto first = std::find_if(all.begin(), all.end(),
                                      [&](const Closing* ending) { return winner_of(ending) == player; });
      if (first == all.end()) continue;
      // The winner is named if some word stands beside him just when he wins. This finds the game in which
      // the word that comes nearest to that goes wrong.
      std::vector<std::size_t> fewest(all.size() + 1, first - all.begin());
      for (const Claim& claim : claims[first - all.begin()]) {
        std::vector<std::size_t> wrong;
        for (std::size_t i = 0; i < all.size(); ++i) {
          if (claims[i].contains(claim) != (winner_of(all[i]) == player)) wrong.push_back(i);
        }
        if (claim.second == player && wrong.size() < fewest.size()) fewest = wrong;
      }
      if (!fewest.empty() && !is_worded_by_winner(all))
        return fail_winner(*all[fewest[0]], names_somebody && !claims[fewest[0]].empty());
    }
    // One line may name the winner and another the loser. Only then do words say which of them is the
    // verdict.
    for (const Closing* ending : all) {
      OutputLines plain = ending->own;
      std::erase_if(plain, [&](const OutputLine& line) { return closings_.has_figure(line); });
      if (named_with(plain, vocabulary::winning, *cast_).value_or(winner_of(ending)) != winner_of(ending))
        return fail_winner(*ending, true);
    }
    checklist_.pass("winner");
  }

 private:
  // Each seat has a line of its own when it wins, and only then, although that names no player whom the
  // checker knows.
  [[nodiscard]] bool is_worded_by_winner(const std::vector<const Closing*>& all) const {
    const auto has = [&](const Closing* ending, const std::string& wording) {
      return has_any(ending->own, [&](const OutputLine& line) { return closings_.shape(line) == wording; });
    };
    return std::all_of(all.begin(), all.end(), [&](const Closing* ending) {
      const auto is_rival = [&](const Closing* other) {
        return other->coin == ending->coin && other->winner != ending->winner;
      };
      return has_any(all, is_rival) && has_any(ending->own, [&](const OutputLine& line) {
               const std::string wording = closings_.shape(line);
               return !has_any(all, [&](const Closing* other) {
                 return other->coin == ending->coin && has(other, wording) == is_rival(other);
               });
             });
    });
  }

  // The words that stand beside one player and no other. "You win" is said to whoever was named last.
  [[nodiscard]] std::set<Claim> claims_in(const Closing& ending) const {
    std::map<std::string, std::set<int>> beside;
    std::string above;
    for (const OutputLine& line : ending.own) {
      auto mentions = mentions_in(line, *cast_);
      const int size = static_cast<int>(line.words.size());
      if (mentions.empty() && line.words.back().number >= 1 && line.words.back().number <= players_)
        mentions = {{size - 1, static_cast<int>(*line.words.back().number) - 1}};
      if (!mentions.empty()) beside["under " + above].insert(mentions[0].second);
      if (mentions.empty() && line.has(vocabulary::addressing))
        beside["you"].insert(last_named(*ending.race));
      above = mentions.empty() ? line.shape() : "";
      for (int i = 0; i < size; ++i) {
        count_steps(20);
        const OutputWord& word = line.words[i];
        const auto next =
            std::find_if(mentions.begin(), mentions.end(), [&](const auto& one) { return one.first >= i; });
        if (word.number > players_ || (next != mentions.end() && next->first == i) ||
            (mentions.size() == 1 && line.has(vocabulary::losing) && !line.has(vocabulary::winning)))
          continue;
        if (next != mentions.end()) beside["before " + word.text].insert(next->second);
        if (next != mentions.begin()) beside["after " + word.text].insert((next - 1)->second);
      }
    }
    std::set<Claim> claims;
    for (const auto& [word, players] : beside) {
      if (players.size() == 1 && word != "under ") claims.emplace(word, *players.begin());
    }
    return claims;
  }

  [[nodiscard]] int last_named(const Race& race) const {
    int last = -1;
    for (const OutputLine& line : lines_of(text_of(race, std::max<std::size_t>(race.throws.size(), 2) - 2))) {
      const auto mentions = mentions_in(line, *cast_);
      if (mentions.empty() && line.has(vocabulary::addressing) && line.has(vocabulary::winning)) return last;
      if (!mentions.empty()) last = mentions.back().second;
    }
    return -1;
  }

  [[nodiscard]] bool gives_plays(const Group& group, int seat) const {
    // Reports that are not worded alike have no slots in common, but each may still say whose a number is.
    const auto has_it = [&](const Closing* ending) {
      for (int line = 0; line < std::ssize(ending->own); ++line) {
        for (int word = 0; word < std::ssize(ending->own[line].words); ++word) {
          if (ending->own[line].words[word].number == ending->plays[seat] &&
              owner_of(ending->own, {0, line, word}, *cast_) == closings_.player_in(*ending, seat))
            return true;
        }
      }
      return false;
    };
    return has_any(closings_.counts_of(group, seat), [](const Count& count) { return count.excess == 0; }) ||
           (cast_ && std::all_of(group.endings.begin(), group.endings.end(), has_it));
  }

  [[nodiscard]] Text player_at(int seat) const {
    if (players_ == 1) return say("the player", "el jugador");
    return seat == 0       ? say("the player who begins", "el jugador que empieza")
           : players_ == 2 ? say("the player who does not begin", "el jugador que no empieza")
                           : say("player number {} in the order of play",
                                 "el jugador número {} en el orden de juego", seat + 1);
  }

  void fail(const std::string& name, const Closing& ending, const Text& mistake, const Text& message) {
    const Race& race = *ending.race;
    const Ending& stop = race.game->trace.ending;
    if (stop.is_trouble())
      return checklist_.blame(name,
                              say("{} the game ends.", "{} el juego termina.", with_dice(race, SIZE_MAX)),
                              stop, case_of(reading_, race));
    checklist_.fail(name, mistake, message, as_printed(ending.text), case_of(reading_, race));
  }

  void fail_plays(const Group& group, int seat) {
    // The shortest game, unless its report has the right number by chance.
    const auto* const found = first_where(group.endings, [&](const Closing* ending) {
      return !has_any(ending->lines,
                      [&](const OutputLine& line) { return line.has_number(ending->plays[seat]); });
    });
    const Closing& ending = found != nullptr ? **found : *group.endings.front();
    const Text truth =
        say("{} {} throws {}.", "{} {} lanza {}.", with_dice(*ending.race, SIZE_MAX), player_at(seat),
            counted(ending.plays[seat], say("time", "vez"), say("times", "veces")));
    if (!has_any(ending.own, [&](const OutputLine& line) { return closings_.has_figure(line); })) {
      return fail("plays", ending, say("does not count the plays", "no cuenta las jugadas"),
                  say("Not there yet: print how many times each player threw. {}",
                      "Todavía falta: imprime cuántas veces lanzó cada jugador. {}", truth));
    }
    const std::vector<Count> counts = closings_.counts_of(group, seat);
    const bool is_own =
        !counts.empty() && (players_ == 1 || (cast_ && counts[0].owner == closings_.player_in(ending, seat)));
    fail("plays", ending,
         say("the count of plays is wrong or missing", "la cuenta de jugadas está mal o falta"),
         is_own ? say("{} Your report says {}.", "{} Tu informe dice {}.", truth,
                      ending.plays[seat] + counts[0].excess)
                : say("{} Print that number for that player: your report does not have it.",
                      "{} Imprime ese número para ese jugador: tu informe no lo trae.", truth));
  }

  void fail_winner(const Closing& ending, bool names_somebody) {
    const Text truth = say("{} the winner is {}.", "{} gana {}.", with_dice(*ending.race, SIZE_MAX),
                           player_at(ending.winner));
    if (names_somebody) {
      return fail("winner", ending, say("names the wrong winner", "nombra al ganador equivocado"),
                  say("{} Your report does not name that player alone as the winner.",
                      "{} Tu informe no nombra solo a ese jugador como ganador.", truth));
    }
    fail("winner", ending, say("does not say who won", "no dice quién ganó"),
         say("Not there yet: print who won. {}", "Todavía falta: imprime quién ganó. {}", truth));
  }

  const Closings& closings_;
  const Reading& reading_;
  int players_;
  const std::optional<Mention>& cast_;
  Checklist& checklist_;
};

}  // namespace

void fail_unprinted_report(Checklist& checklist) {
  for (const char* name : {"plays", "winner"}) {
    checklist.fail(name, say("the report never comes", "el informe nunca llega"),
                   say("Not there yet: no game ends, so the report is never printed.",
                       "Todavía falta: ninguna partida termina, así que el informe nunca se imprime."));
  }
}

std::vector<int> judge_reports(const Reading& reading, const std::vector<double>& openings,
                               Checklist& checklist) {
  const auto stops = [](const Race& race) {
    return race.game->has_ended || race.game->trace.ending.is_trouble();
  };
  if (!has_any(reading.races, stops) &&
      has_any(reading.races, [](const Race& race) { return race.goes_on(); })) {
    fail_unprinted_report(checklist);
  }
  const Closings closings(reading, openings);
  ReportJudge judge(closings, reading, checklist);
  judge.judge_plays();
  judge.judge_winner();
  return closings.firsts();
}

}  // namespace recreo::grade::snakes_exam
