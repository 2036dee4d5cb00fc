

#include "grade/comparing/quantities.hpp"
#include "grade/exercises/penalties/judges.hpp"
#include "text/lists.hpp"

namespace recreo::grade::penalties_exam {
namespace {

using penalties::zones;

// The values of a draw that the program scales for itself show in a number that follows the dive, whatever
// the zone.
std::set<int> values_drawn(Pitch& pitch) {
  std::vector<Shootout> games;
  for (int dive = 0; dive <= dives; ++dive)
    games.push_back(
        pitch.play(Shots(pitch.trial.taken(), {dive < dives ? 2 : 3, dive % dives}), Watch::events));
  const auto played = mapped(games, [](const Shootout& game) -> const Played* { return &game; });
  const StepsOf last_draw = [](const Played& game) {
    return std::vector{game.draws.empty() ? 0 : game.draws.back()};
  };
  auto all = mapped(variables_in(played, last_draw), [](const Quantity& one) {
    return mapped(one.games, [](const Series& series) { return series[0].value_or(-1); });
  });
  for (const Slot& slot :
       number_slots(mapped(games, [](const Shootout& game) { return lines_of(game.closing()); })))
    all.push_back(mapped(slot.cells, [](const auto& cell) {
      return cell ? static_cast<int>(std::clamp(cell->value, -1.0, 1e6)) : -1;
    }));
  std::set<int> most;
  for (const std::vector<int>& values : all) {
    const std::set<int> found(values.begin(), values.end());
    const bool is_like_zones = found.size() > 2 && *found.begin() >= 0 && *found.rbegin() <= 10;
    if (is_like_zones && values.front() == values.back() && found.size() > most.size()) most = found;
  }
  return most;
}

// Whether each dive stands for all the draws near it. It does not where a program takes a remainder of a
// large one.
bool is_orderly(const Referee& referee) {
  bool in_order = true;
  bool in_pairs = true;
  for (int dive = 1; dive < dives; ++dive) {
    in_order = in_order && referee.covered(dive - 1) <= referee.covered(dive);
    in_pairs = in_pairs && (dive % 2 == 0 || referee.covered(dive - 1) == referee.covered(dive));
  }
  return in_order || in_pairs;
}

void fail_goals(Pitch& pitch, const Referee& referee, Checklist& checklist) {
  const bool is_reversed = is_fair(~referee.saves);
  const ShotSet wrong = is_reversed ? usual_saves() : referee.saves ^ usual_saves();
  const Shots all = every_shot();
  const Shot shot = *first_where(all, [&](Shot one) { return wrong[place_of(one)]; });
  const Text message =
      is_reversed
          ? say("Your program counts a goal when the keeper picks the same zone as the kick, and a miss when he picks another.",
                "Tu programa cuenta gol cuando el arquero elige la misma zona que el tiro, y fallo cuando elige otra.")
      : referee.is_goal(shot)
          ? say("A kick to zone {} with the keeper in zone {} is saved; your program counts a goal.",
                "Un tiro a la zona {} con el arquero en la zona {} se ataja; tu programa lo cuenta como gol.",
                shot.zone, shot.zone)
          : say("A kick to zone {} with the keeper in zone {} is a goal; your program counts a miss.",
                "Un tiro a la zona {} con el arquero en la zona {} es gol; tu programa lo cuenta como fallado.",
                shot.zone, 1 + shot.dive / 2);
  checklist.fail("goals", say("the wrong kicks count as goals", "cuenta como gol los tiros equivocados"),
                 message, {}, case_of({}, pitch.play(Shots(pitch.trial.taken(), shot))));
}

// Whether each kick has a draw of its own.
void judge_sources(Pitch& pitch, const Referee& referee, Checklist& checklist) {
  const Site& site = pitch.keeper.site;
  const Text once =
      say("the keeper's zone is not drawn for each kick", "la zona del arquero no se sortea en cada tiro");
  if (pitch.trial.drawn == 0) {
    return checklist.fail("keeper",
                          say("the keeper's zone is not drawn at random", "la zona del arquero no se sortea"),
                          say("Your program draws no random number. Draw the keeper's zone for each kick.",
                              "Tu programa no sortea nada. Sortea la zona del arquero en cada tiro."));
  }
  if (pitch.trial.drawn == 1 && pitch.trial.taken() > 1) {
    return checklist.fail(
        "keeper", once,
        say("Line {} makes one draw for the whole game. Draw the keeper's zone anew for each kick.",
            "La línea {} hace un solo sorteo para toda la partida. Sortea de nuevo la zona del arquero en cada tiro.",
            site.line_in_words()),
        {}, site);
  }
  std::map<int, int> users;
  for (int kick = 1; kick <= std::ssize(referee.sources); ++kick) {
    const Source source = referee.sources[kick - 1];
    if (source.shift < 0) {
      checklist.fail("goals", say("the wrong kicks count as goals", "cuenta como gol los tiros equivocados"),
                     say("Your program counts kick {} as a goal even when the keeper picks its zone.",
                         "Tu programa cuenta el tiro {} como gol aunque el arquero elija su zona.", kick));
    } else if (const int first = users.emplace(source.draw, kick).first->second; first != kick) {
      checklist.fail("keeper", once,
                     say("Your program uses the same draw for the kicks {} and {}.",
                         "Tu programa usa el mismo sorteo para los tiros {} y {}.", first, kick),
                     {}, site);
    }
  }
}

}  // namespace

void judge_keeper(Pitch& pitch, const Referee& referee, Checklist& checklist) {
  judge_sources(pitch, referee, checklist);
  if (pitch.trial.drawn == 0) return;
  if (referee.is_seen && is_fair(~referee.saves)) fail_goals(pitch, referee, checklist);
  if (referee.is_seen && (is_fair(referee.saves) || is_fair(~referee.saves))) return checklist.pass("keeper");

  const Draw& draw = pitch.keeper;
  std::set<int> values;
  for (int i = 0; i < draw.count && draw.count <= dives; ++i) values.insert(static_cast<int>(draw.low) + i);
  const ShotSet& saves = referee.saves;
  const bool covers_one =
      saves.any() && (saves & shots_where([&](Shot shot) { return !referee.covered(shot.dive); })).none();
  if (values.empty() && (!referee.is_seen || !covers_one)) values = values_drawn(pitch);
  const auto fail = [&](const Text& mistake) {
    const Text range =
        values.empty() ? Text{} : say(", from {} to {}", ", de {} a {}", *values.begin(), *values.rbegin());
    if (!checklist.is_open("keeper")) return;
    Shots extremes(pitch.trial.taken());
    for (std::size_t kick = 0; kick < extremes.size(); kick += 2) extremes[kick].dive = dives - 1;
    Case shown = case_of(pitch.play(extremes).trace);
    shown.ending = {say(
        "This case has the highest and the lowest that the draw can give, which should be the zones 6 and 1.",
        "Este caso tiene lo más alto y lo más bajo que puede dar el sorteo, que deberían ser las zonas 6 y 1.")};
    checklist.fail("keeper", mistake,
                   say("With the draw of line {}{}, {}.", "Con el sorteo de la línea {}{}, {}.",
                       draw.site.line_in_words(), range, mistake),
                   {}, std::move(shown), draw.site);
  };
  const bool is_six = values.size() == zones;
  const bool lacks_saves = (saves & ~usual_saves()).none();
  if (is_six && (!referee.is_seen || !covers_one || (*values.begin() == 1 && lacks_saves))) {
    if (referee.is_seen) fail_goals(pitch, referee, checklist);
    return checklist.pass("keeper");
  }
  if (referee.is_seen && covers_one) {
    const auto covered =
        mapped(every_shot(), [&](Shot shot) { return referee.covered(shot.dive).value_or(0); });
    if (values.empty() && !has_item(covered, 0) && !is_orderly(referee) &&
        has_any(covered, [](int zone) { return zone > 4; })) {
      if (has_item(covered, 1) && has_item(covered, zones)) checklist.pass("keeper");
      return;
    }
    for (int zone = 1; zone <= zones; ++zone) {
      if (!has_item(covered, zone))
        fail(say("the keeper never covers zone {}", "el arquero nunca cubre la zona {}", zone));
    }
    return fail(has_item(covered, 0)
                    ? say("the keeper can dive outside the goal", "el arquero puede lanzarse fuera del arco")
                    : say("the zones are not equally likely", "las zonas no son igual de probables"));
  }
  const bool ignores_zone = saves == shots_where([&](Shot shot) { return saves[shot.dive]; });
  if (!values.empty() || (referee.is_seen && ignores_zone))
    fail(say("the keeper does not pick one of the six zones", "el arquero no elige una de las seis zonas"));
  if (referee.is_seen &&
      (ignores_zone ? !values.empty() && saves.none() : values.empty() || 2 * saves.count() > saves.size()))
    fail_goals(pitch, referee, checklist);
}

}  // namespace recreo::grade::penalties_exam
