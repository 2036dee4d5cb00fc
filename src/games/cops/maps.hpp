// Boards with walls.
#pragma once

#include <string_view>
#include <vector>

#include "core/setting.hpp"
#include "games/cops/board.hpp"

namespace recreo::cops {

// Takes the text of a file after decoded(), in any form that map_rows.hpp reads. Throws BadInput, with the
// file's own line and column where there is one to name.
Board parse_map(std::string_view text);
Board parse_draft_map(std::string_view text);  // for an editor, so it may be split

// The floor outside its largest part. A map that has any is split, and cannot be played.
std::vector<Cell> cut_off_floor(const Board& board);

// A map as one word, for a link or --map: its rows of 0 and 1, with hyphens between them.
std::string map_code(const Board& board);
bool is_map_code(std::string_view text);
Board parse_map_code(std::string code);

std::vector<Choice> built_in_maps();
Board built_in_map(std::size_t number);  // its place in that list

}  // namespace recreo::cops
