// Penalties. The kicker and the keeper each pick one of six zones, and it is a goal unless they pick the
// same. As the kicker sees them:
//
//     3 2 1
//     4 5 6
#pragma once

#include <array>
#include <string>
#include <vector>

namespace recreo::penalties {

constexpr int zones = 6;

enum class Side { left, center, right };
inline constexpr std::array sides{Side::left, Side::center, Side::right};
inline const std::vector<std::string> side_names{"left", "center", "right"};

constexpr bool is_high(int zone) { return zone <= 3; }
constexpr Side side_of(int zone) { return static_cast<Side>(is_high(zone) ? 3 - zone : zone - 4); }

struct Kick {
  int shot = 0;
  int dive = 0;
  [[nodiscard]] constexpr bool is_goal() const { return shot != dive; }
};

struct Score {
  int turns = 0;  // kicks taken
  std::array<int, sides.size()> by_side{};

  [[nodiscard]] int on(Side side) const { return by_side[static_cast<int>(side)]; }
  [[nodiscard]] int goals() const { return by_side[0] + by_side[1] + by_side[2]; }
  [[nodiscard]] int missed() const { return turns - goals(); }
};

struct Series {
  int kicks = 5;
  std::vector<int> shots{};  // one for each kick, or none if they are asked for or drawn

  [[nodiscard]] bool is_over(const Score& score) const { return score.turns == kicks; }
};

Score play(Score score, Kick kick);

// Every side that ties for the most goals; none if there were no goals.
std::vector<Side> best_sides(const Score& score);
std::vector<Side> empty_sides(const Score& score);

}  // namespace recreo::penalties
