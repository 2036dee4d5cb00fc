// The first byte picks the game, and the rest is what the player types.
#include "fuzz.hpp"

void recreo::fuzz::read_typed(std::string_view text) {
  if (text.empty()) return;
  const auto pick = static_cast<unsigned char>(text[0]);
  Settings settings({{"rows", "4"}, {"cols", "3"}, {"squares", "10"}, {"seed", std::to_string(pick)}});
  if (pick % 2 == 0) settings.set("wait");
  play(games()[pick % games().size()], settings, split(text.substr(1), "\n"));
}
