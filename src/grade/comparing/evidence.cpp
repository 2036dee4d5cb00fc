#include "grade/comparing/evidence.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <set>

#include "grade/running/step_limit.hpp"
#include "text/lists.hpp"

namespace recreo::grade {
namespace {

// The shares of a sample at which it is cut in two, the likeliest to show a difference first.
constexpr std::array cuts{0.5, 0.25, 0.75, 0.1, 0.9, 0.03, 0.97, 0.008, 0.992};
constexpr std::size_t most_values_tested = 12;

// `gap_of` is 0 for a game in which the two agree.
Imbalance imbalance_in(const std::vector<Pair>& pairs, const std::function<double(const Pair&)>& gap_of) {
  count_steps(pairs.size());
  const std::vector<double> gaps = mapped(pairs, std::cref(gap_of));
  double lean = 0;
  for (std::size_t i = 0; i < pairs.size(); ++i) lean += pairs[i].is_chosen ? 0 : gaps[i];
  double sum = 0;
  double squares = 0;
  int with = 0;
  int against = 0;
  for (std::size_t i = 0; i < pairs.size(); ++i) {
    const double gap = lean < 0 ? -gaps[i] : gaps[i];
    if (gap == 0 || (pairs[i].is_chosen && gap > 0)) continue;
    sum += gap;
    squares += gap * gap;
    ++(gap > 0 ? with : against);
  }
  if (sum <= 0) return {};
  Imbalance found{.deviations = sum / std::sqrt(squares), .one_way = against == 0 ? with : 0};
  // Two thirds of the allowance go to a run in one direction, which later looks cannot make likelier. The
  // rest goes to Hoeffding's bound on a sum with random signs.
  found.chance = std::min({1.0, 1.5 * 2 * std::pow(0.5, found.one_way),
                           3 * most_looks * 2 * std::exp(-found.deviations * found.deviations / 2)});
  return found;
}

// The chance of each count, from 0.
std::vector<double> chances_in(const Urn& urn) {
  const auto log_ways = [](int all, int some) {
    double sum = 0;
    for (int i = 1; i <= some; ++i) sum += std::log(static_cast<double>(all - some + i) / i);
    return sum;
  };
  const int plain = urn.total - urn.marked;
  const int least = std::max(0, urn.taken - plain);
  std::vector<double> chances(static_cast<std::size_t>(std::min(urn.marked, urn.taken)) + 1);
  double log_chance =
      log_ways(urn.marked, least) + log_ways(plain, urn.taken - least) - log_ways(urn.total, urn.taken);
  for (int count = least; count < std::ssize(chances); ++count) {
    chances[count] = std::exp(log_chance);
    log_chance += std::log(1.0 * (urn.marked - count) * (urn.taken - count) / (count + 1) /
                           (plain - urn.taken + count + 1));
  }
  return chances;
}

// Whether some values come more often in one side's games than in the other's.
struct Excess {
  std::vector<Urn> urns;
  int count = 0;
  double mean = 0;
  double variance = 0;

  void add(const std::vector<Span>& side, const std::vector<Span>& other, const Span& values) {
    count_steps(side.size() + other.size());
    const auto surely =
        std::count_if(side.begin(), side.end(), [&](const Span& one) { return one.is_within(values); });
    const auto perhaps =
        std::count_if(other.begin(), other.end(), [&](const Span& one) { return one.meets(values); });
    const Urn urn{static_cast<int>(side.size() + other.size()), static_cast<int>(surely + perhaps),
                  static_cast<int>(side.size())};
    if (side.empty() || other.empty()) return;
    const double share = 1.0 * urn.marked / urn.total;
    urns.push_back(urn);
    count += static_cast<int>(surely);
    mean += urn.taken * share;
    variance += urn.taken * share * (1 - share) * (urn.total - urn.taken) / (urn.total - 1);
  }

  [[nodiscard]] double deviations() const { return variance > 0 ? (count - mean) / std::sqrt(variance) : 0; }
  [[nodiscard]] double chance() const { return deviations() > 2.5 ? chance_of_at_least(count, urns) : 1; }
};

// A set of values for each of the samples. They follow from both sides taken together, so neither is
// favoured.
using ValueSets = std::vector<Span>;

std::vector<ValueSets> sets_to_test(const std::vector<Samples>& all, Scale scale) {
  std::vector<ValueSets> sets(scale == Scale::words ? 0 : 2 * cuts.size());
  std::map<double, int> counts;
  for (const Samples& samples : all) {
    std::vector<double> values;
    for (const Span& one : samples.expected + samples.got) {
      if (one.is_known()) values.push_back(one.middle());
      if (one.low == one.high) ++counts[one.low];
    }
    count_steps(30 * values.size());
    std::sort(values.begin(), values.end());
    for (std::size_t i = 0; i < sets.size(); ++i) {
      const double share = cuts[i / 2];
      const double value =
          values.empty() ? 0 : values[static_cast<std::size_t>(share * static_cast<double>(values.size()))];
      // The cut goes on the side of that value that leaves the smaller part small.
      const double cut = value + (scale == Scale::whole ? (share < 0.5 ? 0.5 : -0.5) : 0);
      sets[i].push_back(i % 2 == 0 ? Span{.high = cut} : Span{.low = cut});
    }
  }
  std::vector<std::pair<int, double>> commonest =
      mapped(counts, [](const auto& one) { return std::pair(-one.second, one.first); });
  std::sort(commonest.begin(), commonest.end());
  if (scale != Scale::words) commonest.resize(std::min(commonest.size(), most_values_tested));
  for (const auto& [count, value] : commonest) sets.emplace_back(all.size(), Span{value, value});
  return sets;
}

}  // namespace

Imbalance imbalance_of(const std::vector<Pair>& pairs, Scale scale) {
  if (scale != Scale::words) {
    Imbalance found = imbalance_in(pairs, [](const Pair& pair) {
      return pair.got.meets(pair.expected) ? 0 : pair.got.middle() - pair.expected.middle();
    });
    // A mistake may also widen or narrow a result on both sides alike. A twentieth of the allowance is for
    // that.
    double centre = 0;
    for (const Pair& pair : pairs)
      centre += (pair.expected.middle() + pair.got.middle()) / (2.0 * static_cast<double>(pairs.size()));
    const Imbalance in_spread = imbalance_in(pairs, [&](const Pair& pair) {
      return pair.got.meets(pair.expected)
                 ? 0
                 : std::abs(pair.got.middle() - centre) - std::abs(pair.expected.middle() - centre);
    });
    found.chance = std::min(found.chance, 20 * in_spread.chance);
    found.deviations = std::max(found.deviations, in_spread.deviations - 1);
    return found;
  }
  std::set<double> words;
  for (const Pair& pair : pairs) {
    if (!pair.got.meets(pair.expected)) words.insert({pair.expected.low, pair.got.low});
  }
  Imbalance worst;
  for (const double word : words) {
    Imbalance found = imbalance_in(pairs, [&](const Pair& pair) {
      return pair.got.meets(pair.expected) ? 0 : (pair.got.low == word) - (pair.expected.low == word);
    });
    // With two words, both tests are the same one.
    if (words.size() > 2) found.chance = std::min(1.0, found.chance * static_cast<double>(words.size()));
    if (std::pair(found.chance, -found.deviations) < std::pair(worst.chance, -worst.deviations))
      worst = found;
  }
  return worst;
}

double chance_of_at_least(int count, const std::vector<Urn>& urns) {
  std::vector<double> sums{1};
  for (const Urn& urn : urns) {
    const std::vector<double> chances = chances_in(urn);
    std::vector<double> next(sums.size() + chances.size() - 1);
    for (std::size_t i = 0; i < sums.size(); ++i) {
      if (sums[i] < 1e-30) continue;
      count_steps(chances.size() / 4);
      for (std::size_t j = 0; j < chances.size(); ++j) next[i + j] += sums[i] * chances[j];
    }
    sums = std::move(next);
  }
  double chance = 0;
  for (std::size_t sum = std::max(0, count); sum < sums.size(); ++sum) chance += sums[sum];
  return chance;
}

Difference difference_of(const std::vector<Samples>& all, Scale scale) {
  const std::vector<ValueSets> sets = sets_to_test(all, scale);
  // A cut has a set on either side, so only single values need testing in both directions.
  const auto is_single = [](const ValueSets& set) { return set.front().low == set.front().high; };
  const auto tests =
      static_cast<double>(std::ssize(sets) + std::count_if(sets.begin(), sets.end(), is_single));
  // Half of the allowance is for all the samples together, and half for each alone.
  const double weight = most_looks * tests * (all.size() > 1 ? 2 : 1);
  Difference worst;
  double strongest = -1;
  for (const ValueSets& set : sets) {
    for (const bool is_lack : {false, true}) {
      if (is_lack && !is_single(set)) continue;
      Excess together;
      Excess clearest;
      std::size_t place = 0;
      for (std::size_t i = 0; i < all.size(); ++i) {
        const auto& [expected, got] = all[i];
        Excess alone;
        for (Excess* excess : {&alone, &together})
          excess->add(is_lack ? expected : got, is_lack ? got : expected, set[i]);
        if (i == 0 || alone.deviations() > clearest.deviations())
          std::tie(clearest, place) = std::pair(alone, i);
      }
      // The exact chance is dear, and only needed until one test is beyond doubt.
      if (worst.chance >= beyond_doubt) {
        worst.chance = std::min({worst.chance, weight * together.chance(),
                                 weight * static_cast<double>(all.size()) * clearest.chance()});
      }
      if (const double strength = std::max(together.deviations(), clearest.deviations());
          strength > strongest) {
        strongest = strength;
        std::tie(worst.samples, worst.values) = std::pair(place, set[place]);
      }
    }
  }
  return worst;
}

}  // namespace recreo::grade
