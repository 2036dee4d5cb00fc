#include "reference/model_kickers.hpp"

#include <algorithm>
#include <array>

namespace recreo::reference {
namespace {

using penalties::Pick;
using Picks = std::vector<Pick>;

double seldom_repeats(const Picks& so_far, int zone) {
  return !so_far.empty() && so_far.back().own == zone ? 0.25 : 1;
}

// A zone seems more due the longer it has rested, up to five kicks.
double spreads_evenly(const Picks& so_far, int zone) {
  int rest = 1;
  while (rest < 5 && (rest > std::ssize(so_far) || so_far[so_far.size() - rest].own != zone)) ++rest;
  return rest;
}

double likes_corners(const Picks& so_far, int zone) {
  return seldom_repeats(so_far, zone) * (penalties::side_of(zone) == penalties::Side::center ? 0.5 : 1);
}

double changes_side_after_a_goal(const Picks& so_far, int zone) {
  if (so_far.empty() || so_far.back().own == so_far.back().rival) return 1;
  return penalties::side_of(zone) == penalties::side_of(so_far.back().own) ? 0.25 : 1;
}

double has_every_fault(const Picks& so_far, int zone) {
  return spreads_evenly(so_far, zone) * likes_corners(so_far, zone) * changes_side_after_a_goal(so_far, zone);
}

}  // namespace

std::vector<ModelKicker> kickers_who_try_to_be_random() {
  return {{"seldom_repeats", seldom_repeats},
          {"spreads_evenly", spreads_evenly},
          {"likes_corners", likes_corners},
          {"changes_side", changes_side_after_a_goal},
          {"every_fault", has_every_fault}};
}

Kicker random_kicker() {
  return [](const Picks&, int) { return 1.0; };
}

Kicker repeating(std::vector<int> pattern) {
  return [pattern = std::move(pattern)](const Picks& so_far, int zone) {
    return zone == pattern[so_far.size() % pattern.size()] ? 1.0 : 0.0;
  };
}

double share_saved(const Kicker& kicker, int kicks, int games, std::mt19937& random) {
  int saved = 0;
  for (int game = 0; game < games; ++game) {
    penalties::Habits habits;
    Picks picks;
    while (std::ssize(picks) < kicks) {
      std::array<double, penalties::zones> likings{};
      for (int zone = 1; zone <= penalties::zones; ++zone) likings[zone - 1] = kicker(picks, zone);
      const std::vector<int> dives = habits.likeliest_zones();
      picks.push_back({1 + std::discrete_distribution(likings.begin(), likings.end())(random),
                       dives[random() % dives.size()]});
      habits.observe(picks.back());
      saved += static_cast<int>(picks.back().own == picks.back().rival);
    }
  }
  return static_cast<double>(saved) / (kicks * games);
}

}  // namespace recreo::reference
