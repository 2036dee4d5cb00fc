#include "grade/exercises/snakes/report.hpp"

#include <algorithm>
#include <numeric>

#include "grade/comparing/vocabulary.hpp"
#include "grade/exercises/snakes/cast.hpp"
#include "grade/exercises/snakes/moves.hpp"
#include "grade/exercises/snakes/steps.hpp"
#include "text/phrases.hpp"

namespace recreo::grade::snakes_exam {
namespace {

// The end of one race.
struct Closing {
  const Race* race;
  std::string text;  // from the last throw on
  OutputLines lines;
  int coin;                // the place of its opening
  int winner;              // a seat
  std::vector<int> plays;  // by seat
  bool is_clear;           // just one player got to the goal
  OutputLines own{};       // the lines from the winning throw on that do not also tell of other throws
};

// The games that one opening began and one seat won, whose reports are worded alike.
struct Group {
  std::vector<const Closing*> endings;
  std::vector<Slot> slots{};
};

// A number of the report that rises with one seat's plays.
struct Count {
  int excess;
  std::optional<int> owner;
};

// A word, and the player whom it stands beside.
using Claim = std::pair<std::string, int>;

std::string text_of(const Race& race, std::size_t first, std::size_t last = SIZE_MAX) {
  const std::vector<std::size_t>& draws = race.game->draws;
  return race.game->trace.text(draws[race.throws[first].draw],
                               last < race.throws.size() ? draws[race.throws[last].draw] : SIZE_MAX);
}

// A list of all the moves would push the report out of sight.
OutputLines without_lists(OutputLines lines) {
  std::map<std::string, int> times;
  for (const OutputLine& line : lines) ++times[line.shape()];
  std::erase_if(lines, [&](const OutputLine& line) { return times[line.shape()] > limits::players; });
  return lines;
}

class Reader {
 public:
  Reader(const Reading& reading, const std::vector<double>& openings, Checklist& checklist)
      : reading_(reading), players_(static_cast<int>(reading.races[0].starts.size())), checklist_(checklist) {
    for (const Race& race : reading.races) {
      const auto coin = std::find(openings.begin(), openings.end(), race.game->opening);
      if (coin != openings.end()) note(race, static_cast<int>(coin - openings.begin()));
    }
    std::stable_sort(endings_.begin(), endings_.end(), [](const Closing& a, const Closing& b) {
      return a.race->throws.size() < b.race->throws.size();
    });
    std::vector<std::vector<OutputLines>> by_winner(players_);
    for (const Closing& ending : endings_) {
      groups_[{ending.coin, ending.winner}].endings.push_back(&ending);
      if (ending.coin == 0) by_winner[ending.winner].push_back(ending.lines);
    }
    for (auto& entry : groups_)
      entry.second.slots = number_slots(mapped(entry.second.endings, &Closing::lines));
    if (players_ > 1 && !endings_.empty())
      cast_ = cast_of(mapped(endings_, &Closing::lines), lines_by_mover(), by_winner);
    for (int coin = 0; coin < std::ssize(openings) && cast_; ++coin) firsts_.push_back(first_with(coin));
    find_own_lines();
  }

  [[nodiscard]] const std::vector<int>& firsts() const { return firsts_; }

  void judge_plays() {
    int judged = 0;
    for (const auto& entry : groups_) {
      const Group& group = entry.second;
      for (int seat = 0; seat < players_ && can_learn(group); ++seat, ++judged) {
        if (!gives_plays(group, seat)) return fail_plays(group, seat);
      }
    }
    if (judged > 0) checklist_.pass("plays");
  }

  void judge_winner() {
    std::vector<const Closing*> all = mapped(endings_, [](const Closing& ending) { return &ending; });

    const bool is_clear = has_any(endings_, [](const Closing& ending) { return ending.is_clear; });
    if (is_clear) std::erase_if(all, [](const Closing* ending) { return !ending->is_clear; });
    const auto ends_early = [](const Closing* ending) { return !ending->race->win; };
    if (!std::all_of(all.begin(), all.end(), ends_early)) std::erase_if(all, ends_early);
    if (all.empty()) return;
    if (!cast_)
      return is_worded_by_winner(all) ? checklist_.pass("winner") : fail_winner(*all.front(), false);
    const auto winner_of = [&](const Closing* ending) { return player_in(*ending, ending->winner); };
    const std::vector<std::set<Claim>> claims =
        mapped(all, [&](const Closing* ending) { return claims_in(*ending); });
    // Words that never change may just join two players' figures.
    const bool names_somebody =
        has_any(claims, [&](const std::set<Claim>& some) { return some != claims[0]; }) ||
        (!claims[0].empty() && has_any(all[0]->own, [&](const OutputLine& line) {
          return line.has(vocabulary::winning) || (!has_figure(line) && !mentions_in(line, *cast_).empty());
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
      std::erase_if(plain, [&](const OutputLine& line) { return has_figure(line); });
      if (named_with(plain, vocabulary::winning, *cast_).value_or(winner_of(ending)) != winner_of(ending))
        return fail_winner(*ending, true);
    }
    checklist_.pass("winner");
  }

 private:
  void note(const Race& race, int coin) {
    const Ending& ending = race.game->trace.ending;
    if (race.throws.empty() || race.is_doubtful ||
        !(race.game->has_ended || (race.win && ending.is_trouble())))
      return;
    std::vector<int> plays(players_);
    std::vector<int> squares = race.starts;
    for (const Throw& one : race.throws) {
      ++plays[race.seat_of(one.player)];
      squares[one.player] = one.to;
      if (one.other) squares[one.other->player] = one.other->to;
    }
    // A game that ends too soon is won by whoever is ahead.
    const auto ahead = std::max_element(squares.begin(), squares.end());
    const auto arrived = std::count_if(squares.begin(), squares.end(), [&](int square) {
      return race.win ? reading_.rules->has_won(square) : square == *ahead;
    });
    const int winner = race.win ? race.throws[*race.win].player : static_cast<int>(ahead - squares.begin());
    const std::string text = text_of(race, race.throws.size() - 1);
    endings_.push_back({&race, text, without_lists(lines_of(text)), coin,
                        std::min(race.seat_of(winner), players_ - 1), plays,
                        arrived == 1 && winner == ahead - squares.begin()});
  }

  // For each seat after the first opening, the lines that have the square to which it has just moved.
  [[nodiscard]] std::vector<std::vector<OutputLines>> lines_by_mover() const {
    std::vector<std::vector<OutputLines>> by_mover(players_);
    const Closing* const ending = first_where(endings_, [](const Closing& one) { return one.coin == 0; });
    for (std::size_t i = 0; ending != nullptr && i + 1 < ending->race->throws.size(); ++i) {
      const Throw& one = ending->race->throws[i];
      OutputLines lines = lines_of(text_of(*ending->race, i, i + 1));
      std::erase_if(lines, [&](const OutputLine& line) { return !line.has_number(one.to); });
      if (one.to > snakes::die_faces && !lines.empty())
        by_mover[ending->race->seat_of(one.player)].push_back(lines);
    }
    return by_mover;
  }

  // With `#` for each number and each player.
  [[nodiscard]] std::string shape(const OutputLine& line) const {
    std::string words;
    count_steps(10 * line.words.size());
    for (std::size_t i = 0; i < line.words.size(); ++i)
      words += is_mention(line, i) || line.words[i].number ? "#" : line.words[i].text;
    return words;
  }

  // Each seat has a line of its own when it wins, and only then, although that names no player whom the
  // checker knows.
  [[nodiscard]] bool is_worded_by_winner(const std::vector<const Closing*>& all) const {
    const auto has = [&](const Closing* ending, const std::string& wording) {
      return has_any(ending->own, [&](const OutputLine& line) { return shape(line) == wording; });
    };
    return std::all_of(all.begin(), all.end(), [&](const Closing* ending) {
      const auto is_rival = [&](const Closing* other) {
        return other->coin == ending->coin && other->winner != ending->winner;
      };
      return has_any(all, is_rival) && has_any(ending->own, [&](const OutputLine& line) {
               const std::string wording = shape(line);
               return !has_any(all, [&](const Closing* other) {
                 return other->coin == ending->coin && has(other, wording) == is_rival(other);
               });
             });
    });
  }

  [[nodiscard]] bool is_mention(const OutputLine& line, std::size_t word) const {
    return cast_ && (*cast_)(line, word);
  }
  [[nodiscard]] bool has_figure(const OutputLine& line) const {
    for (std::size_t i = 0; i < line.words.size(); ++i) {
      if (line.words[i].number && !is_mention(line, i)) return true;
    }
    return false;
  }

  void find_own_lines() {
    const auto end_of = [](const Race& race) { return race.win.value_or(race.throws.size() - 1); };
    std::set<std::string> told;
    for (const Closing& ending : endings_) {
      for (const OutputLine& line : lines_of(text_of(*ending.race, 0, end_of(*ending.race))))
        told.insert(shape(line));
    }
    for (Closing& ending : endings_) {
      ending.own = without_lists(lines_of(text_of(*ending.race, end_of(*ending.race))));
      std::erase_if(ending.own, [&](const OutputLine& line) {
        return told.contains(shape(line)) && line.words.size() > 1;
      });
    }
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

  [[nodiscard]] int player_in(const Closing& ending, int seat) const {
    return (firsts_[ending.coin] + seat) % players_;
  }

  static bool can_learn(const Group& group) {
    const auto differs = [&](const Closing* ending) { return ending->plays != group.endings[0]->plays; };
    return group.endings.size() >= 3 && (has_any(group.endings, differs) || group.endings.size() > 4);
  }

  [[nodiscard]] std::vector<Count> counts_of(const Group& group, int seat) const {
    const std::vector<int> plays =
        mapped(group.endings, [&](const Closing* ending) { return ending->plays[seat]; });
    std::vector<Count> counts;
    for (const Slot& slot : group.slots) {
      for (int excess = -2; excess <= 2; ++excess) {
        if (!slot.always_is(mapped(plays, [&](int count) { return count + excess; }))) continue;
        counts.push_back(
            {excess, cast_ ? owner_of(group.endings[0]->lines, *slot.cells[0], *cast_) : std::nullopt});
      }
    }
    const auto is_anothers = [&](const Count& count) {
      return count.owner != player_in(*group.endings[0], seat);
    };
    if (std::ssize(firsts_) > group.endings[0]->coin &&
        !std::all_of(counts.begin(), counts.end(), is_anothers))
      std::erase_if(counts, is_anothers);
    return counts;
  }

  [[nodiscard]] bool gives_plays(const Group& group, int seat) const {
    // Reports that are not worded alike have no slots in common, but each may still say whose a number is.
    const auto has_it = [&](const Closing* ending) {
      for (int line = 0; line < std::ssize(ending->own); ++line) {
        for (int word = 0; word < std::ssize(ending->own[line].words); ++word) {
          if (ending->own[line].words[word].number == ending->plays[seat] &&
              owner_of(ending->own, {0, line, word}, *cast_) == player_in(*ending, seat))
            return true;
        }
      }
      return false;
    };
    return has_any(counts_of(group, seat), [](const Count& count) { return count.excess == 0; }) ||
           (cast_ && std::all_of(group.endings.begin(), group.endings.end(), has_it));
  }

  // Lines such as "A moves to 12" say whose each throw is, better than anything that is on trial.
  [[nodiscard]] std::optional<int> first_by_narration(const Race& race) const {
    std::vector<int> votes(players_);
    for (std::size_t i = 1; i + 1 < race.throws.size(); ++i) {
      const Throw& one = race.throws[i];
      if (one.to <= snakes::die_faces || one.to == race.throws[i - 1].to) continue;
      const OutputLines lines = lines_of(text_of(race, i, i + 1));
      for (int line = 0; line < std::ssize(lines); ++line) {
        for (int word = 0; word < std::ssize(lines[line].words) && lines[line].words.size() < 24; ++word) {
          if (lines[line].words[word].number != one.to) continue;
          if (const auto owner = owner_of(lines, {0, line, word}, *cast_))
            ++votes[(*owner - race.seat_of(one.player) + players_) % players_];
        }
      }
    }
    const auto most = std::max_element(votes.begin(), votes.end());
    const bool is_clear = *most >= 5 && *most * 5 >= std::accumulate(votes.begin(), votes.end(), 0) * 4;
    return is_clear ? std::optional(static_cast<int>(most - votes.begin())) : std::nullopt;
  }

  // Numbered variables say who is who, unless the first of them is simply whoever begins.
  [[nodiscard]] std::optional<int> first_by_variables(const Race& race) const {
    const std::vector<Quantity>& squares = reading_.squares;
    const int first = race.throws[0].player;
    const bool varies =
        has_any(endings_, [&](const Closing& other) { return other.race->throws[0].player != first; });
    const bool is_only_coin = !has_any(endings_, [](const Closing& other) { return other.coin > 0; });
    return squares.size() > 1 && are_siblings(squares[0], squares[1]) && (varies || is_only_coin)
               ? std::optional(first)
               : std::nullopt;
  }

  // Any one source may be the very thing that is wrong, so they vote.
  [[nodiscard]] int first_with(int coin) const {
    std::vector<int> votes(players_);
    const auto vote = [&](std::optional<int> player, int seat, int weight) {
      if (player) votes[(*player - seat + players_) % players_] += weight;
    };
    vote(coin, 0, 1);
    bool is_first_group = true;
    for (const auto& [key, group] : groups_) {
      if (key.first != coin) continue;
      const Closing& ending = *group.endings.back();
      if (std::exchange(is_first_group, false)) {
        const Game& game = *ending.race->game;
        vote(first_by_narration(*ending.race), 0, 12);
        vote(first_by_variables(*ending.race), 0, 5);
        vote(named_with(lines_of(game.trace.text(0, game.draws[0])), vocabulary::beginning, *cast_), 0, 3);
      }
      vote(named_with(ending.lines, vocabulary::winning, *cast_), ending.winner, 2);
      for (int seat = 0; seat < players_ && can_learn(group); ++seat) {
        if (std::count(ending.plays.begin(), ending.plays.end(), ending.plays[seat]) > 1) continue;
        const std::vector<Count> counts = counts_of(group, seat);
        if (const Count* own =
                first_where(counts, [](const Count& one) { return one.excess == 0 && one.owner; }))
          vote(own->owner, seat, 2);
      }
    }
    return static_cast<int>(std::max_element(votes.begin(), votes.end()) - votes.begin());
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
      return checklist_.blame(
          name, say("{} the game ends.", "{} el juego termina.", with_dice(race, SIZE_MAX)), stop);
    checklist_.fail(name, mistake, message, as_printed(ending.text),
                    steps_of(*reading_.rules, race, SIZE_MAX, message));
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
    if (!has_any(ending.own, [&](const OutputLine& line) { return has_figure(line); })) {
      return fail("plays", ending, say("does not count the plays", "no cuenta las jugadas"),
                  say("Not there yet: print how many times each player threw. {}",
                      "Todavía falta: imprime cuántas veces lanzó cada jugador. {}", truth));
    }
    const std::vector<Count> counts = counts_of(group, seat);
    const bool is_own =
        !counts.empty() && (players_ == 1 || (cast_ && counts[0].owner == player_in(ending, seat)));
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

  const Reading& reading_;
  int players_;
  Checklist& checklist_;
  std::vector<Closing> endings_;  // the shortest first
  std::map<std::pair<int, int>, Group> groups_;
  std::optional<Mention> cast_;
  std::vector<int> firsts_;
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
  Reader reader(reading, openings, checklist);
  reader.judge_plays();
  reader.judge_winner();
  return reader.firsts();
}

}  // namespace recreo::grade::snakes_exam
