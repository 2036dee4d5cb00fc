#include "games/cops/map_rows.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <set>

#include "core/limits.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"

namespace recreo::cops {
namespace {

struct TextLine {
  int number = 0;
  std::u32string letters;
};
using TextLines = std::vector<TextLine>;

constexpr std::u32string_view blanks = U" \t\u00a0";
constexpr std::u32string_view between_numbers = U" \t\u00a0,;[]\"";

// Collects cells, within the limits.
class RowList {
 public:
  void add(char cell, int line, int column) {
    if (std::exchange(row_ended_, false)) rows_.push_back({line});
    if (rows_.size() > limits::board_side) {
      throw map_error(line, column,
                      say("a map can have at most {} rows. Remove some.",
                          "un mapa puede tener como máximo {} filas. Quita algunas.", limits::board_side));
    }
    MapRow& row = rows_.back();
    row.cells += cell;
    row.columns.push_back(column);
    if (row.cells.size() > limits::board_side) {
      throw map_error(
          line, column,
          say("a map can have at most {} columns. Shorten its rows.",
              "un mapa puede tener como máximo {} columnas. Acorta sus filas.", limits::board_side));
    }
  }
  void end_row() { row_ended_ = true; }
  std::vector<MapRow> take() && { return std::move(rows_); }

 private:
  std::vector<MapRow> rows_;
  bool row_ended_ = true;
};

// The letters of a grid.
struct Alphabet {
  std::u32string_view floor;
  std::u32string_view walls;
  Text advice;
};

std::vector<MapRow> read_grid(const TextLines& lines, const Alphabet& alphabet) {
  RowList rows;
  for (const auto& [line, letters] : lines) {
    int column = 0;
    for (const char32_t letter : letters) {
      ++column;
      if (blanks.find(letter) != blanks.npos) continue;
      const bool is_wall = alphabet.walls.find(letter) != alphabet.walls.npos;
      if (!is_wall && alphabet.floor.find(letter) == alphabet.floor.npos) {
        throw map_error(line, column,
                        say("{} does not belong in a map. {}", "{} no puede ir en un mapa. {}",
                            quote(utf8({&letter, 1})), alphabet.advice));
      }
      // Word processors and phones turn three typed dots into an ellipsis.
      for (int copies = letter == U'…' ? 3 : 1; copies > 0; --copies)
        rows.add(is_wall ? '#' : '.', line, column);
    }
    rows.end_row();
  }
  return std::move(rows).take();
}

// Allows ". . #" and "..#", but refuses a mix such as ".. #", where the space was probably meant as floor.
void check_gaps(const std::vector<MapRow>& rows) {
  const auto touch = [](int left, int right) { return right - left <= 1; };
  const bool spaced_out = !has_any(rows, [&](const MapRow& row) {
    return std::adjacent_find(row.columns.begin(), row.columns.end(), touch) != row.columns.end();
  });
  if (spaced_out) return;
  for (const MapRow& row : rows) {
    const auto before_gap = std::adjacent_find(row.columns.begin(), row.columns.end(), std::not_fn(touch));
    if (before_gap == row.columns.end()) continue;
    throw map_error(row.line, *before_gap + 1,
                    say("a space is not a cell. Write . for floor and # for a wall.",
                        "un espacio no es una casilla. Escribe . para el piso y # para un muro."));
  }
}

// Its header has a `type`, a `height` and a `width`, and ends with the word `map`.
std::vector<MapRow> read_moving_ai(const TextLines& lines, TextLines::const_iterator map_word) {
  std::vector<MapRow> rows =
      read_grid({map_word + 1, lines.end()},
                {U".GS", U"@OTW",
                 say("Write . for floor and @ for a wall.", "Escribe . para el piso y @ para un muro.")});
  for (auto line = lines.begin(); line != map_word && !rows.empty(); ++line) {
    const std::string text = folded(utf8(line->letters));
    const std::vector<std::string_view> parts = words(text);
    if (parts.size() != 2 || (parts[0] != "height" && parts[0] != "width")) continue;
    const std::size_t found = parts[0] == "height" ? rows.size() : rows.front().cells.size();
    if (parts[1] == std::to_string(found)) continue;
    throw map_error(line->number, 1,
                    say("the header says {}, but the map below it measures {}.",
                        "la cabecera dice {}, pero el mapa que sigue mide {}.", quote(text), found));
  }
  return rows;
}

// 0 or 1, however many decimals MATLAB gave it.
char cell_numbered(const std::string& number, int line, int column) {
  char* end = nullptr;
  const double value = std::strtod(number.c_str(), &end);
  const bool is_padded = number.size() > 1 && number[0] == '0' && number.find_first_of(".eE") != 1;
  if (*end == '\0' && !is_padded && (value == 0 || value == 1)) return value == 0 ? '.' : '#';
  throw map_error(line, column,
                  say("{} does not belong in a map. Write 0 for floor and 1 for a wall.",
                      "{} no puede ir en un mapa. Escribe 0 para el piso y 1 para un muro.", quote(number)));
}

// A spreadsheet's row has one separator, and nothing but separators after its last cell.
void check_separators(const TextLine& line) {
  const std::u32string_view cells =
      std::u32string_view(line.letters).substr(0, line.letters.find_last_not_of(between_numbers) + 1);
  if (const std::size_t at = cells.find(U';'); at != cells.npos && cells.find(U',') != cells.npos) {
    throw map_error(
        line.number, static_cast<int>(at) + 1,
        say("this row has both commas and semicolons. Use one of them, or put the matrix between [ and ].",
            "esta fila tiene comas y también punto y coma. Usa solo uno de los dos, o pon la matriz entre [ y ]."));
  }
  bool has_cell = false;
  for (std::size_t at = 0; at < cells.size(); ++at) {
    const bool separates = cells[at] == U',' || cells[at] == U';';
    if (separates && !has_cell) {
      throw map_error(line.number, static_cast<int>(at) + 1,
                      say("a cell is empty. Write 0 for floor and 1 for a wall.",
                          "hay una casilla vacía. Escribe 0 para el piso y 1 para un muro."));
    }
    has_cell = !separates && (has_cell || between_numbers.find(cells[at]) == between_numbers.npos);
  }
}

// Between brackets, as in MATLAB or Python, a semicolon or a closing bracket also ends a row.
std::vector<MapRow> read_matrix(const TextLines& lines, bool bracketed) {
  RowList rows;
  for (const TextLine& line : lines) {
    const std::u32string& letters = line.letters;
    if (!bracketed) check_separators(line);
    for (std::size_t at = 0; at < letters.size();) {
      const std::size_t end = std::min(letters.find_first_of(between_numbers, at), letters.size());
      const std::string number = utf8(std::u32string_view(letters).substr(at, end - at));
      const int column = static_cast<int>(at) + 1;
      const bool is_whole_row = at == letters.find_first_not_of(between_numbers) &&
                                letters.find_first_not_of(between_numbers, end) == letters.npos;
      if (is_whole_row && number.find_first_not_of("01") == number.npos) {
        for (std::size_t i = 0; i < number.size(); ++i)
          rows.add(number[i] == '0' ? '.' : '#', line.number, column + static_cast<int>(i));
      } else if (!number.empty()) {
        rows.add(cell_numbered(number, line.number, column), line.number, column);
      }
      if (bracketed && (letters[end] == U';' || letters[end] == U']')) rows.end_row();
      at = end + 1;
    }
    rows.end_row();
  }
  return std::move(rows).take();
}

// A title, or the headings of a spreadsheet: words, and nothing that could be a mistyped row.
bool is_title(const TextLine& line) {
  const std::string text = folded(utf8(line.letters));
  const std::vector<std::string_view> parts = words(text, " ,;\"");
  const auto is_number = [](std::string_view part) { return part[0] >= '0' && part[0] <= '9'; };
  std::set<char> letters(text.begin(), text.end());
  std::erase_if(letters, [](char letter) { return letter < 'a' || letter > 'z'; });
  return letters.size() > 1 && text.find_first_of(".#[") == text.npos && !is_number(parts.front()) &&
         std::count_if(parts.begin(), parts.end(), is_number) <= 1;
}

}  // namespace

BadInput map_error(int line, int column, const Text& problem) {
  return BadInput(say("Line {}, column {}: {}", "Línea {}, columna {}: {}", line, column, problem));
}

std::vector<MapRow> read_map_rows(std::string_view text) {
  TextLines lines;
  int number = 0;
  for (const std::string_view line : split(text, "\n")) {
    std::u32string letters = code_points(line);
    ++number;
    if (letters.find_first_not_of(U" \t\u00a0,;") != letters.npos)
      lines.push_back({number, std::move(letters)});
  }
  if (lines.empty()) return {};
  const auto map_word = std::find_if(
      lines.begin(), lines.end(), [](const TextLine& line) { return folded(utf8(line.letters)) == "map"; });
  if (map_word != lines.begin() && map_word != lines.end()) return read_moving_ai(lines, map_word);

  // MATLAB writes the name of a matrix before it.
  std::u32string& first = lines.front().letters;
  if (const std::size_t equals = first.find(U'=');
      equals != first.npos && first.find_first_of(U".#") > equals)
    std::fill_n(first.begin(), equals + 1, U' ');
  const bool bracketed = first.find(U'[') != first.npos;
  if (first.find_first_not_of(U" \t,;") == first.npos) lines.erase(lines.begin());
  lines.erase(lines.begin(),
              std::find_if_not(lines.begin(), lines.end() - (lines.empty() ? 0 : 1), is_title));
  if (lines.empty()) return {};

  const std::u32string& top = lines.front().letters;
  const std::size_t start = top.find_first_not_of(between_numbers);
  if (bracketed || (start != top.npos && top[start] >= U'0' && top[start] <= U'9'))
    return read_matrix(lines, bracketed || top.find(U'[') != top.npos);
  std::vector<MapRow> rows = read_grid(
      lines,
      {U".…", U"#", say("Write . for floor and # for a wall.", "Escribe . para el piso y # para un muro.")});
  check_gaps(rows);
  return rows;
}

}  // namespace recreo::cops
