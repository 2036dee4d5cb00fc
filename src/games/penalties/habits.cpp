#include "games/penalties/habits.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace recreo::penalties {
namespace {

// Each guesser sorts the zones into kinds, and counts the kinds that get picked. After these comes a guesser
// for each length of a repeated pattern, and last one that weighs up all of these together.
enum Guesser {
  favourite,  // the zone itself
  follower,   // the zone, after each zone
  stride,     // how far round the numbers it is from the last
  reaction,   // a change of side or height, after a save and after a goal
  chaser,     // where it is from the rival's last zone
  rested,     // how many other zones were picked since it last was
  first_pattern
};
constexpr int combined = first_pattern + longest_pattern;
constexpr int moves = 4;
constexpr std::array<int, first_pattern> kinds{zones, zones* zones, zones, 2 * moves, moves, zones + 1};
constexpr int no_opinion = -1;

// Old choices fade, and every guesser keeps some trust, so that a change of habit is noticed.
constexpr float memory = 0.99F;
constexpr double shared_trust = 0.02;

constexpr int first_tally(int guesser) {
  int first = 2 * std::max(0, guesser - first_pattern);
  for (int earlier = 0; earlier < std::min<int>(guesser, first_pattern); ++earlier) first += kinds[earlier];
  return first;
}

int move_between(int from, int to) {
  return 2 * static_cast<int>(side_of(from) != side_of(to)) + static_cast<int>(is_high(from) != is_high(to));
}

// People who try to be random shun the zones that they have just used, so that is expected until shown wrong.
double usual_liking(int tally) {
  constexpr std::array<double, kinds[rested]> by_rest{0.35, 0.7, 0.95, 1.15, 1.3, 1.5, 1.3};
  const int rest = tally - first_tally(rested);
  return rest >= 0 && rest < kinds[rested] ? by_rest[rest] : 1;
}

// A guesser's trust before any pick. It is highest for the commonest habits, and lower for longer patterns.
double first_trust(int guesser) {
  if (guesser == combined || guesser == rested) return 4;
  return guesser < first_pattern ? 1 : 1.0 / (1 + guesser - first_pattern);
}

template <class Numbers>
Numbers normalised(Numbers numbers) {
  const double sum = std::accumulate(numbers.begin(), numbers.end(), 0.0);
  for (double& number : numbers) number /= sum;
  return numbers;
}

std::vector<int> zones_where(const Forecast& forecast, const auto& wanted) {
  std::vector<int> found;
  for (int zone = 1; zone <= zones; ++zone) {
    if (wanted(forecast[zone - 1])) found.push_back(zone);
  }
  return found;
}

}  // namespace

Habits::Habits() : tallies_(first_tally(combined)) {
  for (int guesser = 0; guesser <= combined; ++guesser) trust_.push_back(first_trust(guesser));
}

int Habits::tally_of(int guesser, int zone) const {
  const int last = recent_[0];
  const int first = first_tally(guesser);
  if (guesser == favourite) return first + zone - 1;
  if (last == 0) return no_opinion;
  switch (guesser) {
    case follower: return first + (last - 1) * zones + zone - 1;
    case stride: return first + (zone - last + zones) % zones;
    case reaction: return first + (last == last_rival_ ? moves : 0) + move_between(last, zone);
    case chaser: return first + move_between(last_rival_, zone);
    case rested:
      return first + static_cast<int>(std::find(by_last_use_.begin(), by_last_use_.end(), zone) -
                                      by_last_use_.begin());
    default: break;
  }
  const int earlier = recent_[guesser - first_pattern];
  return earlier == 0 ? no_opinion : first + static_cast<int>(zone == earlier);
}

std::vector<Forecast> Habits::guesses() const {
  std::vector<Forecast> all(combined + 1);
  all[combined].fill(1);
  for (int guesser = 0; guesser < combined; ++guesser) {
    // The weight of the prior, in picks. It is small for patterns, so that they are believed after few
    // repeats.
    const double doubt = guesser < first_pattern ? 4 : 0.3;
    for (int zone = 1; zone <= zones; ++zone) {
      const int index = tally_of(guesser, zone);
      const Tally tally = index == no_opinion ? Tally{} : tallies_[index];
      const double liking = (tally.seen + doubt * usual_liking(index)) / (tally.expected + doubt);
      all[guesser][zone - 1] = liking;
      // Their evidence overlaps, so each counts for half.
      if (guesser < first_pattern) all[combined][zone - 1] *= std::sqrt(liking);
    }
  }
  for (Forecast& guess : all) guess = normalised(guess);
  return all;
}

void Habits::observe(Pick pick) {
  const std::vector<Forecast> guessed = guesses();
  for (int guesser = 0; guesser <= combined; ++guesser) trust_[guesser] *= guessed[guesser][pick.own - 1];
  trust_ = normalised(std::move(trust_));
  for (int guesser = 0; guesser <= combined; ++guesser)
    trust_[guesser] += shared_trust * first_trust(guesser) / zones;

  for (Tally& tally : tallies_) tally = {tally.seen * memory, tally.expected * memory};
  for (int guesser = 0; guesser < combined; ++guesser) {
    if (tally_of(guesser, pick.own) == no_opinion) continue;
    ++tallies_[tally_of(guesser, pick.own)].seen;
    for (int zone = 1; zone <= zones; ++zone) tallies_[tally_of(guesser, zone)].expected += 1.0F / zones;
  }

  std::rotate(recent_.begin(), recent_.end() - 1, recent_.end());
  recent_[0] = static_cast<unsigned char>(pick.own);
  const auto used = std::find(by_last_use_.begin(), by_last_use_.end() - 1, pick.own);
  std::rotate(by_last_use_.begin(), used, used + 1);
  by_last_use_[0] = pick.own;
  last_rival_ = pick.rival;
}

Forecast Habits::forecast() const {
  const std::vector<Forecast> guessed = guesses();
  Forecast sum{};
  for (int guesser = 0; guesser <= combined; ++guesser) {
    for (int zone = 0; zone < zones; ++zone) sum[zone] += trust_[guesser] * guessed[guesser][zone];
  }
  return normalised(sum);
}

// Every zone within 3% of the likeliest. The keeper draws among them, so that he is harder to predict.
std::vector<int> Habits::likeliest_zones() const {
  const Forecast chances = forecast();
  const double most = *std::max_element(chances.begin(), chances.end());
  return zones_where(chances, [&](double chance) { return chance > 0.97 * most; });
}

std::vector<int> Habits::unlikely_zones() const {
  return zones_where(forecast(), [](double chance) { return chance < 1.001 / zones; });
}

}  // namespace recreo::penalties
