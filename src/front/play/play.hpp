#pragma once

#include <functional>

#include "front/play/user_interface.hpp"
#include "match/match.hpp"

namespace recreo::play {

// Plays until the game is over or the player leaves. `save` is called at the start and after every move,
// before the move is shown. If the user's own robber cannot move, it stops and gives the reason.
Text take_turns(Match& match, UserInterface& ui, const std::function<void()>& save);

// The chart and the report, then the offers of a replay and a review.
void finish(const Match& match, UserInterface& ui);

// The same for a puzzle that was played to its end. Gives the number of the one to play now, if any.
std::optional<int> finish_puzzle(const Match& match, UserInterface& ui, int last_puzzle);

// The report with its chart.
Report full_report(const Match& match);

}  // namespace recreo::play
