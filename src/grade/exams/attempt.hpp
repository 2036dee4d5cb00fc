// All that passes between an exam and whatever runs a program. It names no game and no language.
#pragma once

#include "grade/exams/allowance.hpp"
#include "grade/exams/problem.hpp"

namespace recreo::grade {

// The function that an exam looks for in a source file.
struct Function {
  std::vector<std::string> names;  // any will do, and the first is the usual one
  std::vector<std::string> parameters;
};

// What every program is given.
struct Terms {
  Function function;
  Seed seed = 0;
  std::int64_t questions = 0;
  Allowance allowance{Settings{}};
};

// What a program does: it gives an answer, or it has a problem.
using Event = std::variant<std::string, Problem>;

// How a program behaved, whatever its answers are worth.
struct Run {
  bool is_function = false;       // called through an adapter; otherwise it reads its questions by itself
  std::vector<Problem> errors{};  // the first few that differ
  std::optional<Problem> stop{};  // why it was not asked everything
  std::string stderr_tail{};
  std::uint64_t stderr_bytes = 0;
  Seconds elapsed{};

  [[nodiscard]] Status status() const { return stop ? status_after(stop->fault) : Status::graded; }
  [[nodiscard]] bool failed() const { return status() != Status::graded && status() != Status::partial; }
};

// One program taking one exam.
class Attempt {
 public:
  virtual ~Attempt() = default;

  virtual Question next_question() = 0;
  // For a program that reads its questions by itself. Without the newline.
  [[nodiscard]] virtual std::string line_of(const Question& question) const = 0;
  // Nothing for an answer that can be judged.
  [[nodiscard]] virtual std::optional<Problem> problem_in(const std::string& answer) const = 0;
  // The reply to the last question: such an answer, or a problem that costs only that one.
  virtual void judge(const Event& reply) = 0;
  virtual void forget_answers() = 0;

  Run run;
};

}  // namespace recreo::grade
