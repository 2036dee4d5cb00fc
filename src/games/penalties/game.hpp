// One set-up of Penalties, as the Playable concept asks for it. A turn is one kick.
#pragma once

#include "games/game.hpp"
#include "games/penalties/settings.hpp"

namespace recreo::penalties {

class Game {
 public:
  using State = Score;
  using Move = Kick;
  using Line = std::span<const Step<State, Move>>;

  // game.cpp: the set-up and the moves
  static const About& about();
  static Game create(const Settings& settings, Seed seed, const Work& work);
  static Game load(const Json& setup, Seed seed);
  [[nodiscard]] Json setup_json() const;

  [[nodiscard]] State start() const { return {}; }
  [[nodiscard]] bool is_over(const State& score) const { return series_.is_over(score); }
  [[nodiscard]] State play(const State& score, Move kick) const { return penalties::play(score, kick); }
  [[nodiscard]] Move read_move(const State& score, const Json& event) const;
  [[nodiscard]] Json move_json(const State& score, Move kick) const;
  [[nodiscard]] Seat seat(const State&) const {
    return {0, series_.shots.empty() ? Seat::Occupant::person : Seat::Occupant::computer};
  }
  [[nodiscard]] Move unasked_move(const State& score) const {
    return kick_at(score, series_.shots[score.turns]);
  }

  // dialogue.cpp: what the player reads and types
  [[nodiscard]] Text mover(const State& score) const;
  [[nodiscard]] static std::vector<Control> controls();
  [[nodiscard]] Text prompt(const State& score) const;
  [[nodiscard]] Meaning<Move> interpret(const State& score, std::string_view typed, Language language) const;
  [[nodiscard]] std::vector<Text> narrate(Line line) const;
  [[nodiscard]] std::vector<Text> status(Line line) const;
  [[nodiscard]] Grid grid(Line line) const;
  [[nodiscard]] Drawing drawing(Line line, const Grid& grid, Language language) const;

  // report.cpp: how it went
  [[nodiscard]] Text result(Line line) const;
  [[nodiscard]] Chart chart(Line line) const;
  [[nodiscard]] Report report(Line line, const Help& help) const;
  [[nodiscard]] Json report_json(Line line) const;

 private:
  Game(Series series, std::vector<int> fixed_dives, Seed seed)
      : series_(std::move(series)), fixed_dives_(std::move(fixed_dives)), seed_(seed) {}

  [[nodiscard]] Kick kick_at(const State& score, int zone) const {
    return {zone, roll(fixed_dives_, seed_, Purpose::dive, score.turns)};
  }

  Series series_;
  std::vector<int> fixed_dives_;
  Seed seed_;
};

// study.cpp
Study solve_study();
Study simulate_study();

}  // namespace recreo::penalties
