#include "games/cops/solver/layout.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

namespace recreo::cops::solver {
namespace {

// The smallest rectangle that holds the floor.
struct FloorBounds {
  Cell corner;
  int rows = 0;
  int cols = 0;
};

FloorBounds box_around(const std::vector<Cell>& cells) {
  if (cells.empty()) return {};
  const auto [left, right] =
      std::minmax_element(cells.begin(), cells.end(), [](Cell a, Cell b) { return a.col < b.col; });
  return {
      {cells.front().row, left->col}, cells.back().row - cells.front().row + 1, right->col - left->col + 1};
}

// With the other pieces out of the way.
std::vector<int> destinations(const Layout& layout, int cell, bool wait) {
  std::vector<int> result;
  for (const Direction direction : compass) {
    const Cell there = moved(layout.cells[cell], direction);
    if (layout.board.is_floor(there)) result.push_back(layout.number(there));
  }
  if (wait || result.empty()) result.push_back(cell);
  return result;
}

// Bits follow the rows of the box, walls included, so that four strides make all the moves. Two cops on a
// map that is mostly wall need the memory more than the speed: there the walls get no bits.
void assign_bits(Layout& layout, const FloorBounds& box) {
  const int packed_words = words_for(static_cast<int>(layout.cells.size()));
  const int box_words = words_for(box.rows * box.cols);
  const bool packed = layout.cops == 2 && 3 * packed_words <= box_words;
  layout.words = packed ? packed_words : box_words;
  layout.floor.resize(layout.words);
  for (const Cell cell : layout.cells) {
    const int in_box = (cell.row - box.corner.row) * box.cols + cell.col - box.corner.col;
    layout.bits.push_back(packed ? layout.number(cell) : in_box);
    insert(layout.floor.data(), layout.bits.back());
  }
}

void list_moves(Layout& layout, bool wait) {
  std::map<int, std::vector<Word>> strides;
  for (int cell = 0; cell < static_cast<int>(layout.cells.size()); ++cell) {
    const std::vector<int> targets = destinations(layout, cell, wait);
    CopCell& cop = layout.first_cop.emplace_back();
    cop.moves.fill(targets.front());
    std::copy(targets.begin(), targets.end(), cop.moves.begin());
    if (targets.size() == 1) cop.only_exit = targets.front();
    for (const int target : targets) {
      const int offset = layout.bits[target] - layout.bits[cell];
      insert(strides.try_emplace(offset, layout.words).first->second.data(), layout.bits[cell]);
    }
  }
  for (auto& [offset, from] : strides) layout.strides.push_back({offset, std::move(from)});
  layout.second_cop = layout.cops == 2 ? layout.first_cop : std::vector<CopCell>(1);
}

// The three bits of `kind` choose one of the eight symmetries of a square.
std::optional<Symmetry> symmetry_of(const Layout& layout, const FloorBounds& box, unsigned kind) {
  Symmetry symmetry{.second = {0}, .bit = std::vector<int>(layout.words * word_bits)};
  for (const Cell cell : layout.cells) {
    int row = cell.row - box.corner.row;
    int col = cell.col - box.corner.col;
    if ((kind & 1) != 0) row = box.rows - 1 - row;
    if ((kind & 2) != 0) col = box.cols - 1 - col;
    if ((kind & 4) != 0) std::swap(row, col);
    const Cell image{box.corner.row + row, box.corner.col + col};
    if (!layout.board.is_floor(image)) return std::nullopt;
    symmetry.cell.push_back(layout.number(image));
    symmetry.bit[layout.bits[layout.number(cell)]] = layout.bits[layout.number(image)];
  }
  if (layout.cops == 2) symmetry.second = symmetry.cell;
  return symmetry;
}

int symmetry_taking(const Layout& layout, int from, int to) {
  int symmetry = 0;
  while (layout.symmetries[symmetry].cell[from] != to) ++symmetry;
  return symmetry;
}

void choose_slabs(Layout& layout) {
  layout.slab_at.assign(layout.cells.size(), no_cell);
  for (int cell = 0; cell < static_cast<int>(layout.cells.size()); ++cell) {
    int first = cell;
    for (const Symmetry& symmetry : layout.symmetries) first = std::min(first, symmetry.cell[cell]);
    if (first == cell) {
      layout.slab_at[cell] = layout.slabs_and_mirrors++;
      layout.slabs.push_back({cell});
    } else {
      ++layout.slabs[layout.slab_at[first]].images;
    }
    layout.homes.push_back({layout.slab_at[first], symmetry_taking(layout, cell, first)});
  }
}

void add_mirrors(Layout& layout) {
  for (const Slab& slab : layout.slabs) {
    for (const int target : layout.first_cop[slab.cell].moves) {
      if (layout.slab_at[target] != no_cell) continue;
      layout.slab_at[target] = layout.slabs_and_mirrors++;
      Slab& original = layout.slabs[layout.homes[target].slab];
      original.mirrors.push_back({layout.slab_at[target], symmetry_taking(layout, original.cell, target)});
    }
  }
}

}  // namespace

Layout::Layout(const Rules& rules)
    : board(rules.board),
      cops(rules.cops),
      cells(board.floor()),
      numbers(board.rows() * board.cols(), no_cell) {
  for (int cell = 0; cell < static_cast<int>(cells.size()); ++cell) numbers[board.index(cells[cell])] = cell;
  const FloorBounds box = box_around(cells);
  assign_bits(*this, box);
  list_moves(*this, rules.wait);
  for (unsigned kind = 0; kind < 8; ++kind) {
    if (auto symmetry = symmetry_of(*this, box, kind)) symmetries.push_back(std::move(*symmetry));
  }
  choose_slabs(*this);
  add_mirrors(*this);
}

}  // namespace recreo::cops::solver
