// Which of several files are programs, which are helpers, and which is likeliest to be the exercise.
#pragma once

#include <tuple>

#include "core/unpacked.hpp"
#include "grade/classroom/outline.hpp"

namespace recreo::grade {

// What an exercise's program is known by.
struct Sought {
  Text title;                             // of the game, whose words a student is likely to use
  std::vector<std::string> functions{};   // where it is a function of one of these names
  std::vector<std::string> extensions{};  // where only some languages will do
};

// A file, with what a glance at it shows.
struct Glanced : Unpacked {
  Outline outline{};
  bool is_helper = false;  // another of the files uses it
};

std::vector<Glanced> glance_at(std::vector<Unpacked> files);
void mark_helpers(std::vector<Glanced>& files, const Sought& sought);

// How likely a file is to be the program. The members are in order of importance.
struct Likelihood {
  bool can_run = false;  // in a language that is graded, and no helper
  bool fits = false;     // it has the function, or it draws random numbers
  bool is_current = false;
  int name = 0;  // 2 for the function's own name, and 1 for one of the game's words
  bool speaks_of_game = false;
  bool has_usual_name = false;
  bool is_script = false;

  [[nodiscard]] auto order() const {
    return std::tuple(can_run, fits, is_current, name, speaks_of_game, has_usual_name, is_script);
  }
  [[nodiscard]] bool is_named() const { return name > 0 || has_usual_name; }
};
Likelihood likelihood_of(const Glanced& file, const Sought& sought);

// Whether it holds a program by itself, and so is another student's, or another version.
bool stands_alone(const Glanced& file);

bool speaks_of(const Text& title, std::string_view text);

}  // namespace recreo::grade
