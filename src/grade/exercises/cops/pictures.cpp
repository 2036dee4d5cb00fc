// The checks on single pictures: `start`, `matrix` and `possible_moves`.
#include <algorithm>

#include "games/cops/words.hpp"
#include "grade/comparing/seeding.hpp"
#include "grade/exercises/cops/judges.hpp"
#include "text/phrases.hpp"

namespace recreo::grade::cops_exam {
namespace {

using cops::name_of;

constexpr std::size_t enough_starts = 10;

Text shown_number(double value) {
  return decimal(value, value == static_cast<int>(std::clamp(value, -1e6, 1e6)) ? 0 : 2);
}

std::vector<Cell> free_neighbours(const PlayedGame& game, const Position& position, int cop) {
  std::vector<Cell> cells;
  for (const Direction direction : cops::compass) {
    if (is_free(game.opening.size.rules(), position, key_for("", cop, direction)))
      cells.push_back(cops::moved(position.cops[cop], direction));
  }
  return cells;
}

void judge_one_start(ExamLog& log, const PlayedGame& game) {
  const Matrix& matrix = game.matrix(*game.first_picture);
  const auto fail = [&](const Text& mistake, const Text& fault) {
    log.fail_at("start", game, *game.first_picture, mistake, fault);
  };
  if (game.start) {
    for (int cop = 0; cop < game.opening.size.cops; ++cop) {
      if (cops::manhattan(game.start->cops[cop], game.start->robber) > 1) continue;
      fail(say("the robber can start next to a cop", "el ladrón puede empezar junto a un policía"),
           say("the robber starts on {}, one step from {} on {}.",
               "el ladrón empieza en {}, a un paso de donde está {}, {}.", name_of(game.start->robber),
               cop_named(game, cop), name_of(game.start->cops[cop])));
    }
    return;
  }
  const Palette& palette = log.palette;
  for (const double value : {palette.robber, palette.cops[0], palette.cops[game.opening.size.cops - 1]}) {
    const std::vector<Cell> cells = cells_with(matrix, value);
    if (cells.size() == 1 && !game.opening.size.rules().board.contains(cells[0])) {
      fail(say("a piece can start off the board", "una pieza puede empezar fuera del tablero"),
           say("a piece starts on {}, which is off the board.",
               "una pieza empieza en {}, que queda fuera del tablero.", name_of(cells[0])));
    } else if (cells.empty() && !log.hides_pieces) {
      fail(say("two pieces can start on one cell", "dos piezas pueden empezar en la misma casilla"),
           say("one of the pieces is missing from this start, as another is on its cell or next to it.",
               "en este inicio falta una pieza, porque hay otra en su casilla o junto a ella."));
    }
  }
}

void judge_palette(ExamLog& log, const PlayedGame& game) {
  const std::array<Text, 5> names{say("cop 1", "el policía 1"), say("cop 2", "el policía 2"),
                                  say("the robber", "el ladrón"), say("an empty cell", "una casilla vacía"),
                                  say("a possible move", "una jugada posible")};
  const auto right = Palette{}.values();
  const auto found = log.palette.values();
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (found[i] == right[i]) continue;
    log.fail_at(
        i + 1 < names.size() ? "matrix" : "possible_moves", game, *game.first_picture,
        say("{} has the wrong value", "{} tiene un valor incorrecto", names[i]),
        say("{} is {} in your matrix, and should be {}.", "{} vale {} en tu matriz, y debería valer {}.",
            names[i], shown_number(found[i]), shown_number(right[i])));
  }
}

void judge_cells(ExamLog& log, const PlayedGame& game, const Snapshot& snapshot) {
  const Matrix& matrix = game.matrix(snapshot.picture);
  const auto values = log.palette.values();
  const std::array pieces{snapshot.position.cops[0], snapshot.position.cops[1], snapshot.position.robber};
  for (const Cell cell : game.opening.size.rules().board.floor()) {
    const double value = value_at(matrix, cell).value_or(log.palette.empty);
    bool is_in_place = value == log.palette.empty || value == log.palette.reachable;
    for (std::size_t piece = 0; piece < pieces.size(); ++piece)
      is_in_place = is_in_place || (values[piece] == value && pieces[piece] == cell);
    if (!has_item(values, value)) {
      log.fail_at("matrix", game, snapshot.picture,
                  say("the matrix has the wrong values", "la matriz tiene valores incorrectos"),
                  say("cell {} is {}, which stands for nothing.",
                      "la casilla {} vale {}, que no representa nada.", name_of(cell), shown_number(value)));
    } else if (!is_in_place) {
      log.fail_at("matrix", game, snapshot.picture,
                  say("a piece is drawn where it is not", "dibuja una pieza donde no está"),
                  say("cell {} shows a piece that is not there.",
                      "la casilla {} muestra una pieza que no está ahí.", name_of(cell)));
    }
  }
}

// Whether cop 2 was also asked under that picture, which must then mark his moves too.
bool serves_both_cops(const PlayedGame& game, std::size_t snapshot) {
  if (game.snapshots[snapshot].cop != 0 || snapshot + 1 == game.snapshots.size() ||
      game.snapshots[snapshot + 1].cop != 0)
    return false;
  const std::size_t picture = game.snapshots[snapshot].picture;
  const auto turn = std::find_if(game.turns.begin(), game.turns.end(),
                                 [&](const Turn& one) { return one.picture == picture; });
  return game.last_picture(turn->last_answer) == picture;
}

void judge_marks(ExamLog& log, const PlayedGame& game, const Snapshot& snapshot, bool serves_both) {
  const Matrix& matrix = game.matrix(snapshot.picture);
  const std::vector<Cell> marks = cells_with(matrix, log.palette.reachable);
  const std::vector<Cell> own = free_neighbours(game, snapshot.position, snapshot.cop);
  const std::vector<Cell> all =
      game.opening.size.cops == 1 ? own : own + free_neighbours(game, snapshot.position, 1 - snapshot.cop);
  const auto fail = [&](const Text& mistake, const Text& fault) {
    log.fail_at("possible_moves", game, snapshot.picture, mistake, fault);
  };
  for (const Cell cell : marks) {
    if (cell == snapshot.position.robber || has_item(snapshot.position.cops, cell)) {
      log.hides_pieces = true;
      fail(say("a 60 covers a piece", "un 60 tapa una pieza"),
           say("the 60 on {} covers a piece.", "el 60 de {} tapa una pieza.", name_of(cell)));
    } else if (!has_item(all, cell)) {
      fail(say("a 60 is on a cell that no cop can reach", "hay un 60 donde ningún policía puede ir"),
           say("there is a 60 on {}, where no cop can move.",
               "hay un 60 en {}, adonde no puede ir ningún policía.", name_of(cell)));
    }
  }
  for (const Cell cell : serves_both ? all : own) {
    if (value_at(matrix, cell) != log.palette.empty) continue;
    fail(say("a possible move is not marked with 60", "una jugada posible no está marcada con 60"),
         say("a cop can move to {}, which is not marked with 60.",
             "un policía puede ir a {}, que no está marcada con 60.", name_of(cell)));
  }
}

}  // namespace

void judge_start(ExamLog& log) {
  std::vector<const PlayedGame*> seen = log.games_where(&PlayedGame::start);
  for (const PlayedGame& game : log.games) {
    const auto is_alike = [&](const PlayedGame* other) { return other->opening.size == game.opening.size; };
    // If no start of this size could be read, the fault is the matrix's and not the start's.
    if (!has_any(seen, is_alike)) continue;
    if (game.first_picture) judge_one_start(log, game);
    if (!game.first_picture && game.has_trouble() && !fails_at_a_mark(game)) log.blame("start", game);
  }
  if (seen.size() < enough_starts) return;
  std::erase_if(
      seen, [first = seen[0]](const PlayedGame* game) { return game->opening.size != first->opening.size; });
  for (const cops::Mover mover :
       cops::cops_of(seen[0]->opening.size.rules()) + std::vector{cops::Mover::robber}) {
    const Cell cell = cops::cell_of(*seen[0]->start, mover);
    if (has_any(seen, [&](const PlayedGame* game) { return cops::cell_of(*game->start, mover) != cell; }))
      continue;
    log.fail_at("start", *seen[0], *seen[0]->first_picture,
                say("a piece is not placed at random", "una pieza no se coloca al azar"),
                say("whatever the random numbers are, one piece starts on {}.",
                    "salga lo que salga, una pieza empieza en {}.", name_of(cell)));
  }
  fail_if_always_the_same("start", mapped(seen, [](const PlayedGame* game) { return &game->trace; }),
                          log.checklist);
  log.checklist.pass("start");
}

void judge_matrix(ExamLog& log) {
  bool has_looked = false;
  log.hides_pieces = log.palette.cops[0] == log.palette.empty;
  for (const PlayedGame& game : log.games) {
    if (game.start && !has_looked) judge_palette(log, game);
    has_looked = has_looked || !game.snapshots.empty();
    for (const Snapshot& snapshot : game.snapshots) judge_cells(log, game, snapshot);
    if (game.snapshots.size() < 3) continue;
    const int open = game.matrix(game.snapshots.back().picture).canvas.open;
    if (open <= game.matrix(game.snapshots[1].picture).canvas.open) continue;
    log.fail_at("matrix", game, game.snapshots.back().picture,
                say("each move opens another figure", "cada jugada abre otra figura"),
                say("after {} there are {} figures open, and the game should stay on one.",
                    "tras {} hay {} figuras abiertas, y el juego debería seguir en una.",
                    counted_turns(std::ssize(game.turns)), open));
  }
  if (has_looked) log.checklist.pass("matrix");
}

void judge_possible_moves(ExamLog& log) {
  std::size_t snapshots = 0;
  const bool has_marks = has_any(log.games, [&](const PlayedGame& game) {
    return has_any(game.pictures,
                   [&](const auto& one) { return has_item(one.second.values, log.palette.reachable); });
  });
  for (const PlayedGame& game : log.games) {
    if (fails_at_a_mark(game) && !game.ends_with(TurnInput::Kind::illegal)) log.blame("possible_moves", game);
    if (!has_marks && !game.snapshots.empty() && log.checklist.is_open("possible_moves")) {
      const std::size_t picture = game.snapshots[0].picture;
      log.checklist.fail("possible_moves",
                         say("the possible moves are not marked", "no marca las jugadas posibles"),
                         not_there_yet(say("give the value 60 to the cells that a cop may move to.",
                                           "da el valor 60 a las casillas a las que puede ir un policía.")),
                         {grid_of(game.matrix(picture), log.palette,
                                  say("What your program shows", "Lo que muestra tu programa"))},
                         case_of(game, picture));
    }
    for (std::size_t i = 0; i < game.snapshots.size(); ++i, ++snapshots) {
      judge_marks(log, game, game.snapshots[i], serves_both_cops(game, i));
    }
  }
  if (snapshots > enough_starts) log.checklist.pass("possible_moves");
}

}  // namespace recreo::grade::cops_exam
