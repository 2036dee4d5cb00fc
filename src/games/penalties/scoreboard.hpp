// The score under the goal: a disc for each kick.
#pragma once

#include <vector>

#include "games/penalties/rules.hpp"
#include "scene/sheet.hpp"

namespace recreo::penalties {

// One team of a shoot-out.
struct ScoreRow {
  Text name;
  std::vector<Kick> kicks;
  int due = 0;  // the kicks that it takes in all, counting those already taken
  bool kicks_next = false;

  [[nodiscard]] int goals() const;
};

Colour colour_of(const Kick& kick);

void add_score(Sheet& sheet, const std::vector<Kick>& kicks, int kicks_in_all);
void add_scoreboard(Sheet& sheet, const std::vector<ScoreRow>& rows, const Text& caption);

}  // namespace recreo::penalties
