#include "grade/exercises/robber/positions.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace recreo::grade::robber {
namespace {

using cops::Cell;
using cops::Position;
using cops::Rules;

bool can_be_asked(const Rules& rules, const Position& position) {
  return position.cops[0] != position.cops[1] && !cops::caught_by(position) &&
         cops::can_move(rules, {position, cops::Mover::robber});
}

}  // namespace

std::int64_t count_positions(const Rules& rules) {
  const std::int64_t others = rules.board.rows() * rules.board.cols() - 1;
  if (others <= rules.cops) return 0;
  std::int64_t count = 0;
  for (const Cell robber : rules.board.floor()) {
    const auto exits = std::count_if(cops::compass.begin(), cops::compass.end(), [&](cops::Direction way) {
      return rules.board.contains(cops::moved(robber, way));
    });
    // Every placement of the cops, less those that close all his exits.
    if (rules.cops == 1) {
      count += others - (exits == 1 ? 1 : 0);
    } else {
      count += others * (others - 1) - (exits == 1 ? 2 * (others - 1) : exits == 2 ? 2 : 0);
    }
  }
  return count;
}

Deck::Deck(Rules rules, Seed seed)
    : rules_(std::move(rules)),
      seed_(seed),
      placements_(rules_),
      side_(static_cast<std::uint64_t>(std::ceil(std::sqrt(static_cast<double>(placements_.size()))))) {}

// A Feistel network: each round can be undone, so the whole is a permutation of 0 .. side² - 1.
std::uint64_t Deck::shuffled(std::uint64_t number) const {
  constexpr std::uint64_t rounds = 6;
  std::uint64_t left = number / side_;
  std::uint64_t right = number % side_;
  for (std::uint64_t round = 0; round < rounds; ++round) {
    left = (left + draw(seed_, Purpose::grading, right * rounds + round, side_)) % side_;
    std::swap(left, right);
  }
  return left * side_ + right;
}

Position Deck::next() {
  while (true) {
    const std::uint64_t number = shuffled(dealt_++);
    if (number < placements_.size() && can_be_asked(rules_, placements_[number])) return placements_[number];
  }
}

Arguments arguments_of(const Rules& rules, const Position& position) {
  const auto pair = [](Cell cell) { return std::vector{cell.row, cell.col}; };
  return {rules.board.rows(), rules.board.cols(), mapped(position.cops_in_play(), pair),
          pair(position.robber)};
}

}  // namespace recreo::grade::robber
