#include "grade/exercises/snakes/exam.hpp"

#include <algorithm>

#include "grade/exercises/snakes/explanation.hpp"
#include "grade/exercises/snakes/plan.hpp"
#include "grade/exercises/snakes/report.hpp"

namespace recreo::grade::snakes_exam {
namespace {

constexpr int most_rounds = 3;

bool draws_before_throwing(const PlayedRace& game) {
  return !game.throws.empty() && game.trace.places_of<Draw>().front() < game.throws.front();
}

class SnakesChecker {
 public:
  SnakesChecker(Student& student, const std::vector<Theory>& readings, const Keyboard& keyboard, Seed seed,
                Checklist& checklist)
      : readings_(readings),
        driver_(student, keyboard, readings[0], seed),
        chance_(seed, 100),
        checklist_(checklist) {}

  std::vector<Check> checks() {
    if (!driver_.has_die()) return without_die();
    find_rules();
    if (fit_.misses > 0 && driver_.take_last_opening_draw_as_die()) find_rules();
    const auto is_unfinished = [](const PlayedRace& game) {
      return !game.has_ended && !game.trace.ending.is_trouble();
    };
    if (std::all_of(games_.begin(), games_.end(), is_unfinished)) return without_end();
    if (fit_.misses > 0) return without_rules();
    forgive_unused_draws();
    for (std::size_t i = 0; i < fit_.departures.size(); ++i) checklist_.decide(failure_for(fit_, i, games_));
    blame_trouble();
    pass_what_was_seen();
    judge_words();
    const auto troubled = std::find_if(games_.begin(), games_.end(),
                                       [](const PlayedRace& game) { return game.trace.ending.is_trouble(); });
    return checklist_.close(
        by_hand(joined({say("The games that could be played do not show this.",
                            "Las partidas que se pudieron jugar no muestran esto."),
                        troubled != games_.end() ? diagnosis_of(troubled->trace.ending) : Text{}},
                       " ")));
  }

 private:
  // A theory that departs from the rules is believed only once it has foretold games that were planned for
  // it.
  void find_rules() {
    games_.clear();
    driver_.find_coins(quick_script(readings_[0], 0, 0));
    fit_ = {readings_[0]};
    for (int round = 0; round < most_rounds; ++round) {
      const Theory planned = fit_.misses == 0 ? fit_.theory() : readings_[0];
      std::vector<int> suspects;
      for (const Departure& change : fit_.departures) {
        if (change.kind == Departure::Kind::square || change.kind == Departure::Kind::misplaced)
          suspects.push_back(change.a);
      }
      const std::size_t before = games_.size();
      for (const Script& script : scripts_for(planned, driver_.coins(), suspects, chance_))
        games_.push_back(driver_.play(script));
      const auto is_foretold = [&](const PlayedRace& game) { return accounts_for(planned, game); };
      if (round > 0 && fit_.misses == 0 &&
          std::all_of(games_.begin() + static_cast<std::ptrdiff_t>(before), games_.end(), is_foretold))
        return;
      fit_ = best_fit(readings_, games_);
      const Die& die = fit_.reading.players[0].die;
      if (fit_.misses == 0 && fit_.departures.empty() && (round > 0 || (die.turned == 0 && !die.is_reversed)))
        return;
      if (fit_.misses * 4 > std::ssize(games_)) return;
    }
    fit_.misses = std::max(1, fit_.misses);
  }

  std::vector<Check> without_die() {
    const Trace& trace = driver_.best_trial().trace;
    const std::vector<std::size_t> draws = trace.places_of<Draw>();
    const OutputLines lines = lines_of(trace.text());
    const bool has_raced = !draws.empty() && (trace.ending.cause == Ending::Cause::flooded ||
                                              (lines.size() > 20 && !trace.ending.is_trouble()));
    const Draw* const last = draws.empty() ? nullptr : trace.at<Draw>(draws.back());
    if (has_raced && !last->is_shuffle && (last->count == snakes::die_faces || draws.size() == 2) &&
        lines_of(trace.text(draws.back())).size() > 15) {
      checklist_.fail(
          "die", say("the die is thrown only once", "el dado se lanza una sola vez"),
          say("Your die is drawn only once, on line {}, so every throw of a game is the same.",
              "Tu dado se sortea una sola vez, en la línea {}, así que todas las tiradas de una partida son iguales.",
              last->site.line),
          {}, last->site);
    }
    if (trace.ending.is_fault() && !checklist_.has_failed("die")) checklist_.blame("turns", {}, trace.ending);
    if (trace.ending.is_trouble())
      return checklist_.close(by_hand(diagnosis_of(trace.ending)), trace.ending.site);
    return checklist_.close(
        by_hand(joined({say("The checker did not see your program throw a die turn after turn.",
                            "El evaluador no vio a tu programa lanzar un dado turno tras turno."),
                        stuck_at(trace)},
                       " ")));
  }

  // One player may be racing many times over, and a silent program may draw all its dice before it plays.
  std::vector<Check> without_end() {
    const PlayedRace& game = games_.front();
    const bool is_out_of_dice = game.throws.size() == game.script.dice.size();
    if (is_out_of_dice && readings_[0].count() > 1 &&
        game.trace.text(game.throws.front()).size() > game.throws.size()) {
      checklist_.fail("finish", say("never ends", "no termina nunca"), wrong_length(readings_[0], game));
    }
    return checklist_.close(
        by_hand(joined({say("None of the games came to an end.", "Ninguna partida llegó a terminar."),
                        is_out_of_dice ? Text{} : stuck_at(game.trace)},
                       " ")));
  }

  std::vector<Check> without_rules() {
    if (const std::optional<Site> coin = driver_.coin_in_every_turn()) {
      checklist_.fail(
          "turns", say("a draw decides every turn", "un sorteo decide cada turno"),
          say("Line {} draws who plays on every turn, so a player can throw twice in a row.",
              "La línea {} sortea quién juega en cada turno, así que un jugador puede lanzar dos veces seguidas.",
              coin->line),
          {}, *coin);
    }
    const PlayedRace* shortest = nullptr;
    for (const PlayedRace& game : games_) {
      if (!accounts_for(fit_.reading, game) && (shortest == nullptr || game.length() < shortest->length()))
        shortest = &game;
    }
    return checklist_.close(by_hand(say(
        "Your games do not last as the rules say, and the checker cannot tell why: it may be a mistake, or a way of drawing dice that it cannot follow. {}",
        "Tus partidas no duran lo que dicen las reglas, y el evaluador no sabe por qué: puede ser un error o una forma de sortear los dados que no puede seguir. {}",
        wrong_length(fit_.reading, *shortest))));
  }

  // A program may draw ahead, for the whole round or for the next turn, and still stop in time. Its count of
  // plays tells.
  void forgive_unused_draws() {
    const auto stop =
        std::find_if(fit_.departures.begin(), fit_.departures.end(), [](const Departure& change) {
          return change.kind == Departure::Kind::stop && change.a <= static_cast<int>(Stop::with_the_round);
        });
    if (stop == fit_.departures.end()) return;
    const Theory in_time = fit_.without(stop - fit_.departures.begin());
    const bool by_round = stop->a == static_cast<int>(Stop::with_the_round);
    // Two dice that are drawn together may belong to the players by number, whoever begins.
    for (const int swapped : by_round&& in_time.count() == 2 ? std::vector{-1, 1, 0} : std::vector{-1}) {
      std::vector<PlayedRace> games = games_;
      for (PlayedRace& game : games) {
        for (std::size_t i = 1; game.script.first == swapped && i < game.script.dice.size(); i += 2)
          std::swap(game.script.dice[i - 1], game.script.dice[i]);
      }
      Checklist trial = checklist_;
      judge_reports(in_time, games, driver_.coins(), trial);
      if (trial.is_open("plays") || trial.has_failed("plays")) continue;
      games_ = std::move(games);
      fit_.departures.erase(stop);
      return;
    }
  }

  void blame_trouble() {
    const Theory theory = fit_.theory();
    std::vector<const PlayedRace*> troubled;
    for (const PlayedRace& game : games_) {
      if (game.trace.ending.is_trouble() && !game.throws.empty()) troubled.push_back(&game);
    }
    std::stable_sort(troubled.begin(), troubled.end(),
                     [](const PlayedRace* a, const PlayedRace* b) { return a->length() < b->length(); });
    const auto last_throw = [&](const PlayedRace* game) {
      const std::vector<Throw> throws = throws_of(theory, game->script);
      return throws[std::min(throws.size(), game->throws.size()) - 1];
    };
    const auto all_have = [&](const auto& is) {
      return std::all_of(troubled.begin(), troubled.end(),
                         [&](const PlayedRace* game) { return is(last_throw(game)); });
    };
    std::set<int> lines;
    for (const PlayedRace* game : troubled) {
      const Ending& ending = game->trace.ending;
      if (!lines.insert(ending.site.line).second) continue;
      const Throw last = last_throw(game);
      const int squares = theory.course->board().squares;
      std::string name = "turns";
      if (theory.has_won(last.player, last.to)) {
        const bool is_in_report =
            ending.cause == Ending::Cause::crashed || ending.cause == Ending::Cause::unsupported;
        if (is_in_report && !all_have([&](const Throw& one) { return one.to > squares; }) &&
            !game->closing().empty())
          continue;
        name = "finish";
      } else if (all_have([&](const Throw& one) { return one.face == last.face; }) && troubled.size() > 5) {
        name = "die";
      } else if (theory.course->kind_of(last.landed) != Square::plain) {
        name = check_of(*theory.course, theory.course->kind_of(last.landed));
      }
      checklist_.blame(name, say("{}:", "{}:", with_dice(theory, game->script, game->length())), ending);
    }
  }

  void pass_what_was_seen() {
    const Theory theory = fit_.theory();
    for (const PlayedRace& game : games_) {
      const std::vector<Throw> throws = throws_of(theory, game.script);
      if (!game.has_ended && (!game.trace.ending.is_trouble() || std::ssize(throws) != game.length()))
        continue;
      for (const char* name : {"die", "turns", "finish"}) checklist_.pass(name);
      for (const Throw& made : throws) {
        const Square kind = theory.course->kind_of(made.landed);
        if (kind != Square::plain && made.player == throws.back().player)
          checklist_.pass(check_of(*theory.course, kind));
      }
    }
  }

  void judge_words() {
    const int players = readings_[0].count();
    const PlayedRace& game = games_.front();
    if (players > 1 && !draws_before_throwing(game) && driver_.coins() > 1) {
      const Text reason = by_hand(say(
          "The same dice gave different games, so your program draws random numbers in a way that the checker cannot follow.",
          "Los mismos dados dieron partidas distintas, así que tu programa sortea de una forma que el evaluador no puede seguir."));
      for (const char* name : {"coin", "plays", "winner"}) checklist_.unknown(name, reason);
      return;
    }
    const std::vector<int> firsts = judge_reports(fit_.theory(), games_, driver_.coins(), checklist_);
    const auto beginners = std::ssize(std::set<int>(firsts.begin(), firsts.end()));
    const Text mistake = say("the same player always begins", "siempre empieza el mismo jugador");
    if (const std::optional<PlayedRace>& lost = driver_.coin_in_trouble()) {
      const Text when = say("One result of the draw for who begins leads to no game.",
                            "Con uno de los resultados del sorteo de quién empieza no hay partida.");
      if (lost->trace.ending.is_trouble()) checklist_.blame("coin", when, lost->trace.ending);
      checklist_.unknown("coin", by_hand(when));
    } else if (!draws_before_throwing(game)) {
      checklist_.fail(
          "coin", mistake,
          say("Your program draws no random number before the first throw, so chance does not decide who begins.",
              "Tu programa no sortea nada antes de la primera tirada, así que el azar no decide quién empieza."));
    } else if (beginners == players || (firsts.empty() && driver_.coins() == players)) {
      checklist_.pass("coin");
    } else if (checklist_.has_failed("plays") && checklist_.has_failed("winner")) {
      // Who began is read from those very words.
      checklist_.unknown("coin", by_hand(say("Your report does not show who began.",
                                             "Tu informe no deja ver quién empezó.")));
    } else if (!firsts.empty() && driver_.has_every_coin()) {
      const Site& site = game.trace.at<Draw>(game.trace.places_of<Draw>().front())->site;
      checklist_.fail(
          "coin", mistake,
          beginners == 1
              ? say("Whatever line {} draws, the same player begins.",
                    "Salga lo que salga en la línea {}, empieza el mismo jugador.", site.line)
              : say("Whatever line {} draws, only {} of the {} players ever begin.",
                    "Salga lo que salga en la línea {}, solo {} de los {} jugadores pueden empezar.",
                    site.line, beginners, players),
          {}, site);
    }
  }

  const std::vector<Theory>& readings_;
  Driver driver_;
  Chance chance_;
  Checklist& checklist_;
  std::vector<PlayedRace> games_;
  Fit fit_;
};

}  // namespace

std::vector<Check> check_program(Student& student, const std::vector<Theory>& readings,
                                 const Keyboard& keyboard, Seed seed, Checklist& checklist) {
  return SnakesChecker(student, readings, keyboard, seed, checklist).checks();
}

}  // namespace recreo::grade::snakes_exam
