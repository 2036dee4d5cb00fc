// The rows of a map, from each of the ways that people write one.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"

namespace recreo::cops {

// A row as '.' and '#', and where its cells stand in the file.
struct MapRow {
  int line = 0;
  std::string cells;
  std::vector<int> columns;
};

// A grid of . and #, a matrix of 0 and 1, or Moving AI's format. Throws BadInput.
std::vector<MapRow> read_map_rows(std::string_view text);

BadInput map_error(int line, int column, const Text& problem);

}  // namespace recreo::cops
