#include <vector>

#include "games/snakes/boards.hpp"
#include "games/snakes/markov/chain.hpp"
#include "text/phrases.hpp"

namespace recreo::snakes {
namespace {

void check_range(const Text& what, int value, Range range) {
  const auto [least, most] = range;
  if (value >= least && value <= most) return;
  throw BadInput(say("{} is {}, but must be from {} to {}.", "{} es {}, pero debe ir de {} a {}.", what,
                     value, least, most));
}

// A prize, a setback or a jump.
struct SpecialSquare {
  int square = 0;
  Text name;
};

std::vector<SpecialSquare> special_squares(const Board& board) {
  std::vector<SpecialSquare> all;
  all.reserve(board.prizes.size() + board.setbacks.size() + board.jumps.size());
  for (const int square : board.prizes) all.push_back({square, say("a prize", "un premio")});
  for (const int square : board.setbacks) all.push_back({square, say("a setback", "un castigo")});
  for (const Jump& jump : board.jumps) {
    all.push_back({jump.from, say("a jump to {}", "un salto a la {}", jump.to)});
  }
  return all;
}

void check_special_squares(const Board& board) {
  std::vector<Text> seen(board.squares);
  for (const SpecialSquare& special : special_squares(board)) {
    const int square = special.square;
    if (square == board.squares) {
      throw BadInput(say("Square {} has {}, but it is the last square. Move it or remove it.",
                         "La casilla {} tiene {}, pero es la última. Muévelo o quítalo.", square,
                         special.name));
    }
    if (square < 1 || square > board.squares) {
      throw BadInput(say("Square {} has {}, but is off the board. The squares go from 1 to {}.",
                         "La casilla {} tiene {}, pero queda fuera del tablero. Las casillas van de 1 a {}.",
                         square, special.name, board.squares));
    }
    if (seen[square] == special.name) {
      throw BadInput(say("Square {} has {} twice. Keep only one.",
                         "La casilla {} tiene dos veces {}. Deja solo uno.", square, special.name));
    }
    if (!seen[square].empty()) {
      throw BadInput(
          say("Square {} has both {} and {}. Keep only one, counting those that came with the board.",
              "La casilla {} tiene a la vez {} y {}. Deja solo uno, contando los que ya traía el tablero.",
              square, seen[square], special.name));
    }
    seen[square] = special.name;
  }
}

void check_jump_ends(const Board& board) {
  for (const Jump& jump : board.jumps) {
    if (jump.to >= 1 && jump.to <= board.squares) continue;
    throw BadInput(say("The jump from {} to {} goes off the board. The squares go from 1 to {}.",
                       "El salto de la casilla {} a la {} se sale del tablero. Las casillas van de 1 a {}.",
                       jump.from, jump.to, board.squares));
  }
}

void check_no_loop(const Rules& rules) {
  if (!rules.loop()) return;
  constexpr std::size_t most_shown = 8;
  std::vector<Text> squares =
      mapped(rules.jumps_from(*rules.loop()), [](Jump jump) { return whole(jump.from); });
  if (squares.size() > most_shown) {
    squares.resize(most_shown);
    squares.back() = verbatim("…");
  }
  squares.push_back(squares.front());
  throw BadInput(
      say("The jumps make a loop that never ends: {}. Change one of them, or play without chained jumps.",
          "Los saltos forman un ciclo sin fin: {}. Cambia uno de ellos o juega sin saltos encadenados.",
          joined(squares, " → ")));
}

void check_no_trap(const Rules& rules) {
  const Chain chain(rules);
  const std::vector<int> reachable = chain.reachable_from({chain.start()});
  const std::vector<bool> can_finish = chain.can_finish();
  // The highest such square is the one next to whatever blocks the way.
  for (auto square = reachable.rbegin(); square != reachable.rend(); ++square) {
    if (can_finish[*square]) continue;
    throw BadInput(say(
        "A player can get to square {}, and from there can never reach the goal. Remove a snake or a setback "
        "that blocks the way.",
        "Un jugador puede llegar a la casilla {}, y desde ahí nunca alcanza la meta. Quita una serpiente o un "
        "castigo que cierre el paso.",
        *square));
  }
}

}  // namespace

void check_board(const Board& board) {
  check_range(say("The number of squares", "El número de casillas"), board.squares, setting::squares.range);
  check_range(say("The starting square", "La casilla de salida"), board.start, {0, board.squares - 1});
  check_range(say("The step", "El paso"), board.step, setting::step.range);
  check_range(say("The step of a setback", "El paso del castigo"), board.step_back(), setting::step.range);
  check_special_squares(board);
  check_jump_ends(board);
  const Rules rules(board);
  check_no_loop(rules);
  check_no_trap(rules);
}

std::vector<BoardNote> board_notes(const Board& board) {
  const Rules rules(board);
  std::vector<Text> names(board.squares);
  for (const SpecialSquare& special : special_squares(board)) names[special.square] = special.name;
  const Text outcome = board.chain ? say("The player takes both.", "El jugador hace los dos movimientos.")
                                   : say("The player stays there, because jumps do not chain.",
                                         "El jugador se queda ahí, porque los saltos no se encadenan.");
  std::vector<BoardNote> notes;
  for (int square = 1; square < board.squares; ++square) {
    const int to = rules.one_jump(square).value_or(square);
    if (to == square || !rules.one_jump(to)) continue;
    notes.push_back(
        {{square, to},
         say("Square {} sends a player to square {}, which has {}. {}",
             "La casilla {} lleva a la casilla {}, que tiene {}. {}", square, to, names[to], outcome)});
  }
  return notes;
}

}  // namespace recreo::snakes
