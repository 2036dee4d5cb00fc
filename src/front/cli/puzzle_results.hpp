// The player's results in the puzzles, kept beside the history: one line for each that was solved.
#pragma once

#include <map>

#include "front/cli/invocation.hpp"

namespace recreo::cli {

// The fewest turns and the most stars of each puzzle that is solved, by its number. Warns of damaged lines.
std::map<int, PuzzleResult> best_results(const Invocation& invocation);

// The first that is not solved; when all are, the first that lacks a star.
int puzzle_to_play(const std::map<int, PuzzleResult>& best);

// Appends the result to the file. Gives a warning if that fails, and otherwise an empty text.
Text keep_result(const PuzzleResult& result);

}  // namespace recreo::cli
