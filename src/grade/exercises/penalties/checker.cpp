#include "grade/exercises/penalties/exam.hpp"

#include "games/penalties/words.hpp"
#include "grade/comparing/seeding.hpp"
#include "grade/exercises/penalties/judges.hpp"
#include "text/lists.hpp"

namespace recreo::grade::penalties_exam {
namespace {

Text cannot_follow() {
  return say("Your program draws the keeper's zone in a way that the checker cannot follow.",
             "Tu programa sortea la zona del arquero de una forma que el evaluador no puede seguir.");
}

void blame(const std::string& check, const Referee& referee, const Shootout& game, Checklist& checklist) {
  checklist.blame(check, game.shots.empty() ? Text{} : say("{}:", "{}:", with_kicks(referee, game.shots)),
                  game.trace.ending, case_of(referee, game));
}

// Why a program's games cannot be judged, or nothing. It decides what can still be told.
Text obstacle_in(Pitch& pitch, int kicks, Checklist& checklist) {
  const Shootout& game = pitch.trial;
  const Ending& ending = game.trace.ending;
  const bool reaches_report = game.taken() >= std::max(1, kicks - 1) && game.drawn + 1 != game.taken();
  if (ending.is_trouble() && !reaches_report) {
    blame("kicks", {}, game, checklist);
    return joined(
        {say("The checker could not see a whole game.", "El evaluador no pudo ver una partida entera."),
         diagnosis_of(ending)},
        " ");
  }
  if (game.has_ended && game.trace.places_of<Prompt>().empty() && !game.trace.events.empty()) {
    checklist.fail("kicks", say("asks for no zone", "no pregunta la zona"),
                   say("Your program asks for no zone. Ask for the zone of each kick.",
                       "Tu programa no pregunta ninguna zona. Pregunta la zona de cada tiro."));
    for (const char* check : {"keeper", "goals", "missed", "by_side", "most", "none"}) {
      if (!game.draws.empty()) break;
      checklist.fail(check, say("plays no kick", "no juega ningún tiro"),
                     say("This is not there yet: your program plays no kick.",
                         "Esto aún falta: tu programa no juega ningún tiro."));
    }
  }
  const bool refuses_all = !game.has_ended && !ending.is_trouble() && game.drawn + 1 < game.taken();
  if (pitch.zones == Pitch::Zones::unseen || refuses_all) {
    return joined({say("The checker did not see your program ask for a zone from 1 to 6 and use it.",
                       "El evaluador no vio a tu programa preguntar una zona del 1 al 6 y usarla."),
                   pitch.keyboard().stuck_at(game.trace)},
                  " ");
  }
  if (game.drawn > 0 || pitch.repeats_itself()) return {};
  return cannot_follow();
}

// An error costs the check of what the shots that cause it have in common.
void judge_broken(const Season& season, Checklist& checklist) {
  const Referee& referee = season.referee;
  const ShotSet& breaks = referee.breaks;
  const ShotSet in_zones = shots_where([&](Shot shot) { return breaks[place_of({shot.zone, 0})]; });
  const ShotSet in_dives = shots_where([&](Shot shot) { return breaks[shot.dive]; });
  const bool only_goals = (breaks & referee.saves).none();
  for (const Shootout& game : season.broken) {
    if (!game.trace.ending.is_trouble()) {
      if (breaks != in_zones) continue;
      checklist.fail(
          "kicks", say("refuses a valid zone", "rechaza una zona válida"),
          say("Zone {} is valid, but your program does not take a kick to it.",
              "La zona {} es válida, pero tu programa no acepta un tiro a ella.", game.shots[0].zone),
          {}, case_of(game.trace));
    } else if (breaks == ~referee.saves) {
      for (const char* check : {"goals", "by_side", "most", "none"}) blame(check, referee, game, checklist);
    } else {
      const bool is_of_zone = only_goals || (breaks == in_zones && game.drawn > 0 && !breaks.all());
      blame((breaks & ~referee.saves).none()      ? "missed"
            : is_of_zone                          ? "by_side"
            : breaks == in_dives && !breaks.all() ? "keeper"
                                                  : "kicks",
            referee, game, checklist);
    }
  }
}

void judge_kicks(const Pitch& pitch, const Season& season, int kicks, Checklist& checklist) {
  if (pitch.zones == Pitch::Zones::once) {
    checklist.fail("kicks", say("asks for the zone only once", "pregunta la zona una sola vez"),
                   say("Your program asks for one zone, and uses it for every kick.",
                       "Tu programa pregunta una zona y la usa en todos los tiros."));
  }
  for (const Shootout& game : season.games + season.broken) {
    const bool goes_on = pitch.is_open_ended || (!game.has_ended && game.taken() > kicks);
    if ((game.taken() == kicks && !goes_on) || (!game.is_whole && game.trace.ending.is_trouble())) continue;
    const auto is_its_length = [&](std::size_t place) {
      const Prompt& prompt = *game.trace.at<Prompt>(place);
      return game.guessed.contains(prompt.site.key()) && prompt.typed == std::to_string(game.taken());
    };
    if (has_any(game.trace.places_of<Prompt>(), is_its_length)) {
      return checklist.unknown(
          "kicks", joined({say("The checker guessed an answer, which may have set the number of kicks.",
                               "El evaluador adivinó una respuesta, que quizá fijó el número de tiros."),
                           pitch.keyboard().how_to_give},
                          " "));
    }
    const Text found = goes_on && !game.trace.ending.is_trouble()
                           ? say("yours still goes on after {}", "el tuyo sigue después de {}", game.taken())
                           : say("yours has {}", "el tuyo tiene {}", game.taken());
    const Text message = say("{}, the game should have {}; {}.", "{}, el juego debería tener {}; {}.",
                             with_kicks(season.referee, game.shots), penalties::counted_kicks(kicks), found);
    Case shown = case_of(season.referee, game);
    shown.ending = {say("The game has {}.", "El juego tiene {}.", penalties::counted_kicks(kicks))};
    return checklist.fail("kicks", say("the number of kicks is wrong", "el número de tiros está mal"),
                          message, {}, std::move(shown));
  }
  checklist.pass("kicks");
}

}  // namespace

std::vector<Check> check_program(Student& student, int kicks, const Keyboard& keyboard, Seed seed,
                                 Checklist& checklist) {
  Pitch pitch(student, keyboard, kicks);
  if (const Text reason = obstacle_in(pitch, kicks, checklist); !reason.empty())
    return checklist.close(reason, cause_in_brief(pitch.trial.trace.ending), pitch.trial.trace.ending.site);
  // A wrong number of kicks is one mistake, and the rest is judged given it.
  const bool has_length = pitch.trial.has_ended || pitch.trial.trace.ending.is_trouble();
  const Season season = season_of(pitch, has_length ? std::max(1, pitch.trial.taken()) : kicks, seed);
  // A program that draws again until it likes the value gets other dives than those that were meant.
  const Shootout& trial = pitch.trial;
  const auto draws_again = [&](const Shootout& game) {
    return game.drawn != trial.drawn &&
           std::max(0, game.drawn - game.taken()) != std::max(0, trial.drawn - trial.taken());
  };
  if (has_any(season.games, draws_again)) return checklist.close(cannot_follow());
  judge_broken(season, checklist);
  judge_kicks(pitch, season, kicks, checklist);
  const auto games = mapped(season.games, [](const Shootout& game) -> const Played* { return &game; });
  for (const Played* game : games) checklist.note_end(game->trace.ending);
  fail_if_seeded_again("keeper", games, checklist);
  fail_if_always_the_same("keeper", mapped(games, [](const Played* game) { return &game->trace; }),
                          checklist);
  judge_keeper(pitch, season.referee, checklist);
  checklist.unknown("keeper", say("The checker could not see where your keeper dives.",
                                  "El evaluador no pudo ver adónde se lanza tu arquero."));
  // Without a draw for each kick, or a referee that was seen, a figure that seems wrong may be right.
  const Reports reports(season);
  const bool is_known =
      season.referee.is_seen || trial.drawn == trial.taken() || trial.drawn == trial.taken() + 1;
  if (!reports.games.empty() &&
      (is_known || !has_any(reports.numbers, [](const Slot& slot) { return slot.varies(); })))
    judge_extremes(reports, judge_counts(pitch, reports, kicks, checklist), checklist);
  return checklist.close(say("The checker could not see which kicks your program takes for goals.",
                             "El evaluador no pudo ver qué tiros cuenta tu programa como gol."));
}

}  // namespace recreo::grade::penalties_exam
