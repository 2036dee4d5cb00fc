#include "front/wasm/board_editor.hpp"

#include <algorithm>
#include <array>

#include "front/wasm/close_up.hpp"
#include "front/wasm/to_json.hpp"
#include "games/snakes/board_file.hpp"
#include "games/snakes/boards.hpp"
#include "games/snakes/game.hpp"
#include "games/snakes/picture.hpp"
#include "text/phrases.hpp"

namespace recreo::wasm {
namespace {

using snakes::Board;
using snakes::Jump;

void clear_square(Board& board, int square) {
  std::erase(board.prizes, square);
  std::erase(board.setbacks, square);
  std::erase_if(board.jumps, [&](Jump jump) { return jump.from == square; });
}

void toggle_square(Board& board, std::vector<int>& marked, int square) {
  const bool was_marked = std::erase(marked, square) > 0;
  clear_square(board, square);
  if (!was_marked) marked.push_back(square);
}

// Whatever starts on the square, or else the end of a jump that arrives there.
int& piece_on(Board& board, int square) {
  std::vector<int*> ends;
  ends.reserve(board.prizes.size() + board.setbacks.size() + 2 * board.jumps.size());
  for (int& prize : board.prizes) ends.push_back(&prize);
  for (int& setback : board.setbacks) ends.push_back(&setback);
  for (Jump& jump : board.jumps) ends.push_back(&jump.from);
  for (Jump& jump : board.jumps) ends.push_back(&jump.to);
  for (int* const end : ends) {
    if (*end == square) return *end;
  }
  throw BadInput(say("Square {} has no prize, setback, ladder or snake.",
                     "La casilla {} no tiene premio, castigo, escalera ni serpiente.", square));
}

// Moves the piece to square 0, where no other can be, and then removes whatever starts or ends there.
void erase_piece(Board& board, int square) {
  piece_on(board, square) = 0;
  clear_square(board, 0);
  std::erase_if(board.jumps, [](Jump jump) { return jump.to == 0; });
}

Settings::Values edit_board(const Settings& settings, const Edit& edit) {
  Board board = snakes::board_from(settings);
  if (edit.places.empty()) return board_values(board);
  const Setting& size = snakes::setting::squares;
  if (edit.tool == size.key()) {
    snakes::resize(board, static_cast<int>(parse_whole(edit.places.front(), size.range, size.key())));
    snakes::check_board(board);
    return board_values(board);
  }
  const auto square = [&](const std::string& place) {
    return static_cast<int>(parse_whole(place, {1, board.squares}));
  };
  const int at = square(edit.places.front());
  const int to = square(edit.places.back());
  if (edit.tool == "prize") toggle_square(board, board.prizes, at);
  if (edit.tool == "setback") toggle_square(board, board.setbacks, at);
  if (edit.tool == "erase") erase_piece(board, at);
  if (edit.tool == "move") piece_on(board, at) = to;
  if (edit.tool == "jump") {
    clear_square(board, at);
    board.jumps.push_back({at, to});
  }
  if (has_item(board.jumps, Jump{to, to})) {
    throw BadInput(say("A ladder or a snake needs two different squares.",
                       "Una escalera o una serpiente necesita dos casillas distintas."));
  }
  snakes::check_board(board);
  return board_values(board);
}

BoardView board_view(const Settings& settings, std::optional<Spot> middle) {
  const Board board = snakes::board_from(settings);
  const snakes::Rules rules(board);
  Grid grid = snakes::board_grid(rules);
  grid.title = say("A board of {} squares", "Un tablero de {} casillas", whole(board.squares));
  for (int square = 1; square <= board.squares; ++square)
    grid.at(snakes::spot_of(board, square)).answer = std::to_string(square);
  const std::vector<snakes::Link> links = snakes::links_of(rules);
  Json figure =
      figure_json([&](Language language) { return snakes::draw_race(grid, links, {}, false, language); }, {});
  figure["closeUp"] = race_close_up_json(grid, middle.value_or(grid.focus), links, false);
  return {std::move(figure), mapped(snakes::board_notes(board), &snakes::BoardNote::text)};
}

Solved solve_board(const Settings& settings) {
  Solved solved{snakes::Game::about().solve.run(settings, {})};
  if (const Json& mean = solved.findings.json["solo"]["mean"]; mean.is_number()) {
    solved.gist = say("One player needs {} throws on average.", "Un jugador necesita {} tiradas en promedio.",
                      decimal(mean.get<double>(), 2));
  }
  return solved;
}

// Those that are not the usual ones.
Text rules_in_words(const Board& board) {
  const Board usual;
  const std::array finishes{Text{}, say("pass the goal", "pasar la meta"),
                            say("exact throw", "tirada exacta"), say("bounce back", "con rebote")};
  return joined(
      {board.start == usual.start ? Text{} : say("from square {}", "desde la casilla {}", board.start),
       board.step == usual.step ? Text{} : say("step {}", "paso {}", board.step),
       board.setback_step ? say("setback step {}", "paso del castigo {}", *board.setback_step) : Text{},
       finishes[static_cast<int>(board.finish)],
       board.six_again ? say("six throws again", "el seis repite") : Text{},
       board.chain ? say("chained jumps", "saltos encadenados") : Text{}},
      ", ");
}

// Numbers, strings and lists are written alike in JSON and in TOML.
std::string board_toml(const Settings& settings) {
  const Json board = snakes::board_json(snakes::board_from(settings));
  std::string toml;
  for (const auto& item : board.items()) toml += item.key() + " = " + dump_json(item.value()) + '\n';
  return toml;
}

Settings::Values board_in_file(std::string_view text) {
  const Board board = snakes::parse_board(text);
  snakes::check_board(board);
  return board_values(board);
}

}  // namespace

bool has_board(const About& about) { return &about == &snakes::Game::about(); }

const Editor& board_editor() {
  static const Editor editor{
      say("Edit and odds", "Editar y calcular"),
      {{"prize", say("Prize", "Premio"),
        say("Tap a square to give it a prize, or to take its prize away.",
            "Toca una casilla para ponerle un premio o para quitárselo.")},
       {"setback", say("Setback", "Castigo"),
        say("Tap a square to give it a setback, or to take its setback away.",
            "Toca una casilla para ponerle un castigo o para quitárselo.")},
       {"jump", say("Ladder or snake", "Escalera o serpiente"),
        say("Tap the square where the ladder or the snake begins.",
            "Toca la casilla donde empieza la escalera o la serpiente."),
        say("Now tap where it ends: higher for a ladder, lower for a snake.",
            "Ahora toca dónde termina: más arriba si es escalera, más abajo si es serpiente.")},
       {"move", say("Move", "Mover"),
        say("Tap a prize, a setback, or either end of a ladder or a snake.",
            "Toca un premio, un castigo o un extremo de una escalera o de una serpiente."),
        say("Now tap the square to move it to.", "Ahora toca la casilla a la que quieres moverlo.")},
       {"erase", say("Erase", "Borrar"),
        say("Tap a prize, a setback, a ladder's end or a snake's end to remove it.",
            "Toca un premio, un castigo o un extremo de una escalera o de una serpiente para quitarlo.")}},
      "board.toml",
      board_values,
      [](const Settings& settings) { return board_in_words(snakes::board_from(settings)); },
      board_view,
      edit_board,
      solve_board,
      board_toml,
      board_in_file};
  return editor;
}

Text board_in_words(const Board& board) {
  for (const Choice& choice : snakes::setting::board.choices) {
    const Settings chosen(Settings::Values{{snakes::setting::board.key(), choice.name.key()}});
    if (board_values(chosen) == board_values(board)) return choice.label;
  }
  const auto some = [](std::ptrdiff_t count, const Text& one, const Text& many) {
    return count == 0 ? Text{} : counted(count, one, many);
  };
  const std::ptrdiff_t ladders =
      std::count_if(board.jumps.begin(), board.jumps.end(), [](Jump jump) { return jump.to > jump.from; });
  return joined(
      {counted(board.squares, say("square", "casilla"), say("squares", "casillas")),
       some(std::ssize(board.prizes), say("prize", "premio"), say("prizes", "premios")),
       some(std::ssize(board.setbacks), say("setback", "castigo"), say("setbacks", "castigos")),
       some(ladders, say("ladder", "escalera"), say("ladders", "escaleras")),
       some(std::ssize(board.jumps) - ladders, say("snake", "serpiente"), say("snakes", "serpientes")),
       rules_in_words(board)},
      ", ");
}

Settings::Values board_values(const Settings& settings) {
  return snakes::board_values(snakes::board_from(settings));
}

}  // namespace recreo::wasm
