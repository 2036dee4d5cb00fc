#include <fmt/ranges.h>

#include "grade/languages/adapter.hpp"

namespace recreo::grade {
namespace {

constexpr std::string_view python_script =
#include "embedded/recreo_adapter.py.inc"
    ;

std::variant<Launch, Problem> prepare_python(const std::string& source, const Terms& terms,
                                             const TemporaryFolder& folder) {
  const auto& [names, parameters] = terms.function;
  folder.write(names.front() + ".py", source);
  folder.write("recreo_adapter.py", python_script);
  Launch launch{{interpreter({"python3"}, "Python 3", "python3"), "-B", "-u", "-X", "utf8",
                 "recreo_adapter.py", std::to_string(terms.seed), std::to_string(parameters.size())}};
  launch.command.insert(launch.command.end(), names.begin(), names.end());
  launch.environment = {
      "PYTHONHASHSEED=0"};  // or the order of a set, and so the score, would change from run to run
  return launch;
}

std::string python_literal(const Argument& argument) {
  return std::visit([](const auto& value) { return fmt::format("{}", value); }, argument);
}

}  // namespace

const Adapter python_adapter{
    prepare_python, python_literal, "def {}({}):",
    say("Other code goes under if __name__ == \"__main__\". A program that reads the positions by itself is graded with: -- python3 FILE",
        "El resto del código va bajo if __name__ == \"__main__\". Un programa que lee las posiciones por sí mismo se evalúa con: -- python3 ARCHIVO")};

}  // namespace recreo::grade
