// Holds every throw of the races to the rules, and shows the first that breaks each.
#pragma once

#include "grade/exercises/snakes/reading.hpp"

namespace recreo::grade::snakes_exam {

using LineOf = std::function<Site(const Race&, const Throw&, int player)>;

// Decides `turns`, `prizes`, `setbacks`, `jumps` and `finish`, where the races show them, and blames a game
// that broke off before its report.
void judge_moves(const Reading& reading, const LineOf& line_of, Checklist& checklist);

// A game may have ended on a square that moves a player too far, which is that square's fault. This takes the
// last throw of such a race for a win, as where it led was not seen.
void allow_for_wrong_moves(Reading& reading);

// "With the dice 3, 5, 1", for the first `length` throws.
Text with_dice(const Race& race, std::size_t length);

}  // namespace recreo::grade::snakes_exam
