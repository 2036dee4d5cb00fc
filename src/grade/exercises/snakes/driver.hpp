// Plays games of Snakes and Ladders with a program, having first found how to answer it and which draws are
// its die.
#pragma once

#include <functional>

#include "grade/comparing/keyboard.hpp"
#include "grade/exercises/snakes/theory.hpp"

namespace recreo::grade::snakes_exam {

struct PlayedRace {
  Script script;
  Trace trace{};
  std::vector<std::size_t> throws{};  // their places in the trace
  bool has_ended = false;             // of its own accord, and with no trouble

  [[nodiscard]] int length() const { return static_cast<int>(throws.size()); }
  // What was printed from that throw, from 0, until the next.
  [[nodiscard]] std::string text_after(int number) const;
  [[nodiscard]] std::string closing() const { return text_after(length() - 1); }
};

class Driver {
 public:
  Driver(Student& student, Keyboard keyboard, const Theory& rules, Seed seed);

  [[nodiscard]] bool has_die() const { return !dice_.empty(); }
  [[nodiscard]] const PlayedRace& best_trial() const { return trial_; }
  // The draw for who begins, if it is made again for every throw.
  [[nodiscard]] std::optional<Site> coin_in_every_turn() const;
  // A first throw that is written apart from the loop looks like a coin. False if no draw could be one.
  bool take_last_opening_draw_as_die();

  // Tries every coin with the same dice, and keeps one for each player that gives a game of its own.
  void find_coins(const Script& script);
  [[nodiscard]] int coins() const { return static_cast<int>(coins_.size()); }
  [[nodiscard]] bool has_every_coin() const { return has_every_coin_; }
  [[nodiscard]] const std::optional<PlayedRace>& coin_in_trouble() const { return coin_in_trouble_; }

  PlayedRace play(const Script& script);

 private:
  class Table;
  using Serve = std::function<std::optional<double>(const Draw&, std::size_t throws)>;

  PlayedRace play(int coin, const Serve& serve);
  PlayedRace play(int coin, const Script& script);
  PlayedRace trial(int coin);
  void learn_to_answer();
  void find_dice();
  bool sways_the_game(const std::string& key, int coin);
  [[nodiscard]] bool is_die(const Draw& draw) const;

  Student& student_;
  Keyboard keyboard_;
  std::vector<int> arguments_;
  int players_;
  int coin_steps_;
  std::size_t most_draws_;
  Seed seed_;
  PlayedRace trial_;
  std::map<std::string, Draw> dice_;
  std::set<std::string> others_;
  std::vector<int> coins_{0};
  bool has_every_coin_ = true;
  std::optional<PlayedRace> coin_in_trouble_;
};

}  // namespace recreo::grade::snakes_exam
