// All that a program did in one game or one call. It names no game and no language.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "grade/running/ending.hpp"
#include "grade/running/step_limit.hpp"

namespace recreo::grade {

// Where a draw would come from on the student's own computer. Two with one seed and step are the same there.
struct Origin {
  std::string seed{};     // empty where nobody could foresee it
  std::int64_t step = 0;  // how many draws came between the seeding and this one
  Site seeded_at{};       // it has no line where the program leaves the generator as the language starts it
};

// Every draw is served as a quantile, so that all the ways to write one die are the same die.
struct Draw {
  Site site;
  std::int64_t low = 0;
  std::int64_t count = 0;  // of the values from `low` on; 0 where the program does the scaling itself
  bool is_shuffle = false;
  double quantile = 0;
  Origin origin{};

  [[nodiscard]] std::string key() const { return site.key() + ':' + std::to_string(count); }
  // What the program got: one of its values, or the quantile.
  [[nodiscard]] Text value() const;
};

// The program waits for the keyboard. Its words are among those printed before.
struct Prompt {
  Site site;
  std::string typed{};
};

// As a person reads it on the screen, with no control codes.
struct Printed {
  std::string text;
};

// It waits for any key.
struct Pause {};

// It lets time pass. Only a live task has these.
struct Delay {
  double seconds = 0;
};

struct Canvas {
  int number = 0;  // differs for each figure and subplot that was ever made; 0 where that is not known
  int open = 0;    // how many figures there are
};

struct Matrix {
  Canvas canvas;
  int rows = 0;
  int cols = 0;
  std::vector<double> values;  // row by row, from the top of the screen
};

struct Bars {
  Canvas canvas;
  std::vector<double> heights;
};

// How a canvas looks, apart from its values. Only a live task has these.
struct Styling {
  enum class Part { title, x_title, y_title, ticks, limits, closed };

  int canvas = 0;
  Part part = Part::title;
  std::vector<std::string> texts;
};

// What a function that was called gave back, as text. It is empty for nothing.
struct Returned {
  std::string value;
};

// A small whole number that the program holds.
struct Variable {
  std::string scope;  // the function that has it; empty for a global
  std::string name;   // as the student would write it: `j1`, `pos[0]`, `players[1].square`
  int value = 0;
};

// The variables that are new or have changed since the last State of this game.
struct State {
  Site site;  // the line that changed them, where that is known
  std::vector<Variable> changed;
};

using Event = std::variant<Draw, Prompt, Printed, Pause, Delay, Matrix, Bars, Styling, Returned, State>;

struct Trace {
  std::vector<Event> events;
  Ending ending;
  std::optional<std::vector<int>> missed_lines{};  // of the main file, from an adapter that can tell
  std::vector<int> arguments{};                    // of the function that played the game

  // What was printed from event `first` up to `last`. What was typed is left out, but for its newline.
  [[nodiscard]] std::string text(std::size_t first = 0, std::size_t last = SIZE_MAX) const;
  // What was printed since the program last drew or asked, before event `last`.
  [[nodiscard]] std::string screen(std::size_t last = SIZE_MAX) const;

  template <class Kind>
  [[nodiscard]] const Kind* at(std::size_t place) const {
    count_steps();
    return std::get_if<Kind>(&events[place]);
  }
  template <class Kind>
  [[nodiscard]] std::vector<std::size_t> places_of() const {
    std::vector<std::size_t> places;
    for (std::size_t place = 0; place < events.size(); ++place) {
      if (at<Kind>(place) != nullptr) places.push_back(place);
    }
    return places;
  }
};

}  // namespace recreo::grade
