// All that passes between the exam of a whole program and whatever runs that program.
#pragma once

#include <optional>

#include "core/error.hpp"
#include "grade/running/trace.hpp"

namespace recreo::grade {

// When a program reports its variables. An adapter that cannot follow lines reports at events instead.
// `coverage` asks for the lines that did not run, in place of variables.
enum class Watch { never, events, lines, coverage };

// About how many microseconds a language takes. An exam plans by these, so that no verdict depends on a
// clock.
struct Pace {
  int game = 500;
  int step = 50;  // a draw or a question
};

// The exam's side of one game. Either function stops the game by giving nothing.
class Examiner {
 public:
  virtual ~Examiner() = default;

  virtual std::optional<double> quantile(const Draw& draw, const Trace& so_far) = 0;
  virtual std::optional<std::string> answer(const Prompt& prompt, const Trace& so_far) = 0;

  Watch watch = Watch::never;
};

// No more can be learnt about a program. Its message says why, and what the teacher can do.
class CannotCheck : public Error {
 public:
  using Error::Error;
};

class Student {
 public:
  virtual ~Student() = default;

  // Of the function that plays the game, where the work is one.
  [[nodiscard]] virtual std::vector<std::string> parameters() const = 0;
  [[nodiscard]] virtual Pace pace() const { return {}; }
  // One game from a clean start. A value that is returned counts as printed, after its name. Throws
  // CannotCheck once the program's time is spent.
  virtual Trace play(const std::vector<int>& arguments, Examiner& examiner) = 0;
};

}  // namespace recreo::grade
