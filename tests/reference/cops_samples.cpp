#include "reference/cops_samples.hpp"

#include <random>
#include <sstream>

#include "games/cops/settings.hpp"

namespace recreo::reference {

using namespace cops;

Board scattered_map(int side, unsigned percent_walls, Seed seed) {
  std::mt19937 random(seed);
  std::vector<std::string> lines(side, std::string(side, '.'));
  for (std::string& line : lines) {
    for (char& cell : line) cell = random() % 100 < percent_walls ? '#' : '.';
  }
  const int middle = side / 2;
  lines[middle].replace(middle - 1, 3, "...");
  const std::vector<int> steps = Board(lines).distances_from({middle + 1, middle + 1});
  for (int i = 0; i < side * side; ++i) {
    if (steps[i] == Board::unreachable) lines[i / side][i % side] = '#';
  }
  return Board(lines);
}

std::vector<Position> random_positions(const Rules& rules, int count, Seed seed) {
  std::mt19937 random(seed);
  const std::vector<Cell> floor = rules.board.floor();
  const auto any_cell = [&] { return floor[random() % floor.size()]; };
  std::vector<Position> positions;
  while (std::ssize(positions) < count) {
    const Position position{{any_cell(), rules.cops == 2 ? any_cell() : Cell{}}, any_cell()};
    if (position.cops[0] != position.cops[1] && !caught_by(position)) positions.push_back(position);
  }
  return positions;
}

std::string written(const Rules& rules, const Position& position) {
  std::ostringstream text;
  for (const Cell cop : position.cops_in_play()) text << "cop " << cop.row << ',' << cop.col << ", ";
  text << "robber " << position.robber.row << ',' << position.robber.col << (rules.wait ? ", wait" : "");
  for (const std::string& line : rules.board.lines()) text << '\n' << line;
  return text.str();
}

MoveCounts count_moves(Level level, const Rules& rules, const Oracle& table,
                       const std::vector<Position>& positions) {
  MoveCounts counts;
  for (const Position& position : positions) {
    const State state{position, Mover::robber};
    const Turns best = catch_turn(rules, table, state);
    const Direction move = robber_move(level, rules, {}, state, counts.asked++);
    const int optimal = catch_turn(rules, table, play(state, move)) == best ? 1 : 0;
    counts.optimal += optimal;
    if (best_moves(rules, table, state) != legal_moves(rules, state)) {
      ++counts.decisive;
      counts.decisive_optimal += optimal;
    }
    if (best == never) {
      ++counts.escapes;
      counts.escapes_kept += optimal;
    }
  }
  return counts;
}

int turns_lasted(Level level, const Rules& rules, const Oracle& table, const Position& start) {
  State state{start};
  while (!caught_by(state.position)) {
    state = play(state, state.mover == Mover::robber ? robber_move(level, rules, {}, state, 1)
                                                     : perfect_move(rules, table, state));
  }
  return state.turns;
}

cops::Board map_named(const std::string& name) {
  return cops::built_in_map(parse_name(name, cops::setting::map.names()));
}

}  // namespace recreo::reference
