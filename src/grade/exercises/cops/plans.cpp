#include "grade/exercises/cops/plans.hpp"

#include <algorithm>

namespace recreo::grade::cops_exam {
namespace {

using cops::compass;
using cops::manhattan;
using cops::moved;

constexpr int high_cost = 1000;

int turns_allowed(const cops::Rules& rules) { return 2 * (rules.board.rows() + rules.board.cols()); }

int steps_between_cops(const Position& position) { return manhattan(position.cops[0], position.cops[1]); }

int steps_to_edge(const cops::Board& board, Cell cell, Direction direction) {
  int steps = 0;
  while (board.contains(cell = moved(cell, direction))) ++steps;
  return steps;
}

std::optional<Direction> way_between(Cell from, Cell to) {
  for (const Direction direction : compass) {
    if (moved(from, direction) == to) return direction;
  }
  return std::nullopt;
}

// A move that is free for both cops. After cop 1's answer is refused, the next letter may go to either.
std::optional<Direction> harmless_move(const cops::Rules& rules, const Position& position) {
  for (const Direction direction : compass) {
    if (is_free_step(rules, position, 0, direction) && is_free_step(rules, position, 1, direction))
      return direction;
  }
  return std::nullopt;
}

}  // namespace

void MovePlanner::learn_from(const PlayedGame& game) {
  if (!game.mismatch) return;
  const Turn& turn = game.turns.back();
  for (const int cop : game.mismatch->suspects)
    avoided_.push_back({cop, turn.input.moves[cop], turn.after.cops[cop]});
}

TurnInput MovePlanner::cheapest(const cops::Rules& rules, const Position& position, const Cost& cost) {
  std::vector<std::vector<Direction>> best;
  int least = 0;
  for (std::size_t choice = 0; choice < (rules.cops == 1 ? 4 : 16); ++choice) {
    std::vector<Direction> moves{compass[choice % 4], compass[choice / 4]};
    moves.resize(rules.cops);
    Position after = position;
    int price = 0;
    bool is_legal = true;
    for (int cop = 0; cop < rules.cops; ++cop) {
      const Cell to = moved(position.cops[cop], moves[cop]);
      is_legal =
          is_legal && rules.board.contains(to) && to != position.cops[1 - cop] && to != after.cops[1 - cop];
      after.cops[cop] = to;
      for (const FailedMove& step : avoided_) {
        if (step.cop == cop && step.direction == moves[cop])
          price += step.to.row == to.row || step.to.col == to.col ? high_cost : 1;
      }
    }
    if (!is_legal) continue;
    price += cost(after);
    if (best.empty() || price < least) best.clear();
    if (best.empty() || price == least) {
      best.push_back(moves);
      least = price;
    }
  }
  return best.empty() ? TurnInput{} : TurnInput{TurnInput::Kind::move, chance_.one_of(best)};
}

TurnInput MovePlanner::without_catch(const cops::Rules& rules, const Position& position, const Cost& cost) {
  return cheapest(rules, position, [&](const Position& after) {
    return (cops::caught_by(after) ? high_cost * high_cost : 0) + cost(after);
  });
}

MovePlan MovePlanner::wander(const cops::Rules& rules, int turns) {
  return [=, this](const Position& position, int turn) {
    if (turn >= turns) return TurnInput{};
    const TurnInput input = without_catch(rules, position, [&](const Position& after) {
      int uses = 0;
      for (int cop = 0; cop < rules.cops; ++cop)
        uses += uses_[cop][static_cast<int>(*way_between(position.cops[cop], after.cops[cop]))] / 2;
      return uses;
    });
    for (std::size_t cop = 0; cop < input.moves.size(); ++cop)
      ++uses_[cop][static_cast<int>(input.moves[cop])];
    return input;
  };
}

MovePlan MovePlanner::chase(const cops::Rules& rules, const cops::Oracle& oracle) {
  return [=, this](const Position& position, int turn) {
    if (turn >= turns_allowed(rules)) return TurnInput{};
    return cheapest(rules, position, [&](const Position& after) {
      if (cops::caught_by(after)) return 0;
      const int turns = std::min(cops::catch_turn(rules, oracle, {after, cops::Mover::robber}), 40);
      return 20 * turns + std::min(19, manhattan(after.cops[0], after.robber));
    });
  };
}

MovePlan MovePlanner::corner(const cops::Rules& rules, const cops::Oracle& oracle) {
  return [=, plan = chase(rules, oracle)](const Position& position, int turn) {
    if (cops::caught_by(position)) return TurnInput{};
    const cops::Turns turns = oracle(position);
    return turns > 1 && turns != cops::never ? plan(position, turn) : TurnInput{};
  };
}

// Completes `input` with legal moves, except that `cop` is given `odd`. Gives a plain legal turn if that
// cannot be done safely yet.
TurnInput MovePlanner::with_word(const cops::Rules& rules, const Position& position, TurnInput input, int cop,
                                 Direction odd) {
  TurnInput plain = without_catch(rules, position, [](const Position& /*after*/) { return 0; });
  if (plain.moves.empty()) return plain;
  if (rules.cops == 2 && cop == 0) {
    const std::optional<Direction> harmless = harmless_move(rules, position);
    if (!harmless) return plain;
    plain.moves[1] = *harmless;
  }
  plain.moves[cop] = odd;
  input.moves = plain.moves;
  return input;
}

MovePlan MovePlanner::off_the_edge(const cops::Rules& rules, int cop, Direction direction) {
  return [=, this](const Position& position, int turn) {
    if (turn >= turns_allowed(rules)) return TurnInput{};
    if (steps_to_edge(rules.board, position.cops[cop], direction) == 0)
      return with_word(rules, position, {TurnInput::Kind::illegal}, cop, direction);
    return without_catch(rules, position, [&](const Position& after) {
      return steps_to_edge(rules.board, after.cops[cop], direction);
    });
  };
}

MovePlan MovePlanner::mistype(const cops::Rules& rules, int cop, const std::string& word) {
  return [=, this](const Position& position, int turn) {
    if (turn >= turns_allowed(rules)) return TurnInput{};
    return turn == 0 ? wander(rules, 1)(position, 0)
                     : with_word(rules, position, {TurnInput::Kind::illegal, {}, word}, cop, Direction::wait);
  };
}

MovePlan MovePlanner::meet(const cops::Rules& rules) {
  return [=, this](const Position& position, int turn) {
    if (turn >= turns_allowed(rules)) return TurnInput{};
    for (const Direction first : compass) {
      const Cell cell = moved(position.cops[0], first);
      const std::optional<Direction> second = way_between(position.cops[1], cell);
      if (second && cell != position.robber && rules.board.contains(cell))
        return TurnInput{TurnInput::Kind::illegal, {first, *second}};
    }
    return without_catch(rules, position, steps_between_cops);
  };
}

MovePlan MovePlanner::step_on_partner(const cops::Rules& rules) {
  return [=, this](const Position& position, int turn) {
    if (turn >= turns_allowed(rules)) return TurnInput{};
    if (const auto way = way_between(position.cops[0], position.cops[1]))
      return TurnInput{TurnInput::Kind::illegal, {*way}};
    return without_catch(rules, position, steps_between_cops);
  };
}

MovePlan MovePlanner::quit(const cops::Rules& rules, int cop, int turns) {
  return [=, this](const Position& position, int turn) {
    TurnInput input = wander(rules, turns_allowed(rules))(position, turn);
    if (turn < turns || input.moves.empty()) return input;
    // A program that asks both cops before it looks at either answer gets a second q.
    std::vector<Direction> moves(rules.cops, Direction::wait);
    if (cop == 1) moves[0] = input.moves[0];
    return TurnInput{TurnInput::Kind::quit, moves, "q"};
  };
}

}  // namespace recreo::grade::cops_exam
