#include "games/cops/coach.hpp"

#include "games/cops/formula.hpp"
#include "games/cops/picture.hpp"
#include "games/cops/robbers/lookahead.hpp"
#include "games/cops/words.hpp"
#include "text/phrases.hpp"

namespace recreo::cops {
namespace {

Text not_certain() {
  return say("This board is too large to solve, so that is not known for certain.",
             "No es seguro, porque el tablero es demasiado grande para resolverlo.");
}

// The formula has matched the table wherever they were compared, but it is not proven, so it only suggests.
Meaning<Move> hint_without_table(const Rules& rules, const State& state) {
  if (state.mover == Mover::robber) {
    const Direction way = lookahead_move(rules, state.position);
    return Hint{say("Hint: probably {}. {}", "Pista: probablemente {}. {}", name_of(way), not_certain()),
                arrow_of(state, way, true)};
  }
  const Turns end = has_formula(rules) ? catch_turn(rules, formula(rules), state) : never;
  if (end == never) {
    return Remark{say("{}, so the best move and the turns left are not known.",
                      "{}, así que no se sabe cuál es la mejor jugada ni cuántos turnos faltan.",
                      beyond_the_table())};
  }
  const Direction best = perfect_move(rules, formula(rules), state);
  return Hint{
      say("Hint: probably {}, and {} to the catch. {}", "Pista: probablemente {}, y {} hasta la captura. {}",
          name_of(best), counted_turns(end - state.turns), not_certain()),
      arrow_of(state, best, true)};
}

Text robbers_hint(Direction best, Turns end) {
  if (end == never) {
    return say("Hint: {}. Keep choosing well, and you will never be caught.",
               "Pista: {}. Si sigues eligiendo bien, nunca te atraparán.", name_of(best));
  }
  return say("Hint: {}. Against perfect cops you can last until turn {}.",
             "Pista: {}. Contra policías perfectos puedes aguantar hasta el turno {}.", name_of(best),
             whole(end));
}

}  // namespace

Meaning<Move> hint(const Rules& rules, const Oracle& oracle, const State& state) {
  if (!oracle) return hint_without_table(rules, state);
  const Turns end = catch_turn(rules, oracle, state);
  const Direction best = perfect_move(rules, oracle, state);
  if (state.mover == Mover::robber) return Hint{robbers_hint(best, end), arrow_of(state, best, true)};
  if (end == never) {
    return Hint{say("Hint: from here, no move catches a perfect robber.",
                    "Pista: desde aquí, ninguna jugada atrapa a un ladrón perfecto.")};
  }
  return Hint{say("Hint: {}. Perfect play catches him in {}, counting this one.",
                  "Pista: {}. Con juego perfecto lo atrapas en {}, incluido el actual.", name_of(best),
                  counted_turns(end - state.turns)),
              arrow_of(state, best, true)};
}

bool changes_the_winner(const Rules& rules, const Oracle& oracle, const State& before, const State& after) {
  return oracle &&
         (catch_turn(rules, oracle, after) == never) != (catch_turn(rules, oracle, before) == never);
}

}  // namespace recreo::cops
