// Judges answers against perfect play.
#pragma once

#include "grade/exercises/cops/random_play.hpp"
#include "grade/exercises/robber/round.hpp"

namespace recreo::grade::robber {

struct WrongMove {
  cops::Position position;
  cops::Direction played = cops::Direction::wait;
  cops::Direction best = cops::Direction::wait;
  std::optional<cops::Turns> lasts;  // turns to the catch after `played`; nothing if it is illegal
  cops::Turns best_lasts = 0;

  // `never` where a sure escape was thrown away. For legal moves only.
  [[nodiscard]] cops::Turns loss() const {
    return best_lasts == cops::never ? cops::never : best_lasts - *lasts;
  }
};

struct MoveTally {
  std::int64_t asked = 0;
  std::int64_t optimal = 0;
  std::int64_t illegal = 0;
  std::int64_t errors = 0;
  std::int64_t decisive = 0;
  std::int64_t decisive_optimal = 0;
  std::int64_t unsafe = 0;        // steps next to a cop when another move was not
  std::int64_t escapes_lost = 0;  // also by an illegal move or an error
  std::int64_t doomed_moves = 0;  // legal moves where no escape was to be had
  std::int64_t turns_lost = 0;    // over those moves
  RandomPlay random_play;         // in the decisive positions
  RandomPlay random_where_legal;
  std::optional<WrongMove> first_illegal;
  std::vector<WrongMove> costliest;  // a few legal moves, the worst first

  // `played` is nothing where the answer was an error.
  void add(const RobberExam& exam, const cops::Position& position, std::optional<cops::Direction> played);

  [[nodiscard]] std::optional<double> score() const;
  [[nodiscard]] std::optional<double> mean_turns_lost() const;
  [[nodiscard]] std::vector<WrongMove> worst() const;
};

MoveTally tally_of(const RobberExam& exam, const std::vector<RobberAnswer>& answers);

}  // namespace recreo::grade::robber
