#include "games/cops/coach.hpp"

#include <algorithm>

#include "games/cops/formula.hpp"
#include "games/cops/notation.hpp"
#include "games/cops/picture.hpp"
#include "games/cops/words.hpp"
#include "games/findings.hpp"
#include "text/phrases.hpp"

namespace recreo::cops {
namespace {

struct Mistake {
  State state;
  Direction played;
  Direction best;
  Turns turns_lost;  // `never` if the win itself was lost
};

std::vector<Mistake> mistakes_in(const Rules& rules, const Oracle& oracle, Line line) {
  std::vector<Mistake> mistakes;
  for (std::size_t i = 1; i < line.size(); ++i) {
    const State& before = line[i - 1].state;
    if (before.mover == Mover::robber) continue;
    const Turns could = catch_turn(rules, oracle, before);
    const Turns will = catch_turn(rules, oracle, line[i].state);
    if (will == could) continue;
    mistakes.push_back(
        {before, line[i].move, perfect_move(rules, oracle, before), will == never ? never : will - could});
  }
  return mistakes;
}

Json mistake_json(const Mistake& mistake) {
  return {{"turn", mistake.state.turns + 1},
          {"cop", number_of(mistake.state.mover)},
          {"played", code_of(mistake.played)},
          {"best", code_of(mistake.best)},
          {"turns_lost", turns_json(mistake.turns_lost)}};
}

View mistake_view(const Rules& rules, const std::vector<Mistake>& mistakes, std::size_t index) {
  const Mistake& mistake = mistakes[index];
  Grid grid = grid_of(rules, mistake.state);
  grid.title = say("Review: mistake {} of {}, in turn {}", "Revisión: error {} de {}, en el turno {}",
                   index + 1, mistakes.size(), mistake.state.turns + 1);
  for (Tile& tile : grid.tiles) tile.answer.clear();
  grid.arrows = {arrow_of(mistake.state, mistake.played, false), arrow_of(mistake.state, mistake.best, true)};
  return {std::move(grid),
          {say("{} chose: {}. A best move: {}.", "{} eligió: {}. Lo mejor era: {}.",
               name_of(rules, mistake.state.mover), name_of(mistake.played), name_of(mistake.best)),
           mistake.turns_lost == never
               ? say("That threw away the win.", "Así se perdió la victoria.")
               : say("That cost {}.", "Eso costó {}.", counted_turns(mistake.turns_lost))}};
}

Text verdict(Turns par, std::size_t mistakes) {
  if (mistakes > 0) {
    return say(
        "{} in all.", "{} en total.",
        counted(static_cast<std::int64_t>(mistakes), say("mistake", "error"), say("mistakes", "errores")));
  }
  return par == never ? say("No mistakes: this start cannot be won against a perfect robber.",
                            "Sin errores: este inicio no se puede ganar contra un ladrón perfecto.")
                      : say("No mistakes: every move was a best one.",
                            "Sin errores: todas las jugadas fueron óptimas.");
}

View progress_view(const Rules& rules, const Oracle& oracle, Line line, std::size_t mistakes) {
  const Turns par = oracle(line.front().state.position);
  Chart chart{.title = say("Turns still needed for the catch", "Turnos que faltaban para la captura"),
              .x_title = say("Turns played", "Turnos jugados"),
              .y_title = say("Turns", "Turnos"),
              .bars_name = say("Your game", "Tu partida"),
              .curve_name = say("Perfect play", "Juego perfecto")};
  bool lost = false;
  for (const auto& step : line) {
    if (step.state.mover != Mover::cop1) continue;
    const Turns end = catch_turn(rules, oracle, step.state);
    lost = lost || end == never;
    chart.bars.push_back(end == never ? 0 : end - step.state.turns);
    if (par != never) chart.curve.push_back(std::max(0, par - step.state.turns));
  }
  View view{std::move(chart), {verdict(par, mistakes)}};
  if (lost)
    view.lines.push_back(say("Where there is no bar, no catch could be forced.",
                             "Donde no hay barra, no se podía forzar la captura."));
  return view;
}

Text beyond_the_table() {
  return say("This board is too large for the table of perfect play",
             "Este tablero es demasiado grande para la tabla de juego perfecto");
}

// The formula has matched the table wherever they were compared, but it is not proven, so it only suggests.
Meaning<Direction> hint_without_table(const Rules& rules, const State& state) {
  const Turns end = has_formula(rules) ? catch_turn(rules, formula(rules), state) : never;
  if (end == never) {
    return Remark{say("{}, so the best move and the turns left are not known.",
                      "{}, así que no se sabe cuál es la mejor jugada ni cuántos turnos faltan.",
                      beyond_the_table())};
  }
  const Direction best = perfect_move(rules, formula(rules), state);
  return Hint{
      say("Hint: probably {}, and {} to the catch. This board is too large to solve, so that is not known for certain.",
          "Pista: probablemente {}, y {} hasta la captura. No es seguro: el tablero es demasiado grande para resolverlo.",
          name_of(best), counted_turns(end - state.turns)),
      arrow_of(state, best, true)};
}

}  // namespace

Meaning<Direction> hint(const Rules& rules, const Oracle& oracle, const State& state) {
  if (!oracle) return hint_without_table(rules, state);
  const Turns end = catch_turn(rules, oracle, state);
  if (end == never) {
    return Hint{say("Hint: from here, no move catches a perfect robber.",
                    "Pista: desde aquí, ninguna jugada atrapa a un ladrón perfecto.")};
  }
  const Direction best = perfect_move(rules, oracle, state);
  return Hint{say("Hint: {}. Perfect play catches him in {}, counting this one.",
                  "Pista: {}. Con juego perfecto lo atrapas en {}, contando este.", name_of(best),
                  counted_turns(end - state.turns)),
              arrow_of(state, best, true)};
}

bool throws_away_the_win(const Rules& rules, const Oracle& oracle, const State& before, const State& after) {
  return oracle && catch_turn(rules, oracle, after) == never && catch_turn(rules, oracle, before) != never;
}

Review review(const Rules& rules, const Oracle& oracle, Line line) {
  const State& last = line.back().state;
  Json json{{"game", "cops"},
            {"solved", oracle != nullptr},
            {"par", nullptr},
            {"turns", last.turns},
            {"mistakes", Json::array()}};
  if (!oracle) {
    const Text apology = say("{}, so the mistakes are not known.", "{}, así que no se conocen los errores.",
                             beyond_the_table());
    return {std::move(json), {1, [&rules, &last, apology](int) {
                                return View{grid_of(rules, last), {apology}};
                              }}};
  }
  const std::vector<Mistake> mistakes = mistakes_in(rules, oracle, line);
  json["par"] = turns_json(oracle(line.front().state.position));
  json["mistakes"] = mapped(mistakes, mistake_json);
  const auto slide = [&rules, &oracle, line, mistakes](std::size_t index) {
    return index < mistakes.size() ? mistake_view(rules, mistakes, index)
                                   : progress_view(rules, oracle, line, mistakes.size());
  };
  return {std::move(json), {static_cast<int>(mistakes.size()) + 1, slide}};
}

}  // namespace recreo::cops
