// Finds a model's results in what it prints at the end of a game, or of a part of one. A turn's narration is
// none, nor is what never changes or only repeats an answer, since no student has to print those.
#pragma once

#include "grade/comparing/readout.hpp"
#include "grade/exercises/own/definition.hpp"

namespace recreo::grade::own {

struct FoundResult {
  Result result;
  std::vector<double> values;  // in each game
};

// What a game was given.
struct Given {
  std::vector<std::string> answers;  // before its first draw
  std::vector<double> draws;         // the first few
};

// In the order in which they are printed. There is a Given for each of the games.
std::vector<FoundResult> results_in(const Readouts& games, const std::vector<Given>& given);

}  // namespace recreo::grade::own
