#include "games/cops/players.hpp"

#include "core/json.hpp"
#include "games/cops/setup.hpp"

namespace recreo::cops {
namespace {

int people_in(Sides sides) { return sides == Sides::both ? 2 : sides == Sides::nobody ? 0 : 1; }

}  // namespace

Players Players::from(const Settings& settings) {
  Players players{static_cast<Sides>(settings.choice(setting::play_as))};
  if (settings.built_in(setting::robber) || !settings.open_program) {
    players.level = static_cast<Level>(settings.choice(setting::robber));
  } else {
    const std::string& path = settings.text(setting::robber);
    players.program = path.substr(path.find_last_of('/') + 1);
    if (players.program.empty()) throw no_such_robber(settings);
  }
  if (players.is_person(Mover::robber) && (players.level != Level::perfect || !players.program.empty()))
    settings.refuse_together(setting::robber.key(), setting::play_as.key());
  players.names = Names::from(settings, people_in(players.sides));
  return players;
}

Players Players::load(const Json& setup) {
  Players players;
  if (setup.contains("play_as"))
    players.sides = static_cast<Sides>(choice_at(setup, "play_as", setting::play_as.keys()));
  if (setup.contains("robber_program")) players.program = string_at(setup, "robber_program");
  if (players.has_own_robber())
    players.level = static_cast<Level>(choice_at(setup, "robber_level", setting::robber.keys()));
  players.names = Names::load(setup, people_in(players.sides));
  return players;
}

void Players::save(Json& setup) const {
  setup["robber_level"] = robber_key();
  if (sides != Sides::cops) setup["play_as"] = setting::play_as.keys()[static_cast<int>(sides)];
  if (!program.empty()) setup["robber_program"] = program;
  names.save(setup);
}

Text Players::name(Mover mover) const {
  return is_person(mover) ? names.of(sides == Sides::both && mover == Mover::robber ? 1 : 0, {}) : Text{};
}

std::string Players::robber_key() const {
  if (has_own_robber()) return setting::robber.keys()[static_cast<int>(level)];
  return program.empty() ? "person" : "program";
}

}  // namespace recreo::cops
