// From what the user named to something that can be launched.
#pragma once

#include "grade/languages/adapter.hpp"

namespace recreo::grade {

struct Program {
  std::vector<std::string> words;    // the command, or the source file alone
  const Adapter* adapter = nullptr;  // null for a command
};

Program program_in(const std::string& path);

// A .m or .py file, or an executable.
bool could_be_program(const std::string& path);

// A program made ready to run. A function is copied to a folder of its own, beside its adapter's script.
class PreparedProgram {
 public:
  // Throws BadInput for a file or command that is not there to run, and Error for a missing interpreter.
  PreparedProgram(const Program& program, const Terms& terms);

  // A Problem where reading the file was enough to find one.
  [[nodiscard]] const std::variant<Launch, Problem>& plan() const { return plan_; }

  // Of a function only: its arguments in its own language, and a problem with what its source adds to it.
  [[nodiscard]] std::string arguments(const Question& question) const;
  [[nodiscard]] Problem in_context(Problem problem) const;

 private:
  const Adapter* adapter_;
  const Function& function_;
  std::string source_;
  std::optional<TemporaryFolder> folder_;
  std::variant<Launch, Problem> plan_;
};

}  // namespace recreo::grade
