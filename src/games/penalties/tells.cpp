#include "games/penalties/tells.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "games/penalties/words.hpp"

namespace recreo::penalties {
namespace {

using Picks = std::vector<Pick>;

// A habit to test for. shows(at, zone) says whether choosing `zone` as pick number `at` would fit it. A pick
// where no zone would fit is not counted.
struct PossibleHabit {
  std::string habit;
  Text text;
  std::size_t picks_needed = 0;
  std::function<bool(std::size_t at, int zone)> shows;
};

void add_favourites(std::vector<PossibleHabit>& all) {
  const auto add = [&](const Text& text, auto shows) {
    all.push_back({"favourite", text, 0, [shows](std::size_t, int zone) { return shows(zone); }});
  };
  for (int liked = 1; liked <= zones; ++liked)
    add(say("You picked zone {}", "Elegiste la zona {}", describe(liked)),
        [liked](int zone) { return zone == liked; });
  for (const Side side : sides) {
    add(say("You picked the {}", "Elegiste {}",
            side == Side::center ? say("center", "el centro") : say("{}", "la {}", name_of(side))),
        [side](int zone) { return side_of(zone) == side; });
  }
  add(say("You went high", "Fuiste por arriba"), is_high);
  add(say("You went low", "Fuiste por abajo"), [](int zone) { return !is_high(zone); });
  add(say("You picked a corner", "Elegiste una esquina"),
      [](int zone) { return side_of(zone) != Side::center; });
}

void add_reactions(std::vector<PossibleHabit>& all, const Picks& picks) {
  using Change = bool (*)(int, int);
  const std::vector<std::pair<Text, Change>> changes{
      {say("changed side", "cambiaste de lado"), [](int a, int b) { return side_of(a) != side_of(b); }},
      {say("kept to the same side", "repetiste el lado"),
       [](int a, int b) { return side_of(a) == side_of(b); }},
      {say("changed height", "cambiaste de altura"), [](int a, int b) { return is_high(a) != is_high(b); }},
      {say("kept to the same height", "repetiste la altura"),
       [](int a, int b) { return is_high(a) == is_high(b); }}};
  for (const bool goal : {true, false}) {
    const Text after = goal ? say("a goal", "un gol") : say("a save", "una atajada");
    for (const auto& change : changes) {
      all.push_back({"reaction", say("After {} you {}", "Después de {} {}", after, change.first), 1,
                     [&picks, goal, is_so = change.second](std::size_t at, int zone) {
                       const Pick last = picks[at - 1];
                       return (last.own != last.rival) == goal && is_so(last.own, zone);
                     }});
    }
  }
  const std::vector<std::pair<Text, Change>> chases{
      {say("left the side", "Evitaste el lado"), changes[0].second},
      {say("picked the side", "Elegiste el lado"), changes[1].second},
      {say("left the height", "Evitaste la altura"), changes[2].second},
      {say("picked the height", "Elegiste la altura"), changes[3].second},
      {say("picked the zone", "Elegiste la zona"), [](int a, int b) { return a == b; }}};
  for (const auto& chase : chases) {
    all.push_back(
        {"reaction",
         say("You {} that your rival had just picked", "{} que tu rival acababa de elegir", chase.first), 1,
         [&picks, is_so = chase.second](std::size_t at, int zone) {
           return is_so(picks[at - 1].rival, zone);
         }});
  }
}

void add_sequences(std::vector<PossibleHabit>& all, const Picks& picks) {
  for (std::size_t back = 1; back <= longest_pattern; ++back) {
    all.push_back({"pattern",
                   back == 1 ? say("You repeated your last zone", "Repetiste tu zona anterior")
                             : say("You picked the same zone as {} kicks earlier",
                                   "Elegiste la misma zona que {} tiros antes", back),
                   back, [&picks, back](std::size_t at, int zone) { return zone == picks[at - back].own; }});
  }
  for (int stride = 1; stride < zones; ++stride) {
    const int back = zones - stride;
    all.push_back({"stride",
                   stride <= back ? say("You went up by {} in the zones' order",
                                        "Avanzaste {} en el orden de las zonas", stride)
                                  : say("You went down by {} in the zones' order",
                                        "Retrocediste {} en el orden de las zonas", back),
                   1, [&picks, stride](std::size_t at, int zone) {
                     return (zone - picks[at - 1].own + zones) % zones == stride;
                   }});
  }
  for (int before = 1; before <= zones; ++before) {
    for (int next = 1; next <= zones; ++next) {
      if (next == before) continue;
      all.push_back({"follower",
                     say("After zone {} you picked zone {}", "Después de la zona {} elegiste la {}", before,
                         describe(next)),
                     1, [&picks, before, next](std::size_t at, int zone) {
                       return picks[at - 1].own == before && zone == next;
                     }});
    }
  }
  for (std::size_t back = 1; back <= 3; ++back) {
    all.push_back({"avoidance",
                   back == 1 ? say("You changed zone", "Cambiaste de zona")
                             : say("You avoided the zones of your last {} kicks",
                                   "Evitaste las zonas de tus últimos {} tiros", back),
                   back, [&picks, back](std::size_t at, int zone) {
                     return std::none_of(picks.begin() + (at - back), picks.begin() + at,
                                         [&](Pick pick) { return pick.own == zone; });
                   }});
  }
}

// The logarithm of the binomial chance of so many times or more, which can be too small for a double.
double log_luck(const Tell& tell) {
  const double chance = tell.by_chance / tell.out_of;
  double first = tell.times * std::log(chance) + (tell.out_of - tell.times) * std::log1p(-chance);
  for (int i = 0; i < tell.times; ++i) first += std::log((tell.out_of - i) / (i + 1.0));
  double sum = 0;
  double term = 1;
  for (int times = tell.times; times <= tell.out_of; ++times) {
    sum += term;
    term *= (tell.out_of - times) / (times + 1.0) * chance / (1 - chance);
  }
  return first + std::log(sum);
}

Tell counted_in(const Picks& picks, const PossibleHabit& candidate) {
  Tell tell{candidate.habit, candidate.text};
  for (std::size_t at = candidate.picks_needed; at < picks.size(); ++at) {
    int showing = 0;
    for (int zone = 1; zone <= zones; ++zone) showing += static_cast<int>(candidate.shows(at, zone));
    if (showing == 0) continue;
    ++tell.out_of;
    tell.times += static_cast<int>(candidate.shows(at, picks[at].own));
    tell.by_chance += static_cast<double>(showing) / zones;
  }
  return tell;
}

}  // namespace

std::vector<Tell> tells_in(const std::vector<Pick>& picks) {
  constexpr int fewest_times = 3;
  constexpr std::size_t most_tells = 3;
  constexpr double leaning = 0.2;
  constexpr double false_alarms = 0.05;
  std::vector<PossibleHabit> candidates;
  add_favourites(candidates);
  add_sequences(candidates, picks);
  add_reactions(candidates, picks);

  std::vector<std::pair<double, Tell>> found;
  int tried = 0;
  for (const PossibleHabit& candidate : candidates) {
    const Tell tell = counted_in(picks, candidate);
    tried += static_cast<int>(tell.out_of >= fewest_times);
    if (tell.times >= fewest_times && tell.times > tell.by_chance) found.emplace_back(log_luck(tell), tell);
  }
  std::stable_sort(found.begin(), found.end(),
                   [](const auto& a, const auto& b) { return a.first < b.first; });

  std::vector<Tell> tells;
  for (auto& each : found) {
    Tell& tell = each.second;
    // Bonferroni's correction: of many habits tried, some look true by luck, so the threshold is divided by
    // their number.
    tell.clear = each.first < std::log(false_alarms / tried);
    if (tells.size() == most_tells || each.first > std::log(leaning) ||
        (!tells.empty() && tells[0].clear && !tell.clear))
      break;
    if (!has_any(tells, [&](const Tell& told) { return told.habit == tell.habit; })) tells.push_back(tell);
  }
  return tells;
}

}  // namespace recreo::penalties
