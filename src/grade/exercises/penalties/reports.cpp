#include "grade/exercises/penalties/reports.hpp"

#include "games/penalties/art.hpp"
#include "text/lists.hpp"
#include "text/phrases.hpp"

namespace recreo::grade::penalties_exam {
namespace {

int zone_of_dive(const Referee& referee, Shot met) {
  return referee.covered(met.dive).value_or(std::max(0, met.dive) / 2 + 1);
}

}  // namespace

bool is_as_assumed(const penalties::Score& score) {
  return penalties::best_sides(score).size() == 1 && penalties::empty_sides(score).size() == 1;
}

Text on_side(int side) {
  return std::array{say("on the left", "a la izquierda"), say("in the center", "en el centro"),
                    say("on the right", "a la derecha")}[side];
}

Text with_kicks(const Referee& referee, const Shots& shots) {
  const Shots met = referee.met(shots);
  const Text aimed = joined(mapped(met, [](Shot shot) { return whole(shot.zone); }), ", ");
  // Where a dive covers no one zone, only the outcomes can be told.
  if (has_any(met, [&](Shot shot) { return !referee.covered(shot.dive); })) {
    const auto outcome = [&](Shot shot) {
      return referee.is_goal(shot) ? say("goal", "gol") : say("miss", "fallo");
    };
    return say("With kicks to the zones {} ({})", "Con tiros a las zonas {} ({})", aimed,
               joined(mapped(met, outcome), ", "));
  }
  return say("With kicks to the zones {} and the keeper in {}", "Con tiros a las zonas {} y el arquero en {}",
             aimed, joined(mapped(met, [&](Shot shot) { return whole(zone_of_dive(referee, shot)); }), ", "));
}

Slides steps_of(const Referee& referee, const Shots& shots, const Text& verdict) {
  return {static_cast<int>(shots.size()), [=, met = referee.met(shots)](int step) {
            const Shot shot = met.at(step);
            const penalties::Kick kick{.shot = shot.zone, .dive = zone_of_dive(referee, shot)};
            const Text told = say("A kick to zone {}, with the keeper in {}: {}.",
                                  "Un tiro a la zona {}, con el arquero en la {}: {}.", kick.shot, kick.dive,
                                  referee.is_goal(shot) ? say("a goal", "gol") : say("a miss", "fallo"));
            return View{penalties::goal_grid(say("Kick {}", "Tiro {}", step + 1), kick),
                        step + 1 < std::ssize(met) ? std::vector{told} : std::vector{told, verdict}};
          }};
}

Reports::Reports(const Season& season) : referee(season.referee), games(season.games) {
  // A program may do anything in a game that is not as the exercise assumes, so those count only for want of
  // others.
  const auto is_outside = [&](const Shootout& game) { return !is_as_assumed(referee.score(game.shots)); };
  const auto is_spoilt = [&](const Shootout& game) {
    return is_outside(game) && game.trace.ending.is_trouble();
  };
  if (2 * std::count_if(games.begin(), games.end(), is_outside) < std::ssize(games))
    std::erase_if(games, is_outside);
  if (!std::all_of(games.begin(), games.end(), is_spoilt)) std::erase_if(games, is_spoilt);
  for (const Shootout& game : games) {
    scores.push_back(referee.score(game.shots));
    lines.push_back(report_in(game.closing()));
    for (int kick = 0; kick + 1 < game.taken(); ++kick) {
      for (const OutputLine& line : lines_of(game.told(kick))) narration.insert(line.shape());
    }
  }
  numbers = number_slots(lines);
}

void Reports::fail(const Slip& slip, Checklist& checklist) const {
  const Shootout& game = games[slip.game];
  const Text example = say("{}, {} {}", "{}, {} {}", with_kicks(referee, game.shots), slip.what, slip.truth);
  if (slip.said.empty() && game.trace.ending.is_trouble())
    return checklist.blame(slip.check, say("{}.", "{}.", example), game.trace.ending);
  const Text verdict =
      !slip.said.empty()
          ? say("{}; your program prints {}.", "{}; tu programa imprime {}.", example, slip.said)
      : !game.has_ended ? say("Your game does not end, so it never prints {}.",
                              "Tu juego no termina, así que nunca imprime {}.", slip.what)
      : slip.is_there ? say("{}; your program does not print it.", "{}; tu programa no lo imprime.", example)
                      : say("This is not there yet: print {}. {}.", "Esto aún falta: imprime {}. {}.",
                            slip.what, example);
  const Text message = joined({verdict, slip.cause}, " ");
  const Text what = slip.check == "by_side"
                        ? say("the count of goals by side", "el recuento de goles por lado")
                        : slip.what;
  checklist.decide({.name = slip.check,
                    .outcome = Outcome::fail,
                    .message = message,
                    .mistake = slip.is_there ? say("{} is wrong", "{} está mal", what)
                                             : say("{} is not printed", "no imprime {}", what),
                    .example = as_printed(game.closing()),
                    .site = slip.site,
                    .steps = steps_of(referee, game.shots, message)});
}

}  // namespace recreo::grade::penalties_exam
