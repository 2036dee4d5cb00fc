#pragma once

#include "core/json_fwd.hpp"

namespace recreo::wasm {

// The puzzles by chapter, each with a picture of its start.
Json puzzles_json();

}  // namespace recreo::wasm
