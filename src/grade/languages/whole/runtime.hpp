// What is particular to one language, in running a whole program.
#pragma once

#include <functional>
#include <memory>

#include "grade/languages/complaint.hpp"
#include "grade/languages/scratch.hpp"
#include "grade/running/allowance.hpp"
#include "grade/running/listener.hpp"

namespace recreo::grade {

class Runtime {
 public:
  virtual ~Runtime() = default;

  // How to start the adapter, or why the work cannot start.
  [[nodiscard]] virtual std::variant<Launch, Complaint> launch() const = 0;
  [[nodiscard]] virtual const Scratch& scratch() const = 0;
  // Where reading the file tells them; otherwise the adapter does.
  [[nodiscard]] virtual std::vector<std::string> parameters() const { return {}; }
  [[nodiscard]] virtual FileNames names() const;
  // Puts right what the adapter could not know.
  virtual void complete(Ending& /*ending*/) const {}

 protected:
  explicit Runtime(const Submission& submission) : submission_(submission) {}

  const Submission& submission_;
};

// Each throws Error if its interpreter or compiler is not installed.
std::unique_ptr<Runtime> python_runtime(const Submission& submission, const Allowance& allowance);
std::unique_ptr<Runtime> octave_runtime(const Submission& submission, const Allowance& allowance);
std::unique_ptr<Runtime> compiled_runtime(const Submission& submission, const Allowance& allowance,
                                          const std::function<bool()>& go_on);

Ending ending_of(const Complaint& complaint);

}  // namespace recreo::grade
