// What a person's choices so far say about their next one. It serves for kicks and for dives alike.
#pragma once

#include <array>
#include <vector>

#include "games/penalties/rules.hpp"

namespace recreo::penalties {

// A person's zone in one kick, and the zone that their rival picked.
struct Pick {
  int own = 0;
  int rival = 0;
};

constexpr int longest_pattern = 48;

using Forecast = std::array<double, zones>;  // the chances of zone 1, 2, …

// Several guessers each watch for one sort of habit, and are trusted as far as they have been right of late.
class Habits {
 public:
  Habits();

  void observe(Pick pick);
  [[nodiscard]] Forecast forecast() const;

  // Where a keeper should wait for this kicker, and where a kicker should aim against this keeper. Neither
  // list is ever empty.
  [[nodiscard]] std::vector<int> likeliest_zones() const;
  [[nodiscard]] std::vector<int> unlikely_zones() const;

 private:
  // How often choices of one kind were made, and how often chance alone would have made them.
  struct Tally {
    float seen = 0;
    float expected = 0;
  };

  [[nodiscard]] int tally_of(int guesser, int zone) const;
  [[nodiscard]] std::vector<Forecast> guesses() const;

  std::vector<Tally> tallies_;
  std::vector<double> trust_;
  std::array<unsigned char, longest_pattern>
      recent_{};                          // the latest zone first, and 0 where there is none yet
  std::array<int, zones> by_last_use_{};  // likewise
  int last_rival_ = 0;
};

}  // namespace recreo::penalties
