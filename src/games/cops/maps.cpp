#include "games/cops/maps.hpp"

#include <algorithm>

#include "embedded/recreo_cops.hpp"
#include "games/cops/map_rows.hpp"
#include "text/phrases.hpp"

namespace recreo::cops {
namespace {

// Reports the first row whose width is not the commonest one, even if that is the top row.
void check_widths(const std::vector<MapRow>& rows) {
  const auto as_wide_as = [&](const MapRow& row) {
    return std::count_if(rows.begin(), rows.end(),
                         [&](const MapRow& other) { return other.cells.size() == row.cells.size(); });
  };
  const MapRow& usual = *std::max_element(rows.begin(), rows.end(), [&](const MapRow& a, const MapRow& b) {
    return as_wide_as(a) < as_wide_as(b);
  });
  const std::size_t width = usual.cells.size();
  for (const MapRow& row : rows) {
    if (row.cells.size() == width) continue;
    throw map_error(row.line, row.cells.size() > width ? row.columns[width] : row.columns.back() + 1,
                    say("this row has {}, but the one on line {} has {}. Make every row the same length.",
                        "esta fila tiene {}, pero la de la línea {} tiene {}. Dales a todas el mismo largo.",
                        counted(std::ssize(row.cells), say("cell", "casilla"), say("cells", "casillas")),
                        usual.line, width));
  }
}

Board board_of_rows(const std::vector<MapRow>& rows) {
  if (!has_any(rows, [](const MapRow& row) { return has_item(row.cells, '.'); })) {
    throw BadInput(say(
        "The map has no floor. Write . or 0 for floor and # or 1 for a wall, one row on each line.",
        "El mapa no tiene piso. Escribe . o 0 para el piso y # o 1 para un muro, una fila en cada línea."));
  }
  check_widths(rows);
  return Board(mapped(rows, &MapRow::cells));
}

void check_joined(const Board& board, const std::vector<MapRow>& rows) {
  const std::vector<Cell> cut_off = cut_off_floor(board);
  if (cut_off.empty()) return;
  const MapRow& row = rows[cut_off.front().row - 1];
  throw map_error(
      row.line, row.columns[cut_off.front().col - 1],
      say("this floor is cut off from the rest. Open a way to it (diagonals do not count), or turn it into a wall.",
          "este piso está separado del resto. Ábrele un paso (las diagonales no cuentan) o conviértelo en muro."));
}

struct BuiltIn {
  Choice choice;
  std::string_view text;
};

std::vector<BuiltIn> built_ins() {
  return {
      {{say("plaza", "plaza"), say("Plaza", "Plaza")}, embedded::plaza_txt},
      {{say("island", "isla"), say("Island", "Isla")}, embedded::island_txt},
      {{say("school", "escuela"), say("School", "Escuela")}, embedded::school_txt},
      {{say("maze", "laberinto"), say("Maze", "Laberinto")}, embedded::maze_txt},
      {{say("castle", "castillo"), say("Castle", "Castillo")}, embedded::castle_txt},
  };
}

}  // namespace

Board parse_map(std::string_view text) {
  const std::vector<MapRow> rows = read_map_rows(text);
  Board board = board_of_rows(rows);
  check_joined(board, rows);
  return board;
}

Board parse_draft_map(std::string_view text) { return board_of_rows(read_map_rows(text)); }

std::vector<Cell> cut_off_floor(const Board& board) {
  std::vector<Cell> left = board.floor();
  std::vector<int> largest;  // distances from one cell of the largest part
  std::size_t most_cells = 0;
  const auto take_out = [&](std::vector<Cell>& cells, const std::vector<int>& steps) {
    return std::erase_if(cells, [&](Cell cell) { return steps[board.index(cell)] != Board::unreachable; });
  };
  while (!left.empty()) {
    std::vector<int> steps = board.distances_from(left.front());
    if (const std::size_t cells = take_out(left, steps); cells > most_cells) {
      most_cells = cells;
      largest = std::move(steps);
    }
  }
  left = board.floor();
  take_out(left, largest);
  return left;
}

std::string map_code(const Board& board) {
  std::string code;
  for (const std::string& row : board.lines()) {
    if (!code.empty()) code += '-';
    for (const char cell : row) code += cell == '#' ? '1' : '0';
  }
  return code;
}

bool is_map_code(std::string_view text) {
  return !text.empty() && text.find_first_not_of("01-") == text.npos;
}

Board parse_map_code(std::string code) {
  std::replace(code.begin(), code.end(), '-', '\n');
  return parse_map(code);
}

std::vector<Choice> built_in_maps() { return mapped(built_ins(), &BuiltIn::choice); }

Board built_in_map(std::size_t number) { return parse_map(built_ins().at(number).text); }

}  // namespace recreo::cops
