// The exact answer for every position of a board.
#pragma once

#include <array>
#include <cstdint>
#include <exception>
#include <optional>
#include <vector>

#include "core/work.hpp"
#include "games/cops/perfect.hpp"

namespace recreo::cops {

struct Solution {
  Oracle oracle;  // owns the table, and may be asked from many threads

  std::int64_t starts = 0;                    // the legal ones
  std::vector<std::int64_t> starts_by_turns;  // of those that can be won; it ends at the longest

  // The first placing of the cops that leaves the robber the fewest safe cells, and then the fewest turns.
  std::array<Cell, 2> best_cops;
  Turns capture_time = never;  // from there, when the robber chooses his cell

  [[nodiscard]] std::int64_t winnable() const;
  [[nodiscard]] std::int64_t sum_of_turns() const;
  [[nodiscard]] std::optional<Turns> longest() const;
};

// The memory that solving takes. It is the same on every platform, and is quick to work out. It depends on
// the longest catch, which is known beforehand only on an open board: a map may turn out to need more.
std::uint64_t table_bytes(const Rules& rules);

// The table needs at least this much, which is more than it was allowed.
struct OverLimit : std::exception {
  explicit OverLimit(std::uint64_t needed) : bytes(needed) {}
  std::uint64_t bytes;
};

// Both throw Interrupted if `work` says to stop. The first throws OverLimit before it takes over
// `most_bytes`.
Solution solve_with_totals(const Rules& rules, const Work& work = {},
                           std::uint64_t most_bytes = std::numeric_limits<std::uint64_t>::max());
Oracle solve(const Rules& rules, const Work& work = {});

}  // namespace recreo::cops
