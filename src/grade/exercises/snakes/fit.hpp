// Finds the fewest departures from the rules that account for the length of every game.
#pragma once

#include "grade/exercises/snakes/driver.hpp"

namespace recreo::grade::snakes_exam {

struct Departure {
  enum class Kind {
    die,          // from `a` to `b`
    rounded_die,  // the same, with the ends half as likely
    step,         // every Square `a` moves a player by `b`
    sends_to,     // every Square `a` puts a player on square `b`
    shifted,      // every Square `a` is `b` squares from where it should be
    usual,        // the Squares `a` are those of the exercise's own board
    one_way,      // the jumps up (`a` is 1) or down (-1) do nothing
    square,       // `a` leads to `b`
    misplaced,    // what `a` should do, `b` does
    timing,       // `a`
    chain,
    six_again,
    start,   // on `a`
    goal,    // `a`
    beyond,  // `a`
    order,   // `a`, with player `b`
    stop,    // `a`, with player `b`
  };
  static constexpr int everybody = -1;

  Kind kind;
  int a = 0;
  int b = 0;
  int player = everybody;
};

Theory departed(Theory theory, const Departure& departure);

struct Fit {
  Theory reading;  // a fair one
  std::vector<Departure> departures{};
  int misses = 0;

  [[nodiscard]] Theory theory() const;
  // The same but for one departure.
  [[nodiscard]] Theory without(std::size_t place) const;
};

bool accounts_for(const Theory& theory, const PlayedRace& game);

Fit best_fit(const std::vector<Theory>& readings, const std::vector<PlayedRace>& games);

}  // namespace recreo::grade::snakes_exam
