#include "grade/exercises/cops/matrix.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "grade/running/step_limit.hpp"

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

// The values that most pictures have exactly once.
std::set<double> pieces_in(const std::vector<Matrix>& pictures) {
  ValueCounts alone;
  for (const Matrix& picture : pictures) {
    for (const auto& [value, count] : counts_in({picture})) alone[value] += count == 1;
  }
  std::set<double> pieces;
  for (const auto& [value, count] : alone) {
    if (2 * count > std::ssize(pictures)) pieces.insert(value);
  }
  return pieces;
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
  const std::set<double> lone = pieces_in(with_one);
  std::set<double> pieces = pieces_in(with_two);
  pieces.insert(lone.begin(), lone.end());
  ValueCounts floor = counts_in(all);
  palette.empty = commonest(floor, palette.empty);
  std::erase_if(floor, [&](const auto& one) {
    return one.first == palette.empty || one.first == palette.cops[0] || pieces.contains(one.first);
  });
  palette.reachable = commonest(floor, palette.reachable);

  // If a piece's proper value never appears, the piece is taken to be drawn with one of the unexplained
  // values.
  std::vector<double*> unseen;
  for (double* value : {palette.cops.data(), &palette.robber, &palette.cops[1]}) {
    if (pieces.erase(*value) == 0) unseen.push_back(value);
  }
  for (double* value : unseen) {
    if (!pieces.empty()) *value = pieces.extract(pieces.begin()).value();
  }
  if (!lone.contains(palette.cops[0]) && lone.contains(palette.cops[1]))
    std::swap(palette.cops[0], palette.cops[1]);
  if (marks_beside(all, palette.robber, palette.reachable) >
          2 * marks_beside(all, palette.cops[0], palette.reachable) &&
      marks_beside(with_one, palette.robber, palette.reachable) > 2 * std::ssize(with_one))
    std::swap(palette.cops[0], palette.robber);
  return palette;
}

std::optional<std::size_t> last_picture_in(const Trace& trace, std::size_t end) {
  for (std::size_t place = std::min(end, trace.events.size()); place-- > 0;) {
    if (trace.at<Matrix>(place) != nullptr) return place;
  }
  return std::nullopt;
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

std::optional<Position> position_in(const Matrix& matrix, const Palette& palette, const cops::Rules& rules) {
  Position position;
  const auto find = [&](double value, Cell& cell) {
    std::vector<Cell> cells = cells_with(matrix, value);
    std::erase_if(cells, [&](Cell one) { return !rules.board.contains(one); });
    if (cells.size() == 1) cell = cells[0];
    return cells.size() == 1;
  };
  const bool is_whole = find(palette.robber, position.robber) && find(palette.cops[0], position.cops[0]) &&
                        (rules.cops == 1 || find(palette.cops[1], position.cops[1]));
  return is_whole ? std::optional(position) : std::nullopt;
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
