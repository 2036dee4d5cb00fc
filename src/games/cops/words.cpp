#include "games/cops/words.hpp"

#include "text/phrases.hpp"

namespace recreo::cops {

Text game_title() { return say("Cops and Robber", "Policía-Ladrón"); }

const Text& name_of(Direction direction) {
  static const std::array names{say("north", "norte"), say("south", "sur"), say("east", "este"),
                                say("west", "oeste"), say("wait", "esperar")};
  return names[static_cast<int>(direction)];
}

Text name_of(Level level) {
  switch (level) {
    case Level::perfect: return say("perfect", "perfecto");
    case Level::lookahead: return say("good, but not perfect", "bueno, pero no perfecto");
    case Level::greedy: return say("greedy", "impulsivo");
    case Level::random: break;
  }
  return say("random", "al azar");
}

Text name_of(Cell cell) { return say("({},{})", "({},{})", cell.row, cell.col); }

Text label_of(Mover mover) {
  return mover == Mover::robber ? say("Robber", "Ladrón") : say("Cop {}", "Policía {}", number_of(mover));
}

Text cops_label(const Rules& rules) {
  return rules.cops == 1 ? say("Cop", "Policía") : say("Cops", "Policías");
}

Text played_by(const Text& piece, const Text& player) {
  return player.empty() ? piece : say("{} ({})", "{} ({})", piece, player);
}

Text beyond_the_table() {
  return say("This board is too large for the table of perfect play",
             "Este tablero es demasiado grande para la tabla de juego perfecto");
}

Text name_of(const Rules& rules, Mover mover) {
  if (mover == Mover::robber) return say("The robber", "El ladrón");
  return rules.cops == 1 ? say("The cop", "El policía") : say("Cop {}", "El policía {}", number_of(mover));
}

Text describe(const Rules& rules) {
  const Board& board = rules.board;
  return joined({board.is_open() ? say("{}×{} board", "tablero de {}×{}", board.rows(), board.cols())
                                 : say("{}×{} map", "mapa de {}×{}", board.rows(), board.cols()),
                 counted(rules.cops, say("cop", "policía"), say("cops", "policías")),
                 rules.wait ? say("waiting allowed", "se puede esperar") : Text{}},
                ", ");
}

Text explain(const Rules& rules, const State& state, Direction move, Obstacle obstacle) {
  const Text who = name_of(rules, state.mover);
  const auto cannot_go = [&](const Text& reason) {
    return say("{} cannot go {}: {}.", "{} no puede ir al {}: {}.", who, name_of(move), reason);
  };
  switch (obstacle) {
    case Obstacle::edge:
      return cannot_go(say("that is off the edge of the board", "ahí está el borde del tablero"));
    case Obstacle::wall: return cannot_go(say("there is a wall", "hay un muro"));
    case Obstacle::cop:
      return cannot_go(
          say("he would collide with cop {}", "chocaría con el policía {}",
              moved(cell_of(state.position, state.mover), move) == state.position.cops[0] ? 1 : 2));
    case Obstacle::must_move: break;
  }
  return say("{} must move: this game does not allow waiting.",
             "{} debe moverse: en esta partida no se puede esperar.", who);
}

std::vector<Text> letters_of(Direction direction) {
  const auto initial = [&](Language language) { return name_of(direction).in(language).substr(0, 1); };
  return {{initial(Language::spanish), initial(Language::spanish)},
          {initial(Language::english), initial(Language::spanish)}};
}

std::optional<Direction> direction_typed(std::string_view typed, Language language) {
  for (const Direction direction : compass) {
    for (const Text& letter : letters_of(direction)) {
      if (typed == letter.in(language)) return direction;
    }
    if (name_of(direction).is_spelled(typed)) return direction;
  }
  if (name_of(Direction::wait).is_spelled(typed)) return Direction::wait;
  return std::nullopt;
}

}  // namespace recreo::cops
