// A catcher is a cop at an odd distance from the robber. A cop at an even distance is a blocker: he cannot
// catch, but he can meet the robber and bar one direction for good.
#include "games/cops/formula.hpp"

#include <algorithm>

namespace recreo::cops {
namespace {

// The robber's run so far, and the rectangle that the blockers he has met still leave him.
struct RobberRun {
  Cell at;
  Turns turns = 0;
  Cell top_left;
  Cell bottom_right;

  [[nodiscard]] bool allows(Cell cell) const {
    return cell.row >= top_left.row && cell.row <= bottom_right.row && cell.col >= top_left.col &&
           cell.col <= bottom_right.col;
  }
  [[nodiscard]] RobberRun on_to(Cell cell) const {
    return {cell, turns + manhattan(at, cell), top_left, bottom_right};
  }

  // How far from the robber a cop who started on `cop` must still be.
  [[nodiscard]] int lead_over(Cell cop) const { return manhattan(cop, at) - turns; }
};

using Blockers = std::span<const Cell>;

int to_nearer_end(int place, int length) { return std::min(place - 1, length - place); }

int to_nearest_corner(const Board& board, Cell cell) {
  return to_nearer_end(cell.row, board.rows()) + to_nearer_end(cell.col, board.cols());
}

bool is_clear_of(Blockers blockers, const RobberRun& run) {
  return run.allows(run.at) &&
         std::all_of(blockers.begin(), blockers.end(), [&](Cell cop) { return run.lead_over(cop) >= 2; });
}

// The robber can go no further towards `side`.
RobberRun barred(RobberRun run, Direction side) {
  if (side == Direction::north) run.top_left.row = run.at.row;
  if (side == Direction::south) run.bottom_right.row = run.at.row;
  if (side == Direction::west) run.top_left.col = run.at.col;
  if (side == Direction::east) run.bottom_right.col = run.at.col;
  return run;
}

// The cells where the robber, running towards `blocker`, comes within two steps of him.
template <class Visit>
void for_each_meeting(const RobberRun& run, Cell blocker, const Visit& visit) {
  const int steps = run.lead_over(blocker) / 2 - 1;
  const int down = blocker.row - run.at.row;
  const int across = blocker.col - run.at.col;
  for (int rows = std::max(0, steps - std::abs(across)); rows <= std::min(steps, std::abs(down)); ++rows) {
    const int cols = steps - rows;
    visit(run.on_to({run.at.row + (down < 0 ? -rows : rows), run.at.col + (across < 0 ? -cols : cols)}));
  }
}

// The robber makes straight for his last stop, or first meets a blocker where he likes, and the blocker then
// bars one of the sides that he came from. `last_stop` gives the turns of the best stop within reach.
template <class LastStop>
Turns longest_run(const RobberRun& run, Blockers blockers, const LastStop& last_stop) {
  Turns longest = last_stop(run, blockers);
  for (std::size_t i = 0; i < blockers.size(); ++i) {
    const Cell blocker = blockers[i];
    const Blockers others = i == 0 ? blockers.subspan(1) : blockers.first(1);
    for_each_meeting(run, blocker, [&](const RobberRun& meeting) {
      if (!is_clear_of(others, meeting)) return;
      Turns shortest = never;
      for (const Direction side : compass) {
        if (manhattan(moved(meeting.at, side), blocker) > manhattan(meeting.at, blocker)) continue;
        shortest = std::min(shortest, longest_run(barred(meeting, side), others, last_stop));
        if (shortest <= longest) return;
      }
      longest = std::max(longest, shortest);
    });
  }
  return longest;
}

RobberRun first_run(const Board& board, Cell robber) {
  return {robber, 0, {1, 1}, {board.rows(), board.cols()}};
}

// A catcher can close in on every cell that the robber can still reach, all at once.
Turns against_catchers(const Board& board, const Position& position) {
  const Cell first = position.cops[0];
  const Cell second = position.cops_in_play().back();
  Turns longest = 1;
  for (int row = 1; row <= board.rows(); ++row) {
    for (int col = 1; col <= board.cols(); ++col) {
      const int nearest = std::min(manhattan(first, {row, col}), manhattan(second, {row, col}));
      if (nearest >= manhattan(position.robber, {row, col}) + 3) longest = std::max(longest, nearest - 1);
    }
  }
  return longest;
}

// On a side of the board and level with the catcher, the robber can put off choosing a corner until it is too
// late to turn him out of it. The blocker keeps him from the farther one, and from both if neither is
// farther.
int gain_by_lingering(const Board& board, Cell stop, Cell catcher) {
  const auto gain = [](int place, int length) {
    return 2 * place == length + 1 ? 0 : to_nearer_end(place, length);
  };
  if (stop.row == catcher.row && to_nearer_end(stop.col, board.cols()) == 0)
    return gain(stop.row, board.rows());
  if (stop.col == catcher.col && to_nearer_end(stop.row, board.rows()) == 0)
    return gain(stop.col, board.cols());
  return 0;
}

Turns against_catcher_and_blocker(const Board& board, Cell catcher, Cell blocker, Cell robber) {
  const auto worth = [&](Cell stop) {
    const Turns turns = manhattan(catcher, stop) - 1;
    if (to_nearest_corner(board, stop) > 0) return turns + gain_by_lingering(board, stop, catcher);
    const bool turned_out =
        manhattan(blocker, stop) <= turns - 2 && stop.row != catcher.row && stop.col != catcher.col;
    return turned_out ? turns - 1 : turns;
  };
  return longest_run(first_run(board, robber), {&blocker, 1}, [&](const RobberRun& run, Blockers blockers) {
    Turns longest = 1;
    for (const int row : {run.top_left.row, run.bottom_right.row, catcher.row}) {
      for (const int col : {run.top_left.col, run.bottom_right.col, catcher.col}) {
        const RobberRun end = run.on_to({row, col});
        if (end.lead_over(catcher) >= 3 && is_clear_of(blockers, end))
          longest = std::max(longest, worth(end.at));
      }
    }
    return longest;
  });
}

// On a board two cells wide either corner of an end will do, so a cop pushing from behind keeps to his lane.
Turns herded_down_a_lane(const Board& board, const Position& position, Cell stop) {
  const auto along = [&](Cell cell) { return board.rows() == 2 ? cell.col : cell.row; };
  Turns shortest = never;
  for (const int end : {1, along({board.rows(), board.cols()})}) {
    const int push = std::abs(end - along(stop));
    const auto turns = [&](Cell cop) {
      const int from_behind = std::abs(end - along(cop));
      return from_behind > push ? from_behind : manhattan(cop, stop) + push;
    };
    shortest = std::min(shortest, std::max(turns(position.cops[0]), turns(position.cops[1])));
  }
  return shortest;
}

// Once both have arrived, they walk the robber into the nearest corner.
Turns against_blockers(const Board& board, const Position& position) {
  const auto worth = [&](const RobberRun& end) {
    if (board.rows() == 2 || board.cols() == 2) return herded_down_a_lane(board, position, end.at);
    const Turns arrived =
        std::max({manhattan(position.cops[0], end.at), manhattan(position.cops[1], end.at), end.turns + 2});
    return arrived + to_nearest_corner(board, end.at);
  };
  return longest_run(first_run(board, position.robber), position.cops,
                     [&](const RobberRun& run, Blockers blockers) {
                       Turns longest = worth(run);
                       for (const int row : {run.top_left.row, run.bottom_right.row}) {
                         for (const int col : {run.top_left.col, run.bottom_right.col}) {
                           const RobberRun end = run.on_to({row, col});
                           if (is_clear_of(blockers, end)) longest = std::max(longest, worth(end));
                         }
                       }
                       return longest;
                     });
}

// The nearest cop on each side closes in. A robber who must move walks into the catchers a turn early.
Turns on_a_line(const Rules& rules, const Position& position) {
  const int robber = rules.board.index(position.robber);
  int before = never;
  int after = never;
  for (const Cell cop : position.cops_in_play()) {
    const int offset = rules.board.index(cop) - robber;
    int& nearest = offset < 0 ? before : after;
    nearest = std::min(nearest, std::abs(offset));
  }
  if (before == 1 || after == 1) return 1;
  const auto is_catching = [&](int distance) { return distance == never || distance % 2 == 1; };
  const int early = !rules.wait && is_catching(before) && is_catching(after) ? 1 : 0;
  if (before == never) return after + robber - early;
  if (after == never) return before + rules.board.rows() * rules.board.cols() - 1 - robber - early;
  return (before + after) / 2 - early;
}

// Right unless the cops are in each other's way.
Turns by_parity(const Rules& rules, const Position& position) {
  const auto [first, second] = position.cops;
  const Cell robber = position.robber;
  if (rules.cops == 1) {
    if (manhattan(first, robber) == 1) return 1;
    return is_catcher(first, robber) && !rules.wait ? against_catchers(rules.board, position) : never;
  }
  if (is_catcher(first, robber) == is_catcher(second, robber)) {
    return is_catcher(first, robber) ? against_catchers(rules.board, position)
                                     : against_blockers(rules.board, position);
  }
  return is_catcher(first, robber) ? against_catcher_and_blocker(rules.board, first, second, robber)
                                   : against_catcher_and_blocker(rules.board, second, first, robber);
}

}  // namespace

bool has_formula(const Rules& rules) {
  return rules.board.is_open() && (!rules.wait || rules.cops == 1 || rules.board.is_line());
}

Oracle formula(const Rules& rules) {
  return [rules](const Position& position) {
    if (rules.board.is_line()) return on_a_line(rules, position);
    // Cop 2 may stand on the one good step of cop 1, who moves first. Playing that turn out settles it.
    const bool in_the_way = rules.cops == 2 && manhattan(position.cops[0], position.cops[1]) == 1 &&
                            is_catcher(position.cops[0], position.robber);
    const auto unhindered = [&](const Position& next) { return by_parity(rules, next); };
    return in_the_way ? after_one_turn(rules, unhindered, position) : unhindered(position);
  };
}

}  // namespace recreo::cops
