// Stepping through a replay or a review, one screen for each Enter.
#pragma once

#include "front/play/user_interface.hpp"
#include "match/match.hpp"

namespace recreo::play {

void show_moment(const Match& match, int moment, UserInterface& ui);

void replay(const Match& match, UserInterface& ui);
void step_through(const Slides& slides, UserInterface& ui);

}  // namespace recreo::play
