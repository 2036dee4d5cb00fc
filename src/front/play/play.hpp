#pragma once

#include <functional>

#include "front/play/user_interface.hpp"
#include "match/match.hpp"

namespace recreo::play {

// Until the game is over or the player leaves. `save` is called at the start and after every answer, before
// anything of it is shown. Gives the reason if a user's program could not move, which also stops the game.
Text take_turns(Match& match, UserInterface& ui, const std::function<void()>& save);

// The chart and the report, then the offers of a replay and a review.
void finish(const Match& match, UserInterface& ui);

// The same for a puzzle that was played to its end. Gives the number of the one to play now, if any.
std::optional<int> finish_puzzle(const Match& match, UserInterface& ui, int last_puzzle);

// The report with its chart.
Report full_report(const Match& match);

}  // namespace recreo::play
