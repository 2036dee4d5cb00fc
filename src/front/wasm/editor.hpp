// What the page needs to change a game's board by pointing at it. Every function throws BadInput for a board
// that cannot be played, and a changed board comes back as the values of the form's fields.
#pragma once

#include <string>
#include <vector>

#include "games/game.hpp"

namespace recreo::wasm {

struct Tool {
  std::string key;
  Text label;
  Text help;
  Text second_help{};  // for a tool that takes two places, once it has the first
};

// Places are the answers of the tiles of Editor::view. `to` is empty for a tool that takes one.
struct Edit {
  std::string tool;
  std::string at;
  std::string to;
};

struct Editor {
  std::vector<Tool> tools;
  const char* file_name;
  View (*view)(const Settings&);
  Settings::Values (*edit)(const Settings&, const Edit&);
  Text (*gist)(const Json& solved);  // of what `solve` found, for under the board
  std::string (*write_file)(const Settings&);
  Settings::Values (*read_file)(std::string_view text);
};

// Null for a game that has none.
const Editor* editor_of(const About& about);

}  // namespace recreo::wasm
