// Estimates from counts, and how well the counts agree with an exact distribution.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <vector>

namespace recreo::sampling {

// How many games gave 0, 1, 2, … of something.
using Counts = std::vector<std::int64_t>;

// Over 0, 1, 2, …, with or without an end.
struct Distribution {
  std::function<double(std::int64_t)> at;
  std::function<double(std::int64_t)> above;  // the chance of a greater value; 1 below 0
  std::int64_t last_known = std::numeric_limits<std::int64_t>::max();  // neither holds beyond this value
};

Distribution distribution_of(const std::vector<double>& chances);

// The least value whose chance of being exceeded is at most `share`. Nothing if it is past last_known or
// 2^53.
std::optional<std::int64_t> upper_quantile(const Distribution& distribution, double share);

struct Interval {
  double low = 0;
  double high = 0;
};

struct Estimate {
  double value = 0;
  std::optional<Interval> interval;  // at 95%; one game gives none for a mean
};

Estimate estimate_share(std::int64_t hits, std::int64_t games);
Estimate estimate_mean(const Counts& counts);

struct ChiSquare {
  double statistic = 0;
  int degrees = 0;
  double p_value = 1;
};

// Nothing when there are too few games, or too few possible values, for two classes.
std::optional<ChiSquare> chi_square(const Counts& counts, const Distribution& exact);
double chi_square_p_value(double statistic, int degrees);

}  // namespace recreo::sampling
