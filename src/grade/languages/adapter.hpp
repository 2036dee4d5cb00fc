// What is particular to one language.
#pragma once

#include "grade/exams/attempt.hpp"
#include "system/process/supervisor.hpp"
#include "system/temporary_folder.hpp"

namespace recreo::grade {

struct Adapter {
  // Writes the source and the adapter's script into `folder`. A Problem where reading was enough to find one.
  std::variant<Launch, Problem> (*prepare)(const std::string& source, const Terms& terms,
                                           const TemporaryFolder& folder);
  // As the language writes it. The script reads a question as one line of these, between commas.
  std::string (*literal)(const Argument& argument);
  const char* signature;  // a format, of the name and the parameters
  Text advice{};          // for a file in which the function was not found
};

extern const Adapter matlab_adapter;
extern const Adapter python_adapter;

// The path of the first of `names` that is installed. Throws Error that says how to install `package`.
std::string interpreter(std::initializer_list<std::string_view> names, std::string_view title,
                        std::string_view package);

}  // namespace recreo::grade
