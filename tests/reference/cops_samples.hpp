// Seeded boards and positions, and how a robber fares on them against the table.
#pragma once

#include <string>
#include <vector>

#include "games/cops/robbers/robbers.hpp"

namespace recreo::reference {

// Walls at random. Floor that they cut off from the middle becomes wall too.
cops::Board scattered_map(int side, unsigned percent_walls, Seed seed);

// Uniform over the placings of the pieces on distinct floor cells.
std::vector<cops::Position> random_positions(const cops::Rules& rules, int count, Seed seed);

// For a test's message.
std::string written(const cops::Rules& rules, const cops::Position& position);

struct MoveCounts {
  int asked = 0;
  int optimal = 0;
  int decisive = 0;  // not all the legal moves were equally good
  int decisive_optimal = 0;
  int escapes = 0;  // some move was never caught
  int escapes_kept = 0;
};

// Asks the robber for his move in each of `positions`.
MoveCounts count_moves(cops::Level level, const cops::Rules& rules, const cops::Oracle& table,
                       const std::vector<cops::Position>& positions);

// The turns that he lasts against perfect cops, from a start that they can win.
int turns_lasted(cops::Level level, const cops::Rules& rules, const cops::Oracle& table,
                 const cops::Position& start);

cops::Board map_named(const std::string& name);

}  // namespace recreo::reference
