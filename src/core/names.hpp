// What the players are called.
#pragma once

#include <string>
#include <vector>

#include "core/json_fwd.hpp"
#include "core/settings.hpp"

namespace recreo {

inline const Setting names_setting{
    .kind = Kind::text,
    .name = say("names", "nombres"),
    .help = say("the players' names, in order", "los nombres de los jugadores, en orden"),
    .offer = Offer::more_settings,
    .label = say("Names, with commas between them", "Nombres, separados por comas"),
    .placeholder = say("NAME,NAME", "NOMBRE,NOMBRE")};

// The names in `names_setting`, unchecked.
std::vector<std::string> typed_names(const Settings& settings);

// Any player may go without one. Both readers throw BadInput for too many names, a long one or one given
// twice.
class Names {
 public:
  Names() = default;
  static Names from(const Settings& settings, int players);
  static Names load(const Json& setup, int players);
  void save(Json& setup) const;  // adds `names`, if there are any

  // Players are counted from 0, as seats are.
  [[nodiscard]] bool has(int player) const { return player < std::ssize(names_) && !names_[player].empty(); }
  [[nodiscard]] Text of(int player, const Text& otherwise) const {
    return has(player) ? verbatim(names_[player]) : otherwise;
  }

 private:
  Names(std::vector<std::string> names, int players, const std::string& key);

  std::vector<std::string> names_;
};

}  // namespace recreo
