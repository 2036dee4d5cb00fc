#include <fmt/format.h>

#include "grade/languages/adapter.hpp"
#include "grade/languages/matlab_source.hpp"

namespace recreo::grade {
namespace {

constexpr std::string_view matlab_script =
#include "embedded/recreo_adapter.m.inc"
    ;

std::variant<Launch, Problem> prepare_matlab(const std::string& source, const Terms& terms,
                                             const TemporaryFolder& folder) {
  const auto found = function_file(source, terms.function);
  if (const auto* problem = std::get_if<Problem>(&found)) return *problem;
  const auto& file = std::get<FunctionFile>(found);
  folder.write(file.name + ".m", file.text);
  folder.write("recreo_adapter.m", matlab_script);
  return Launch{{interpreter({"octave-cli", "octave"}, "GNU Octave", "octave"), "--norc", "--quiet",
                 "--no-history", "--no-window-system", "--eval",
                 fmt::format("recreo_adapter('{}', {})", file.name, terms.seed)}};
}

std::string matlab_literal(const Argument& argument) {
  if (const int* number = std::get_if<int>(&argument)) return std::to_string(*number);
  if (const auto* list = std::get_if<std::vector<int>>(&argument))
    return fmt::format("[{}]", fmt::join(*list, " "));
  std::string rows;
  for (const auto& row : std::get<2>(argument))
    rows += fmt::format("{}{}", rows.empty() ? "" : "; ", fmt::join(row, " "));
  return '[' + rows + ']';
}

}  // namespace

const Adapter matlab_adapter{prepare_matlab, matlab_literal, "function d = {}({})"};

}  // namespace recreo::grade
