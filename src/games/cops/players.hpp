// Who plays each side.
#pragma once

#include <string>

#include "core/names.hpp"
#include "games/cops/robbers/robbers.hpp"
#include "games/cops/sides.hpp"

namespace recreo::cops {

struct Players {
  Sides sides = Sides::cops;
  Level level = Level::perfect;  // of the built-in robber
  std::string program{};         // the file name of a user's robber, who plays in his place
  Names names{};

  // Both throw BadInput.
  static Players from(const Settings& settings);
  static Players load(const Json& setup);
  void save(Json& setup) const;

  [[nodiscard]] bool is_person(Mover mover) const { return person_plays(sides, mover); }
  [[nodiscard]] bool has_built_in_robber() const { return !is_person(Mover::robber) && program.empty(); }
  [[nodiscard]] bool has_perfect_robber() const { return has_built_in_robber() && level == Level::perfect; }

  // Empty for the computer, and for a person who gave none.
  [[nodiscard]] Text name(Mover mover) const;
  // For JSON: a level, "person" or "program".
  [[nodiscard]] std::string robber_key() const;
};

int people_in(Sides sides);

// The name, without its folder, of the file that is given for the robber. Empty for a level.
std::string program_named(const Settings& settings);

}  // namespace recreo::cops
