#include "core/names.hpp"

#include <set>

#include "core/json.hpp"
#include "core/limits.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"

namespace recreo {

Names::Names(std::vector<std::string> names, int players, const std::string& key) : names_(std::move(names)) {
  while (!names_.empty() && names_.back().empty()) names_.pop_back();
  if (std::ssize(names_) > players) {
    throw BadInput(
        say("There are {} names, but this game has {}.", "Hay {} nombres, pero esta partida tiene {}.",
            names_.size(), counted(players, say("player", "jugador"), say("players", "jugadores"))),
        key);
  }
  std::set<std::string> seen;
  for (const std::string& name : names_) {
    if (code_points(name).size() > limits::name_letters) {
      throw BadInput(
          say("{} is too long. A name has at most {} letters, and commas go between names.",
              "{} es demasiado largo. Un nombre tiene como máximo {} letras, y entre nombres va una coma.",
              quote(name), limits::name_letters),
          key);
    }
    if (!name.empty() && !seen.insert(name).second) {
      throw BadInput(say("Two players are called {}. Give each a different name.",
                         "Dos jugadores se llaman {}. Dale a cada uno un nombre distinto.", quote(name)),
                     key);
    }
  }
}

std::vector<std::string> typed_names(const Settings& settings) {
  const auto cleaned = [](std::string_view name) { return printable(trimmed(name)); };
  return mapped(split(settings.text(names_setting), ",;"), cleaned);
}

Names Names::from(const Settings& settings, int players) {
  return {typed_names(settings), players, names_setting.key()};
}

Names Names::load(const Json& setup, int players) {
  const std::string& key = names_setting.key();
  if (!setup.contains(key)) return {};
  return {mapped(list_at(setup, key), [&](const Json& name) { return string_in(name, key); }), players, {}};
}

void Names::save(Json& setup) const {
  if (!names_.empty()) setup[names_setting.key()] = names_;
}

}  // namespace recreo
