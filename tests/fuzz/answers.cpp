// What a robber program writes, and the MATLAB file that a student hands in.
#include "fuzz.hpp"
#include "grade/exams/robber/attempt.hpp"
#include "grade/languages/events.hpp"
#include "grade/languages/matlab_source.hpp"

void recreo::fuzz::read_answers(std::string_view text) {
  const grade::robber::Exam exam{{{3, 3}}};
  grade::robber::Attempt attempt(exam);
  for (const bool from_adapter : {false, true}) {
    attempt.run.is_function = from_adapter;
    std::string_view output = text;
    for (int events = 0; events < 100; ++events) {
      const std::optional<grade::Event> event = grade::take_event(output, from_adapter);
      if (!event) break;
      const auto* answer = std::get_if<std::string>(&*event);
      require(answer == nullptr || attempt.problem_in(*answer) || grade::robber::direction_in(*answer));
    }
    require(text.ends_with(output));
  }
  const auto file = grade::function_file(decoded(text), exam.terms.function);
  if (const auto* function = std::get_if<grade::FunctionFile>(&file)) {
    // The name becomes a file's, and a word of Octave.
    require(!function->name.empty() && function->name.find_first_of("/.'\" \n") == std::string::npos);
  }
}
