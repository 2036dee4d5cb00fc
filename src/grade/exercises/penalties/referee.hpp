// Which kicks a program takes for goals. It is learnt from games that repeat one kick, since any one-to-one
// use of the draw is fair, and the reports are then held to the program's own view.
#pragma once

#include <bitset>

#include "grade/comparing/checklist.hpp"
#include "grade/exercises/penalties/driver.hpp"

namespace recreo::grade::penalties_exam {

// Each zone with each dive.
std::vector<Shot> every_shot();

struct Referee {
  std::bitset<std::size_t{penalties::zones} * dives> saves;  // in the order of every_shot
  bool is_confirmed = false;  // by the reports; otherwise it is only what the rules give

  [[nodiscard]] bool is_goal(Shot shot) const { return !saves[(shot.zone - 1) * dives + shot.dive]; }
  [[nodiscard]] penalties::Score score(const std::vector<Shot>& shots) const;
  // The zone that the keeper covers, where there is just one.
  [[nodiscard]] std::optional<int> covered(int dive) const;
};

// The goals, the misses, and the goals on each side in the order of Side.
constexpr int figures = 5;
int figure_of(const penalties::Score& score, int figure);

// `games` has one for each of every_shot.
Referee referee_of(const std::vector<PlayedShootout>& games);

// Decides `keeper`, and fails `goals` if the wrong kicks count as goals. `draw` is one of the keeper's, if
// its range tells anything.
void judge_referee(const Referee& referee, const Draw& draw, Checklist& checklist);

}  // namespace recreo::grade::penalties_exam
