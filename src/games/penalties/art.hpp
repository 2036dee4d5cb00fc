// The goal from the penalty spot: the last kick, and the score so far.
#pragma once

#include <optional>
#include <vector>

#include "games/penalties/scoreboard.hpp"
#include "scene/drawing.hpp"
#include "scene/picture.hpp"
#include "text/text.hpp"

namespace recreo::penalties {

constexpr Spot spot_of(int zone) { return {is_high(zone) ? 0 : 1, static_cast<int>(side_of(zone))}; }

// The six zones, with the keeper and the ball (dialogue.cpp).
Grid goal_grid(const Text& title, std::optional<Kick> kick);

// The goal, the keeper and the ball, which without a kick is on the spot. When `takes_kick`, a click on a
// zone answers with its number.
void add_scene(Sheet& sheet, std::optional<Kick> kick, bool takes_kick);

}  // namespace recreo::penalties
