#include "games/sampling/statistics.hpp"

#include <algorithm>
#include <boost/math/distributions/chi_squared.hpp>
#include <boost/math/distributions/students_t.hpp>
#include <cmath>
#include <numeric>

namespace recreo::sampling {
namespace {

constexpr double normal_95 = 1.959963984540054;

// Long doubles would add nothing here, and the page has to emulate them.
using Precision = boost::math::policies::policy<boost::math::policies::promote_double<false>>;

double student_95(double degrees) {
  return quantile(boost::math::students_t_distribution<double, Precision>(degrees), 0.975);
}

double total(const Counts& counts) {
  return static_cast<double>(std::accumulate(counts.begin(), counts.end(), std::int64_t{0}));
}

struct Bin {
  double seen = 0;
  double expected = 0;
};

// Neighbouring values, pooled until each class expects enough games for the test to hold.
std::vector<Bin> bins_of(const Counts& counts, const Distribution& exact) {
  constexpr double least_expected = 5;
  const double games = total(counts);
  std::vector<Bin> bins;
  Bin open;
  Bin rest{games, games};
  for (std::int64_t value = 0; value <= exact.last_known; ++value) {
    const double expected_above = games * exact.above(value);
    if (expected_above < least_expected) break;
    if (value < std::ssize(counts)) open.seen += static_cast<double>(counts[value]);
    open.expected += games * exact.at(value);
    if (open.expected < least_expected) continue;
    rest = {rest.seen - open.seen, expected_above};
    bins.push_back(open);
    open = {};
  }
  bins.push_back(rest);
  return bins;
}

}  // namespace

Distribution distribution_of(const std::vector<double>& chances) {
  std::vector<double> from(chances.size());
  std::partial_sum(chances.rbegin(), chances.rend(), from.rbegin());
  const auto size = static_cast<std::int64_t>(chances.size());
  return {[chances, size](std::int64_t value) { return value >= 0 && value < size ? chances[value] : 0; },
          [from, size](std::int64_t value) {
            if (value < 0) return 1.0;
            return value + 1 < size ? from[value + 1] : 0;
          }};
}

std::optional<std::int64_t> upper_quantile(const Distribution& distribution, double share) {
  std::int64_t low = 0;
  std::int64_t high = std::min(distribution.last_known, std::int64_t{1} << 53);
  if (distribution.above(high) > share) return std::nullopt;
  while (low < high) {
    const std::int64_t middle = low + (high - low) / 2;
    if (distribution.above(middle) > share) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

// Wilson's interval, which stays accurate for shares near 0 and 1.
Estimate estimate_share(std::int64_t hits, std::int64_t games) {
  const auto count = static_cast<double>(games);
  const double share = static_cast<double>(hits) / count;
  const double pull = normal_95 * normal_95 / count;
  const double centre = (share + pull / 2) / (1 + pull);
  const double reach = std::sqrt(pull * (share * (1 - share) + pull / 4)) / (1 + pull);
  return {share, Interval{hits == 0 ? 0 : centre - reach, hits == games ? 1 : centre + reach}};
}

Estimate estimate_mean(const Counts& counts) {
  const double games = total(counts);
  const auto sum_of = [&](const auto& term) {
    double sum = 0;
    for (std::size_t value = 0; value < counts.size(); ++value) {
      sum += static_cast<double>(counts[value]) * term(static_cast<double>(value));
    }
    return sum;
  };
  const double mean = sum_of([](double value) { return value; }) / games;
  if (games < 2) return {mean, std::nullopt};
  const double variance = sum_of([&](double value) { return (value - mean) * (value - mean); }) / (games - 1);
  const double reach = student_95(games - 1) * std::sqrt(variance / games);
  return {mean, Interval{std::max(0.0, mean - reach), mean + reach}};
}

std::optional<ChiSquare> chi_square(const Counts& counts, const Distribution& exact) {
  const std::vector<Bin> bins = bins_of(counts, exact);
  if (bins.size() < 2) return std::nullopt;
  double statistic = 0;
  for (const auto& [seen, expected] : bins) statistic += (seen - expected) * (seen - expected) / expected;
  const int degrees = static_cast<int>(bins.size()) - 1;
  return ChiSquare{statistic, degrees, chi_square_p_value(statistic, degrees)};
}

double chi_square_p_value(double statistic, int degrees) {
  return cdf(complement(boost::math::chi_squared_distribution<double, Precision>(degrees), statistic));
}

}  // namespace recreo::sampling
