// What the statements of the whole game and of the robber's move share.
#pragma once

#include "games/cops/perfect.hpp"
#include "scene/report.hpp"

namespace recreo::grade::cops_exam {

Paragraph on_cells();

struct Ply {
  cops::State before;
  cops::Direction move;
};

// Perfect play from the start, among a few, that comes nearest to a chase of five turns.
std::vector<Ply> sample_chase(const cops::Rules& rules, const cops::Oracle& oracle, Seed seed);

}  // namespace recreo::grade::cops_exam
