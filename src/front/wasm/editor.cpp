#include "front/wasm/editor.hpp"

#include "front/wasm/board_editor.hpp"
#include "front/wasm/map_editor.hpp"

namespace recreo::wasm {

const Editor* editor_of(const About& about) {
  return about.key() == "cops" ? &map_editor() : has_board(about) ? &board_editor() : nullptr;
}

}  // namespace recreo::wasm
