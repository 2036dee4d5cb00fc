// A student's work as its language has made it ready for one host. The code that is added to it, and writes
// the events of listener.hpp, is in the `adapter` folder of each language.
#pragma once

#include <functional>

#include "core/json.hpp"
#include "core/launch.hpp"
#include "grade/running/listener.hpp"
#include "grade/running/task.hpp"

namespace recreo::grade {

struct Adapter {
  std::optional<Ending> refusal{};  // where reading or compiling shows that the work cannot start
  Text remark{};                    // on something in the source that does not keep it from running here
  Launch launch{};                  // on a computer
  Json setup{};                     // in the lab, for the interpreter
  FileNames names{};
  Pace pace{};
  // Of the function that plays a game, where reading tells them. Otherwise the event `ready` does.
  std::vector<std::string> parameters{};
  // Turns what the interpreter said into what it means for the student.
  std::function<void(Trace&)> explain{};

  // How the function that is sought should begin. Empty for a program that reads its questions by itself.
  std::string signature{};
  // The line that asks for one call: for a function, what goes between its brackets.
  std::string (*written)(const Arguments&) = nullptr;
  // The source can mean something else too, as double quotes do in MATLAB and in Octave.
  bool has_second_reading = false;

  // False for a game, and for a program that reads its questions by itself.
  [[nodiscard]] bool calls_function() const { return !signature.empty(); }
};

// With a space between them. A list of lists begins with their count.
std::string line_of_numbers(const Arguments& arguments);

// For a program with no adapter in it, which reads each call as a line of numbers and prints its answer.
Adapter line_by_line(Launch launch);

}  // namespace recreo::grade
