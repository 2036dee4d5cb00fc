#include "games/sampling/dice_stream.hpp"

#include <algorithm>
#include <bit>

#include "games/sampling/statistics.hpp"
#include "reference/study_checks.hpp"

namespace recreo::sampling {
namespace {

using Draws = std::vector<std::uint16_t>;

Draws drawn(DiceStream dice, std::size_t count, std::uint16_t bound) {
  Draws draws(count);
  dice.fill(draws, bound);
  return draws;
}

// One generator and one draw at a time.
Draws drawn_plainly(DiceStream dice, std::size_t count, std::uint16_t bound) {
  DiceStream::State state = dice.state();
  Draws draws;
  for (; draws.size() < count; ++state.counter) {
    for (std::size_t i = 0; i < DiceStream::generators; ++i) {
      const std::uint64_t bits = state.a[i] + state.b[i] + state.counter;
      state.a[i] = state.b[i] ^ state.b[i] >> 11;
      state.b[i] = state.c[i] * 9;
      state.c[i] = std::rotl(state.c[i], 24) + bits;
      for (int shift = 0; shift < 64; shift += 16) {
        const std::uint64_t product = (bits >> shift & 0xFFFF) * bound;
        draws.push_back(product % 0x10000 < 0x10000U % bound ? dice.spare(bound) : product / 0x10000);
      }
    }
  }
  return draws;
}

double p_value_of_fairness(const Draws& draws, int bound) {
  Counts counts(bound);
  for (const std::uint16_t value : draws) ++counts.at(value);
  return chi_square(counts, distribution_of(std::vector(bound, 1.0 / bound)))->p_value;
}

TEST(DiceStream, EveryInstructionSetGivesThePlainDraws) {
  reference::on_every_target([] {
    // The last bound rejects a third of its draws.
    for (const std::uint16_t bound : {6, 36, 216, 43'691}) {
      EXPECT_EQ(drawn({7, 3}, 4096, bound), drawn_plainly({7, 3}, 4096, bound)) << bound;
    }
  });
}

TEST(DiceStream, GoesOnWhereItLeftOff) {
  DiceStream dice(7, 3);
  Draws draws(4096);
  dice.fill(std::span(draws).first(1024), 216);
  dice.fill(std::span(draws).subspan(1024), 216);
  EXPECT_EQ(draws, drawn({7, 3}, 4096, 216));
}

TEST(DiceStream, SeedsAndBlocksDiffer) {
  EXPECT_NE(drawn({1, 0}, 64, 216), drawn({2, 0}, 64, 216));
  EXPECT_NE(drawn({1, 0}, 64, 216), drawn({1, 1}, 64, 216));
}

TEST(DiceStream, DrawsAreFair) {
  for (const int bound : {6, 36, 216})
    EXPECT_GT(p_value_of_fairness(drawn({1, 0}, 1 << 18, bound), bound), 1e-3);
}

// Without rejection, half of these values would come up twice as often as the others.
TEST(DiceStream, ABoundThatDividesUnevenlyIsFairToo) {
  constexpr int bound = 43'691;
  EXPECT_GT(p_value_of_fairness(drawn({1, 0}, 1 << 19, bound), bound), 1e-3);
}

// The digits of each draw, highest first, from the groups in which no draw is rejected.
Draws dice_plainly(DiceStream stream, std::size_t count) {
  Draws dice;
  while (dice.size() < count) {
    Draws group(DiceStream::draws_at_once);
    stream.fill_with_bits(group);
    if (std::ranges::any_of(group, [](int bits) { return bits * 216 % 0x10000 < 0x10000 % 216; })) continue;
    for (const int weight : {36, 6, 1}) {
      for (std::size_t i = 0; i < group.size(); ++i)
        dice.push_back(1 + group[i % 2 * group.size() / 2 + i / 2] * 216 / 0x10000 / weight % 6);
    }
  }
  dice.resize(count);
  return dice;
}

TEST(DiceCup, EveryInstructionSetGivesThePlainDice) {
  reference::on_every_target([] {
    DiceStream stream(7, 3);
    DiceCup cup(stream, 6);
    Draws dice;
    for (const std::size_t count : {2, 2048, 1000, 2048, 2048, 2048, 50, 2048, 2048, 2048}) {
      const std::int8_t* taken = cup.take(count);
      dice.insert(dice.end(), taken, taken + count);
    }
    EXPECT_EQ(dice, dice_plainly({7, 3}, dice.size()));
  });
}

}  // namespace
}  // namespace recreo::sampling
