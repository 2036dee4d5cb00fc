// How a program calls its players.
#pragma once

#include "grade/comparing/slots.hpp"

namespace recreo::grade::snakes_exam {

// By the names that were typed, or by number or letter, or else by whatever words tell the seats apart, in
// games with one opening: in the lines that tell of each seat's moves, or in the reports when it wins.
std::optional<Mention> cast_of(const std::vector<OutputLines>& reports,
                               const std::vector<std::vector<OutputLines>>& by_mover,
                               const std::vector<std::vector<OutputLines>>& by_winner);

// The player who is alone on the last line that has one of `cues` and denies nothing.
std::optional<int> named_with(const OutputLines& lines, Cues cues, const Mention& cast);

}  // namespace recreo::grade::snakes_exam
