// What a robber program writes, and the MATLAB file that a student hands in.
#include <algorithm>

#include "fuzz.hpp"
#include "grade/exercises/robber/sitting.hpp"
#include "grade/languages/adapter.hpp"
#include "grade/languages/octave/student_code.hpp"

void recreo::fuzz::read_answers(std::string_view text) {
  const grade::Reply event = grade::scripts_event(text);
  if (const auto* answer = std::get_if<std::string>(&event))
    require(grade::robber::problem_in(*answer, true) || grade::robber::direction_in(*answer));

  const std::string source = decoded(text);
  const grade::StudentCode code = grade::student_code({{{"a.m", source}}}, grade::Dialect::matlab);
  require(code.files.contains(code.entry));
  require(code.callables.size() == grade::matlab::outline_of(source).functions.size());
  // Each name becomes a file's, and a word of Octave.
  require(std::ranges::all_of(code.files,
                              [](const auto& file) { return grade::matlab::is_identifier(file.first); }));
}
