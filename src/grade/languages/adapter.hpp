// What is particular to one kind of program: how it is started, asked and understood.
#pragma once

#include <functional>
#include <memory>

#include "grade/calls/calls.hpp"
#include "grade/languages/complaint.hpp"
#include "system/process/launch.hpp"

namespace recreo::grade {

class Adapter {
 public:
  virtual ~Adapter() = default;

  // A Problem where reading or compiling was enough to find one. A function is asked on the side channel.
  [[nodiscard]] virtual std::variant<Launch, Problem> plan() const = 0;
  // Without the newline.
  [[nodiscard]] virtual std::string line_of(const Question& question) const = 0;
  [[nodiscard]] virtual Reply event_in(std::string_view line) const = 0;
  // How the function should begin, as a format of its name and parameters. Empty for a whole program.
  [[nodiscard]] virtual std::string_view signature() const { return {}; }
  virtual bool read_otherwise() { return false; }
};

// They keep references to their arguments, and throw Error for a missing interpreter or compiler.
std::unique_ptr<Adapter> matlab_adapter(const Submission& submission, const Terms& terms);
std::unique_ptr<Adapter> python_adapter(const Submission& submission, const Terms& terms);
std::unique_ptr<Adapter> compiled_adapter(const Submission& submission, const Terms& terms,
                                          const std::function<bool()>& go_on);
// Throws BadInput for a file that is no program.
std::unique_ptr<Adapter> executable_adapter(const Submission& submission, const Terms& terms);
// Throws BadInput for a command that is not there to run.
std::unique_ptr<Adapter> command_adapter(std::vector<std::string> command);

Problem problem_of(const Complaint& complaint);

}  // namespace recreo::grade
