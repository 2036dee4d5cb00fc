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

// When `takes_kick`, a click on a zone answers with its number.
Drawing draw_goal(const Text& title, const std::vector<Kick>& kicks_so_far, int kicks_in_all, bool takes_kick,
                  Language language);
// Without a kick, the ball is on the spot.
Drawing draw_shootout(const Text& title, std::optional<Kick> kick, const std::vector<ScoreRow>& rows,
                      const Text& caption, bool takes_kick, Language language);

}  // namespace recreo::penalties
