// The closing reports of many games, and how one of those games is shown to a student.
#pragma once

#include "grade/comparing/checklist.hpp"
#include "grade/comparing/slots.hpp"
#include "grade/exercises/penalties/referee.hpp"

namespace recreo::grade::penalties_exam {

// One side has the most goals and one has none, as the exercise assumes.
bool is_as_assumed(const penalties::Score& score);

Text on_side(int side);
// "With kicks to the zones 1, 4, 4 and the keeper in 2, 4, 6".
Text with_kicks(const Referee& referee, const Shots& shots);
// The same kick by kick, and then the report that it calls for.
Case case_of(const Referee& referee, const Shootout& game);

// A result that a report has wrong, or lacks.
struct Slip {
  std::string check;
  Text what;  // "the number of goals"
  std::size_t game = 0;
  Text truth{};           // "is 3"
  bool is_there = false;  // in some game
  Text said{};            // in this one
  Text cause{};
  Site site{};
};

struct Reports {
  explicit Reports(const Season& season);

  void fail(const Slip& slip, Checklist& checklist) const;

  const Referee& referee;
  std::vector<Shootout> games;
  std::vector<penalties::Score> scores;
  std::vector<OutputLines> lines;
  std::vector<Slot> numbers;
  std::set<std::string> narration;  // the shapes of the lines that come between kicks
};

}  // namespace recreo::grade::penalties_exam
