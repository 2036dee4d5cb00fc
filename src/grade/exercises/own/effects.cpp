#include "grade/exercises/own/effects.hpp"

#include <numeric>

namespace recreo::grade::own {
namespace {

constexpr int most_values_tried = 20;
constexpr int finest = 600;  // steps of a real draw, which suit hundredths, sixths and eighths
constexpr std::size_t most_effects = 6;
constexpr std::size_t most_exchanges = 6;

}  // namespace

std::vector<double> chances_of(const std::vector<Stretch>& stretches) {
  std::vector<double> chances;
  for (const Stretch& stretch : stretches) {
    chances.resize(std::max(chances.size(), static_cast<std::size_t>(stretch.effect) + 1));
    chances[stretch.effect] += stretch.high - stretch.low;
  }
  return chances;
}

std::vector<Stretch> effects_of(std::int64_t count, const std::vector<Testbed>& games) {
  const int steps = count == 0 || count > finest ? finest : static_cast<int>(count);
  std::map<std::string, int> effects;
  const auto effect_at = [&](int step) {
    std::string seen;
    for (const Testbed& game : games) {
      // The first draw may be a special one, and the last is often printed as it is.
      const std::size_t first = game.draws > 3 ? 1 : 0;
      const Played played =
          game.play({(step + 0.5) / steps, first, std::clamp<std::size_t>(game.draws - 1, 1, first + 3)});
      seen += std::to_string(played.draws.size()) +
              played.trace.text(played.draws.empty() ? 0 : played.draws.back());
    }
    return effects.emplace(seen, static_cast<int>(effects.size())).first->second;
  };
  std::vector<Stretch> stretches{{0, 1, effect_at(0)}};
  const int tried = std::min(steps, most_values_tried);
  for (int i = 1, known = 0; i < tried; ++i) {
    const int step = i * (steps - 1) / (tried - 1);
    const int effect = effect_at(step);
    if (effects.size() > most_effects) return {};
    int after = step;
    while (effect != stretches.back().effect && after - known > 1) {
      const int middle = (known + after) / 2;
      (effect_at(middle) == stretches.back().effect ? known : after) = middle;
    }
    known = step;
    if (effect == stretches.back().effect) continue;
    stretches.back().high = 1.0 * after / steps;
    stretches.push_back({stretches.back().high, 1, effect});
  }
  return stretches.size() > 1 && effects.size() <= most_effects ? stretches : std::vector<Stretch>{};
}

double Exchange::of(double quantile) const {
  double place = 0;
  for (const Stretch& stretch : from) {
    const bool is_in = stretch.low <= quantile && quantile < stretch.high;
    place += (is_in ? quantile : stretch.high) - stretch.low;
    if (is_in) break;
  }
  for (const Stretch& stretch : to) {
    if (place < stretch.high - stretch.low) return stretch.low + place;
    place -= stretch.high - stretch.low;
  }
  return quantile;
}

std::vector<Exchange> exchanges_between(const std::vector<Stretch>& from, const std::vector<Stretch>& to) {
  constexpr double near = 0.06;  // a wrong chance is still the same effect
  const std::vector<double> chances = chances_of(from);
  const std::vector<double> other_chances = chances_of(to);
  if (from.empty() || chances.size() != other_chances.size() || chances.size() > most_effects) return {};
  const auto in_order = [](std::vector<Stretch> stretches, const std::vector<int>& places) {
    std::stable_sort(stretches.begin(), stretches.end(), [&](const Stretch& one, const Stretch& other) {
      return places[one.effect] < places[other.effect];
    });
    return stretches;
  };
  std::vector<int> own(chances.size());
  std::iota(own.begin(), own.end(), 0);
  std::vector<std::pair<double, std::vector<int>>> found;
  std::vector<int> partners = own;  // for each effect of `to`
  do {
    double worst = 0;
    for (std::size_t i = 0; i < partners.size(); ++i)
      worst = std::max(worst, std::abs(chances[partners[i]] - other_chances[i]));
    if (worst < near) found.emplace_back(std::round(worst * finest), partners);
  } while (std::next_permutation(partners.begin(), partners.end()));
  std::sort(found.begin(), found.end());
  found.resize(std::min(found.size(), most_exchanges));
  return mapped(found, [&](const auto& one) {
    return Exchange{in_order(from, own), in_order(to, one.second)};
  });
}

}  // namespace recreo::grade::own
