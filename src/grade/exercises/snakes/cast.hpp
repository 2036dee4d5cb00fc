// How a program calls its players.
#pragma once

#include "grade/comparing/slots.hpp"

namespace recreo::grade::snakes_exam {

// By the names that were typed, or by number or letter, or else by whatever words tell apart the reports of
// `by_winner`: those of games that one coin began, for each seat that won.
std::optional<Mention> cast_of(const std::vector<OutputLines>& reports,
                               const std::vector<std::vector<OutputLines>>& by_winner);

// The player who is alone on the last line that has one of `cues` and denies nothing.
std::optional<int> named_with(const OutputLines& lines, Cues cues, const Mention& cast);

}  // namespace recreo::grade::snakes_exam
