// For a board whose cells are too small to tap: the cells round one piece, and an overview of where they are.
#pragma once

#include "core/json_fwd.hpp"
#include "scene/picture.hpp"

namespace recreo::wasm {

// Null for a board that is small enough to need none.
Json close_up_json(const Grid& grid, Spot middle);

}  // namespace recreo::wasm
