// Finds in what form a program takes its moves, and what each key really does.
#include <algorithm>

#include "grade/comparing/vocabulary.hpp"
#include "grade/exercises/cops/judges.hpp"
#include "grade/exercises/cops/plans.hpp"

namespace recreo::grade::cops_exam {
namespace {

using Shifts = std::array<Cell, 2>;

constexpr int starts_tried = 6;
constexpr std::size_t most_other_keys = 12;

// Whom the answer to that cop moved, in a game of one turn in which every cop got the same answer.
Shifts shifts_in(const PlayedGame& game, int cop) {
  if (game.turns.empty()) return {};
  const Turn& turn = game.turns[0];
  Shifts all{};
  for (int one = 0; one < game.opening.size.cops; ++one) {
    const Cell from = turn.before.cops[one];
    const Cell to = turn.seen[one].value_or(from);
    all[one] = {to.row - from.row, to.col - from.col};
  }
  for (int one = 0; one < 2 && game.opening.size.cops == 2; ++one) {
    // Two steps for one cop and none for the other: both answers moved the first.
    const Cell half{all[one].row / 2, all[one].col / 2};
    if (all[1 - one] != Cell{} || cops::manhattan(all[one], {}) != 2 || half == Cell{}) continue;
    all[one] = half;
    return all;
  }
  all[1 - cop] = {};
  return all;
}

class KeyLearner {
 public:
  KeyLearner(CopsPlayer& player, const std::vector<const PlayedGame*>& starts, ExamLog& log)
      : player_(player), conventions_(player.conventions), starts_(starts), log_(log) {}

  void learn(int cop_count) {
    const Keys proper = proper_keys();
    Keys found;
    std::vector<Trial> trials;
    for (const Direction direction : cops::compass) {
      const std::string text = proper[0][static_cast<int>(direction)].text;
      Trial trial = try_key(cop_count, text, direction);
      if (trial.games.empty()) return;
      // West may be w where the program says so.
      if (direction == Direction::west && trial.shifts[0] == Shifts{} &&
          line_of(trial.games[0].trace.text()).has(vocabulary::west_as_w)) {
        if (Trial other = try_key(cop_count, "w", direction); other.shifts[0] != Shifts{} || !trial.is_fair)
          trial = std::move(other);
      }
      trials.push_back(std::move(trial));
    }
    const auto has_moved = [](const Trial& trial) { return trial.shifts != std::array<Shifts, 2>{}; };
    if (!std::all_of(trials.begin(), trials.end(), has_moved)) {
      for (const std::string& text : keys_mentioned(trials[0].games[0]))
        trials.push_back(try_key(cop_count, text, Direction::wait));
    }
    // With no move to go by, the games with the proper keys will show what goes wrong.
    if (!has_any(trials, has_moved)) return;
    for (int cop = 0; cop < cop_count; ++cop) {
      for (const Trial& trial : trials) {
        const Key right = key_for(trial.text, cop, trial.direction);
        const bool is_untested = !trial.is_fair && trial.shifts[cop] == Shifts{};
        const Key key = is_untested ? right : Key{trial.text, trial.shifts[cop]};
        if (trial.direction != Direction::wait && key.shifts != right.shifts) fail(trial, cop);
        if (key.shifts != Shifts{}) found[cop].push_back(key);
      }
      // A cop whom nothing moves must still be answered.
      if (found[cop].empty()) found[cop] = mapped(proper[cop], [](const Key& key) { return Key{key.text}; });
    }
    conventions_.keys[cop_count - 1] = found;
  }

 private:
  struct Trial {
    std::string text;
    Direction direction;   // that it should have, or `wait`
    bool is_fair = false;  // that move was free for every cop in the first game
    std::vector<PlayedGame> games{};
    std::array<Shifts, 2> shifts{};  // what it does as the answer for each cop
  };

  // The single letters and digits that the first question shows, and its names for the directions.
  static std::vector<std::string> keys_mentioned(const PlayedGame& game) {
    std::vector<std::string> texts{"w"};
    if (game.turns.empty()) return texts;
    for (const OutputLine& line : lines_of(game.trace.text(0, game.turns[0].last_answer))) {
      for (const OutputWord& word : line.words) {
        if ((word.text.size() == 1 || word.is(vocabulary::headings)) && !word.is("n s e o q") &&
            !has_item(texts, word.text))
          texts.insert(texts.begin(), word.text);
      }
    }
    texts.resize(std::min(texts.size(), most_other_keys));
    return texts;
  }

  // Types `text` for every cop, from the starts with the most room, until its effect is plain.
  Trial try_key(int cop_count, const std::string& text, Direction direction) {
    const auto ways_open = [&](const PlayedGame* game, Direction way) {
      int open = 0;
      for (int cop = 0; cop < cop_count; ++cop)
        open += is_free(game->opening.size.rules(), *game->start, key_for(text, cop, way));
      return open;
    };
    const auto room = [&](const PlayedGame* game) {
      int ways = 100 * ways_open(game, direction);
      // A step onto the last row or column may be refused for a fault of the edges.
      for (int cop = 0; cop < cop_count; ++cop)
        ways += 10 * game->opening.size.rules().board.contains(
                         cops::moved(cops::moved(game->start->cops[cop], direction), direction));
      for (const Direction way : cops::compass) ways += ways_open(game, way);
      return ways + (cops::manhattan(game->start->cops[0], game->start->cops[1]) > 2);
    };
    std::vector<const PlayedGame*> starts = starts_;
    std::erase_if(starts, [&](const PlayedGame* game) { return game->opening.size.cops != cop_count; });
    std::stable_sort(starts.begin(), starts.end(), [&](auto* a, auto* b) { return room(a) > room(b); });
    const std::size_t tries = std::min<std::size_t>(starts.size(), starts_tried);
    const auto line_of_cop = [&](const PlayedGame* game, int cop) {
      return key_for(text, cop, direction).line_at(game->start->cops[cop], cop);
    };

    Trial trial{text, direction, !starts.empty() && ways_open(starts[0], direction) == cop_count};
    TurnInput input{TurnInput::Kind::move};
    for (int cop = 0; cop < cop_count; ++cop) input.keys.push_back(key_for(text, cop, direction));
    std::array<bool, 2> is_settled{false, cop_count == 1};
    for (std::size_t i = 0; i < tries && !(is_settled[0] && is_settled[1]); ++i) {
      const PlayedGame& game = trial.games.emplace_back(player_.play(
          starts[i]->opening,
          [&](const Position& /*position*/, int turn) { return turn == 0 ? input : TurnInput{}; }));
      for (int cop = 0; cop < cop_count; ++cop) {
        const Shifts shifts = shifts_in(game, cop);
        // What comes of a move that is not free may be a fault of another rule.
        const bool is_telling =
            ways_open(starts[i], direction) == cop_count || Key{text, shifts}.is_step_of(cop);
        if (is_settled[cop] || shifts == Shifts{} || !is_telling) continue;
        is_settled[cop] = shifts == trial.shifts[cop] || shifts == input.keys[cop].shifts;
        trial.shifts[cop] = shifts;
      }
      // A step may be refused on just one row or column, so the next start has no cop there.
      const int stuck = cop_count == 2 && shifts_in(game, 0) != Shifts{} ? 1 : 0;
      if (shifts_in(game, stuck) != Shifts{}) continue;
      const int line = line_of_cop(starts[i], stuck);
      std::stable_partition(
          starts.begin() + static_cast<std::ptrdiff_t>(i) + 1, starts.end(), [&](auto* other) {
            return ways_open(other, direction) == cop_count && line_of_cop(other, 0) != line &&
                   line_of_cop(other, cop_count - 1) != line;
          });
    }
    // An error in marking the next moves says nothing about the key.
    if (has_item(std::span(trial.shifts).first(cop_count), Shifts{}) && has_any(trial.games, fails_at_a_mark))
      trial.is_fair = false;
    return trial;
  }

  void fail(const Trial& trial, int cop) {
    const auto shows_it = [&](const PlayedGame& game) {
      return !game.turns.empty() && shifts_in(game, cop) == trial.shifts[cop];
    };
    const PlayedGame* const game = first_where(trial.games, shows_it);
    if (game == nullptr || !trial.is_fair) return;
    const Turn& turn = game->turns[0];
    if (game->has_trouble() && !turn.seen[cop]) return log_.blame("moves", *game);
    fail_move(log_, *game, turn.seen[cop] == turn.after.cops[cop] ? 1 - cop : cop);
  }

  CopsPlayer& player_;
  Conventions& conventions_;
  const std::vector<const PlayedGame*>& starts_;
  ExamLog& log_;
};

// Sets `convention` to the first of `ways` that earns `enough`, or else to the best one.
template <class Way>
int choose(Way& convention, const std::vector<Way>& ways, int enough, const std::function<int()>& merit) {
  Way best = ways[0];
  int most = 0;
  for (std::size_t i = 0; i < ways.size() && most < enough; ++i) {
    convention = ways[i];
    const int earned = merit();
    if (earned > most) best = ways[i];
    most = std::max(most, earned);
  }
  convention = best;
  return most;
}

}  // namespace

void learn_form(CopsPlayer& player, const std::vector<GameSize>& sizes, ExamLog& log) {
  Conventions& conventions = player.conventions;
  MovePlanner planner(player.seed, conventions);
  const auto wander = [&](GameSize size, int number, int turns) {
    return player.play(uncrowded_opening(size, number), planner.wander(size.rules(), turns));
  };
  // The most cops that take a step, in any direction, in one first turn.
  const auto cops_moved = [&](GameSize size) {
    int most = 0;
    for (int number = 0; number < starts_tried && most < size.cops; ++number) {
      const PlayedGame game = wander(size, number, 1);
      int moved = 0;
      for (int cop = 0; cop < size.cops; ++cop) moved += Key{"", shifts_in(game, cop)}.is_step_of(cop);
      most = std::max(most, moved);
    }
    return most;
  };
  const auto with_best_separator = [&](GameSize size) {
    if (size.cops == 1) return cops_moved(size);
    return choose(conventions.separator, {std::nullopt, "", " ", ","}, 2, [&] { return cops_moved(size); });
  };
  choose(conventions.takes_capitals, {false, true}, 1, [&] { return with_best_separator(sizes.back()); });
  if (sizes[0].cops != sizes.back().cops) with_best_separator(sizes[0]);

  // Which value stands for which piece shows in who obeys the letters.
  constexpr int turns = 3;
  const Palette seeming = conventions.palette;
  if (seeming.has_twins() || seeming.cops[0] == seeming.empty) return;
  std::vector<Palette> palettes;
  std::array order{0, 1, 2};
  do {
    const auto values = seeming.values();
    palettes.push_back(
        {{values[order[0]], values[order[1]]}, values[order[2]], seeming.empty, seeming.reachable});
  } while (std::next_permutation(order.begin(), order.end()));
  choose(conventions.palette, palettes, 1, [&] {
    int whole_games = 0;
    for (int number = 0; number < starts_tried && whole_games < 2; ++number)
      whole_games += wander(sizes[0], number, turns).turns_done() == turns;
    return whole_games / 2;
  });
  log.palette = conventions.palette;
}

void learn_keys(CopsPlayer& player, const std::vector<const PlayedGame*>& starts, int cop_count,
                ExamLog& log) {
  KeyLearner(player, starts, log).learn(cop_count);
}

}  // namespace recreo::grade::cops_exam
