// All the games that are played with one program, each chosen by what the earlier ones showed.
#pragma once

#include <cmath>
#include <deque>

#include "grade/exercises/snakes/plan.hpp"

namespace recreo::grade::snakes_exam {

class Session {
 public:
  Session(Student& student, const Course& course, const Keyboard& keyboard, Seed seed);

  // Comes first, and gives the trial that got farthest. Its roles have no die if no draw comes turn after
  // turn.
  Played find_die();
  void play_races();
  // Instead of that, games in which `die` is taken for every throw. False if it is not drawn just once.
  bool play_with_one_throw(const Draw& die);

  // The line that last changed a player's square during a throw, if it can be had.
  Site line_of(const Race& race, const Throw& one, int player);
  // Throws CannotCheck if another answer to a question gives another race, as what went wrong may then be the
  // fault of the checker's guess.
  void doubt_guessed_answers();

  [[nodiscard]] std::vector<const Game*> games() const {
    return mapped(games_, [](const Game& game) { return &game; });
  }
  [[nodiscard]] const Reading& reading() const { return reading_; }
  [[nodiscard]] const Keyboard& keyboard() const { return driver_.keyboard; }
  [[nodiscard]] const Roles& roles() const { return driver_.roles; }
  // One for each player who can begin, as far as that shows.
  [[nodiscard]] const std::vector<double>& openings() const { return openings_; }
  // An opening for each player who is seen to begin, in the games from that one on.
  [[nodiscard]] std::vector<double> by_beginner(std::size_t first_game = 0) const;

 private:
  [[nodiscard]] Plan plan_of(double opening, Faces faces, std::uint32_t stream, std::size_t most) const;
  Game game_of(double opening, const Faces& faces, std::size_t stream);
  void play(double opening, const Faces& faces) { games_.push_back(game_of(opening, faces, games_.size())); }
  void read() { reading_ = read_games(games(), course_); }
  void play_at_random(int count);
  void find_squares();
  void try_rolling_die();
  void try_ignored_dice();
  void try_roles(const Roles& roles, double (*cost)(const Reading&), double margin, double most = HUGE_VAL);
  void find_openings();
  bool is_worth_trying(double opening, std::set<std::vector<int>>& tried) const;
  void play_tours();
  void play_victories(Watch watch);

  const Course& course_;
  Seed seed_;
  Driver driver_;
  Chance chance_;
  std::size_t spare_;  // draws for a game that strays from its plan
  std::size_t drawn_ahead_ = 0;
  std::size_t common_length_ = 0;  // the greatest divisor of the number of draws in each trial that ended
  Watch watch_ = Watch::never;
  std::deque<Game> games_;  // the races point into it
  Reading reading_;
  std::vector<double> openings_;
};

}  // namespace recreo::grade::snakes_exam
