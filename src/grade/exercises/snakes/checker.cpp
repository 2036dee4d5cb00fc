#include "grade/exercises/snakes/exam.hpp"

#include <algorithm>
#include <deque>

#include "grade/comparing/matcher.hpp"
#include "grade/exercises/snakes/moves.hpp"
#include "grade/exercises/snakes/plan.hpp"
#include "grade/exercises/snakes/report.hpp"

namespace recreo::grade::snakes_exam {
namespace {

constexpr std::array trial_openings{0.04, 0.96};
constexpr std::size_t most_drawn_ahead = 1100;
constexpr int most_tours = 4;
constexpr std::array endings{0, 1, 5, 2};  // how far beyond the last square a winning throw goes

class SnakesChecker {
 public:
  SnakesChecker(Student& student, const Course& course, const Keyboard& keyboard, Seed seed,
                Checklist& checklist)
      : course_(course),
        seed_(seed),
        driver_(student, keyboard),
        chance_(seed, 100),
        checklist_(checklist),
        spare_(static_cast<std::size_t>(course.board().squares / 2 + 20) * course.players) {
    Route quickest(course.readings[0], Dice().common_faces());
    quickest.finish(0);
    driver_.keyboard.early =
        std::min(2 * course.players + 2, (static_cast<int>(quickest.thrown.size()) - 1) * course.players + 1);
  }

  std::vector<Check> checks() {
    const Played trial = find_die();
 watch_ = Watch::events;
    if (driver_.roles.own.empty()) return without_die(trial);
    find_squares();
    if (!reading_.dice.is_usual()) play_at_random(4);
    find_openings();
    play_tours();
        // Watching is dear, and needless as long as every game lasts as the rules say.
    const std::size_t watched = games_.size();
    if (reading_.errors == 0) play_victories(Watch::never);
    if (reading_.errors > 0) {
      games_.resize(watched);
      read();
      play_victories(Watch::events);
    }
    if (!reading_.is_sound() && !is_borne_out_by_report()) return without_squares();
    allow_for_wrong_moves(reading_);
    forgive_unused_draws();
    judge_races();
    if (reading_.errors > 0) doubt_guessed_answers();
    const Game* const troubled =
        first_where(games_, [](const Game& game) { return game.trace.ending.is_trouble(); });
    return checklist_.close(
        by_hand(joined({say("No game got far enough to show this.",
                            "Ninguna partida llegó lo bastante lejos para mostrar esto."),
                        troubled != nullptr ? diagnosis_of(troubled->trace.ending) : Text{}},
                       " ")));
  }

 private:
  // After `faces` come random ones, up to `most` draws in all.
  [[nodiscard]] Plan plan_of(double opening, Faces faces, std::uint32_t stream, std::size_t most) const {
    const auto draw = [this, faces = std::move(faces), most, chance = Chance(seed_, stream)](
                          const Draw& asked, const Moment& now) mutable -> std::optional<double> {
      const std::size_t number = now.game.draws.size();
      if (number >= most) return std::nullopt;
      return number < faces.size() ? chance.one_of(reading_.dice.quantiles_for(asked, faces[number]))
                                   : served_quantile(chance.below(served_quantiles));
    };
    return {.draw = draw, .opening = opening, .watch = watch_};
  }

  Game game_of(double opening, const Faces& faces, std::size_t stream) {
    const std::size_t most = std::max(faces.size() + (faces.empty() ? 3 : 1) * spare_, drawn_ahead_ + 1);
    return {driver_.play(plan_of(opening, faces, static_cast<std::uint32_t>(stream), most)), opening, faces.empty(), watch_ != Watch::never};
  }
  void play(double opening, const Faces& faces) { games_.push_back(game_of(opening, faces, games_.size())); }
  [[nodiscard]] std::vector<const Game*> games() const {
    return mapped(games_, [](const Game& game) { return &game; });
  }
  void read() { reading_ = read_games(games(), course_);
  if (getenv("DBG")) { fprintf(stderr, "games %zu form %d/%d err %.3f own %zu:", games_.size(), reading_.form.draws, reading_.form.throws, reading_.errors, driver_.roles.own.size()); for (auto& q : reading_.squares) fprintf(stderr, " [%s|%s]", q.scope.c_str(), q.name.c_str()); //DBG
  for (auto& t : reading_.races.back().throws) fprintf(stderr, " %d:%d+%d>%d", t.player, t.from, t.face, t.to); //DBG
  fprintf(stderr, "\n"); } //DBG
  }

  void play_at_random(int count) {
    for (int i = 0; i < count; ++i) play(trial_openings[i % 2], {});
    read();
  }

  // Gives the trial that got farthest.
  Played find_die() {
    const auto plan = [&](std::size_t trial) {
      return plan_of(trial_openings[trial], {}, trial, std::max(3 * spare_, most_drawn_ahead));
    };
    std::vector<Played> trials(2);
    const int enough = driver_.keyboard.early + 1;
    driver_.learn_to_answer(
        [&] {
          trials[0] = driver_.play(plan(0));
          return std::pair(std::min(static_cast<int>(trials[0].draws.size()), enough), trials[0].trace);
        },
        enough);
    if (std::ssize(trials[0].draws) < enough) trials[0] = driver_.play(plan(0));
    trials[1] = driver_.play(plan(1));
    match_draws(driver_, trials, plan);
    for (const Played& trial : trials)
      drawn_ahead_ = std::max(drawn_ahead_, trial.has_ended ? trial.draws.size() : 0);
    return trials[trials[1].draws.size() > trials[0].draws.size()];
  }

  // The matcher's dice may have a draw too many, such as one that decides every turn, or lack a first throw that is
  // written apart from the loop. The squares tell.
  void find_squares() {
    play_at_random(2);
    const Roles matched = driver_.roles;
    for (const auto& [key, die] : matched.own) {
      Roles fewer = matched;
      for (const auto& [other, draw] : matched.own) {
        if (other != key && (draw.count == 0 || draw.count != die.count)) continue;
        fewer.own.erase(other);
        fewer.others.insert(other);
      }
      if (!fewer.own.empty() && waste_of(reading_) > 0.2) try_roles(fewer, waste_of, 0.2);
    }
    Roles more = driver_.roles;
    for (const Game& game : games_) {
      const std::vector<std::size_t> all = game.trace.places_of<Draw>();
      const auto first = game.draws.empty() ? all.begin() : std::find(all.begin(), all.end(), game.draws[0]);
      if (first == all.begin()) continue;
      const Draw& before = *game.trace.at<Draw>(*(first - 1));
      const bool may_be_coin = first - 1 == all.begin() && course_.players > 1 && before.site.line != game.draw(0).site.line;
      if (before.count == game.draw(0).count && !may_be_coin) more.own.emplace(before.key(), before);
    }
    if (more.own.size() > driver_.roles.own.size() ) try_roles(more, wrong_openings, -0.5);
  }

  // Its errors, and the share of the draws that move nobody.
  static double waste_of(const Reading& reading) {
    double draws = 1;
    double used = 1;
    for (const Race& race : reading.races) {
      draws += static_cast<double>(race.game->draws.size());
      for (const Throw& one : race.throws) used += one.face != 0 ? 1.0 * reading.form.draws / reading.form.throws : 0;
    }
    return reading.errors + 1 - used / draws;
  }

  static double wrong_openings(const Reading& reading) {
    double wrong = !reading.is_sound();
    for (const Race& race : reading.races) {
      for (std::size_t i = 0; i < std::min(race.starts.size(), race.throws.size()); ++i)
        wrong += race.starts[i] != reading.rules->board().start || !reading.is_right(race.throws[i]) || race.throws[i].face == 0;
    }
    return wrong;
  }

  // Keeps them if they cost less by more than `margin`.
  void try_roles(const Roles& roles, double (*cost)(const Reading&), double margin) {
    std::deque<Game> games = std::exchange(games_, {});
    Reading reading = std::exchange(reading_, {});
    const Roles earlier = std::exchange(driver_.roles, roles);
    play_at_random(2);
    if (reading_.is_sound() && (!reading.is_sound() || cost(reading_) < cost(reading) - margin)) return;
    games_ = std::move(games);
    reading_ = std::move(reading);
    driver_.roles = earlier;
  }

  // Plays the same dice after each opening, and keeps one opening for each player who is seen to begin. Where
  // that is not seen, it keeps those whose games read differently.
  void find_openings() {
    const Faces faces = Planner(reading_, trial_openings[0], course_.players).victory(0, 0, 1, chance_);
    const std::size_t known = games_.size();
    const int steps = course_.players <= 3 ? 12 : 48;
    std::set<std::vector<int>> tried;
    for (int i = 0; i < steps && course_.players > 1; ++i) {
      const double opening = ((i % 2 == 0 ? i / 2 : steps - 1 - i / 2) + 0.5) / steps;
      if (!is_worth_trying(opening, tried)) continue;
      games_.push_back(game_of(opening, faces, 0));
      // Two openings are enough where they show two players beginning.
      if (games_.size() - known != static_cast<std::size_t>(course_.players)) continue;
      read();
      if (std::ssize(by_beginner(known)) == course_.players) break;
    }
    read();
    openings_ = by_beginner(known);
    if (openings_.size() < 2) {
      openings_.clear();
      std::set<std::string> texts;
      for (std::size_t i = known; i < games_.size() && std::ssize(openings_) < course_.players; ++i) {
        if (!games_[i].draws.empty() && texts.insert(games_[i].trace.text(games_[i].draws[0])).second)
          openings_.push_back(games_[i].opening);
      }
    }
    if (openings_.empty()) openings_ = {trial_openings[games_[0].draws.empty()]};
  }

  // Not where the only other draw has a few values, and this one has been tried.
  bool is_worth_trying(double opening, std::set<std::vector<int>>& tried) const {
    std::vector<Draw> others;
    for (const std::size_t place : games_[0].trace.places_of<Draw>()) {
      const Draw& draw = *games_[0].trace.at<Draw>(place);
      if (!driver_.roles.is_own(draw) && !driver_.roles.remarks.contains(draw.key())) others.push_back(draw);
    }
    if (others.size() > 1 || (others.size() == 1 && others[0].count == 0)) return true;
    return tried
        .insert(mapped(
            others,
            [&](const Draw& draw) { return static_cast<int>(opening * static_cast<double>(draw.count)); }))
        .second;
  }

  [[nodiscard]] std::vector<double> by_beginner(std::size_t first_game) const {
    std::map<int, double> found;
    for (std::size_t i = first_game; i < games_.size(); ++i) {
      if (!reading_.races[i].throws.empty())
        found.emplace(reading_.races[i].throws[0].player, games_[i].opening);
    }
    return mapped(found, [](const auto& entry) { return entry.second; });
  }

  void play_tours() {
    for (int round = 0; round < most_tours; ++round) {
      const std::size_t before = games_.size();
      for (const double opening : openings_) {
        const Faces faces = Planner(reading_, opening, course_.players).tour(round > 0, chance_);
        if (!faces.empty()) play(opening, faces);
      }
      if (games_.size() == before) return;
      read();
    }
  }

  // If few of them end, the same again with throws that land just on the goal.
  void play_victories(Watch watch) {
 watch_ = watch;
    for (const bool is_exact : {false, true}) {
      const std::size_t before = games_.size();
      for (const double opening : openings_) {
        const Planner planner(reading_, opening, course_.players);
        for (int seat = 0; seat < course_.players; ++seat) {
          for (int i = 0; i < std::ssize(endings); ++i)
            play(opening, planner.victory(seat, 2 * i, is_exact ? 0 : endings[i], chance_));
        }
      }
      read();
      const auto ended = std::count_if(games_.begin() + static_cast<std::ptrdiff_t>(before), games_.end(),
                                       [](const Game& game) { return game.has_ended; });
      if (ended == 0 || 3 * static_cast<std::size_t>(ended) > 2 * (games_.size() - before)) return;
    }
  }

  [[nodiscard]] bool counts_right(const Reading& reading) const {
    Checklist trial = checklist_;
    judge_reports(reading, openings_, trial);
    return !trial.is_open("plays") && !trial.has_failed("plays");
  }

  static Reading cut_at_the_goal(Reading reading) {
    for (Race& race : reading.races) race.throws.resize(race.win ? *race.win + 1 : race.throws.size());
    return reading;
  }

  // Of a program that draws all its dice before it plays, only the report shows how long a game was.
  bool is_borne_out_by_report() {
    for (const snakes::Rules& rules : course_.readings) {
      Reading plain = cut_at_the_goal(read_by_rules(games(), course_, rules));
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
    if (has_any(reading_.races, is_used) || counts_right(reading_)) return;
    // Two dice that are drawn together may belong to the players by number, whoever begins.
    for (const double opening : by_round&& course_.players == 2 ? openings_ : std::vector<double>{}) {
      Reading swapped = reading_;
      for (Race& race : swapped.races) {
        if (race.game->opening != opening) continue;
        for (std::size_t i = 1; i < race.throws.size(); i += 2) std::swap(race.throws[i - 1], race.throws[i]);
        const Throw* const win =
            first_where(race.throws, [&](const Throw& one) { return reading_.rules->has_won(one.to); });
        if (win != nullptr) race.win = win - race.throws.data();
      }
      if (counts_right(swapped = cut_at_the_goal(swapped))) reading_ = std::move(swapped);
    }
    reading_ = cut_at_the_goal(reading_);
  }

  Site line_of(const Race& race, const Throw& one, int player) {
    if (player >= std::ssize(reading_.squares) || reading_.squares[player].name.empty()) return {};
    const std::size_t first = one.draw / reading_.form.draws * reading_.form.draws;
    const std::size_t last = first + reading_.form.draws;
    const auto again = [&](const Draw& /*draw*/, const Moment& now) {
      const std::size_t number = now.game.draws.size();
      return number < last ? std::optional(race.game->draw(number).quantile) : std::nullopt;
    };
    const Played game = driver_.play({.draw = again, .opening = race.game->opening, .watch = Watch::lines});
    return game.draws.size() < last
               ? Site{}
               : last_change(game.trace, reading_.squares[player], game.draws[first], SIZE_MAX);
  }

  void judge_die() {
    const Game* const game = first_where(games_, [](const Game& one) { return !one.draws.empty(); });
    if (reading_.form.draws > reading_.form.throws) {
      return checklist_.fail("die", say("two dice are added", "se suman dos dados"),
                             say("Your program adds two dice for each move, and the exercise has one.",
                                 "Tu programa suma dos dados en cada jugada, y el ejercicio tiene uno."),
                             {}, game->draw(0).site);
    }
    std::optional<Check> fault = reading_.dice.fault();
    if (fault && shows_a_fair_die()) {
      checklist_.fail(
          "turns", say("a player does not move by the throw", "un jugador no avanza lo que saca"),
          say("The die on line {} is right, but the player then moves by another amount.",
              "El dado de la línea {} está bien, pero luego el jugador avanza otra cantidad.", fault->line),
          {}, {fault->file, fault->line});
    } else if (fault) {
      checklist_.decide(std::move(*fault));
    }
  }

  // Some number is 1 to 6 just as the draws go.
  [[nodiscard]] bool shows_a_fair_die() const {
    const std::vector<const Game*> all = games();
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
        reading_, [&](const Race& race, const Throw& one, int player) { return line_of(race, one, player); },
        checklist_);
    checklist_.pass("die");
    judge_coin(judge_reports(reading_, openings_, checklist_));
  }

  void judge_coin(const std::vector<int>& firsts) {
    const Text mistake = say("the same player always begins", "siempre empieza el mismo jugador");
    const Game& game = *first_where(games_, [](const Game& one) { return !one.draws.empty(); });
    const std::vector<std::size_t> draws = game.trace.places_of<Draw>();
    const std::size_t* const coin = first_where(draws, [&](std::size_t place) {
      const Draw& draw = *game.trace.at<Draw>(place);
      return !driver_.roles.is_own(draw) && !driver_.roles.remarks.contains(draw.key()) && (place < game.draws[0] || reading_.squares.empty());
    });
    const auto beginners =
        std::max(std::ssize(by_beginner(0)), std::ssize(std::set(firsts.begin(), firsts.end())));
    if (const Game* lost = first_where(games_, [](const Game& one) { return one.draws.empty(); })) {
      const Text when = say("One result of the draw for who begins leads to no game.",
                            "Con uno de los resultados del sorteo de quién empieza no hay partida.");
      if (lost->trace.ending.is_trouble()) return checklist_.blame("coin", when, lost->trace.ending);
      if (lost->trace.ending.cause != Ending::Cause::finished)
        return checklist_.unknown("coin", by_hand(when));
      checklist_.fail(
          "coin",
          say("a result of the draw leads to no game", "un resultado del sorteo no lleva a ninguna partida"),
          when);
    } else if (coin != nullptr && (beginners == course_.players || (firsts.empty() && std::ssize(openings_) == course_.players))) {
      checklist_.pass("coin");
    } else if (coin == nullptr) {
      checklist_.fail(
          "coin", mistake,
          say("Not there yet: draw who begins before the first throw. Now it is always the same player.",
              "Todavía falta: sortea quién empieza antes de la primera tirada. Ahora empieza siempre el mismo."));
    } else {
      const Site& site = game.trace.at<Draw>(*coin)->site;
      checklist_.fail(
          "coin", mistake,
          beginners == 1
              ? say("Whatever line {} draws, the same player begins.",
                    "Salga lo que salga en la línea {}, empieza el mismo jugador.", site.line)
              : say("Whatever line {} draws, only {} of the {} players ever begin.",
                    "Salga lo que salga en la línea {}, solo {} de los {} jugadores pueden empezar.",
                    site.line, beginners, course_.players),
          {}, site);
    }
  }

  // Where another answer to a question gives another race, what went wrong may be the fault of the checker's
  // guess.
  void doubt_guessed_answers() {
    const Keyboard learnt = driver_.keyboard;
    const Game& game = games_.front();
    for (const std::string& site : game.guessed) {
      ++driver_.keyboard.passed_over[site];
      const Game other = game_of(game.opening, {}, 0);
      driver_.keyboard = learnt;
      if (std::ssize(other.draws) < driver_.keyboard.early || other.trace.ending.is_trouble()) continue;
      const std::vector<Quantity> numbers = variables_in({&game, &other}, Form{}.steps());
      const bool differs = has_any(numbers, [&](const Quantity& number) {
        const auto is_it = [&](const Quantity& square) {
          return square.scope == number.scope && square.name == number.name;
        };
        return has_any(reading_.squares, is_it) && number.games[0] != number.games[1];
      });
      if (!differs) continue;
      const std::vector<std::size_t> prompts = game.trace.places_of<Prompt>();
      const std::size_t place = *first_where(
          prompts, [&](std::size_t one) { return game.trace.at<Prompt>(one)->site.key() == site; });
      throw CannotCheck(by_hand(say(
          "The race depends on the answer to {}, which the checker could only guess. The first answers can be given with --answers.",
          "La carrera depende de la respuesta a {}, que el evaluador solo pudo adivinar. Las primeras respuestas se pueden indicar con --answers.",
          quote(prompt_in(lines_of(game.trace.screen(place))).shown()))));
    }
  }

  std::vector<Check> without_squares() {
    const Game& game = games_.front();
    const bool has_state = !game.trace.places_of<State>().empty();
    if (shows_a_fair_die()) checklist_.pass("die");
    if (has_state &&
        !has_any(games_, [](const Game& one) { return one.has_ended || one.trace.ending.is_trouble(); }) &&
        game.draws.size() >= 3 * spare_) {
      checklist_.fail(
          "turns", say("nobody moves forward", "nadie avanza"),
          say("After {} throws the game has not ended, and none of your variables has grown with the die. Add each throw to the player's square, and keep the result.",
              "Tras {} tiradas el juego no ha terminado, y ninguna de tus variables ha crecido con el dado. Suma cada tirada a la casilla del jugador y guarda el resultado.",
              game.draws.size()));
    }
    if (game.trace.ending.is_trouble()) checklist_.blame("turns", {}, game.trace.ending);
    return checklist_.close(by_hand(say(
        "The checker did not find the players' squares among your variables or in what you print, and the games do not last as the rules say.",
        "El evaluador no encontró las casillas de los jugadores en tus variables ni en lo que imprimes, y las partidas no duran lo que dicen las reglas.")));
  }

  // No draw comes turn after turn.
  std::vector<Check> without_die(const Played& trial) {
    const Ending& ending = trial.trace.ending;
    if (!trial.draws.empty()) {
      const Draw die = trial.draw(trial.draws.size() - 1);
      const bool has_raced =
          ending.never_ends() || lines_of(trial.trace.text(trial.draws.back())).size() > 15;
      const bool is_borne_out = races_with_one_throw(die);
      if (is_borne_out ||
          (has_raced && !die.is_shuffle && (die.count == snakes::die_faces || trial.draws.size() == 2))) {
        checklist_.fail(
            "die", say("the die is thrown only once", "el dado se lanza una sola vez"),
            say("Your die is drawn only once, on line {}, so every throw of a game is the same.",
                "Tu dado se sortea una sola vez, en la línea {}, así que todas las tiradas de una partida son iguales.",
                die.site.line),
            {}, die.site);
        if (is_borne_out) judge_races();
        return checklist_.close(by_hand(say(
            "With one throw for a whole game, the checker cannot choose where the players land.",
            "Con una sola tirada para toda la partida, el evaluador no puede elegir dónde caen los jugadores.")));
      }
    }
    if (ending.is_trouble()) {
      checklist_.blame("turns", {}, ending);
      return checklist_.close(by_hand(diagnosis_of(ending)), ending.site);
    }
    return checklist_.close(
        by_hand(joined({say("The checker did not see your program throw a die turn after turn.",
                            "El evaluador no vio a tu programa lanzar un dado turno tras turno."),
                        stuck_at(trial.trace)},
                       " ")));
  }

  // Whether the reports are those of games in which every throw is that one draw.
  bool races_with_one_throw(const Draw& die) {
    driver_.roles.own = {{die.key(), die}};
    driver_.roles.others.erase(die.key());
    std::set<std::string> texts;
    for (const double opening : trial_openings) {
      for (int face = 2; face <= snakes::die_faces; ++face) {
        Route route(course_.readings[0], {face});
        route.finish(0);
        if (route.thrown.empty()) continue;  // it goes round and round between setbacks
        play(opening, {face});
        Game& game = games_.back();
        if (game.draws.size() != 1) return false;
        if (face == snakes::die_faces && texts.insert(game.trace.text(game.draws[0])).second)
          openings_.push_back(opening);
        game.draws.resize(3 * spare_, game.draws[0]);
        
      }
    }
    return is_borne_out_by_report();
  }

  const Course& course_;
  Seed seed_;
  Driver driver_;
  Chance chance_;
  Checklist& checklist_;
  std::size_t spare_;  // draws for a game that strays from its plan
  std::size_t drawn_ahead_ = 0;
 Watch watch_ = Watch::never;
  std::deque<Game> games_;  // the races point into it
  Reading reading_;
  std::vector<double> openings_;
};

}  // namespace

std::vector<Check> check_program(Student& student, const Course& course, const Keyboard& keyboard, Seed seed,
                                 Checklist& checklist) {
  return SnakesChecker(student, course, keyboard, seed, checklist).checks();
}

}  // namespace recreo::grade::snakes_exam
