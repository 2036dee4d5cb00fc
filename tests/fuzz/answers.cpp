// What a robber program writes, and the MATLAB file that a student hands in.
#include <algorithm>

#include "fuzz.hpp"
#include "grade/exercises/robber/round.hpp"
#include "grade/languages/matlab/octave/student_code.hpp"

void recreo::fuzz::read_answers(std::string_view text) {
  const grade::FileNames names;
  grade::Listener listener(names);
  for (const std::string_view line : split(text, "\n")) listener.hear(line);
  for (const bool is_function : {false, true}) {
    const grade::robber::MoveOrFailure reply = grade::robber::reply_in(listener.trace(), is_function);
    if (const auto* const failure = std::get_if<grade::robber::RobberFailure>(&reply))
      require(!grade::robber::name_of(failure->cause).empty());
  }

  const std::string source = decoded(text);
  const grade::StudentCode code({{{"a.m", source}}}, grade::Dialect::matlab);
  require(code.files.contains(code.entry()));
  require(code.callables.size() == grade::matlab::structure_of(source).functions.size());
  // Each name becomes a file's, and a word of Octave.
  require(std::ranges::all_of(code.files,
                              [](const auto& file) { return grade::matlab::is_identifier(file.first); }));
}
