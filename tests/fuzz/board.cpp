#include "fuzz.hpp"

void recreo::fuzz::read_board(std::string_view text) {
  play(game_named("snakes"), naming_file("board", text), std::vector<std::string_view>(12));
}
