// Which kicks a program takes for goals. Any one-to-one use of the draw is fair, so this is learnt from what
// the program prints, and its reports are then held to its own view.
#pragma once

#include <bitset>

#include "core/dice.hpp"
#include "grade/exercises/penalties/pitch.hpp"

namespace recreo::grade::penalties_exam {

// Each zone with each dive, and some of them, in that order.
Shots every_shot();
using ShotSet = std::bitset<std::size_t{penalties::zones} * dives>;
inline std::size_t place_of(Shot shot) { return (shot.zone - 1) * dives + shot.dive; }
ShotSet shots_where(const std::function<bool(Shot)>& test);
ShotSet usual_saves();
// Each dive saves one zone, and each zone is saved as often.
bool is_fair(const ShotSet& saves);

// Where the keeper of one kick comes from: a draw, or else the first zone, moved on by some zones.
struct Source {
  int draw = -1;
  int shift = 0;  // -1 if he saves nothing
};

struct Referee {
  ShotSet saves = usual_saves();
  ShotSet breaks{};               // the shots after which a game is not whole
  std::vector<Source> sources{};  // for each kick. Without one, a kick has its own draw.
  bool is_seen = false;           // otherwise it is only what the rules give

  // The shots with the dives that they really meet, or -1 for none.
  [[nodiscard]] Shots met(const Shots& shots) const;
  [[nodiscard]] bool is_goal(Shot met) const { return met.dive < 0 || !saves[place_of(met)]; }
  [[nodiscard]] penalties::Score score(const Shots& shots) const;
  // The zone that a dive covers, where there is just one.
  [[nodiscard]] std::optional<int> covered(int dive) const;
};

// The goals, the misses, and the goals on each side in the order of Side.
constexpr int figures = 5;
constexpr int first_side = 2;
int figure_of(const penalties::Score& score, int figure);

struct Season {
  Referee referee;
  std::vector<Shootout> games;   // whole ones, in which each side in turn has the most goals, and none
  std::vector<Shootout> broken;  // each repeats one shot
};

// Learns the referee, with games of `length` kicks.
Season season_of(Pitch& pitch, int length, Seed seed);

}  // namespace recreo::grade::penalties_exam
