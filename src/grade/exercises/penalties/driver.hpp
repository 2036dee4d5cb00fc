// Plays Penalties with a program, having first found which questions ask for a zone and which draws are
// dives.
#pragma once

#include "games/penalties/rules.hpp"
#include "grade/comparing/keyboard.hpp"

namespace recreo::grade::penalties_exam {

// The draws that are served: both edges of each sixth.
constexpr int dives = 2 * penalties::zones;
double quantile_of(int dive);

struct Shot {
  int zone = 1;
  int dive = 0;  // from 0, below `dives`
};

struct PlayedShootout {
  std::vector<Shot> shots;
  Trace trace{};
  std::vector<std::size_t> questions{};  // the places in the trace where a zone was asked for
  std::vector<std::size_t> draws{};      // and those where the keeper's was drawn
  bool has_ended = false;                // of its own accord, and with no trouble

  [[nodiscard]] int asked() const { return static_cast<int>(questions.size()); }
  [[nodiscard]] int drawn() const { return static_cast<int>(draws.size()); }
  [[nodiscard]] std::string closing() const { return trace.text(questions.empty() ? 0 : questions.back()); }
};

class Driver {
 public:
  Driver(Student& student, Keyboard keyboard, int kicks);

  // A program that goes on after `shots` is given a few more.
  PlayedShootout play(const std::vector<Shot>& shots);
  // Every kick is the same.
  PlayedShootout play(Shot shot, int kicks) { return play(std::vector(kicks, shot)); }

  // Whether the zones that are typed change anything that it prints.
  bool heeds_zones();
  // The side and the height of a dive are drawn apart.
  [[nodiscard]] bool draws_in_two_parts() const { return in_two_parts_; }

 private:
  class Table;

  int merit();
  void find_questions();
  void find_dives(const PlayedShootout& game);
  [[nodiscard]] std::string stream_of(const Draw& draw) const;

  Student& student_;
  Keyboard keyboard_;
  std::vector<int> arguments_;
  int kicks_;
  std::set<std::string> misleading_;   // questions that are not what their words suggest
  std::set<std::int64_t> pooled_;      // the ranges whose draws are one series, wherever they are made
  std::optional<std::string> keeper_;  // the stream of the dives
  bool in_two_parts_ = false;
};

}  // namespace recreo::grade::penalties_exam
