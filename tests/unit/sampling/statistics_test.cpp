#include "games/sampling/statistics.hpp"
#include "games/sampling/words.hpp"

#include <gmock/gmock.h>

#include <cmath>

namespace recreo::sampling {
namespace {

TEST(Statistics, ChiSquareMatchesTheUsualTables) {
  EXPECT_NEAR(chi_square_p_value(3.841459, 1), 0.05, 1e-7);
  EXPECT_NEAR(chi_square_p_value(9.210340, 2), 0.01, 1e-7);
  EXPECT_NEAR(chi_square_p_value(11.070498, 5), 0.05, 1e-7);
  EXPECT_NEAR(chi_square_p_value(124.342113, 100), 0.05, 1e-7);
  EXPECT_NEAR(chi_square_p_value(1074.679, 1000), 0.05, 1e-5);
  EXPECT_EQ(chi_square_p_value(0, 3), 1);
}

TEST(Statistics, ChiSquareSeesALoadedCoin) {
  const auto test = chi_square({70, 30}, distribution_of({0.5, 0.5}));
  EXPECT_DOUBLE_EQ(test->statistic, 16);
  EXPECT_EQ(test->degrees, 1);
  EXPECT_LT(test->p_value, 1e-4);
}

TEST(Statistics, RareValuesArePooledWithTheirNeighbours) {
  const auto test = chi_square({3, 47, 50}, distribution_of({0.01, 0.49, 0.48, 0.02}));
  EXPECT_EQ(test->degrees, 1);
  EXPECT_NEAR(test->statistic, 0, 1e-12);
  EXPECT_FALSE(chi_square({4, 3}, distribution_of({0.5, 0.5})));
}

TEST(Statistics, ValuesPastTheKnownOnesAreOneClass) {
  Distribution head = distribution_of({0.25, 0.25, 0.25, 0.25});
  head.last_known = 1;
  const auto test = chi_square({25, 25, 0, 50}, head);
  EXPECT_EQ(test->degrees, 2);
  EXPECT_EQ(test->statistic, 0);
  EXPECT_EQ(upper_quantile(head, 0.5), 1);
  EXPECT_FALSE(upper_quantile(head, 0.3));
}

TEST(Statistics, AShareHasWilsonsInterval) {
  EXPECT_NEAR(estimate_share(50, 100).interval->low, 0.40383, 1e-5);
  EXPECT_NEAR(estimate_share(50, 100).interval->high, 0.59617, 1e-5);
  EXPECT_EQ(estimate_share(0, 10).interval->low, 0);
  EXPECT_NEAR(estimate_share(0, 10).interval->high, 0.27753, 1e-5);
}

TEST(Statistics, AMeanHasStudentsInterval) {
  const Estimate three = estimate_mean({0, 0, 0, 0, 1, 1, 1});
  EXPECT_EQ(three.value, 5);
  EXPECT_NEAR(three.interval->high, 5 + 4.303 / std::sqrt(3), 1e-3);
  // 21 games with a standard deviation of 1; t is 2.086 at 20 degrees of freedom.
  EXPECT_NEAR(estimate_mean({10, 1, 10}).interval->high, 1 + 2.086 / std::sqrt(21), 1e-4);
  EXPECT_FALSE(estimate_mean({0, 1}).interval);
}

TEST(Statistics, OnlyACertaintyShowsAsOne) {
  EXPECT_EQ(chance(0, 2).in(Language::english), "0.00%");
  EXPECT_EQ(chance(1e-9, 2).in(Language::english), "1.0e-07%");
  EXPECT_EQ(chance(1 - 1e-9, 2).in(Language::english), ">99.99%");
  EXPECT_EQ(chance(1, 2).in(Language::spanish), "100.00 %");
}

}  // namespace
}  // namespace recreo::sampling
