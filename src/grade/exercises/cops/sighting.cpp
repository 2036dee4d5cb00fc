#include "grade/exercises/cops/sighting.hpp"

namespace recreo::grade::cops_exam {
namespace {

std::vector<Cell> without(std::vector<Cell> cells, const std::vector<Cell>& others) {
  count_steps(cells.size() * others.size() / 16);
  std::erase_if(cells, [&](Cell cell) { return has_item(others, cell); });
  return cells;
}

// The cells that the robber may be on after his reply.
std::vector<Cell> robber_cells(const PlayedGame& game, const Palette& palette, std::size_t picture) {
  const Turn& turn = game.turns.back();
  const Matrix& matrix = game.matrix(picture);
  if (const auto cell = robber_moved_to(game, palette, picture)) return {*cell};
  std::vector<Cell> shown = cells_with(matrix, palette.robber);
  if (shown.size() == 1) return shown;
  // He is under a 60, or on a cell that was never erased.
  std::vector<Cell> cells = cells_with(matrix, shown.empty() ? palette.reachable : palette.robber);
  const Cell from = turn.midway().robber;
  const bool may_stay = has_item(cells, from);
  std::erase_if(
      cells, [&](Cell cell) { return cops::manhattan(cell, from) != 1 || has_item(turn.after.cops, cell); });
  return cells.empty() && may_stay ? std::vector{from} : cells;
}

}  // namespace

std::optional<Cell> robber_moved_to(const PlayedGame& game, const Palette& palette, std::size_t picture) {
  const Turn& turn = game.turns.back();
  const std::vector<Cell> fresh = without(cells_with(game.matrix(picture), palette.robber),
                                          cells_with(game.matrix(turn.picture), palette.robber));
  const std::vector<Cell> others = without(fresh, {turn.before.robber, turn.midway().robber});
  return others.size() == 1 ? std::optional(others[0]) : std::nullopt;
}

void see_between_cops(PlayedGame& game, const Palette& palette, std::size_t picture) {
  Turn& turn = game.turns.back();
  const std::vector<Cell> cells = cells_of_cop(game.matrix(picture), palette, 0);
  turn.early_robber = robber_moved_to(game, palette, picture);
  if (has_item(cells, turn.after.cops[0]) && !turn.has_odd_key()) {
    game.snapshots.push_back({picture, turn.midway(), 1});
  } else if (has_item(cells, turn.before.cops[0]) && !turn.has_odd_key() &&
             has_any(game.snapshots, [](const Snapshot& one) { return one.cop == 1; })) {
    // A program that moves both cops at once never shows cop 1's move here.
    game.mismatch = Mismatch{Mismatch::Kind::refused, {0}};
  }
}

void see_cops(PlayedGame& game, const Palette& palette, std::size_t picture) {
  Turn& turn = game.turns.back();
  const Position& expected = turn.input.kind == TurnInput::Kind::move ? turn.after : turn.before;
  for (int cop = 0; cop < game.opening.size.cops; ++cop) {
    std::vector<Cell> cells = cells_of_cop(game.matrix(picture), palette, cop);
    if (palette.has_twins()) cells = without(cells, {expected.cops[1 - cop]});
    const std::vector<Cell> fresh = without(cells, cells_of_cop(game.matrix(turn.picture), palette, cop));
    if (has_item(fresh.empty() || palette.has_twins() ? cells : fresh, expected.cops[cop])) {
      turn.seen[cop] = expected.cops[cop];
    } else if (fresh.size() != 1 && has_item(cells, turn.before.cops[cop])) {
      turn.seen[cop] = turn.before.cops[cop];
    } else if (fresh.size() == 1 || cells.size() == 1) {
      turn.seen[cop] = fresh.size() == 1 ? fresh[0] : cells[0];
    }
  }
}

std::optional<Mismatch> follow_turn(PlayedGame& game, const Palette& palette, std::size_t picture) {
  using Kind = Mismatch::Kind;
  Turn& turn = game.turns.back();
  const cops::Rules rules = game.opening.size.rules();
  const std::vector<Cell> robbers = robber_cells(game, palette, picture);
  std::vector<int> astray;
  for (int cop = 0; cop < rules.cops; ++cop) {
    const std::optional<double> value = value_at(game.matrix(picture), turn.after.cops[cop]);
    const bool is_covered =
        value == palette.reachable || value == palette.robber || value == palette.cops[cop];
    if (turn.seen[cop] ? turn.seen[cop] != turn.after.cops[cop] : !is_covered) astray.push_back(cop);
  }
  if (!astray.empty()) {
    const int cop = astray[0];
    if (!turn.seen[cop]) return Mismatch{Kind::cop_gone, {cop}};
    const bool is_unmoved = turn.seen[cop] == turn.before.cops[cop];
    // While the robber has not moved the turn is not over, and a letter may have gone to the wrong cop.
    if (robbers == std::vector{turn.before.robber} && rules.cops == 2)
      return Mismatch{Kind::refused, is_unmoved ? astray : std::vector{cop}};
    return Mismatch{is_unmoved ? Kind::refused : Kind::strayed, {cop}};
  }
  if (robbers.empty() || !rules.board.contains(robbers[0]) || has_item(turn.after.cops, robbers[0]))
    return Mismatch{Kind::robber_gone};
  turn.lacks_robber = !has_item(game.matrix(picture).values, palette.robber);
  turn.after.robber = robbers[game.opening.number % robbers.size()];
  return robbers.size() > 1 ? std::optional(Mismatch{Kind::robber_hidden}) : std::nullopt;
}

bool shows_robber_among_marks(const PlayedGame& game, const Palette& palette) {
  return has_any(game.snapshots, [&](const Snapshot& one) {
    const Matrix& matrix = game.matrix(one.picture);
    return cops::manhattan(one.position.cops[one.cop], one.position.robber) == 1 &&
           value_at(matrix, one.position.robber) == palette.robber;
  });
}

void cut_where_robber_is_missing(PlayedGame& game) {
  if (const Turn* const turn = first_where(game.turns, std::mem_fn(&Turn::lacks_robber)))
    game.cut_at(turn - game.turns.data(), Mismatch::Kind::robber_gone);
}

}  // namespace recreo::grade::cops_exam
