// For a board whose cells are too small to tap: the cells round one spot, and an overview of where they are.
#pragma once

#include "core/json_fwd.hpp"
#include "games/snakes/art.hpp"
#include "scene/picture.hpp"

namespace recreo::wasm {

// Both give null for a board that is small enough to need none.
Json close_up_json(const Grid& grid, Spot middle);
Json race_close_up_json(const Grid& grid, Spot middle, const std::vector<snakes::Link>& links,
                        bool takes_throw);

}  // namespace recreo::wasm
