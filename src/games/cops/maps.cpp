#include "games/cops/maps.hpp"

#include <algorithm>
#include <functional>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"

namespace recreo::cops {
namespace {

// A row of the map, and where its cells stand in the file.
struct Row {
  int line = 0;
  std::string cells;
  std::vector<int> columns;
};

[[noreturn]] void refuse(int line, int column, const Text& problem) {
  throw BadInput(say("Line {}, column {}: {}", "Línea {}, columna {}: {}", line, column, problem));
}

bool is_blank(char32_t letter) { return letter == U' ' || letter == U'\t' || letter == U'\u00a0'; }

// Word processors and phones turn three typed dots into an ellipsis.
std::string_view cells_meant_by(char32_t letter) {
  switch (letter) {
    case U'.': return ".";
    case U'#': return "#";
    case U'\u2026': return "...";
    default: return "";
  }
}

Row read_row(std::string_view text, int line) {
  Row row{line};
  int column = 0;
  for (const char32_t letter : code_points(text)) {
    ++column;
    if (is_blank(letter)) continue;
    const std::string_view cells = cells_meant_by(letter);
    if (cells.empty()) {
      refuse(line, column,
             say("{} does not belong in a map. Write . for floor and # for a wall.",
                 "{} no puede ir en un mapa. Escribe . para el piso y # para un muro.",
                 quote(utf8({&letter, 1}))));
    }
    row.cells += cells;
    row.columns.resize(row.cells.size(), column);
    if (row.cells.size() > limits::board_side) {
      refuse(line, column,
             say("a map can have at most {} columns. Shorten its rows.",
                 "un mapa puede tener como máximo {} columnas. Acorta sus filas.", limits::board_side));
    }
  }
  return row;
}

std::vector<Row> read_rows(std::string_view text) {
  std::vector<Row> rows;
  int line = 0;
  for (const std::string_view letters : split(text, "\n")) {
    Row row = read_row(letters, ++line);
    if (row.cells.empty()) continue;
    if (rows.size() == limits::board_side) {
      refuse(line, row.columns.front(),
             say("a map can have at most {} rows. Remove some.",
                 "un mapa puede tener como máximo {} filas. Quita algunas.", limits::board_side));
    }
    rows.push_back(std::move(row));
  }
  return rows;
}

// Where some cells touch and others do not, the gaps were meant as floor, and closing them would move walls.
void check_gaps(const std::vector<Row>& rows) {
  const auto touch = [](int left, int right) { return right - left <= 1; };
  const bool spaced_out = std::none_of(rows.begin(), rows.end(), [&](const Row& row) {
    return std::adjacent_find(row.columns.begin(), row.columns.end(), touch) != row.columns.end();
  });
  if (spaced_out) return;
  for (const Row& row : rows) {
    const auto before_gap = std::adjacent_find(row.columns.begin(), row.columns.end(), std::not_fn(touch));
    if (before_gap == row.columns.end()) continue;
    refuse(row.line, *before_gap + 1,
           say("a space is not a cell. Write . for floor and # for a wall.",
               "un espacio no es una casilla. Escribe . para el piso y # para un muro."));
  }
}

// The odd one out is blamed, even when it is the first row.
void check_widths(const std::vector<Row>& rows) {
  const auto as_wide_as = [&](const Row& row) {
    return std::count_if(rows.begin(), rows.end(),
                         [&](const Row& other) { return other.cells.size() == row.cells.size(); });
  };
  const Row& usual = *std::max_element(
      rows.begin(), rows.end(), [&](const Row& a, const Row& b) { return as_wide_as(a) < as_wide_as(b); });
  const std::size_t width = usual.cells.size();
  for (const Row& row : rows) {
    if (row.cells.size() == width) continue;
    refuse(row.line, row.cells.size() > width ? row.columns[width] : row.columns.back() + 1,
           say("this row has {}, but the one on line {} has {}. Make every row the same length.",
               "esta fila tiene {}, pero la de la línea {} tiene {}. Dales a todas el mismo largo.",
               counted(std::ssize(row.cells), say("cell", "casilla"), say("cells", "casillas")), usual.line,
               width));
  }
}

// The floor that is blamed is a pocket outside the largest part.
void check_joined(const Board& board, const std::vector<Row>& rows) {
  std::vector<Cell> left = board.floor();
  std::vector<std::pair<std::size_t, Cell>> parts;  // the size and first cell of each
  while (!left.empty()) {
    const Cell first = left.front();
    const std::vector<int> steps = board.distances_from(first);
    parts.emplace_back(
        std::erase_if(left, [&](Cell cell) { return steps[board.index(cell)] != Board::unreachable; }),
        first);
  }
  if (parts.size() == 1) return;
  const auto largest = std::max_element(parts.begin(), parts.end(),
                                        [](const auto& a, const auto& b) { return a.first < b.first; });
  const Cell pocket = parts[largest == parts.begin() ? 1 : 0].second;
  const Row& row = rows[pocket.row - 1];
  refuse(
      row.line, row.columns[pocket.col - 1],
      say("this floor is cut off from the rest. Open a way to it (diagonals do not count), or fill it with #.",
          "este piso está separado del resto. Ábrele un paso (las diagonales no cuentan) o rellénalo con #."));
}

struct BuiltIn {
  Choice choice;
  std::string_view text;
};

std::vector<BuiltIn> built_ins() {
  return {
      {
          {say("plaza", "plaza"), say("Plaza", "Plaza")},
#include "embedded/plaza.txt.inc"
      },
      {
          {say("island", "isla"), say("Island", "Isla")},
#include "embedded/island.txt.inc"
      },
      {
          {say("school", "escuela"), say("School", "Escuela")},
#include "embedded/school.txt.inc"
      },
      {
          {say("maze", "laberinto"), say("Maze", "Laberinto")},
#include "embedded/maze.txt.inc"
      },
      {
          {say("castle", "castillo"), say("Castle", "Castillo")},
#include "embedded/castle.txt.inc"
      },
  };
}

}  // namespace

Board parse_map(std::string_view text) {
  const std::vector<Row> rows = read_rows(text);
  check_gaps(rows);
  const auto has_floor = [](const Row& row) { return row.cells.find('.') != std::string::npos; };
  if (std::none_of(rows.begin(), rows.end(), has_floor)) {
    throw BadInput(
        say("The map has no floor. Write . for floor and # for a wall, one row on each line.",
            "El mapa no tiene piso. Escribe . para el piso y # para un muro, una fila en cada línea."));
  }
  check_widths(rows);
  Board board(mapped(rows, &Row::cells));
  check_joined(board, rows);
  return board;
}

std::vector<Choice> built_in_maps() { return mapped(built_ins(), &BuiltIn::choice); }

Board built_in_map(std::size_t number) { return parse_map(built_ins().at(number).text); }

}  // namespace recreo::cops
