#include "games/penalties/game.hpp"

#include "core/json.hpp"

namespace recreo::penalties {

const About& Game::about() {
  static const About about{
      .name = say("penalties", "penales"),
      .title = say("Penalties", "Penales"),
      .rules = say(
          "Aim each kick at one of the six zones of the goal. The keeper dives at random, and it is a goal unless he picks your zone.",
          "Apunta cada tiro a una de las seis zonas del arco. El arquero se lanza al azar, y es gol salvo que elija tu zona."),
      .how_to_play = say("Tap a zone of the goal, or press a key from 1 to 6.",
                         "Toca una zona del arco, o pulsa una tecla del 1 al 6."),
      .settings = {setting::kicks, setting::shots},
      .play_settings = {setting::dives},
      .solve = solve_study(),
      .simulate = simulate_study(),
      .ending = "finished",
      .cover = {{{"dives", "4"}}, {"1"}}};
  return about;
}

Game Game::create(const Settings& settings, Seed seed, const Work& /*work*/) {
  return {series_from(settings), settings.list(setting::dives), seed};
}

Game Game::load(const Json& setup, Seed seed) {
  Series series{number_at(setup, "kick_count", setting::kicks.range), numbers_at(setup, "shots", {1, zones})};
  if (!series.shots.empty() && static_cast<int>(series.shots.size()) != series.kicks) {
    throw BadInput(say("\"shots\" must have one zone for each kick, or none.",
                       "«shots» debe tener una zona por tiro, o ninguna."));
  }
  return {std::move(series), numbers_at(setup, "dives", {1, zones}), seed};
}

Json Game::setup_json() const {
  return {{"kick_count", series_.kicks}, {"shots", series_.shots}, {"dives", fixed_dives_}};
}

Kick Game::read_move(const Score& score, const Json& event) const {
  const Kick kick{number_at(event, "shot", {1, zones}), number_at(event, "dive", {1, zones})};
  if (!series_.shots.empty() && kick.shot != series_.shots[score.turns]) {
    throw BadInput(
        say("That is not the shot that the set-up fixes.", "Ese no es el tiro que fija la configuración."));
  }
  return kick;
}

Json Game::move_json(const Score& /*score*/, Kick kick) const {
  return {{"shot", kick.shot}, {"dive", kick.dive}};
}

}  // namespace recreo::penalties
