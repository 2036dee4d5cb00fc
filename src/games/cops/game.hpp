// One set-up of Cops and Robber, as the Playable concept asks for it.
#pragma once

#include "games/cops/coach.hpp"
#include "games/cops/robbers/robbers.hpp"
#include "games/game.hpp"

namespace recreo::cops {

class Game {
 public:
  using State = cops::State;
  using Move = Direction;
  using Line = cops::Line;

  // game.cpp: the set-up and the moves
  static const About& about();
  static Game create(const Settings& settings, Seed seed, const Work& work);
  static Game load(const Json& setup, Seed seed);
  void prepare(const Settings& settings, const Work& work);
  [[nodiscard]] Json setup_json() const;

  [[nodiscard]] State start() const { return {start_}; }
  [[nodiscard]] bool is_over(const State& state) const { return caught_by(state.position).has_value(); }
  [[nodiscard]] State play(const State& state, Move move) const { return cops::play(state, move); }
  [[nodiscard]] Move read_move(const State& state, const Json& event) const;
  [[nodiscard]] Json move_json(const State& state, Move move) const;
  [[nodiscard]] Seat seat(const State& state) const;
  [[nodiscard]] bool has_choice(const State& state) const { return can_move(rules_, state); }
  [[nodiscard]] Move unasked_move(const State& state) const;

  // dialogue.cpp: what the player reads and types
  [[nodiscard]] Text mover(const State& state) const;
  [[nodiscard]] std::vector<Control> controls() const;
  [[nodiscard]] Text prompt(const State& state) const;
  [[nodiscard]] Meaning<Move> interpret(const State& state, std::string_view typed, Language language) const;
  [[nodiscard]] std::vector<Text> narrate(Line line) const;
  [[nodiscard]] std::vector<Text> status(Line line) const;
  [[nodiscard]] Grid grid(Line line) const;
  [[nodiscard]] Drawing drawing(Line line, const Grid& grid, Language language) const;

  // report.cpp: how it went
  [[nodiscard]] Text result(Line line) const;
  [[nodiscard]] Chart chart(Line line) const;
  [[nodiscard]] Report report(Line line, const Help& help) const;
  [[nodiscard]] Json report_json(Line line) const;
  [[nodiscard]] Review review(Line line) const;
  [[nodiscard]] std::optional<int> par() const { return par_ == never ? std::nullopt : par_; }

 private:
  Game(Rules rules, Seed seed) : rules_(std::move(rules)), seed_(seed) {}

  [[nodiscard]] std::vector<Text> opening() const;
  [[nodiscard]] std::string level_key() const;

  Rules rules_;
  Seed seed_;
  Position start_;
  Level level_ = Level::perfect;
  std::optional<Turns> par_;  // nothing beyond the table
  Oracle oracle_;             // empty beyond the table, and in a game that is only looked at
};

// study.cpp
Study solve_study();

}  // namespace recreo::cops
