// Builds a student's C or C++ program.
#pragma once

#include <functional>
#include <variant>

#include "grade/languages/complaint.hpp"
#include "grade/languages/scratch.hpp"
#include "grade/running/allowance.hpp"

namespace recreo::grade {

bool is_c_or_cpp(std::string_view name);

struct Additions {
  std::vector<std::string> flags{};  // for each step, compiling and linking
  // Saved in the scratch's own folder, where `Scratch::own` finds them. The sources among them are linked in,
  // and may replace any function of adapters/windows.c.
  std::vector<SubmittedFile> files{};
};

// How to start the program, or why it cannot be built. Helpers are linked in if the main file needs any.
// Throws Error for a missing compiler, and Interrupted once `go_on` is false.
std::variant<Launch, Complaint> compile(const Scratch& scratch, const Submission& submission,
                                        const Additions& additions, const Allowance& allowance,
                                        const std::function<bool()>& go_on);

}  // namespace recreo::grade
