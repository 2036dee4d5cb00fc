// Plays whole games with a program. It knows no game: a Plan gives the exercise's own draws and answers, and
// the driver sees to the rest, such as names, menus and a draw for who begins.
#pragma once

#include <functional>

#include "grade/comparing/keyboard.hpp"

namespace recreo::grade {

struct Played {
  Trace trace{};
  std::vector<std::size_t> draws{};      // the places in the trace of the exercise's own draws
  std::vector<std::size_t> questions{};  // and of its own questions
  std::set<std::string> guessed{};       // the sites of questions whose guessed answer may shape the game
  bool has_ended = false;                // of its own accord, and with no trouble

  [[nodiscard]] const Draw& draw(std::size_t number) const { return *trace.at<Draw>(draws[number]); }
};

// A game under way, as a plan sees it. The lists of `game` do not yet have the event in hand.
struct Moment {
  const Trace& so_far;
  const Played& game;
  Answerer& answerer;
};

// The exam's side of one game. Giving nothing cuts the game short.
struct Plan {
  std::function<std::optional<double>(const Draw&, const Moment&)> draw;
  // For an exercise with questions of its own. The first says whether the words of a question suggest one.
  std::function<bool(const Moment&)> seems_own{};
  std::function<std::optional<std::string>(const Prompt&, const Moment&)> answer{};
  std::size_t questions = SIZE_MAX;  // after so many, one of a new kind shows that the game is over
  double opening = 0.5;              // the first of the quantiles for draws that are not its own
  Watch watch = Watch::never;
  bool counts_all_steps =
      false;  // its draws and its questions both take a game on, as Keyboard::early counts
};

// What each draw and question of a program is for, as the matcher found it.
struct Roles {
  std::map<std::string, Draw> own{};  // by key. While there is none, every draw counts as the exercise's own.
  std::set<std::string> remarks{};    // draws that recur and change nothing that lasts
  std::set<std::string> others{};     // the rest of the draws that were seen
  std::set<std::string> misleading{};  // questions that are not what their words suggest
  int frames = 1;  // a die that is shown rolling is drawn so many times, and the last counts

  // A draw that was never seen is taken for the exercise's own if it is like one.
  [[nodiscard]] bool is_own(const Draw& draw) const;
};

class Driver {
 public:
  Driver(Student& student, Keyboard answers) : keyboard(std::move(answers)), student_(student) {}

  // It plays a copy of the plan, which can therefore be played again. A function gets the arguments that the
  // names of its parameters ask for, unless they are given.
  Played play(const Plan& plan);
  Played play(Plan plan, const std::vector<int>& arguments);
  [[nodiscard]] std::vector<std::string> parameters() const { return student_.parameters(); }

  // Tries other answers to the questions that are not the exercise's own, and keeps the best. `merit` plays a
  // game, and rates it from 0 to `enough`.
  void learn_to_answer(const std::function<std::pair<int, Trace>()>& merit, int enough);

  Keyboard keyboard;
  Roles roles;

 private:
  Student& student_;
};

}  // namespace recreo::grade
