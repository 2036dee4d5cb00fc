#pragma once

#include "front/play/user_interface.hpp"
#include "match/games.hpp"

namespace recreo::play {

struct MenuChoice {
  enum class Kind { play, puzzles, resume, other_language, quit };

  Kind kind = Kind::quit;
  const GameEntry* game = nullptr;
  Settings::Values settings{};
};

struct MenuOffers {
  bool resume = false;
  bool window = false;
};

// With a game already `chosen`, it goes straight to that game's settings.
MenuChoice ask_menu(UserInterface& ui, MenuOffers offers, const GameEntry* chosen);

}  // namespace recreo::play
