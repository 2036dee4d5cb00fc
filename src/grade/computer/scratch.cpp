#include "grade/computer/scratch.hpp"

#include "core/error.hpp"
#include "system/process/process.hpp"
#include "system/process/search_path.hpp"

namespace recreo::grade {

std::string Scratch::tool(const Tool& tool) const {
  for (const std::string_view name : tool.commands) {
    if (const auto path = on_search_path(name)) return *path;
  }
  throw Error(say("This file needs {}, which is not installed. On Debian or Ubuntu: sudo apt install {}",
                  "Este archivo necesita {}, que no está instalado. En Debian o Ubuntu: sudo apt install {}",
                  tool.title, tool.package));
}

bool Scratch::build(std::vector<std::string> command, const std::function<bool(std::string_view)>& read) {
  constexpr Process::Seconds most_time{60};
  constexpr std::uint64_t most_memory = std::uint64_t{2} << 30;
  Launch step = launch(std::move(command));
  step.environment = {"LC_ALL=C"};
  step.errors_as_output = true;
  Process process(step, most_memory);
  for (Heard heard; (heard = process.next_line(most_time, go_on_)).what == Heard::What::line;) {
    if (!read(heard.text)) return false;
  }
  const std::optional<ProcessExit>& left = process.ending();
  return left && left->cause == ProcessExit::Cause::exit && left->number == 0;
}

}  // namespace recreo::grade
