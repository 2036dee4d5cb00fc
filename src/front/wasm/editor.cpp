#include "front/wasm/editor.hpp"

#include <algorithm>

#include "core/json.hpp"
#include "games/snakes/boards.hpp"
#include "games/snakes/game.hpp"
#include "games/snakes/picture.hpp"

namespace recreo::wasm {
namespace {

// As the form's fields hold them.
Settings::Values values_of(const snakes::Board& board) {
  Settings::Values values;
  Json saved = snakes::board_json(board);
  for (const Setting& key : snakes::board_keys()) {
    if (key.offer < Offer::more_settings) continue;
    Json& items = saved[key.key()];  // a lone value iterates as a list of one
    if (items.is_array()) std::sort(items.begin(), items.end());
    std::string& typed = values[key.key()];
    for (const Json& item : items)
      typed += (typed.empty() ? "" : ", ") + (item.is_string() ? item.get<std::string>() : dump_json(item));
  }
  return values;
}

}  // namespace

bool has_editor(const About& about) { return &about == &snakes::Game::about(); }

Settings::Values values_brought_by(const Setting& setting, const std::string& choice) {
  if (setting.name != snakes::setting::board.name) return {};
  return values_of(snakes::board_from(Settings(Settings::Values{{setting.key(), choice}})));
}

Grid editor_grid(const Settings& settings) {
  const snakes::Board board = snakes::board_from(settings);
  Grid grid = snakes::board_grid(snakes::Rules(board));
  grid.title = say("Tap a square: prize, setback, plain", "Toca una casilla: premio, castigo, normal");
  for (int square = 1; square < board.squares; ++square) {
    grid.at(snakes::spot_of(board, square)).answer = std::to_string(square);
  }
  for (const snakes::Jump& jump : board.jumps) grid.at(snakes::spot_of(board, jump.from)).answer.clear();
  return grid;
}

Settings::Values after_tap(const Settings& settings, int square) {
  snakes::Board board = snakes::board_from(settings);
  if (std::erase(board.prizes, square) > 0) {
    board.setbacks.push_back(square);
  } else if (std::erase(board.setbacks, square) == 0) {
    board.prizes.push_back(square);
  }
  snakes::check_board(board);
  return values_of(board);
}

}  // namespace recreo::wasm
