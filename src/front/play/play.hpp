#pragma once

#include <functional>

#include "front/play/user_interface.hpp"
#include "match/match.hpp"

namespace recreo::play {

// Until the game is over or the player leaves. `save` is called at the start and after every answer, before
// anything of it is shown.
void take_turns(Match& match, UserInterface& ui, const std::function<void()>& save);

// The chart and the report, then the offers of a replay and a review.
void finish(const Match& match, UserInterface& ui);

// The report with its chart.
Report full_report(const Match& match);

}  // namespace recreo::play
