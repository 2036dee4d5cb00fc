#include <algorithm>

#include "games/cops/game.hpp"
#include "games/cops/picture.hpp"
#include "games/cops/words.hpp"
#include "scene/layout.hpp"
#include "text/phrases.hpp"

namespace recreo::cops {
namespace {

Text commands(const Rules& rules) {
  return joined({say("n (north), s (south), e (east), w (west)", "n (norte), s (sur), e (este), o (oeste)"),
                 rules.wait ? name_of(Direction::wait) : Text{},
                 say("hint, undo, or q to quit", "pista, deshacer o q para salir")},
                ", ");
}

Text parity_warning(const Rules& rules, const Position& position) {
  const auto cops = position.cops_in_play();
  const bool has_catcher =
      std::any_of(cops.begin(), cops.end(), [&](Cell cop) { return is_catcher(cop, position.robber); });
  if (has_catcher || rules.wait || !rules.board.is_open() || rules.board.is_line()) return {};
  if (rules.cops == 1) {
    return say("A lone cop at an even distance can never catch the robber.",
               "Un policía solo, a un número par de pasos, nunca puede atrapar al ladrón.");
  }
  return say("Both cops are at an even distance: you win only by boxing him into a corner.",
             "Ambos policías están a un número par de pasos: solo ganas encerrándolo en una esquina.");
}

Text tell_move(const Rules& rules, const State& before, Direction move) {
  const Text who = name_of(rules, before.mover);
  if (move != Direction::wait) return say("{} goes {}.", "{} va al {}.", who, name_of(move));
  if (legal_moves(rules, before).size() > 1) return say("{} waits.", "{} espera.", who);
  return say("{} has no move, and stays.", "{} no tiene salida y se queda quieto.", who);
}

}  // namespace

Text Game::mover(const State& state) const { return label_of(state.mover); }

std::vector<Control> Game::controls() const {
  const auto control = [](Direction way, Key key, Spot place) {
    return Control{name_of(way).key(), name_of(way), key, letters_of(way), place};
  };
  std::vector<Control> list{
      control(Direction::north, Key::up, {0, 1}), control(Direction::west, Key::left, {1, 0}),
      control(Direction::south, Key::down, {1, 1}), control(Direction::east, Key::right, {1, 2})};
  const Text& wait = name_of(Direction::wait);
  if (rules_.wait) list.push_back({wait.key(), wait, {}, {verbatim(".")}, {0, 2}});
  return list;
}

Text Game::prompt(const State& state) const {
  return say("Cop {} (n, s, e, w{}, q, ?): ", "Policía {} (n, s, e, o{}, q, ?): ", number_of(state.mover),
             rules_.wait ? say(", wait", ", esperar") : Text{});
}

Meaning<Direction> Game::interpret(const State& state, std::string_view typed, Language language) const {
  if (typed == "?") return Remark{say("Type {}.", "Escribe {}.", commands(rules_))};
  if (typed == "hint" || typed == "pista") return hint(rules_, oracle_, state);
  if (typed == too_early_for_cop2 && rules_.cops == 2 && state.mover == Mover::cop1) {
    return Refusal{say("Cop 1 moves first. Choose a cell next to him.",
                       "Primero se mueve el policía 1. Elige una casilla junto a él.")};
  }
  const std::optional<Direction> move = direction_typed(typed, language);
  if (!move) {
    const Text unknown =
        typed.empty() ? Text{} : say("{} is not a move.", "{} no es una jugada.", quote(typed));
    return Refusal{joined({unknown, say("Type {}.", "Escribe {}.", commands(rules_))}, " ")};
  }
  if (const auto in_the_way = obstacle(rules_, state, *move))
    return Refusal{explain(rules_, state, *move, *in_the_way)};
  return *move;
}

std::vector<Text> Game::opening() const {
  const Text parity = parity_warning(rules_, start_);
  std::vector<Text> told;
  if (!par_) {
    told.push_back(say("This board is too large to solve, so the robber is not perfect.",
                       "Este tablero es demasiado grande para resolverlo: el ladrón no es perfecto."));
  } else if (*par_ != never) {
    told.push_back(say("Catch the robber! Perfect play needs {}.",
                       "¡Atrapa al ladrón! El juego perfecto necesita {}.", counted_turns(*par_)));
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
  std::vector<Text> told{tell_move(rules_, before, move)};
  if (throws_away_the_win(rules_, oracle_, before, after)) {
    told.push_back(say("That throws away the win! You can undo it.",
                       "¡Así se pierde la victoria! Puedes deshacer la jugada."));
  }
  return told;
}

std::vector<Text> Game::status(Line line) const {
  const Text par = !par_            ? say("unknown", "desconocido")
                   : *par_ == never ? say("cannot be won", "no se puede ganar")
                                    : whole(*par_);
  return {say("Turns: {}", "Turnos: {}", whole(line.back().state.turns)), say("Par: {}", "Par: {}", par),
          say("Robber: {}", "Ladrón: {}", name_of(level_))};
}

Grid Game::grid(Line line) const { return grid_of(rules_, line.back().state); }

Drawing Game::drawing(Line /*line*/, const Grid& grid, Language language) const {
  return draw(grid, language);
}

}  // namespace recreo::cops
