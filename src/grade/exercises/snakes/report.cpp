#include "grade/exercises/snakes/report.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "grade/exercises/snakes/cast.hpp"
#include "grade/exercises/snakes/explanation.hpp"
#include "grade/exercises/snakes/steps.hpp"
#include "text/phrases.hpp"

namespace recreo::grade::snakes_exam {
namespace {

constexpr Cues beginning = "empie* empez* inici* comien* start* begin* first primer* sale arranca* parte";
constexpr Cues arriving = "meta goal primero first llego llega reached finish* cruzo";

// A seat is a place in the order of play, from 0.
struct Closing {
  const PlayedRace* game;
  OutputLines lines;
  int coin;
  int winner;              // a seat
  std::vector<int> plays;  // by seat
  bool is_clear;           // nobody else got to the goal
};

// The games that one coin began and one seat won, whose reports are worded alike.
struct Group {
  std::vector<const Closing*> endings;
  std::vector<Slot> slots{};
};

// A number of the report that rises with one seat's plays.
struct Count {
  int excess;
  std::optional<int> owner;
};

class Reader {
 public:
  Reader(const Theory& theory, const std::vector<PlayedRace>& games, int coins, Checklist& checklist)
      : theory_(theory), players_(theory.count()), checklist_(checklist) {
    for (const PlayedRace& game : games) note(game);
    std::stable_sort(endings_.begin(), endings_.end(),
                     [](const Closing& a, const Closing& b) { return a.game->length() < b.game->length(); });
    std::vector<std::vector<OutputLines>> by_winner(players_);
    for (const Closing& ending : endings_) {
      groups_[{ending.coin, ending.winner}].endings.push_back(&ending);
      if (ending.coin == 0) by_winner[ending.winner].push_back(ending.lines);
    }
    for (auto& entry : groups_)
      entry.second.slots = number_slots(mapped(entry.second.endings, &Closing::lines));
    if (players_ > 1 && !endings_.empty()) cast_ = cast_of(mapped(endings_, &Closing::lines), by_winner);
    for (int coin = 0; coin < coins && cast_; ++coin) firsts_.push_back(first_with(coin));
  }

  [[nodiscard]] const std::vector<int>& firsts() const { return firsts_; }

  void judge_plays() {
    int judged = 0;
    for (const auto& entry : groups_) {
      const Group& group = entry.second;
      for (int seat = 0; seat < players_ && can_learn(group); ++seat, ++judged) {
        if (!gives_plays(group, seat)) return fail_plays(group);
      }
    }
    if (judged > 0) checklist_.pass("plays");
  }

  void judge_winner() {
    std::vector<const Closing*> clear;
    for (const Closing& ending : endings_) {
      if (ending.is_clear) clear.push_back(&ending);
    }
    if (clear.empty()) return;
    if (!cast_) return fail_winner(*clear.front(), std::nullopt);
    const bool claims = std::any_of(clear.begin(), clear.end(), [](const Closing* ending) {
      return std::any_of(ending->lines.begin(), ending->lines.end(),
                         [](const OutputLine& line) { return line.has(winning); });
    });
    const Cues cues = claims ? winning : arriving;
    for (int player = 0; player < players_; ++player) {
      std::vector<const Closing*> won = clear;
      std::erase_if(won, [&](const Closing* ending) { return player_in(*ending, ending->winner) != player; });
      if (won.empty() || names_winner(won, cues, player)) continue;
      const auto is_wrong = [&](const Closing* ending) {
        return named_with(ending->lines, cues, *cast_) != player;
      };
      const auto wrong = std::find_if(won.begin(), won.end(), is_wrong);
      if (wrong == won.end()) continue;
      // With no word of winning, a name at the end may or may not be meant as the winner's.
      if (!claims && !(*wrong)->game->trace.ending.is_trouble() && differ_by_winner()) return;
      return fail_winner(**wrong, named_with((*wrong)->lines, cues, *cast_));
    }
    checklist_.pass("winner");
  }

 private:
  void note(const PlayedRace& game) {
    Race race(theory_, game.script.first);
    for (int i = 0; i < game.length() && !race.is_over(); ++i) race.draw(game.script.dice[i]);
    if (!race.is_over() || (!game.has_ended && !game.trace.ending.is_trouble())) return;
    std::vector<int> plays(players_);
    for (int seat = 0; seat < players_; ++seat)
      plays[seat] = race.plays_of((game.script.first + seat) % players_);
    endings_.push_back({&game, lines_of(game.closing()), game.script.first,
                        (*race.winner() - game.script.first + players_) % players_, plays,
                        race.finishers() == 1 || theory_.order == Order::one_token});
  }

  [[nodiscard]] int player_in(const Closing& ending, int seat) const {
    return (firsts_[ending.coin] + seat) % players_;
  }

  static bool can_learn(const Group& group) {
    const auto differs = [&](const Closing* ending) { return ending->plays != group.endings[0]->plays; };
    return group.endings.size() >= 3 && std::any_of(group.endings.begin(), group.endings.end(), differs);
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
    return counts;
  }

  [[nodiscard]] bool counts_anything() const {
    return std::any_of(groups_.begin(), groups_.end(), [&](const auto& entry) {
      return can_learn(entry.second) && !counts_of(entry.second, entry.first.second).empty();
    });
  }

  [[nodiscard]] bool gives_plays(const Group& group, int seat) const {
    std::vector<Count> counts = counts_of(group, seat);
    const auto is_anothers = [&](const Count& count) {
      return count.owner != player_in(*group.endings[0], seat);
    };
    if (cast_ && !std::all_of(counts.begin(), counts.end(), is_anothers)) std::erase_if(counts, is_anothers);
    return std::any_of(counts.begin(), counts.end(), [](const Count& count) { return count.excess == 0; });
  }

  // Lines such as "A moves to 12" say whose each throw is, better than anything that is on trial.
  [[nodiscard]] std::optional<int> first_by_narration(const PlayedRace& game) const {
    std::vector<int> votes(players_);
    const std::vector<Throw> throws = throws_of(theory_, game.script);
    for (int i = 1; i + 1 < std::min<int>(game.length(), static_cast<int>(throws.size())); ++i) {
      if (throws[i].to <= snakes::die_faces || throws[i].to == throws[i - 1].to) continue;
      const OutputLines lines = lines_of(game.text_after(i));
      for (int line = 0; line < std::ssize(lines); ++line) {
        for (int word = 0; word < std::ssize(lines[line].words) && lines[line].words.size() < 24; ++word) {
          if (lines[line].words[word].number != throws[i].to) continue;
          const int seat = throws[i].player - game.script.first;
          if (const auto owner = owner_of(lines, {0, line, word}, *cast_))
            ++votes[(*owner - seat + 2 * players_) % players_];
        }
      }
    }
    const auto most = std::max_element(votes.begin(), votes.end());
    const bool is_clear = *most >= 5 && *most * 5 >= std::accumulate(votes.begin(), votes.end(), 0) * 4;
    return is_clear ? std::optional(static_cast<int>(most - votes.begin())) : std::nullopt;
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
        vote(first_by_narration(*ending.game), 0, 12);
        vote(named_with(lines_of(ending.game->text_after(-1)), beginning, *cast_), 0, 4);
      }
      vote(named_with(ending.lines, winning, *cast_), ending.winner, 2);
      for (int seat = 0; seat < players_ && can_learn(group); ++seat) {
        if (std::count(ending.plays.begin(), ending.plays.end(), ending.plays[seat]) > 1) continue;
        const std::vector<Count> counts = counts_of(group, seat);
        const auto own = std::find_if(counts.begin(), counts.end(),
                                      [](const Count& one) { return one.excess == 0 && one.owner; });
        if (own != counts.end()) vote(own->owner, seat, 2);
      }
    }
    return static_cast<int>(std::max_element(votes.begin(), votes.end()) - votes.begin());
  }

  [[nodiscard]] bool names_winner(const std::vector<const Closing*>& won, Cues cues, int player) const {
    // The last word stands, where it is a plain one.
    for (const Closing* ending : won) {
      OutputLines plain = ending->lines;
      std::erase_if(plain, [&](const OutputLine& line) {
        for (std::size_t i = 0; i < line.words.size(); ++i) {
          if (line.words[i].number && !(*cast_)(line, i)) return true;
        }
        return false;
      });
      if (named_with(plain, cues, *cast_).value_or(player) != player) return false;
    }
    const std::vector<Slot> slots = mention_slots(mapped(won, &Closing::lines), *cast_);
    return std::any_of(slots.begin(), slots.end(), [&](const Slot& slot) {
      return OutputWord{slot.anchor}.is(cues) && slot.always_is(std::vector<int>(won.size(), player));
    });
  }

  // Whether a report's own words, without the story of the last throw, could be telling who won.
  [[nodiscard]] bool differ_by_winner() const {
    const auto wording = [&](const Closing& ending) {
      std::set<std::string> told;
      const auto shape = [&](const OutputLine& line, bool with_players) {
        std::string words;
        for (std::size_t i = 0; i < line.words.size(); ++i) {
          const std::optional<int> player = (*cast_)(line, i);
          const bool is_small = line.words[i].number <= players_ && line.words.size() <= 3;
          words += player                              ? (with_players ? std::to_string(*player) : "@")
                   : line.words[i].number && !is_small ? "#"
                                                       : line.words[i].text;
        }
        return words;
      };
      for (int i = 0; i + 1 < ending.game->length(); ++i) {
        for (const OutputLine& line : lines_of(ending.game->text_after(i))) told.insert(shape(line, false));
      }
      std::string own;
      for (const OutputLine& line : ending.lines)
        own += told.contains(shape(line, false)) ? "" : shape(line, true);
      return own;
    };
    const auto first = groups_.find({0, 0});
    const auto second = groups_.find({0, 1});
    return first == groups_.end() || second == groups_.end() ||
           wording(*first->second.endings.back()) != wording(*second->second.endings.back());
  }

  [[nodiscard]] Text dice_of(const Closing& ending) const {
    return with_dice(theory_, ending.game->script,
                     std::accumulate(ending.plays.begin(), ending.plays.end(), 0));
  }

  void fail(const std::string& name, const Closing& ending, const Text& mistake, const Text& message,
            bool is_attempted) {
    const Ending& stop = ending.game->trace.ending;
    if (stop.is_trouble())
      return checklist_.blame(name, say("{} the game ends.", "{} el juego termina.", dice_of(ending)), stop);
    if (ending.lines.empty()) {
      return checklist_.unknown(name, by_hand(say("Your program prints and returns nothing at the end.",
                                                  "Tu programa no imprime ni devuelve nada al final.")));
    }
    if (is_attempted && (checklist_.has_failed("turns") || checklist_.has_failed("finish"))) {
      return checklist_.unknown(
          name, by_hand(say("Your report is not as expected, which may be due to the mistake already named.",
                            "Tu informe no es el esperado, lo que puede deberse al error ya indicado.")));
    }
    checklist_.fail(name, mistake, message, as_printed(ending.game->closing()),
                    steps_of(theory_, ending.game->script, ending.game->length(), message));
  }

  void fail_plays(const Group& group) {
    // The shortest game, unless its report has the right numbers by chance.
    const auto shows_it = [&](const Closing* ending) {
      return std::any_of(ending->plays.begin(), ending->plays.end(), [&](int count) {
        return std::none_of(ending->lines.begin(), ending->lines.end(),
                            [&](const OutputLine& line) { return line.has_number(count); });
      });
    };
    const auto found = std::find_if(group.endings.begin(), group.endings.end(), shows_it);
    const Closing& ending = found != group.endings.end() ? **found : *group.endings.front();
    const Text counts = players_ == 1
                            ? say("the player throws {} times", "el jugador lanza {} veces", ending.plays[0])
                            : say("the players, in the order in which they begin, throw {} times",
                                  "los jugadores, en el orden en que empiezan, lanzan {} veces",
                                  all_of(mapped(ending.plays, whole)));
    fail("plays", ending,
         say("the count of plays is wrong or missing", "la cuenta de jugadas está mal o falta"),
         say("{} {}. That is not what your report says.", "{} {}. Tu informe no dice eso.", dice_of(ending),
             counts),
         counts_anything());
  }

  void fail_winner(const Closing& ending, std::optional<int> named) {
    const Text truth =
        ending.winner == 0
            ? say("{} the player who begins wins.", "{} gana el jugador que empieza.", dice_of(ending))
            : say("{} the player who is number {} in the order of play wins.",
                  "{} gana el jugador que es el número {} en el orden de juego.", dice_of(ending),
                  ending.winner + 1);
    if (named) {
      return fail("winner", ending, say("names the wrong winner", "nombra al ganador equivocado"),
                  say("{} Your report names another.", "{} Tu informe nombra a otro.", truth), true);
    }
    fail("winner", ending, say("does not say who won", "no dice quién ganó"),
         say("{} Your report does not say so.", "{} Tu informe no lo dice.", truth),
         cast_ && std::any_of(ending.lines.begin(), ending.lines.end(),
                              [](const OutputLine& line) { return line.has(winning); }));
  }

  const Theory& theory_;
  int players_;
  Checklist& checklist_;
  std::vector<Closing> endings_;  // the shortest first
  std::map<std::pair<int, int>, Group> groups_;
  std::optional<Mention> cast_;
  std::vector<int> firsts_;
};

}  // namespace

std::vector<int> judge_reports(const Theory& theory, const std::vector<PlayedRace>& games, int coins,
                               Checklist& checklist) {
  Reader reader(theory, games, coins, checklist);
  reader.judge_plays();
  if (theory.count() > 1) reader.judge_winner();
  return reader.firsts();
}

}  // namespace recreo::grade::snakes_exam
