// What the page needs to change a game's board by pointing at it. Every function throws BadInput for a board
// that it cannot take, and a board comes back as the values of the form's fields.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/findings.hpp"
#include "games/game.hpp"

namespace recreo::wasm {

struct Tool {
  // How the user points at the board with it. A tool with `none` is a plain button.
  enum class Gesture { tap, stroke, none };

  std::string key;
  Text label;
  Text help{};
  Text second_help{};  // for a tool that takes two taps, once it has the first
  Gesture gesture = Gesture::tap;
};

struct Edit {
  std::string tool;
  std::vector<std::string> places;  // the answers of the tiles, in the order that they were pointed at
};

struct BoardView {
  Json figure;
  std::vector<Text> notes;
  std::vector<std::string> handles{};  // the places where a stroke drags a piece
  Settings::Values implied{};          // values drawn although their fields are empty, such as the start
};

struct Solved {
  Findings findings;
  Text gist{};                 // one line, for under the board
  std::optional<Grid> grid{};  // the board again, where the findings can be drawn on it
};

struct Editor {
  Text title;
  std::vector<Tool> tools;
  const char* file_name;
  Settings::Values (*values)(const Settings&);
  Text (*describe)(const Settings&);
  BoardView (*view)(const Settings&, std::optional<Spot> middle);  // that of its close-up
  Settings::Values (*edit)(const Settings&, const Edit&);
  Solved (*solve)(const Settings&);
  std::string (*write_file)(const Settings&);
  Settings::Values (*read_file)(std::string_view text);
};

// Null for a game that has none.
const Editor* editor_of(const About& about);

}  // namespace recreo::wasm
