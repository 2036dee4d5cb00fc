#include "grade/comparing/evidence.hpp"

#include <gmock/gmock.h>

#include <bit>
#include <random>

namespace recreo::grade {
namespace {

Span exactly(double value) { return {value, value}; }

// Tries every way of taking things from the urns, which lie side by side in the bits of one number.
double plain_chance_of_at_least(int count, const std::vector<Urn>& urns) {
  int things = 0;
  for (const Urn& urn : urns) things += urn.total;
  double ways = 0;
  double enough = 0;
  for (unsigned taken = 0; taken < 1U << things; ++taken) {
    unsigned rest = taken;
    int marked = 0;
    bool fits = true;
    for (const Urn& urn : urns) {
      fits = fits && std::popcount(rest % (1U << urn.total)) == urn.taken;
      marked += std::popcount(rest % (1U << urn.marked));
      rest >>= urn.total;
    }
    ways += fits ? 1 : 0;
    enough += fits && marked >= count ? 1 : 0;
  }
  return enough / ways;
}

TEST(Evidence, TheChanceOfACountIsThatOfAllTheWaysToDrawIt) {
  std::mt19937 chance(1);
  const auto up_to = [&](int most) { return static_cast<int>(chance() % (most + 1)); };
  for (int round = 0; round < 40; ++round) {
    const std::vector<Urn> urns{{5, up_to(5), up_to(5)}, {6, up_to(6), up_to(6)}};
    const int count = up_to(7);
    EXPECT_NEAR(chance_of_at_least(count, urns), plain_chance_of_at_least(count, urns), 1e-9);
  }
}

std::vector<Pair> pairs_with(int higher, int lower) {
  std::vector<Pair> pairs(300, {exactly(5), exactly(5)});
  for (int i = 0; i < higher + lower; ++i)
    pairs[i] = {exactly(i % 10), exactly(i % 10 + (i < higher ? 1 : -1))};
  return pairs;
}

TEST(Evidence, SixteenDifferencesInOneDirectionAreBeyondDoubt) {
  EXPECT_GT(imbalance_of(pairs_with(15, 0), Scale::whole).chance, beyond_doubt);
  EXPECT_LT(imbalance_of(pairs_with(16, 0), Scale::whole).chance, beyond_doubt);
  EXPECT_LT(imbalance_of(pairs_with(0, 16), Scale::whole).chance, beyond_doubt);
  EXPECT_GT(imbalance_of(pairs_with(60, 50), Scale::whole).chance, 0.1);
}

TEST(Evidence, AGameThatWasChosenCountsOnlyForTheProgram) {
  std::vector<Pair> pairs = pairs_with(15, 0);
  pairs.push_back({exactly(1), exactly(2), true});
  EXPECT_GT(imbalance_of(pairs, Scale::whole).chance, beyond_doubt);
  pairs = pairs_with(20, 0);
  pairs.push_back({exactly(30), exactly(0), true});
  EXPECT_GT(imbalance_of(pairs, Scale::whole).chance, beyond_doubt);
}

TEST(Evidence, AResultThatIsTooWideOnBothSidesIsFound) {
  std::vector<Pair> pairs = pairs_with(0, 0);
  for (int i = 0; i < 30; ++i)
    pairs[i] = i % 2 == 0 ? Pair{exactly(8), exactly(9)} : Pair{exactly(2), exactly(1)};
  EXPECT_LT(imbalance_of(pairs, Scale::whole).chance, beyond_doubt);
}

TEST(Evidence, SamplesDifferOnlyIfTheirValuesSurelyDo) {
  std::mt19937 chance(1);
  const auto dice = [&](int faces, double slack) {
    std::vector<Span> values;
    for (int i = 0; i < 300; ++i) {
      const auto value = static_cast<double>(chance() % faces);
      values.push_back({value - slack, value + slack});
    }
    return values;
  };
  EXPECT_GT(difference_of({{dice(6, 0), dice(6, 0)}}, Scale::whole).chance, 0.01);
  EXPECT_GT(difference_of({{dice(6, 0), dice(5, 1)}}, Scale::decimal).chance, 0.01);
  const Difference found = difference_of({{dice(6, 0), dice(6, 0)}, {dice(6, 0), dice(5, 0)}}, Scale::whole);
  EXPECT_LT(found.chance, beyond_doubt);
  EXPECT_EQ(found.samples, 1);
  EXPECT_NE(found.values.meets(exactly(5)), found.values.meets(exactly(4)));
}

}  // namespace
}  // namespace recreo::grade
