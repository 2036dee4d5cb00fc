// A case throw by throw on the board, as the rules have it.
#pragma once

#include <optional>

#include "grade/exercises/snakes/theory.hpp"
#include "scene/report.hpp"

namespace recreo::grade::snakes_exam {

// The last step has the `verdict`, and the square where the program has the player if that is `found`.
Slides steps_of(const Theory& theory, std::vector<Throw> throws, const Text& verdict,
                std::optional<int> found = std::nullopt);

// For the first `length` throws of a game.
Slides steps_of(const Theory& theory, const Script& script, int length, const Text& verdict);

}  // namespace recreo::grade::snakes_exam
