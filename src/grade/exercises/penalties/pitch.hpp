// Plays Penalties with a program, having first found how it takes the zones and which of its draws are dives.
#pragma once

#include "games/penalties/rules.hpp"
#include "grade/comparing/driver.hpp"

namespace recreo::grade::penalties_exam {

// The draws that are served: both edges of each sixth.
constexpr int dives = 2 * penalties::zones;
double quantile_of(int dive);

struct Shot {
  int zone = 1;
  int dive = 0;  // from 0, below `dives`
};
using Shots = std::vector<Shot>;

struct Shootout : Played {
  Shots shots{};         // those that the program took, which may be more or fewer than it was offered
  int drawn = 0;         // dives
  bool is_whole = true;  // no kick broke it off, or was refused

  [[nodiscard]] int taken() const { return static_cast<int>(shots.size()); }
  // What was printed from a kick's question up to the next. The last has the report.
  [[nodiscard]] std::string told(int kick) const;
  [[nodiscard]] std::string closing() const { return told(taken() - 1); }
};

class Pitch {
 public:
  // How a program comes by the zones. It may ask for one and use it for every kick, or draw them itself.
  enum class Zones { each, in_one_line, once, drawn, unseen };

  Pitch(Student& student, const Keyboard& keyboard, int kicks);

  // A program that goes on after `shots` is given them again. A game is played only once.
  Shootout play(const Shots& shots, Watch watch = Watch::never);
  // Whether the trial comes out the same again.
  bool repeats_itself();
  [[nodiscard]] const Keyboard& keyboard() const { return driver_.keyboard; }

  Zones zones = Zones::each;
  Shootout trial;              // a game that ended well, if one was found
  Draw keeper;                 // the first draw of a dive
  bool is_open_ended = false;  // it goes on for as long as the user likes

 private:
  [[nodiscard]] Plan plan_of(const Shots& shots) const;
  [[nodiscard]] bool seems_zone(const Moment& now) const;
  void find_line(const Shots& shots, const Shots& others, Played& game);
  void find_end(const Shots& shots, Played& game);
  void find_dives(const Played& game);

  Driver driver_;
  int kicks_;
  std::string separator_;      // of the zones in one line
  int draws_in_a_kick_ = 1;    // with the keeper's range
  bool in_two_parts_ = false;  // the side and the height of a dive are drawn apart
  bool starts_again_ = false;  // after its report, without asking
  std::map<std::vector<int>, Played> played_;
};

}  // namespace recreo::grade::penalties_exam
