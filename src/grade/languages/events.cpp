#include "grade/languages/events.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "text/strings.hpp"

namespace recreo::grade {
namespace {

Event adapter_event(std::string_view line) {
  std::string_view rest = line;
  const std::string_view kind = take_word(rest);
  const std::string_view digits = take_word(rest);
  if (kind == "value") return std::string(rest);
  for (const Fault fault : {Fault::exception, Fault::keyboard, Fault::script, Fault::signature, Fault::syntax,
                            Fault::load_exception}) {
    if (kind != name_of(fault)) continue;
    Problem problem{fault, std::string(rest)};
    std::from_chars(digits.data(), digits.data() + digits.size(), problem.line);
    return problem;
  }
  return Problem{Fault::unreadable, std::string(line)};
}

}  // namespace

std::optional<Event> take_event(std::string_view& output, bool from_adapter) {
  const std::size_t length = std::min(output.find('\n'), output.size());
  if (length > longest_answer) {
    return Problem{Fault::endless_line, std::string(std::exchange(output, {}).substr(0, longest_answer))};
  }
  if (length == output.size()) return std::nullopt;
  const std::string_view line = trimmed(output.substr(0, length));
  output.remove_prefix(length + 1);
  return from_adapter ? adapter_event(line) : std::string(line);
}

}  // namespace recreo::grade
