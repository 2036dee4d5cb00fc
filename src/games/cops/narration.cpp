// What the players are told at the start and after each move.
#include <algorithm>

#include "games/cops/coach.hpp"
#include "games/cops/game.hpp"
#include "games/cops/words.hpp"
#include "text/phrases.hpp"

namespace recreo::cops {
namespace {

Text parity_warning(const Rules& rules, const Position& position) {
  const bool has_catcher =
      has_any(position.cops_in_play(), [&](Cell cop) { return is_catcher(cop, position.robber); });
  if (has_catcher || rules.wait || !rules.board.is_open() || rules.board.is_line()) return {};
  if (rules.cops == 1) {
    return say("A lone cop at an even distance can never catch the robber.",
               "Un policía solo, a un número par de pasos, nunca puede atrapar al ladrón.");
  }
  return say("Both cops are at an even distance: they win only by boxing him into a corner.",
             "Ambos policías están a un número par de pasos: solo ganan encerrándolo en una esquina.");
}

Text too_large(const Players& players) {
  const bool cops = !players.is_person(Mover::cop1);
  const bool robber = players.has_built_in_robber();
  return say("This board is too large to solve, so {}.",
             "Este tablero es demasiado grande para resolverlo, así que {}.",
             cops && robber ? say("neither side is perfect", "ningún bando es perfecto")
             : cops         ? say("the cops are not perfect", "los policías no son perfectos")
             : robber       ? say("the robber is not perfect", "el ladrón no es perfecto")
                            : say("par is not known", "no se conoce el objetivo"));
}

// The player's goal, and what "par" means.
Text aim_of(Sides sides, Turns par) {
  const Text call = sides == Sides::cops     ? say("Catch the robber!", "¡Atrapa al ladrón!")
                    : sides == Sides::robber ? say("You are the robber. Can you last until par?",
                                                   "Eres el ladrón. ¿Aguantas hasta el objetivo?")
                                             : Text{};
  return joined(
      {call, say("Par is {}: the length of the game when both sides play perfectly.",
                 "El objetivo es de {}: lo que dura la partida si los dos bandos juegan a la perfección.",
                 counted_turns(par))},
      " ");
}

Text tell_move(const Rules& rules, const State& before, Direction move) {
  const Text who = name_of(rules, before.mover);
  if (move != Direction::wait) return say("{} goes {}.", "{} va al {}.", who, name_of(move));
  if (legal_moves(rules, before).size() > 1) return say("{} waits.", "{} espera.", who);
  return say("{} has no move, and stays.", "{} no tiene salida y se queda quieto.", who);
}

Text tell_winner_changed(const Players& players, Mover mover) {
  if (mover == Mover::robber) {
    return players.is_person(mover)
               ? say("Now the cops can force a catch! You can undo that move.",
                     "¡Ahora los policías pueden forzar la captura! Puedes deshacer la jugada.")
               : say("The robber made a mistake: now the catch can be forced.",
                     "El ladrón se equivocó: ahora se puede forzar la captura.");
  }
  if (players.is_person(Mover::robber)) {
    return say("The robber can no longer be caught, unless he makes a mistake.",
               "Ya no se puede atrapar al ladrón, a menos que se equivoque.");
  }
  if (players.has_perfect_robber())
    return say("That throws away the win! You can undo it.",
               "¡Con esa jugada ya no puedes ganar! Puedes deshacerla.");
  return say("A perfect robber would now get away. You can undo that move.",
             "Ahora un ladrón perfecto se escaparía. Puedes deshacer la jugada.");
}

// The first puzzle teaches the game itself.
Text next_lesson(const Position& position) {
  if (manhattan(position.cops[0], position.robber) == 1)
    return say("He is next to you. Step onto him to catch him!",
               "Lo tienes al lado. ¡Pisa su casilla para atraparlo!");
  return say(
      "He has room to run. Push him toward a corner, or take the move back with undo. A hint shows the way.",
      "Tiene sitio para correr. Empújalo hacia una esquina, o vuelve atrás con deshacer. Una pista te muestra el camino.");
}

}  // namespace

std::vector<Text> Game::opening() const {
  if (puzzle_ != nullptr) return {aim_of(players_.sides, *par_), puzzle_->lesson};
  const Text parity = parity_warning(rules_, start_);
  std::vector<Text> told;
  if (!par_) {
    told.push_back(too_large(players_));
  } else if (*par_ != never) {
    told.push_back(aim_of(players_.sides, *par_));
  } else if (players_.is_person(Mover::robber)) {
    told.push_back(say("From this start the robber can never be caught, unless he makes a mistake.",
                       "Desde este inicio nunca se puede atrapar al ladrón, a menos que se equivoque."));
  } else if (parity.empty()) {
    told.push_back(say("This start cannot be won against a perfect robber.",
                       "Este inicio no se puede ganar contra un ladrón perfecto."));
  }
  if (!parity.empty()) told.push_back(parity);
  return told;
}

std::vector<Text> Game::narrate(Line line) const {
  if (line.size() == 1) return opening();
  const State& before = line[line.size() - 2].state;
  const auto& [move, after] = line.back();
  if (is_over(after))
    return {say("{} catches the robber!", "¡{} atrapa al ladrón!", name_of(rules_, before.mover))};
  std::vector<Text> told{tell_move(rules_, before, move.way)};
  if (changes_the_winner(rules_, oracle_, before, after))
    told.push_back(tell_winner_changed(players_, before.mover));
  if (puzzle_ == &puzzles().front() && before.mover == Mover::robber)
    told.push_back(next_lesson(after.position));
  return told;
}

}  // namespace recreo::cops
