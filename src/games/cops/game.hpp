// One set-up of Cops and Robber, as the Playable concept asks for it.
#pragma once

#include "games/cops/line.hpp"
#include "games/cops/players.hpp"
#include "games/cops/puzzles/puzzles.hpp"

namespace recreo::cops {

class Game {
 public:
  using State = Moment;
  using Move = cops::Move;
  using Line = cops::Line;

  // game.cpp: the set-up and the moves
  static const About& about();
  static Game create(const Settings& settings, Seed seed, const Work& work);
  static Game load(const Json& setup, Seed seed);
  void prepare(const Settings& settings, const Work& work);
  void set_look(const Settings& settings);
  [[nodiscard]] Json setup_json() const;

  [[nodiscard]] State start() const { return {{start_}}; }
  [[nodiscard]] bool is_over(const State& state) const { return caught_by(state.position).has_value(); }
  [[nodiscard]] int turn_limit() const;
  [[nodiscard]] State play(const State& state, Move move) const {
    return {cops::play(state, move.way), state.without_table || move.without_table};
  }
  [[nodiscard]] Move read_move(const State& state, const Json& event) const;
  [[nodiscard]] Json move_json(const State& state, Move move) const;
  [[nodiscard]] Seat seat(const State& state) const;
  [[nodiscard]] bool has_choice(const State& state) const { return can_move(rules_, state); }
  // Throws Error if a user's robber gives no legal move.
  [[nodiscard]] Move unasked_move(const State& state) const;

  // dialogue.cpp: what the player is asked, types and sees
  [[nodiscard]] Text mover(const State& state) const;
  [[nodiscard]] std::vector<Control> controls() const;
  [[nodiscard]] Text prompt(const State& state) const;
  [[nodiscard]] Meaning<Move> interpret(const State& state, std::string_view typed, Language language) const;
  [[nodiscard]] std::vector<Text> status(Line line) const;
  [[nodiscard]] Grid grid(Line line) const;
  [[nodiscard]] Drawing drawing(Line line, const Grid& grid, Language language) const;

  // narration.cpp
  [[nodiscard]] std::vector<Text> narrate(Line line) const;

  // report.cpp: how it went
  [[nodiscard]] Text result(Line line) const;
  [[nodiscard]] Chart chart(Line line) const;
  [[nodiscard]] Report report(Line line, const HelpTaken& help) const;
  [[nodiscard]] Json report_json(Line line) const;
  [[nodiscard]] Review review(Line line) const;
  [[nodiscard]] std::optional<int> par() const { return par_ == never ? std::nullopt : par_; }
  [[nodiscard]] std::optional<PuzzleResult> puzzle(Line line, const HelpTaken& help) const;

 private:
  Game(Rules rules, Seed seed) : rules_(std::move(rules)), seed_(seed) {}

  static Game of_puzzle(const Puzzle& puzzle, const Settings& settings, Seed seed);
  void open_program(const Settings& settings);
  [[nodiscard]] BadInput program_needed() const;
  [[nodiscard]] Direction program_move(const State& state) const;

  // Whether the computer has had to play without the table.
  [[nodiscard]] bool lacks_table(Line line) const {
    return !par_ || table_lost_ || line.back().state.without_table;
  }
  // The players as they really played: a perfect robber who had no table counts as `lookahead`.
  [[nodiscard]] Players players_in(Line line) const;
  // Rows such as {"Robber", "perfect"}. A side played by a person with no name is left out.
  [[nodiscard]] std::vector<std::vector<Text>> player_rows(Line line) const;
  [[nodiscard]] std::vector<Text> opening() const;

  Rules rules_;
  Seed seed_;
  Position start_;
  Players players_;
  const Puzzle* puzzle_ = nullptr;
  Grid::Look saved_look_ = Grid::Look::plain;
  Grid::Look look_ = Grid::Look::plain;
  std::optional<Turns> par_;  // nothing if the board is too large to solve
  Oracle oracle_;             // empty then too, and in a loaded game until prepare()
  bool table_lost_ = false;   // it began with a table, and was resumed without one
  Program program_;
};

// study.cpp
Study solve_study();

}  // namespace recreo::cops
