#include "grade/exercises/cops/matrix.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "grade/comparing/lines.hpp"

namespace recreo::grade::cops_exam {
namespace {

constexpr int most_cells_shown = 400;

using ValueCounts = std::map<double, int>;

ValueCounts counts_in(const std::vector<Matrix>& pictures) {
  ValueCounts counts;
  for (const Matrix& picture : pictures) {
    for (const double value : picture.values) {
      count_steps(4);
      if (std::isfinite(value)) ++counts[value];
    }
  }
  return counts;
}

double commonest(const ValueCounts& counts, double otherwise) {
  const auto most = std::max_element(counts.begin(), counts.end(),
                                     [](const auto& a, const auto& b) { return a.second < b.second; });
  return most != counts.end() ? most->first : otherwise;
}

// The values that most pictures have just so many times.
std::set<double> values_seen(const std::vector<Matrix>& pictures, int times) {
  ValueCounts matches;
  for (const Matrix& picture : pictures) {
    for (const auto& [value, count] : counts_in({picture})) matches[value] += count == times;
  }
  std::set<double> values;
  for (const auto& [value, count] : matches) {
    if (2 * count > std::ssize(pictures)) values.insert(value);
  }
  return values;
}

int marks_beside(const std::vector<Matrix>& pictures, double piece, double mark) {
  int count = 0;
  for (const Matrix& picture : pictures) {
    for (const Cell cell : cells_with(picture, piece)) {
      for (const Direction direction : cops::compass)
        count += value_at(picture, cops::moved(cell, direction)) == mark;
    }
  }
  return count;
}

}  // namespace

Palette palette_of(const std::vector<Matrix>& with_one, const std::vector<Matrix>& with_two) {
  Palette palette;
  const std::vector<Matrix> all = with_one + with_two;
  ValueCounts floor = counts_in(all);
  palette.empty = commonest(floor, palette.empty);

  // A piece whose proper value never appears takes an unexplained one. A game with one cop has no cop 2's.
  std::set<double> pieces = values_seen(with_one.empty() ? with_two : with_one, 1);
  const bool has_cop = pieces.erase(palette.cops[0]) > 0;
  if (pieces.erase(palette.robber) == 0 && !pieces.empty())
    palette.robber = pieces.extract(std::prev(pieces.end())).value();
  if (!has_cop && !pieces.empty()) palette.cops[0] = pieces.extract(pieces.begin()).value();
  if (!has_cop && palette.cops[0] == cops::value::cop1 && !floor.contains(cops::value::cop1))
    palette.cops[0] = palette.empty;
  for (const double value : values_seen(with_two, 1)) {
    if (value != palette.cops[0] && value != palette.robber) pieces.insert(value);
  }
  if (!pieces.empty() && !pieces.contains(palette.cops[1])) palette.cops[1] = *pieces.begin();
  if (pieces.empty() && values_seen(with_two, 2).contains(palette.cops[0])) palette.cops[1] = palette.cops[0];

  for (const double value : {palette.empty, palette.cops[0], palette.cops[1], palette.robber})
    floor.erase(value);
  palette.reachable = commonest(floor, palette.reachable);
  if (marks_beside(all, palette.robber, palette.reachable) >
          2 * marks_beside(all, palette.cops[0], palette.reachable) &&
      marks_beside(with_one, palette.robber, palette.reachable) > 2 * std::ssize(with_one) &&
      palette.cops[0] != palette.empty)
    std::swap(palette.cops[0], palette.robber);
  return palette;
}

std::optional<Matrix> matrix_printed(std::string_view text) {
  constexpr int least_side = 3;
  std::optional<Matrix> found;
  Matrix block;
  for (const OutputLine& line : lines_of(text)) {
    const bool has_words = has_any(line.words, [](const OutputWord& word) { return !word.number; });
    const int cols = has_words ? 0 : static_cast<int>(line.words.size());
    if (cols != block.cols) block = {{}, 0, cols, {}};
    if (cols < least_side) continue;
    for (const OutputWord& word : line.words) block.values.push_back(word.number.value_or(0));
    if (++block.rows >= least_side) found = block;
  }
  return found;
}

Matrix part_of(const Matrix& matrix, int margin, int rows, int cols) {
  if (matrix.rows < rows + margin || matrix.cols < cols + margin) return matrix;
  Matrix part{matrix.canvas, rows, cols, {}};
  for (int i = 0; i < rows * cols; ++i)
    part.values.push_back(value_at(matrix, {i / cols + 1 + margin, i % cols + 1 + margin}).value_or(0));
  return part;
}

std::optional<double> value_at(const Matrix& matrix, Cell cell) {
  if (cell.row < 1 || cell.row > matrix.rows || cell.col < 1 || cell.col > matrix.cols) return std::nullopt;
  return matrix.values[static_cast<std::size_t>(cell.row - 1) * matrix.cols + cell.col - 1];
}

std::vector<Cell> cells_with(const Matrix& matrix, double value) {
  count_steps(matrix.values.size());
  std::vector<Cell> cells;
  for (int i = 0; i < std::ssize(matrix.values); ++i) {
    if (matrix.values[i] == value) cells.push_back({i / matrix.cols + 1, i % matrix.cols + 1});
  }
  return cells;
}

std::vector<Cell> cells_of_cop(const Matrix& matrix, const Palette& palette, int cop) {
  std::vector<Cell> cells = cells_with(matrix, palette.cops[cop]);
  if (palette.cops[cop] != palette.empty) return cells;
  std::erase_if(cells, [&](Cell cell) {
    const auto is_beside = [&](double value) {
      return has_any(cops::compass,
                     [&](Direction way) { return value_at(matrix, cops::moved(cell, way)) == value; });
    };
    return is_beside(palette.empty) || !is_beside(palette.reachable);
  });
  return cells.size() == 1 ? cells : std::vector<Cell>{};
}

std::optional<Position> position_in(const Matrix& matrix, const Palette& palette, const cops::Rules& rules) {
  // A matrix that grows by accident is filled with zeros, which look like cop 1.
  const auto on_board = [&](std::vector<Cell> cells) {
    std::erase_if(cells, [&](Cell cell) { return !rules.board.contains(cell); });
    return cells;
  };
  std::vector<Cell> cells = on_board(cells_with(matrix, palette.robber));
  if (cells.size() != 1) return std::nullopt;
  for (int cop = 0; cop < rules.cops; ++cop) {
    const std::vector<Cell> own = on_board(cells_of_cop(matrix, palette, cop));
    if (std::ssize(own) != (palette.has_twins() ? rules.cops : 1)) return std::nullopt;
    cells.push_back(own[palette.has_twins() ? cop : 0]);
  }
  cells.resize(3);
  return Position{{cells[1], cells[2]}, cells[0]};
}

Grid grid_of(const Matrix& matrix, const Palette& palette, const Text& title) {
  const int cols = std::min(matrix.cols, most_cells_shown / 10);
  Grid grid{.title = title, .rows = std::min(matrix.rows, most_cells_shown / cols), .cols = cols};
  const auto colour_of = [](double value) { return jet(value > 0 ? std::min(value / 100, 1.0) : 0); };
  for (int i = 0; i < grid.rows * grid.cols; ++i) {
    const Cell cell{i / cols + 1, i % cols + 1};
    const double value = value_at(matrix, cell).value_or(0);
    const bool is_mark = value == palette.reachable;
    grid.tiles.push_back(
        {.fill = colour_of(value), .note = is_mark ? "+" : "", .glyph = is_mark ? '+' : '.'});
    for (const cops::Mover mover : {cops::Mover::cop1, cops::Mover::cop2, cops::Mover::robber}) {
      if (value != palette.values()[static_cast<int>(mover)] || value == palette.empty) continue;
      grid.pieces.push_back(cops::piece_of({{cell, cell}, cell}, mover));
      grid.pieces.back().colour = colour_of(value);
      break;
    }
  }
  return grid;
}

}  // namespace recreo::grade::cops_exam
