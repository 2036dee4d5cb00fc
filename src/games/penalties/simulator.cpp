#include "games/penalties/simulator.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include "core/limits.hpp"
#include "games/penalties/rules.hpp"

namespace recreo::penalties {
namespace {

using sampling::Counts;
using sampling::DiceStream;

// The goals on the three sides share one word, so that a kick is one look-up and one addition.
constexpr int side_bits = 10;
constexpr std::uint32_t side_mask = (1U << side_bits) - 1;
static_assert(limits::kicks <= side_mask);

constexpr int kick_draws = zones * zones;
using Gains = std::array<std::uint32_t, kick_draws>;  // what each draw adds to that word

std::vector<Gains> gains_by_kick(const Series& series) {
  std::vector<Gains> gains(series.kicks);
  for (int turn = 0; turn < series.kicks; ++turn) {
    for (int drawn = 0; drawn < kick_draws; ++drawn) {
      const Kick kick{series.shots.empty() ? 1 + drawn / zones : series.shots[turn], 1 + drawn % zones};
      if (kick.is_goal()) gains[turn][drawn] = 1U << side_bits * static_cast<int>(side_of(kick.shot));
    }
  }
  return gains;
}

// The same results as best_sides and empty_sides, without their lists and branches.
void count_game(std::uint32_t score, std::vector<Counts>& counts) {
  const std::uint32_t left = score & side_mask;
  const std::uint32_t center = score >> side_bits & side_mask;
  const std::uint32_t right = score >> 2 * side_bits;
  const auto just_one_has = [&](std::uint32_t scored) {
    return static_cast<int>((left == scored) + (center == scored) + (right == scored) == 1);
  };
  const int best = just_one_has(std::max(left, std::max(center, right)));
  const int empty = just_one_has(0);
  ++counts[goals][left + center + right];
  ++counts[goals_on_a_side][left];
  ++counts[goals_on_a_side + 1][center];
  ++counts[goals_on_a_side + 2][right];
  ++counts[one_best][best];
  ++counts[one_empty][empty];
  ++counts[one_of_each][best & empty];
}

std::vector<Counts> play_games(const std::vector<Gains>& gains, DiceStream& dice, int games) {
  constexpr int games_at_once = DiceStream::draws_at_once;
  std::vector<Counts> counts(one_best, Counts(gains.size() + 1));
  counts.resize(measures, Counts(2));
  std::vector<std::uint16_t> draws(games_at_once * gains.size());
  for (; games > 0; games -= games_at_once) {
    dice.fill(draws, kick_draws);
    const std::uint16_t* drawn = draws.data();
    for (int game = 0; game < std::min(games, games_at_once); ++game) {
      std::uint32_t score = 0;
      for (const Gains& gain : gains) score += gain[*drawn++];
      count_game(score, counts);
    }
  }
  return counts;
}

}  // namespace

sampling::Simulator simulator(const Series& series) {
  return {static_cast<double>(series.kicks), [gains = gains_by_kick(series)](DiceStream& dice, int games) {
            return play_games(gains, dice, games);
          }};
}

}  // namespace recreo::penalties
