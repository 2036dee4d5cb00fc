#include "grade/exercises/cops/plans.hpp"

#include <algorithm>

namespace recreo::grade::cops_exam {
namespace {

using cops::manhattan;

constexpr int high_cost = 1000;

int turns_allowed(const cops::Rules& rules) { return 2 * (rules.board.rows() + rules.board.cols()); }

// How often that cop can take a key's step before he is off the board.
int steps_to_edge(const cops::Board& board, Position position, int cop, const Key& key) {
  int steps = 0;
  while (board.contains((position = key.after(position)).cops[cop])) ++steps;
  return steps;
}

// How many of the ways that lead to the robber a cop has no key for.
int ways_missing(const std::vector<Key>& keys, const Position& position, int cop) {
  const Cell from = position.cops[cop];
  const auto lacks = [&](int Cell::*axis) {
    const int gap = position.robber.*axis - from.*axis;
    return gap != 0 && !has_any(keys, [&](const Key& key) { return key.shifts[cop].*axis * gap > 0; });
  };
  return lacks(&Cell::row) + lacks(&Cell::col);
}

}  // namespace

MovePlanner::Move MovePlanner::move_of(const cops::Rules& rules, int cop, Cell from, Cell to) {
  return {rules.board.rows(), cop, to.row - from.row, to.col - from.col,
          to.row != from.row ? to.row : to.col};
}

void MovePlanner::learn_from(const PlayedGame& game) {
  const cops::Rules rules = game.opening.size.rules();
  const bool has_crashed = game.has_trouble() && !game.should_end && game.ends_with(TurnInput::Kind::move);
  for (const Turn& turn : game.turns) {
    for (int cop = 0; cop < turn.answered; ++cop) {
      const Move move = move_of(rules, cop, turn.before.cops[cop], turn.after.cops[cop]);
      if (turn.is_complete) {
        successes_.insert(move);
      } else if (game.mismatch ? has_item(game.mismatch->suspects, cop) : has_crashed) {
        ++failures_[move];
      }
    }
  }
}

TurnInput MovePlanner::cheapest(const cops::Rules& rules, const Position& position, const Cost& cost) {
  std::vector<std::vector<Key>> best;
  int least = 0;
  const std::vector<Key>& firsts = keys_of(rules, 0);
  const std::vector<Key>& seconds = keys_of(rules, 1);
  for (std::size_t choice = 0; choice < firsts.size() * (rules.cops == 1 ? 1 : seconds.size()); ++choice) {
    std::vector<Key> keys{firsts[choice % firsts.size()]};
    if (rules.cops == 2) keys.push_back(seconds[choice / firsts.size()]);
    Position after = position;
    int price = 0;
    bool is_legal = true;
    for (int cop = 0; cop < rules.cops; ++cop) {
      is_legal = is_legal && is_allowed(rules, position, keys[cop]) && is_allowed(rules, after, keys[cop]);
      if (!cops::caught_by(after)) after = keys[cop].after(after);
      const Move move = move_of(rules, cop, position.cops[cop], after.cops[cop]);
      // One failure may be the other cop's, or the robber's.
      if (failures_.contains(move) && !successes_.contains(move))
        price += failures_[move] > 1 ? high_cost : 0;
      if (!keys[cop].is_step_of(cop)) price += high_cost / 2;
    }
    if (!is_legal) continue;
    price += cost(after, keys);
    if (best.empty() || price < least) best.clear();
    if (best.empty() || price == least) {
      best.push_back(keys);
      least = price;
    }
  }
  return best.empty() ? TurnInput{} : TurnInput{TurnInput::Kind::move, chance_.one_of(best)};
}

TurnInput MovePlanner::without_catch(const cops::Rules& rules, const Position& position, const Cost& cost) {
  return cheapest(rules, position, [&](const Position& after, const std::vector<Key>& keys) {
    return (cops::caught_by(after) ? high_cost * high_cost : 0) + (cost ? cost(after, keys) : 0);
  });
}

MovePlan MovePlanner::wander(const cops::Rules& rules, int turns) {
  return [=, this](const Position& position, int turn) {
    if (turn >= turns) return TurnInput{};
    TurnInput input =
        without_catch(rules, position, [&](const Position& /*after*/, const std::vector<Key>& keys) {
          // Cops who look alike can be told apart only by going different ways.
          int uses =
              conventions_.palette.has_twins() && keys[0].shifts[0] == keys.back().shifts[1] ? high_cost : 0;
          for (int cop = 0; cop < rules.cops; ++cop) uses += uses_[cop][keys[cop].text] / 2;
          return uses;
        });
    for (std::size_t cop = 0; cop < input.keys.size(); ++cop) ++uses_[cop][input.keys[cop].text];
    return input;
  };
}

MovePlan MovePlanner::chase(const cops::Rules& rules, const cops::Oracle& oracle) {
  return [=, this](const Position& position, int turn) {
    if (turn >= turns_allowed(rules)) return TurnInput{};
    return cheapest(rules, position, [&](const Position& after, const std::vector<Key>& /*keys*/) {
      if (cops::caught_by(after)) return -high_cost / 2;
      int price = 20 * std::min(cops::catch_turn(rules, oracle, {after, cops::Mover::robber}), 40);
      for (int cop = 0; cop < rules.cops; ++cop) price += 60 * ways_missing(keys_of(rules, cop), after, cop);
      return price + std::min(19, manhattan(after.cops[0], after.robber));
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

// A turn of legal moves, except that `cop` is given `wrong`. It is a plain turn if that cannot be done safely
// yet.
TurnInput MovePlanner::with_key(const cops::Rules& rules, const Position& position, int cop,
                                const Key& wrong) {
  TurnInput input = without_catch(rules, position, {});
  if (input.keys.empty()) return input;
  if (rules.cops == 2 && cop == 0) {
    // After cop 1's answer is refused, the next one may go to either cop.
    const Key* const harmless = first_where(keys_of(rules, 1), [&](const Key& second) {
      return is_free(rules, position, second) && has_any(keys_of(rules, 0), [&](const Key& first) {
               return first.text == second.text && is_free(rules, position, first);
             });
    });
    if (harmless == nullptr) return input;
    input.keys[1] = *harmless;
  }
  input.keys[cop] = wrong;
  return {TurnInput::Kind::illegal, input.keys, wrong.shifts == Key{}.shifts};
}

MovePlan MovePlanner::off_the_edge(const cops::Rules& rules, int cop, const Key& key) {
  return [=, this](const Position& position, int turn) {
    if (turn >= turns_allowed(rules)) return TurnInput{};
    if (steps_to_edge(rules.board, position, cop, key) == 0) return with_key(rules, position, cop, key);
    return without_catch(rules, position, [&](const Position& after, const std::vector<Key>& /*keys*/) {
      return steps_to_edge(rules.board, after, cop, key);
    });
  };
}

MovePlan MovePlanner::mistype(const cops::Rules& rules, int cop, const std::string& word, int turns) {
  return [=, this](const Position& position, int turn) {
    if (turn >= turns_allowed(rules)) return TurnInput{};
    return turn < turns ? wander(rules, turns)(position, turn) : with_key(rules, position, cop, {word});
  };
}

TurnInput MovePlanner::come_together(const cops::Rules& rules, const Position& position) {
  return without_catch(rules, position, [](const Position& after, const std::vector<Key>& /*keys*/) {
    return manhattan(after.cops[0], after.cops[1]);
  });
}

MovePlan MovePlanner::meet(const cops::Rules& rules) {
  return [=, this](const Position& position, int turn) {
    if (turn >= turns_allowed(rules)) return TurnInput{};
    for (const Key& first : keys_of(rules, 0)) {
      for (const Key& second : keys_of(rules, 1)) {
        const Position after = second.after(first.after(position));
        if (second.is_step_of(1) && is_free(rules, position, first) && after.cops[0] == after.cops[1])
          return TurnInput{TurnInput::Kind::illegal, {first, second}};
      }
    }
    return come_together(rules, position);
  };
}

MovePlan MovePlanner::step_on_partner(const cops::Rules& rules) {
  return [=, this](const Position& position, int turn) {
    if (turn >= turns_allowed(rules)) return TurnInput{};
    for (const Key& key : keys_of(rules, 0)) {
      if (key.after(position).cops[0] == position.cops[1]) return TurnInput{TurnInput::Kind::illegal, {key}};
    }
    return come_together(rules, position);
  };
}

MovePlan MovePlanner::quit(const cops::Rules& rules, int cop, int turns) {
  return [=, this](const Position& position, int turn) {
    TurnInput input = wander(rules, turns_allowed(rules))(position, turn);
    if (turn < turns || input.keys.empty()) return input;
    // A program that asks both cops before it looks at either answer gets a second q.
    std::fill(input.keys.begin() + cop, input.keys.end(), Key{"q"});
    return TurnInput{TurnInput::Kind::quit, input.keys};
  };
}

}  // namespace recreo::grade::cops_exam
