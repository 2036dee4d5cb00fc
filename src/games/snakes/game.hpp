// One set-up of Snakes and Ladders, as the Playable concept asks for it. A turn is one throw.
#pragma once

#include "games/game.hpp"
#include "games/snakes/markov/odds.hpp"
#include "games/snakes/players.hpp"
#include "games/snakes/settings.hpp"

namespace recreo::snakes {

class Game {
 public:
  using State = Race;
  using Move = int;  // the die
  using Line = std::span<const Step<State, Move>>;

  // game.cpp: the set-up and the moves
  static const About& about();
  static Game create(const Settings& settings, Seed seed, const Work& work);
  static Game load(const Json& setup, Seed seed);
  void prepare(const Settings& settings, const Work&) {
    occupant_ = settings.has(setting::automatic) ? Seat::Occupant::computer : Seat::Occupant::person;
  }
  [[nodiscard]] Json setup_json() const;
  [[nodiscard]] std::optional<int> coin() const;

  [[nodiscard]] State start() const;
  [[nodiscard]] bool is_over(const State& race) const { return rules_.is_over(race); }
  [[nodiscard]] State play(const State& race, Move die) const {
    return rules_.play(race, {players_.count()}, die);
  }
  [[nodiscard]] Move read_move(const State& race, const Json& event) const;
  [[nodiscard]] Json move_json(const State& race, Move die) const;
  [[nodiscard]] Seat seat(const State& race) const { return {race.mover, occupant_}; }
  [[nodiscard]] Move unasked_move(const State& race) const;

  // dialogue.cpp: what the player reads and types
  [[nodiscard]] Text mover(const State& race) const;
  [[nodiscard]] static std::vector<Control> controls();
  [[nodiscard]] Text prompt(const State& race) const;
  [[nodiscard]] Meaning<Move> interpret(const State& race, std::string_view typed, Language language) const;
  [[nodiscard]] std::vector<Text> narrate(Line line) const;
  [[nodiscard]] std::vector<Text> status(Line line) const;
  [[nodiscard]] Grid grid(Line line) const;
  [[nodiscard]] Drawing drawing(Line line, const Grid& grid, Language language) const;

  // report.cpp: how it went
  [[nodiscard]] Text result(Line line) const;
  [[nodiscard]] Report report(Line line, const HelpTaken& help) const;
  [[nodiscard]] Json report_json(Line line) const;

 private:
  Game(Board board, Players players, Seed seed)
      : rules_(std::move(board)), players_(std::move(players)), seed_(seed) {}

  [[nodiscard]] std::optional<double> mover_wins(Line line) const;

  Rules rules_;
  Players players_;
  Seed seed_;
  int first_ = 0;  // from 0
  bool first_was_drawn_ = true;
  Seat::Occupant occupant_ = Seat::Occupant::person;  // of every seat
  std::vector<int> fixed_dice_;
  mutable Odds odds_;  // worked out when first shown, which a listed game never is
};

Study solve_study();
Study simulate_study();

}  // namespace recreo::snakes
