// All that passes between an exam of questions and whatever runs a program. It names no game and no language.
#pragma once

#include "grade/running/allowance.hpp"
#include "grade/running/problem.hpp"

namespace recreo::grade {

// The function that an exam looks for in a source file.
struct Function {
  std::vector<std::string> names;  // any will do, and the first is the usual one
  std::vector<std::string> parameters;
  // Nothing for an answer that can be judged.
  std::optional<Problem> (*problem_in)(const std::string& answer, bool is_returned);
};

// What every program is given.
struct Terms {
  Function function;
  Seed seed = 0;
  std::int64_t questions = 0;
  Allowance allowance{Settings{}};
};

// What a program does: it gives an answer, or it has a problem.
using Reply = std::variant<std::string, Problem>;

// How a program behaved in one start, whatever its answers are worth.
struct Run {
  bool is_function = false;       // called through an adapter; otherwise it reads its questions by itself
  std::int64_t answered = 0;      // also with an error
  std::vector<Problem> errors{};  // the first few that differ
  std::optional<Problem> stop{};  // why it was not asked everything
  std::string stderr_tail{};
  std::uint64_t stderr_bytes = 0;
  Seconds elapsed{};

  [[nodiscard]] Status status() const { return stop ? status_after(stop->fault) : Status::graded; }
  [[nodiscard]] bool failed() const { return status() != Status::graded && status() != Status::partial; }
};

// A student's program, as something to put questions to.
class Respondent {
 public:
  virtual ~Respondent() = default;

  // Starts the program if it is not running, and waits for its answer. After a problem that `ends_run`, the
  // only thing left to call is `finish`.
  virtual Reply answer(const Question& question) = 0;
  // Since it started.
  [[nodiscard]] virtual Seconds time_used() const = 0;
  // Ends the program, so that the next question finds it with nothing remembered. It leaves `errors` and
  // `stop` to the caller, but for a fault that shows only after the last answer.
  virtual Run finish() = 0;

  // Of the main file, if there is one.
  [[nodiscard]] virtual std::string_view source() const = 0;
  // From now on gives the source its other meaning, if it has one: MATLAB and Octave differ on double quotes.
  virtual bool read_otherwise() { return false; }
};

}  // namespace recreo::grade
