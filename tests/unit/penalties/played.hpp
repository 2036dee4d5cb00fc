#pragma once

#include "core/json.hpp"
#include "games/penalties/game.hpp"

namespace recreo::penalties {

// A game that is given one zone at a time, as a person would type them.
struct Played {
  Game game;
  std::vector<Step<Position, Kick>> line;

  explicit Played(const Settings::Values& values, Seed seed = 1)
      : game(Game::create(Settings(values), seed, {})), line{{{}, game.start()}} {}

  [[nodiscard]] const Position& now() const { return line.back().state; }
  [[nodiscard]] Kick move_for(int zone) const {
    return std::get<Kick>(game.interpret(now(), std::to_string(zone), Language::english));
  }
  Kick pick(int zone) {
    const Kick kick = move_for(zone);
    line.push_back({kick, game.play(now(), kick)});
    return kick;
  }
  [[nodiscard]] Json json() const { return game.report_json(line); }
};

}  // namespace recreo::penalties
