#include "grade/exercises/snakes/exam.hpp"

#include <algorithm>

#include "grade/comparing/seeding.hpp"
#include "grade/exercises/snakes/moves.hpp"
#include "grade/exercises/snakes/report.hpp"
#include "grade/exercises/snakes/session.hpp"
#include "grade/exercises/snakes/steps.hpp"

namespace recreo::grade::snakes_exam {
namespace {

class SnakesChecker {
 public:
  SnakesChecker(Student& student, const Course& course, const Keyboard& keyboard, Seed seed,
                Checklist& checklist)
      : course_(course), session_(student, course, keyboard, seed), checklist_(checklist) {}

  std::vector<Check> checks() {
    const Played trial = session_.find_die();
    if (session_.roles().own.empty()) return without_die(trial);
    session_.play_races();
    judge_seeding(mapped(session_.games(), [](const Game* game) -> const Played* { return game; }));
    reading_ = session_.reading();
    if (!reading_.is_sound() && !is_borne_out_by_report()) return without_squares();
    if (hides_its_throws()) {
      return checklist_.close(say(
          "Your program makes several draws for each move, and the checker cannot tell which is the throw.",
          "Tu programa hace varios sorteos por jugada, y el evaluador no puede saber cuál es la tirada."));
    }
    allow_for_wrong_moves(reading_);
    forgive_unused_draws();
    judge_races();
    for (const Race& race : reading_.races) {
      if (race.win) checklist_.note_end(race.game->trace.ending);
    }
    if (reading_.errors > 0) session_.doubt_guessed_answers();
    const Game* const troubled = game_where([](const Game& game) { return game.trace.ending.is_trouble(); });
    return checklist_.close(joined({say("No game got far enough to show this.",
                                        "Ninguna partida llegó lo bastante lejos para mostrar esto."),
                                    troubled != nullptr ? diagnosis_of(troubled->trace.ending) : Text{}},
                                   " "));
  }

 private:
  [[nodiscard]] const Game* game_where(bool (*fits)(const Game&)) const {
    for (const Game* game : session_.games()) {
      if (fits(*game)) return game;
    }
    return nullptr;
  }

  // Nearly every draw seems to be a 0, and yet some of those move a player.
  [[nodiscard]] bool hides_its_throws() const {
    int throws = 0;
    int zeros = 0;
    int moves = 0;
    for (const Race& race : reading_.races) {
      for (const Throw& one : race.throws) {
        ++throws;
        zeros += one.face == 0;
        moves += one.face == 0 && one.is_seen && one.to > one.from;
      }
    }
    return 3 * zeros > 2 * throws && 50 * moves > throws;
  }

  [[nodiscard]] bool counts_right(const Reading& reading) const {
    Checklist trial = checklist_;
    judge_reports(reading, session_.openings(), trial);
    return !trial.is_open("plays") && !trial.has_failed("plays");
  }

  static Reading cut_at_the_goal(Reading reading) {
    for (Race& race : reading.races) race.throws.resize(race.win ? *race.win + 1 : race.throws.size());
    return reading;
  }

  // Of a program that draws all its dice before it plays, only the report shows how long a game was.
  bool is_borne_out_by_report() {
    for (const snakes::Rules& rules : course_.readings) {
      Reading plain = cut_at_the_goal(read_by_rules(session_.games(), course_, rules));
      if (!counts_right(plain)) continue;
      reading_ = std::move(plain);
      reading_.errors = 0;
      return true;
    }
    return false;
  }

  // A program may draw ahead, for the round or for the next turn, and still stop in time. Its count of plays
  // tells.
  void forgive_unused_draws() {
    const auto spare = [](const Race& race) { return race.win ? race.throws.size() - *race.win - 1 : 1; };
    const bool by_round = reading_.form.draws > 1 && reading_.form.throws > 1;
    const auto is_used = [&](const Race& race) {
      return by_round ? spare(race) >= static_cast<std::size_t>(course_.players) : spare(race) != 1;
    };
    // Where only the first in a round is seen to win, the draw after it may be the next player's throw.
    const auto ends_round = [&](const Race& race) {
      return race.win && race.seat_of(race.throws[*race.win].player) + 1 == course_.players;
    };
    if (has_any(reading_.races, is_used) || !has_any(reading_.races, ends_round) || counts_right(reading_))
      return;
    // Two dice that are drawn together may belong to the players by number, whoever begins.
    for (const double opening :
         by_round&& course_.players == 2 ? session_.openings() : std::vector<double>{}) {
      Reading swapped = reading_;
      for (Race& race : swapped.races) {
        if (race.game->opening != opening) continue;
        for (std::size_t i = 1; i < race.throws.size(); i += 2) std::swap(race.throws[i - 1], race.throws[i]);
        const Throw* const win =
            first_where(race.throws, [&](const Throw& one) { return reading_.rules->has_won(one.to); });
        if (win != nullptr) race.win = win - race.throws.data();
      }
      swapped = cut_at_the_goal(swapped);
      if (counts_right(swapped)) reading_ = std::move(swapped);
    }
    reading_ = cut_at_the_goal(reading_);
  }

  void judge_seeding(const std::vector<const Played*>& games) {
    fail_if_seeded_again("die", games, checklist_);
    fail_if_always_the_same(course_.players > 1 ? "coin" : "die",
                            mapped(games, [](const Played* game) { return &game->trace; }), checklist_);
  }

  void judge_die() {
    const Game* const game = game_where([](const Game& one) { return !one.draws.empty(); });
    if (reading_.form.draws > reading_.form.throws) {
      return checklist_.fail("die", say("two dice are added", "se suman dos dados"),
                             say("Your program adds two dice for each move, and the exercise has one.",
                                 "Tu programa suma dos dados en cada jugada, y el ejercicio tiene uno."),
                             {}, game->draw(0).site);
    }
    std::optional<Check> fault = reading_.dice.fault();
    if (fault && shows_a_fair_die()) {
      checklist_.fail("turns", say("a player does not move by the throw", "un jugador no avanza lo que saca"),
                      say("The die on line {} is right, but the player then moves by another amount.",
                          "El dado de la línea {} está bien, pero luego el jugador avanza otra cantidad.",
                          fault->site.line_in_words()),
                      {}, fault->site);
    } else if (fault) {
      fault->to_run = up_to_a_false_face();
      checklist_.decide(std::move(*fault));
    }
  }

  [[nodiscard]] std::optional<Case> up_to_a_false_face() const {
    const auto is_false = [](const Throw& one) { return one.face < 1 || one.face > snakes::die_faces; };
    for (const Race& race : reading_.races) {
      if (const Throw* const one = first_where(race.throws, is_false))
        return case_of(reading_, race, one - race.throws.data() + 1);
    }
    return std::nullopt;
  }

  // Some number is 1 to 6 just as the draws go.
  [[nodiscard]] bool shows_a_fair_die() const {
    const std::vector<const Game*> all = session_.games();
    const std::vector<const Played*> played(all.begin(), all.end());
    const auto merit = [&](const Quantity& number) {
      double right = 0;
      double seen = 1;
      for (std::size_t game = 0; game < all.size(); ++game) {
        for (std::size_t draw = 0; draw + 1 < all[game]->draws.size(); ++draw, ++seen)
          right += number.games[game][draw + 1] ==
                   1 + static_cast<int>(all[game]->draw(draw).quantile * snakes::die_faces);
      }
      return right / seen;
    };
    return !ranked(variables_in(played, Form{}.steps()) + printed_in(played, Form{}.steps()), merit, 0.97)
                .empty();
  }

  void judge_races() {
    judge_die();
    judge_moves(
        reading_,
        [&](const Race& race, const Throw& one, int player) { return session_.line_of(race, one, player); },
        checklist_);
    checklist_.pass("die");
    judge_coin(judge_reports(reading_, session_.openings(), checklist_));
  }

  [[nodiscard]] const Draw* coin_in(const Game& game) const {
    const std::vector<std::size_t> draws = game.trace.places_of<Draw>();
    const std::size_t* const coin = first_where(draws, [&](std::size_t place) {
      const Draw& draw = *game.trace.at<Draw>(place);
      return !session_.roles().is_own(draw) && !session_.roles().remarks.contains(draw.key()) &&
             (place < game.draws[0] || reading_.squares.empty());
    });
    return coin != nullptr ? game.trace.at<Draw>(*coin) : nullptr;
  }

  void judge_coin(const std::vector<int>& firsts) {
    const Text mistake = say("the same player always begins", "siempre empieza el mismo jugador");
    const Draw* const coin = coin_in(*game_where([](const Game& one) { return !one.draws.empty(); }));
    const auto beginners =
        std::max(std::ssize(session_.by_beginner()), std::ssize(std::set(firsts.begin(), firsts.end())));
    if (const Game* lost = game_where([](const Game& one) { return one.draws.empty(); })) {
      const Text when = say("One result of the draw for who begins leads to no game.",
                            "Con uno de los resultados del sorteo de quién empieza no hay partida.");
      if (lost->trace.ending.is_trouble())
        return checklist_.blame("coin", when, lost->trace.ending, case_of(lost->trace));
      if (lost->trace.ending.cause != Ending::Cause::finished) return checklist_.unknown("coin", when);
      checklist_.fail(
          "coin",
          say("a result of the draw leads to no game", "un resultado del sorteo no lleva a ninguna partida"),
          when, {}, case_of(lost->trace));
    } else if (coin != nullptr && (beginners == course_.players ||
                                   (firsts.empty() && std::ssize(session_.openings()) == course_.players))) {
      checklist_.pass("coin");
    } else if (coin == nullptr) {
      checklist_.fail(
          "coin", mistake,
          say("Not there yet: draw who begins before the first throw. Now it is always the same player.",
              "Todavía falta: sortea quién empieza antes de la primera tirada. Ahora empieza siempre el mismo."));
    } else {
      const Site& site = coin->site;
      checklist_.fail(
          "coin", mistake,
          beginners == 1
              ? say("Whatever line {} draws, the same player begins.",
                    "Salga lo que salga en la línea {}, empieza el mismo jugador.", site.line_in_words())
              : say("Whatever line {} draws, only {} of the {} players ever begin.",
                    "Salga lo que salga en la línea {}, solo {} de los {} jugadores pueden empezar.",
                    site.line_in_words(), beginners, course_.players),
          {}, site);
    }
  }

  std::vector<Check> without_squares() {
    const Game& game = *session_.games().front();
    const bool has_state = !game.trace.places_of<State>().empty();
    if (shows_a_fair_die()) checklist_.pass("die");
    if (has_state && game_where([](const Game& one) {
                       return one.has_ended || one.trace.ending.is_trouble();
                     }) == nullptr &&
        game.draws.size() >= static_cast<std::size_t>(course_.board().squares)) {
      checklist_.fail(
          "turns", say("nobody moves forward", "nadie avanza"),
          say("After {} throws the game has not ended, and none of your variables has grown with the die. Add each throw to the player's square, and keep the result.",
              "Tras {} tiradas el juego no ha terminado, y ninguna de tus variables ha crecido con el dado. Suma cada tirada a la casilla del jugador y guarda el resultado.",
              game.draws.size()));
      fail_unprinted_report(checklist_);
      for (const char* name : {"prizes", "setbacks", "jumps", "finish"}) {
        checklist_.fail(
            name, say("nobody moves forward", "nadie avanza"),
            say("Not there yet: while the players do not move forward, none of them gets round the board to the goal.",
                "Todavía falta: mientras los jugadores no avancen, ninguno recorre el tablero hasta la meta."));
      }
      // With no moves to show who begins, a draw with a result for each player is all that can be asked for.
      const Draw* const coin = coin_in(game);
      if (coin != nullptr && (coin->count == 0 || coin->count >= course_.players)) checklist_.pass("coin");
      judge_coin({});
      if (game.draw(0).count == snakes::die_faces && game.draw(0).low == 1) checklist_.pass("die");
    }
    if (game.trace.ending.is_trouble()) checklist_.blame("turns", {}, game.trace.ending, case_of(game.trace));
    return checklist_.close(say(
        "The checker did not find the players' squares among your variables or in what you print, and the games do not last as the rules say.",
        "El evaluador no encontró las casillas de los jugadores en tus variables ni en lo que imprimes, y las partidas no duran lo que dicen las reglas."));
  }

  // No draw comes turn after turn.
  std::vector<Check> without_die(const Played& trial) {
    const Ending& ending = trial.trace.ending;
    const OutputLines lines = lines_of(trial.trace.text(trial.draws.empty() ? 0 : trial.draws.back()));
    // A line with more numbers is a row of the board, or a list of its squares.
    const auto has_result = [&](const OutputLine& line) {
      const auto is_result = [&](const OutputWord& word) {
        return word.number >= 10 && word.number != course_.board().squares;
      };
      return has_any(line.words, is_result) &&
             std::count_if(line.words.begin(), line.words.end(),
                           [](const OutputWord& word) { return word.number.has_value(); }) < 5;
    };
    const bool has_raced = ending.never_ends() || has_any(lines, has_result);
    const bool is_once =
        !trial.draws.empty() && session_.play_with_one_throw(trial.draw(trial.draws.size() - 1));
    if (is_once && has_raced) {
      const Draw& die = trial.draw(trial.draws.size() - 1);
      const bool is_borne_out = is_borne_out_by_report();
      if (is_borne_out ||
          (!has_guessed(trial.trace) && !die.is_shuffle &&
           (die.count == snakes::die_faces || (trial.draws.size() == 2 && lines.size() > 15)))) {
        checklist_.fail(
            "die", say("the die is thrown only once", "el dado se lanza una sola vez"),
            say("Your die is drawn only once, on line {}, so every throw of a game is the same.",
                "Tu dado se sortea una sola vez, en la línea {}, así que todas las tiradas de una partida son iguales.",
                die.site.line_in_words()),
            {}, die.site);
        if (is_borne_out) judge_races();
        return checklist_.close(say(
            "With one throw for a whole game, the checker cannot choose where the players land.",
            "Con una sola tirada para toda la partida, el evaluador no puede elegir dónde caen los jugadores."));
      }
    }
    if (ending.is_trouble()) {
      checklist_.blame("turns", {}, ending, case_of(trial.trace));
      return checklist_.close(diagnosis_of(ending), cause_in_brief(ending), ending.site);
    }
    // One that neither draws nor asks may be the wrong file.
    const bool has_begun = !trial.draws.empty() || !trial.trace.places_of<Prompt>().empty();
    if (has_begun && ending.cause == Ending::Cause::finished && !has_raced && !has_guessed(trial.trace))
      judge_a_beginning(trial, is_once);
    return checklist_.close(joined(
        {say("The checker did not see your program throw a die turn after turn. Each turn needs a draw of its own.",
             "El evaluador no vio a tu programa lanzar un dado turno tras turno. Cada turno necesita su propio sorteo."),
         session_.keyboard().stuck_at(trial.trace)},
        " "));
  }

  // A program that stops before there is a race may already have a coin and a die.
  void judge_a_beginning(const Played& trial, bool has_tried_faces) {
    const auto hides_face = [](const Game& game) {
      return !line_of(game.trace.text(game.draws[0])).has_number(usual_face(game.draw(0)));
    };
    const auto is_die = [&](std::size_t place) {
      return trial.trace.at<Draw>(place)->count == snakes::die_faces;
    };
    const bool shows_die =
        has_tried_faces && trial.draw(trial.draws.size() - 1).count == 0 && game_where(hides_face) == nullptr;
    fail_if_always_the_same("coin", {&trial.trace}, checklist_);
    if (shows_die || has_any(trial.draws, is_die)) checklist_.pass("die");
    if (!trial.draws.empty() && !is_die(trial.draws[0]) && (trial.draws.size() > 1 || !shows_die))
      checklist_.pass("coin");
    const Text mistake = say("there is no race yet", "todavía no hay carrera");
    checklist_.fail("die", mistake,
                    say("Not there yet: draw a number from 1 to 6 for each throw.",
                        "Todavía falta: sortea un número del 1 al 6 en cada tirada."));
    checklist_.fail("coin", mistake,
                    say("Not there yet: draw who begins before the first throw.",
                        "Todavía falta: sortea quién empieza antes de la primera tirada."));
    for (const char* name : {"turns", "prizes", "setbacks", "jumps", "finish", "plays", "winner"}) {
      checklist_.fail(
          name, mistake,
          say("Not there yet: your program ends before there is a race. Throw the die and move the players in a loop, until one reaches the goal.",
              "Todavía falta: tu programa termina antes de que haya carrera. Lanza el dado y mueve a los jugadores en un bucle, hasta que uno llegue a la meta."));
    }
  }

  const Course& course_;
  Session session_;
  Checklist& checklist_;
  Reading reading_;
};

}  // namespace

std::vector<Check> check_program(Student& student, const Course& course, const Keyboard& keyboard, Seed seed,
                                 Checklist& checklist) {
  return SnakesChecker(student, course, keyboard, seed, checklist).checks();
}

}  // namespace recreo::grade::snakes_exam
