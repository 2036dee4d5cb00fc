// Directions, positions and turns as JSON writes them.
#pragma once

#include <string>
#include <vector>

#include "core/json_fwd.hpp"
#include "games/cops/perfect.hpp"

namespace recreo::cops {

inline const std::vector<std::string> direction_codes{"n", "s", "e", "o", "wait"};

inline const std::string& code_of(Direction direction) {
  return direction_codes[static_cast<int>(direction)];
}

Json position_json(const Position& position);
// A board, the wait rule and a start, as a saved game's set-up has them. The readers throw BadInput.
Json layout_json(const Rules& rules, const Position& start);
Rules rules_in(const Json& layout);
Position start_in(const Json& layout, const Rules& rules);

Json turns_json(Turns turns);  // null for `never`

}  // namespace recreo::cops
