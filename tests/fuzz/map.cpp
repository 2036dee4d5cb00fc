#include "fuzz.hpp"

void recreo::fuzz::read_map(std::string_view text) {
  Settings settings = naming_file("map", text);
  settings.set("cops", text.size() % 2 == 0 ? "1" : "2");
  play(game_named("cops"), settings, {"hint", "n", "s", "e", "o", "undo"});
}
