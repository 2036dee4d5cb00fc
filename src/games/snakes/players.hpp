// What the players of one game are called. They are counted from 0.
#pragma once

#include <string>

#include "core/names.hpp"

namespace recreo::snakes {

class Players {
 public:
  Players(int count, Names names);

  [[nodiscard]] int count() const { return static_cast<int>(marks_.size()); }
  [[nodiscard]] const Names& names() const { return names_; }

  // The letter on a token, as a digit would be lost among the numbers of the squares.
  [[nodiscard]] Text mark(int player) const { return verbatim(marks_.substr(player, 1)); }
  // Each of these is the player's name, if there is one.
  [[nodiscard]] Text brief(int player) const { return names_.of(player, mark(player)); }
  [[nodiscard]] Text label(int player) const;    // "Jugador A"
  [[nodiscard]] Text subject(int player) const;  // "El jugador A", for the start of a sentence

 private:
  Names names_;
  std::string marks_;
};

}  // namespace recreo::snakes
