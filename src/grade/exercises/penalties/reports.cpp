#include "grade/exercises/penalties/reports.hpp"

#include "games/penalties/art.hpp"
#include "text/lists.hpp"
#include "text/phrases.hpp"

namespace recreo::grade::penalties_exam {
namespace {

int zone_of_dive(const Referee& referee, Shot met) {
  return referee.covered(met.dive).value_or(std::max(0, met.dive) / 2 + 1);
}

// A kick begins with its question, or with its draw if that comes just before.
std::size_t start_of_kick(const Shootout& game, std::size_t kick) {
  const bool has_draw = kick < game.draws.size() && game.draws.size() <= game.shots.size() + 1;
  if (game.questions.size() != game.shots.size()) return has_draw ? game.draws[kick] : 0;
  const bool is_drawn_first = has_draw && (kick == 0 || game.draws[kick] > game.questions[kick - 1]) &&
                              game.draws[0] < game.questions[0];
  return is_drawn_first ? std::min(game.draws[kick], game.questions[kick]) : game.questions[kick];
}

Text where(penalties::Side side) { return on_side(static_cast<int>(side)); }

Text score_in_words(const penalties::Score& score) {
  const auto goals = [&](penalties::Side side) { return say("{} {}", "{} {}", score.on(side), where(side)); };
  return say("Missed: {}. Goals: {}, with {}.", "Fallados: {}. Goles: {}, con {}.", score.missed(),
             score.goals(), all_of(mapped(penalties::sides, goals)));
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
  if (met.size() == 1) {
    return say("With a kick to zone {} and the keeper in {}",
               "Con un tiro a la zona {} y el arquero en la {}", aimed, zone_of_dive(referee, met[0]));
  }
  return say("With kicks to the zones {} and the keeper in {}", "Con tiros a las zonas {} y el arquero en {}",
             aimed, joined(mapped(met, [&](Shot shot) { return whole(zone_of_dive(referee, shot)); }), ", "));
}

Case case_of(const Referee& referee, const Shootout& game) {
  const Shots met = referee.met(game.shots);
  std::vector<RuleStep> steps;
  penalties::Score score;
  for (std::size_t number = 0; number < met.size(); ++number) {
    const penalties::Kick kick{.shot = met[number].zone, .dive = zone_of_dive(referee, met[number])};
    const bool is_goal = referee.is_goal(met[number]);
    score = referee.score({game.shots.begin(), game.shots.begin() + static_cast<std::ptrdiff_t>(number) + 1});
    const Text title = say("Kick {}", "Tiro {}", number + 1);
    steps.push_back({.first = start_of_kick(game, number),
                     .says = {say("{}, to zone {}, with the keeper in {}: {}.",
                                  "{}, a la zona {}, con el arquero en la {}: {}.", title, kick.shot,
                                  kick.dive, is_goal ? say("a goal", "gol") : say("a miss", "fallo")),
                              score_in_words(score)},
                     .picture = [=] { return penalties::goal_grid(title, kick); }});
  }
  Case shown = grade::case_of(game.trace, std::move(steps));
  if (is_as_assumed(score)) {
    shown.ending = {say("There are most goals {}, and none {}.", "Hay más goles {}, y ninguno {}.",
                        where(penalties::best_sides(score)[0]), where(penalties::empty_sides(score)[0]))};
  }
  return shown;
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
    return checklist.blame(slip.check, say("{}.", "{}.", example), game.trace.ending, case_of(referee, game));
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
                    .to_run = case_of(referee, game)});
}

}  // namespace recreo::grade::penalties_exam
