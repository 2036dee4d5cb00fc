// Reads the pieces off the matrix that a program shows, and shows that matrix to the student again.
#pragma once

#include "games/cops/picture.hpp"
#include "grade/running/trace.hpp"

namespace recreo::grade::cops_exam {

using cops::Cell;
using cops::Direction;
using cops::Position;

// The values that a program draws with, which may be the wrong ones.
struct Palette {
  std::array<double, 2> cops{cops::value::cop1, cops::value::cop2};
  double robber = cops::value::robber;
  double empty = cops::value::empty;
  double reachable = cops::value::reachable;

  [[nodiscard]] std::array<double, 5> values() const { return {cops[0], cops[1], robber, empty, reachable}; }
  [[nodiscard]] bool has_twins() const { return cops[0] == cops[1]; }
};

// Works the values out from the first pictures of several games with one cop, and of several with two.
Palette palette_of(const std::vector<Matrix>& with_one, const std::vector<Matrix>& with_two);

// The last block of numbers in `text`, for a program that prints its matrix and draws none.
std::optional<Matrix> matrix_printed(std::string_view text);
Matrix part_of(const Matrix& matrix, int margin, int rows, int cols);

// Nothing for a cell that is off the matrix.
std::optional<double> value_at(const Matrix& matrix, Cell cell);
std::vector<Cell> cells_with(const Matrix& matrix, double value);

// The cells that show that cop, from 0. One who looks like an empty cell is found by the marks round him.
std::vector<Cell> cells_of_cop(const Matrix& matrix, const Palette& palette, int cop);

// Nothing unless each piece appears exactly once on the board.
std::optional<Position> position_in(const Matrix& matrix, const Palette& palette, const cops::Rules& rules);

// The matrix as imagesc draws it.
Grid grid_of(const Matrix& matrix, const Palette& palette, const Text& title);

}  // namespace recreo::grade::cops_exam
