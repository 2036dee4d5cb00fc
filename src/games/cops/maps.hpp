// Boards with walls: a text grid of '.' (floor) and '#' (wall).
#pragma once

#include <string_view>
#include <vector>

#include "core/setting.hpp"
#include "games/cops/board.hpp"

namespace recreo::cops {

// Takes the text of a file after decoded(). Blank lines, blanks around a row and blanks between all the cells
// are passed over. Throws BadInput, with the file's own line and column where there is one to name.
Board parse_map(std::string_view text);

std::vector<Choice> built_in_maps();
Board built_in_map(std::size_t number);  // its place in that list

}  // namespace recreo::cops
