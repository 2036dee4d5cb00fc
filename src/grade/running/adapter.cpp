#include "grade/running/adapter.hpp"

#include <fmt/ranges.h>

namespace recreo::grade {
namespace {

std::string as_numbers(const Argument& argument) {
  if (const int* number = std::get_if<int>(&argument)) return std::to_string(*number);
  if (const auto* list = std::get_if<std::vector<int>>(&argument))
    return fmt::to_string(fmt::join(*list, " "));
  std::string text = std::to_string(std::get<2>(argument).size());
  for (const auto& row : std::get<2>(argument)) text += fmt::format(" {}", fmt::join(row, " "));
  return text;
}

}  // namespace

std::string line_of_numbers(const Arguments& arguments) {
  return fmt::to_string(fmt::join(mapped(arguments, as_numbers), " "));
}

Adapter line_by_line(Launch launch) { return {.launch = std::move(launch), .written = line_of_numbers}; }

}  // namespace recreo::grade
