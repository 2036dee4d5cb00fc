#include "grade/languages/adapter.hpp"

#include <charconv>

#include "text/strings.hpp"

namespace recreo::grade {

Event scripts_event(std::string_view line) {
  std::string_view rest = line;
  const std::string_view kind = take_word(rest);
  const std::string_view digits = take_word(rest);
  if (kind == "value") return std::string(rest);
  for (const Fault fault : {Fault::exception, Fault::keyboard, Fault::script, Fault::signature, Fault::syntax,
                            Fault::load_exception, Fault::unsupported}) {
    if (kind != name_of(fault)) continue;
    Problem problem{fault, std::string(rest)};
    std::from_chars(digits.data(), digits.data() + digits.size(), problem.line);
    return problem;
  }
  return Problem{Fault::unreadable, std::string(line)};
}

Problem problem_of(const Complaint& complaint) {
  const Fault fault = complaint.is_syntax ? Fault::syntax : Fault::exception;
  return {.fault = complaint.doubt.empty() ? fault : Fault::unsupported,
          .words = complaint.message,
          .line = complaint.line,
          .reason = complaint.doubt,
          .file = complaint.file};
}

}  // namespace recreo::grade
