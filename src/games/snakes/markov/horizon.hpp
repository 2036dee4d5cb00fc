// The chances of a lone player after some number of steps, from every square at once. Nothing is ever
// subtracted, so even the tiniest of them keeps its relative precision.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "games/snakes/markov/chain.hpp"
#include "games/snakes/markov/sixes.hpp"

namespace recreo::snakes {

// What a step is. The two differ only where a six throws again.
enum class Counting { throws, turns };

class Horizon {
 public:
  struct Chances {
    double playing = 0;    // that the player has not finished yet
    double finishing = 0;  // that the very next step finishes

    Chances operator+(Chances other) const { return {playing + other.playing, finishing + other.finishing}; }
    Chances operator*(double factor) const { return {playing * factor, finishing * factor}; }
  };

  // Before the first step. Only the squares that can be reached from `starts` count.
  Horizon(const Chain& chain, const std::vector<int>& starts, Counting counting);

  void add_step();

  [[nodiscard]] int steps() const { return steps_; }
  [[nodiscard]] const Chances& from(int square) const { return now_[square]; }
  // The mean number of throws in the next step. A player who has finished makes none.
  [[nodiscard]] double throwing(int square) const {
    return sixes_ ? throwing_[square] : now_[square].playing;
  }
  // The squares updated so far, as a measure of time that is the same on every machine.
  [[nodiscard]] std::int64_t effort() const { return effort_; }

  // The highest of each chance over the squares. Neither can rise with more steps.
  [[nodiscard]] Chances highest() const;

  // The chance that a step finishes a game that is still going, once that is the same from every square to
  // within `tolerance`, relatively. It then holds for every later step, so the rest is a geometric series for
  // players on `squares`.
  [[nodiscard]] std::optional<double> steady_rate(const std::vector<int>& squares, double tolerance) const;

 private:
  void add_throw();
  void add_turn();
  void flush();

  const Chain& chain_;
  std::optional<Sixes> sixes_;  // where a step can have several throws
  std::vector<int> reachable_;
  std::vector<int> after_six_;  // for each square whose throws all stay on the board
  std::vector<Chances> now_;
  std::vector<Chances> before_;
  std::vector<double> throwing_;
  std::vector<double> throwing_before_;
  int live_;  // from this square on, every game is over
  int steps_ = 0;
  std::int64_t effort_ = 0;
};

}  // namespace recreo::snakes
