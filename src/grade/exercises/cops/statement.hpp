// What the statements of the whole game and of the robber's move share.
#pragma once

#include "core/dice.hpp"
#include "games/cops/perfect.hpp"
#include "scene/report.hpp"

namespace recreo::grade::cops_exam {

Paragraph on_cells();
// "With M = 5, N = 7, the cop on (1,1) and the robber on (3,4)".
Text with_position(const cops::Rules& rules, const cops::Position& position);

struct Ply {
  cops::State before;
  cops::Direction move;
};

// Perfect play from the start, among a few, that comes nearest to a chase of five turns.
std::vector<Ply> sample_chase(const cops::Rules& rules, const cops::Oracle& oracle, Seed seed);

}  // namespace recreo::grade::cops_exam
