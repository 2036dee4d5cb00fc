// Tells a student what is wrong with a result: one game to repeat, or else how its distribution differs.
#pragma once

#include "grade/comparing/check.hpp"
#include "grade/exercises/own/verdicts.hpp"

namespace recreo::grade::own {

// The place in the season of the plainest game that differs on the model's draws, if there is one.
std::optional<std::size_t> plainest_case(const Season& season, const Expected& expected,
                                         const Candidate& candidate);

// It plays that game again, and a few others, to find where the program's state leaves the model's.
Check failure_in_game(Session& session, const Season& season, const Expected& expected,
                      const Candidate& candidate, std::size_t game);

Check failure_in_distribution(const Reading& reading, const Season& season, const Expected& expected,
                              const Verdict& verdict);

// `game` is any game of the program's.
Check failure_of_absence(const Expected& expected, const Game& game);

// The draws and the screen of a game, to go with a message that has with_case.
Report example_of(const Played& game);

}  // namespace recreo::grade::own
