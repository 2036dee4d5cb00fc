// The board as a child would know it: with ladders, snakes, tokens and a die.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "scene/drawing.hpp"
#include "scene/picture.hpp"

namespace recreo::snakes {

// A ladder if it climbs, otherwise a snake.
struct Link {
  Spot from;
  Spot to;
  bool climbs = false;
  bool is_short = false;  // too flat or too small to be read by its shape alone
  std::string label{};    // "+3", on the square where it begins
};

// `grid` is a Kind::track. When `takes_throw`, a click anywhere answers "throw".
Drawing draw_race(const Grid& grid, const std::vector<Link>& links, std::optional<int> die, bool takes_throw,
                  Language language);

}  // namespace recreo::snakes
