// Everything that can go wrong with a program, as data. Each exam puts it into its own words.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "text/text.hpp"

namespace recreo::grade {

// What a program is asked, as the arguments of a call: numbers, lists, and lists of lists.
using Argument = std::variant<int, std::vector<int>, std::vector<std::vector<int>>>;
using Question = std::vector<Argument>;

enum class Fault {
  // One answer is lost, and grading goes on.
  error_answer,
  exception,
  keyboard,
  no_value,
  bad_value,
  // Grading cannot begin.
  cannot_start,
  script,
  signature,
  syntax,
  load_exception,
  // Grading stops.
  exit,
  signal,
  memory,
  closed_output,
  no_answer,
  no_newline,
  never_reads,
  stderr_flood,
  unreadable,
  endless_line,
  blind_answer,
  out_of_step,
  unsupported,    // it may be right, but cannot be run here as where it was written
  checker_limit,  // the checker ran out of steps
  always_fails,
  budget,
};

enum class Status { graded, partial, timeout, crashed, garbled, unknown };

struct Problem {
  Fault fault = Fault::error_answer;
  std::string words{};  // the program's own: its answer, or an exception's message
  int line = 0;         // of a function's source, from 1
  int code = 0;         // an exit code or a signal
  Text reason{};        // what only the system or the language can tell: why it cannot start, or which signal
  std::string file{};   // that `line` is in, if it is a helper
  std::string source_line{};           // the text of `line`
  std::string signature{};             // how the function should begin, where it was not found
  std::optional<Question> question{};  // the one in hand, the first time
  std::string as_asked{};              // the same, as the student can try it again
  std::int64_t times = 1;

  [[nodiscard]] bool is_like(const Problem& other) const {
    return fault == other.fault && line == other.line && file == other.file;
  }
};

// False for a fault that costs only its question.
constexpr bool ends_run(Fault fault) { return fault > Fault::bad_value; }
constexpr bool concerns_a_question(Fault fault) {
  return fault <= Fault::bad_value || (fault >= Fault::exit && fault <= Fault::out_of_step);
}
Status status_after(Fault fault);

// As JSON spells them.
std::string_view name_of(Fault fault);
std::string_view name_of(Status status);

}  // namespace recreo::grade
