#include "games/cops/coach.hpp"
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

}  // namespace

Text Game::mover(const State& state) const {
  return joined({players_.name(state.mover), label_of(state.mover)}, " · ");
}

std::vector<Control> Game::controls() const {
  if (players_.sides == Sides::nobody) return {};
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
  return say("{} (n, s, e, w{}, q, ?): ", "{} (n, s, e, o{}, q, ?): ", mover(state),
             rules_.wait ? say(", wait", ", esperar") : Text{});
}

Meaning<Move> Game::interpret(const State& state, std::string_view typed, Language language) const {
  if (typed == "?") {
    return Remark{say(
        "Type {}. At a terminal, the arrow keys move too, and h and u stand for hint and undo.",
        "Escribe {}. En una terminal también puedes usar las flechas, p para pedir una pista y d para deshacer.",
        commands(rules_))};
  }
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
  return Move{*move};
}

std::vector<std::vector<Text>> Game::player_rows(Line line) const {
  const Players players = players_in(line);
  const bool alone = rules_.cops == 1;
  const Text perfect = alone ? name_of(Level::perfect) : say("perfect", "perfectos");
  const Text imperfect =
      alone ? say("not perfect", "no es perfecto") : say("not perfect", "no son perfectos");
  const Text cops = players.is_person(Mover::cop1) ? players.name(Mover::cop1)
                    : lacks_table(line)            ? imperfect
                                                   : perfect;
  const Text robber = players.is_person(Mover::robber) ? players.name(Mover::robber)
                      : players.program.empty()        ? name_of(players.level)
                                                       : verbatim(players.program);
  std::vector<std::vector<Text>> rows;
  if (!cops.empty()) rows.push_back({cops_label(rules_), cops});
  if (!robber.empty()) rows.push_back({label_of(Mover::robber), robber});
  return rows;
}

std::vector<Text> Game::status(Line line) const {
  const Text hopeless = players_.sides == Sides::cops ? say("cannot be won", "no se puede ganar")
                                                      : say("no forced catch", "no hay captura segura");
  const Text par = !par_ ? say("unknown", "desconocido") : *par_ == never ? hopeless : whole(*par_);
  return std::vector{say("Turns: {}", "Turnos: {}", whole(line.back().state.turns)),
                     say("Par: {}", "Objetivo: {}", par)} +
         mapped(player_rows(line), [](const std::vector<Text>& row) { return joined(row, ": "); });
}

Grid Game::grid(Line line) const {
  const State& state = line.back().state;
  Grid grid = grid_of(rules_, state, look_, players_.sides);
  if (puzzle_ != nullptr)
    grid.title =
        say("Puzzle {}, {}: {}", "Reto {}, {}: {}", puzzle_->number, puzzle_->title, moment_of(state));
  return grid;
}

Drawing Game::drawing(Line /*line*/, const Grid& grid, Language language) const {
  return draw(grid, language);
}

}  // namespace recreo::cops
