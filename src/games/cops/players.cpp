#include "games/cops/players.hpp"

#include "core/json.hpp"
#include "games/cops/settings.hpp"
#include "text/strings.hpp"

namespace recreo::cops {

int people_in(Sides sides) { return sides == Sides::both ? 2 : sides == Sides::nobody ? 0 : 1; }

std::string program_named(const Settings& settings) {
  if (!settings.open_program || settings.built_in(setting::robber)) return {};
  const std::vector<std::string_view> parts = words(settings.text(setting::robber), "/");
  return parts.empty() ? "" : verbatim(parts.back()).key();
}

Players Players::from(const Settings& settings) {
  Players players{static_cast<Sides>(settings.choice(setting::play_as))};
  players.program = program_named(settings);
  if (players.program.empty()) players.level = static_cast<Level>(settings.choice(setting::robber));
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
  if (players.has_built_in_robber())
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
  if (has_built_in_robber()) return setting::robber.keys()[static_cast<int>(level)];
  return program.empty() ? "person" : "program";
}

}  // namespace recreo::cops
