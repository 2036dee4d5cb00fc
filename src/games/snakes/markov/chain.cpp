#include "games/snakes/markov/chain.hpp"

#include <algorithm>
#include <optional>

namespace recreo::snakes {
namespace {

// The fewest steps to each state from the nearest of `queue`.
std::vector<std::optional<int>> distances(int states, std::vector<int> queue,
                                          const auto& for_each_neighbour) {
  std::vector<std::optional<int>> distance(states);
  for (const int state : queue) distance[state] = 0;
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const int state = queue[head];
    for_each_neighbour(state, [&](int neighbour) {
      if (distance[neighbour]) return;
      distance[neighbour] = *distance[state] + 1;
      queue.push_back(neighbour);
    });
  }
  return distance;
}

std::vector<std::optional<int>> throws_from(const Chain& chain, const std::vector<int>& squares) {
  return distances(chain.goal() + 1, squares, [&](int square, const auto& visit) {
    if (square == chain.goal()) return;
    for (const int next : chain.next(square)) visit(next);
  });
}

}  // namespace

Chain::Chain(const Rules& rules) : start_(rules.board().start), six_again_(rules.board().six_again) {
  const int last = rules.board().squares;
  next_.resize(rules.has_won(last) ? last : last + 1);
  for (int square = 0; square < goal(); ++square) {
    for (int die = 1; die <= die_faces; ++die) {
      next_[square][die - 1] = std::min(rules.throw_from(square, die).to, goal());
    }
  }
}

std::vector<int> Chain::reachable_from(const std::vector<int>& squares) const {
  const auto throws = throws_from(*this, squares);
  std::vector<int> reachable;
  for (int square = 0; square < goal(); ++square) {
    if (throws[square]) reachable.push_back(square);
  }
  return reachable;
}

std::vector<bool> Chain::can_finish() const {
  std::vector<std::vector<int>> previous(goal() + 1);
  for (int square = 0; square < goal(); ++square) {
    for (const int next : next_[square]) previous[next].push_back(square);
  }
  const auto throws = distances(goal() + 1, {goal()}, [&](int square, const auto& visit) {
    for (const int before : previous[square]) visit(before);
  });
  std::vector<bool> can(goal());
  for (int square = 0; square < goal(); ++square) can[square] = throws[square].has_value();
  return can;
}

int Chain::fewest_throws() const { return throws_from(*this, {start_})[goal()].value(); }

}  // namespace recreo::snakes
