#include "front/wasm/editor.hpp"

#include "front/wasm/board_editor.hpp"

namespace recreo::wasm {

const Editor* editor_of(const About& about) { return has_board(about) ? &board_editor() : nullptr; }

}  // namespace recreo::wasm
