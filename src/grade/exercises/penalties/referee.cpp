#include "grade/exercises/penalties/referee.hpp"

#include <algorithm>
#include <cmath>

#include "grade/comparing/slots.hpp"
#include "grade/running/step_limit.hpp"

namespace recreo::grade::penalties_exam {
namespace {

using penalties::zones;
using Saves = decltype(Referee::saves);

// Of the five figures, how many must bear out a referee that breaks the rules.
constexpr int enough_figures = 3;

Saves saves_where(const auto& is_saved) {
  Saves saves;
  std::size_t place = 0;
  for (const Shot shot : every_shot()) saves[place++] = is_saved(shot);
  return saves;
}

Saves keeper_from(int low, int high, bool is_rounded = false) {
  return saves_where([=](Shot shot) {
    const double quantile = quantile_of(shot.dive);
    return shot.zone == low + (is_rounded ? std::lround(quantile * (high - low))
                                          : static_cast<int>(quantile * (high - low + 1)));
  });
}

int dives_that_save(const Referee& referee, int zone) {
  int count = 0;
  for (int dive = 0; dive < dives; ++dive) count += !referee.is_goal({zone, dive});
  return count;
}

bool is_fair(const Referee& referee) {
  for (int dive = 0; dive < dives; ++dive) {
    if (!referee.covered(dive) || dives_that_save(referee, *referee.covered(dive)) != dives / zones)
      return false;
  }
  return true;
}

// A number that takes just two values tells the goals from the saves, one way round or the other.
std::vector<Saves> told_by(const std::vector<Slot>& slots) {
  std::vector<Saves> told;
  for (const Slot& slot : slots) {
    count_steps(slot.cells.size() + told.size());
    const auto values =
        mapped(slot.cells, [](const std::optional<SlotValue>& cell) { return cell ? cell->value : -1; });
    if (std::set<double>(values.begin(), values.end()).size() != 2) continue;
    Saves saves;
    for (std::size_t i = 0; i < values.size(); ++i) saves[i] = values[i] == values[0];
    if (std::find(told.begin(), told.end(), saves) == told.end()) told.insert(told.end(), {saves, ~saves});
  }
  return told;
}

int figures_borne_out(const Referee& referee, const std::vector<PlayedShootout>& games,
                      const std::vector<Slot>& slots) {
  int count = 0;
  for (int figure = 0; figure < figures; ++figure) {
    const auto values = mapped(
        games, [&](const PlayedShootout& game) { return figure_of(referee.score(game.shots), figure); });
    const bool is_idle = referee.saves.any() && !referee.saves.all() &&
                         std::count(values.begin(), values.end(), 0) == std::ssize(values);
    count += !is_idle && std::any_of(slots.begin(), slots.end(),
                                     [&](const Slot& slot) { return slot.is_or_omits(values); });
  }
  return count;
}

// The range of a draw that the program scales for itself shows only in what is saved.
std::optional<std::pair<int, int>> range_behind(const Referee& referee, const Draw& draw) {
  for (int low = 0; low <= 2; ++low) {
    for (int high = low + 2; high <= 10; ++high) {
      if ((draw.count == 0 || draw.count == high - low + 1) && referee.saves == keeper_from(low, high))
        return std::pair(low, high);
    }
  }
  if (draw.count % zones == 0) return std::nullopt;
  return std::pair(static_cast<int>(draw.low), static_cast<int>(draw.low + draw.count - 1));
}

void fail_keeper(int low, int high, const Site& site, Checklist& checklist) {
  const bool lacks = low > 1 || high < zones;
  const Text mistake =
      lacks ? say("the keeper never covers zone {}", "el arquero nunca cubre la zona {}", low > 1 ? 1 : zones)
            : say("the keeper can dive to zone {}", "el arquero puede lanzarse a la zona {}",
                  low < 1 ? low : high);
  checklist.fail("keeper", mistake,
                 say("Line {} draws from {} to {}, so {}.", "La línea {} sortea de {} a {}, así que {}.",
                     site.line, low, high, mistake),
                 {}, site);
}

// Where the keeper's zone is the number drawn, a kick on which the program and the rules differ.
bool fail_goals(const Referee& referee, Checklist& checklist) {
  if (is_fair({~referee.saves})) {
    checklist.fail(
        "goals", say("goals and saves are the wrong way round", "los goles y las atajadas están al revés"),
        say("Your program counts a goal when the keeper picks the same zone as the kick, and a miss when he picks another.",
            "Tu programa cuenta gol cuando el arquero elige la misma zona que el tiro, y fallo cuando elige otra."));
    return true;
  }
  const Referee right{keeper_from(1, zones)};
  const bool is_too_strict = (right.saves & ~referee.saves).none();
  const bool is_too_lenient = (referee.saves & ~right.saves).none();
  if (!is_too_strict && !is_too_lenient && referee.saves.count() <= dives) return false;
  for (const Shot shot : every_shot()) {
    if (referee.is_goal(shot) == right.is_goal(shot)) continue;
    checklist.fail(
        "goals", say("the wrong kicks count as goals", "cuenta como gol los tiros equivocados"),
        right.is_goal(shot)
            ? say("A kick to zone {} with the keeper in zone {} is a goal; your program counts a miss.",
                  "Un tiro a la zona {} con el arquero en la zona {} es gol; tu programa lo cuenta como fallado.",
                  shot.zone, *right.covered(shot.dive))
            : say("A kick to zone {} with the keeper in zone {} is saved; your program counts a goal.",
                  "Un tiro a la zona {} con el arquero en la zona {} se ataja; tu programa lo cuenta como gol.",
                  shot.zone, shot.zone));
    return true;
  }
  return false;
}

}  // namespace

std::vector<Shot> every_shot() {
  std::vector<Shot> all;
  for (int zone = 1; zone <= zones; ++zone) {
    for (int dive = 0; dive < dives; ++dive) all.push_back({zone, dive});
  }
  return all;
}

penalties::Score Referee::score(const std::vector<Shot>& shots) const {
  count_steps(shots.size());
  penalties::Score score;
  for (const Shot shot : shots) score = penalties::play(score, {shot.zone, is_goal(shot) ? 0 : shot.zone});
  return score;
}

std::optional<int> Referee::covered(int dive) const {
  std::vector<int> found;
  for (int zone = 1; zone <= zones; ++zone) {
    if (!is_goal({zone, dive})) found.push_back(zone);
  }
  return found.size() == 1 ? std::optional(found[0]) : std::nullopt;
}

int figure_of(const penalties::Score& score, int figure) {
  return figure == 0 ? score.goals() : figure == 1 ? score.missed() : score.by_side[figure - 2];
}

Referee referee_of(const std::vector<PlayedShootout>& games) {
  const std::vector<Slot> slots =
      number_slots(mapped(games, [](const PlayedShootout& game) { return lines_of(game.closing()); }));
  const std::vector<Saves> told = told_by(slots);
  Referee best{keeper_from(1, zones)};
  int most = 0;
  // A figure that never changes proves nothing while another follows a fair keeper.
  const bool may_be_fair =
      std::any_of(told.begin(), told.end(), [](const Saves& saves) { return is_fair({saves}); });
  for (const Saves& saves : may_be_fair ? told : told + std::vector{Saves{}, ~Saves{}}) {
    const Referee referee{saves, true};
    const int borne_out = figures_borne_out(referee, games, slots);
    const int merit = is_fair(referee) ? 2 * borne_out + 1 : borne_out >= enough_figures ? 2 * borne_out : 0;
    if (merit <= most) continue;
    most = merit;
    best = referee;
  }
  return best;
}

void judge_referee(const Referee& referee, const Draw& draw, Checklist& checklist) {
  if (is_fair(referee)) {
    if (referee.is_confirmed || (draw.count == zones && draw.low == 1)) checklist.pass("keeper");
  } else if (const auto range = range_behind(referee, draw)) {
    fail_keeper(range->first, range->second, draw.site, checklist);
  } else if (referee.saves == keeper_from(1, zones, true) || referee.saves == keeper_from(0, zones, true) ||
             referee.saves == keeper_from(1, zones + 1, true)) {
    checklist.fail(
        "keeper", say("the zones are not equally likely", "las zonas no son igual de probables"),
        say("Line {} rounds a random number, so the keeper goes to some zones half as often as to others.",
            "La línea {} redondea un número al azar, así que el arquero va a unas zonas la mitad de veces que a otras.",
            draw.site.line),
        {}, draw.site);
  } else if (!checklist.has_failed("keeper") && fail_goals(referee, checklist) && draw.count == zones) {
    checklist.pass("keeper");
  }
  checklist.unknown("keeper",
                    by_hand(say("The checker cannot tell from your reports where the keeper dives.",
                                "El evaluador no puede saber por tus informes adónde se lanza el arquero.")));
}

}  // namespace recreo::grade::penalties_exam
