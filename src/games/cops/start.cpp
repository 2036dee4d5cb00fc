#include "games/cops/start.hpp"

namespace recreo::cops {
namespace {

using StartFilter = std::function<bool(const Position&)>;

// The legal starts in the order that a seed draws them. Seeds are shared, so this order must never change.
class Starts {
 public:
  Starts(const Rules& rules, Seed seed) : placements_(rules), seed_(seed) {}

  Position next() {
    while (true) {
      const Position position = placements_[pick(placements_.size())];
      if (is_legal_start(position)) return position;
    }
  }

  // Draws one of the wanted starts by listing them all. It is slow, but ends even if there are few or none.
  std::optional<Position> among_all(const StartFilter& wanted) {
    const auto suits = [&](std::uint64_t number) {
      const Position position = placements_[number];
      return is_legal_start(position) && wanted(position);
    };
    std::uint64_t count = 0;
    for (std::uint64_t number = 0; number < placements_.size(); ++number) count += suits(number) ? 1 : 0;
    if (count == 0) return std::nullopt;
    std::uint64_t to_skip = pick(count);
    for (std::uint64_t number = 0;; ++number) {
      if (suits(number) && to_skip-- == 0) return placements_[number];
    }
  }

 private:
  std::uint64_t pick(std::uint64_t bound) { return draw(seed_, Purpose::start, draws_++, bound); }

  Placements placements_;
  Seed seed_;
  std::uint64_t draws_ = 0;
};

bool always_won_in_the_open(const Rules& rules) { return rules.cops == 2 || rules.board.is_line(); }

}  // namespace

bool can_win_in_the_open(const Rules& rules, const Position& start) {
  return always_won_in_the_open(rules) || (!rules.wait && is_catcher(start.cops[0], start.robber));
}

Position any_start(const Rules& rules, Seed seed) { return Starts(rules, seed).next(); }

Position winnable_start(const Rules& rules, const Oracle& oracle, Seed seed) {
  const bool open = rules.board.is_open();
  if (open ? rules.wait && !always_won_in_the_open(rules) : !oracle) return any_start(rules, seed);
  const StartFilter winnable = [&](const Position& start) {
    return open ? can_win_in_the_open(rules, start) : oracle(start) != never;
  };
  constexpr int patience = 10'000;
  Starts starts(rules, seed);
  for (int attempt = 0; attempt < patience; ++attempt) {
    if (const Position start = starts.next(); winnable(start)) return start;
  }
  return starts.among_all(winnable).value_or(any_start(rules, seed));
}

}  // namespace recreo::cops
