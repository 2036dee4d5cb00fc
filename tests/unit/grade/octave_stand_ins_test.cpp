// What our stand-ins for MATLAB's functions do in the real Octave. web/test/lab/numbl_stand_ins.test.js has
// the same cases.
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "grade/computer/host.hpp"
#include "grade/running/runner.hpp"
#include "system/files.hpp"
#include "text/strings.hpp"

namespace recreo::grade {
namespace {

struct Typist final : Examiner {
  std::optional<double> quantile(const Draw& /*draw*/, const Trace& /*so_far*/) override { return 0.5; }
  std::optional<std::string> answer(const Prompt& /*prompt*/, const Trace& /*so_far*/) override {
    return std::string(next < answers.size() ? answers[next++] : "");
  }

  std::vector<std::string_view> answers;
  std::size_t next = 0;
};

// In the notation that the file of cases describes.
std::string done_in(const Trace& trace) {
  std::map<int, char> letters;
  const auto name_of = [&](Canvas canvas) {
    return fmt::format("{}{}", letters.emplace(canvas.number, 'A' + letters.size()).first->second,
                       canvas.open);
  };
  std::string done;
  for (const Event& event : trace.events) {
    if (const auto* printed = std::get_if<Printed>(&event)) done += printed->text;
    if (std::holds_alternative<Pause>(event)) done += " <pause> ";
    if (const auto* bars = std::get_if<Bars>(&event))
      done += fmt::format(" <bars {} {}> ", name_of(bars->canvas), fmt::join(bars->heights, " "));
    if (const auto* matrix = std::get_if<Matrix>(&event))
      done += fmt::format(" <matrix {} {}> ", name_of(matrix->canvas), fmt::join(matrix->values, " "));
    if (const auto* draw = std::get_if<Draw>(&event); draw != nullptr && !draw->origin.seed.empty())
      done += fmt::format(" <{}:{}> ", draw->origin.seed, draw->origin.step);
  }
  if (trace.ending.is_trouble()) done += trace.ending.is_fault() ? " <crashed>" : " <unsupported>";
  return fmt::to_string(fmt::join(words(done, " \n"), " "));
}

Runner unsandboxed_game(std::string source) {
  Task task;
  task.allowance.sandboxed = false;
  return {{{{"a.m", std::move(source)}}}, task, computer_host()};
}

TEST(OctaveStandIns, DoWhatMatlabDoesOrSayThatTheyCannot) {
  const std::string text = read_file(RECREO_FIXTURES "/matlab_stand_ins.txt", 1 << 20).value();
  constexpr std::string_view arrow = " ⇒ ";
  std::vector<std::string_view> cases = split(text, "\n");
  std::erase_if(cases, [&](std::string_view line) { return line.find(arrow) == line.npos; });
  ASSERT_GT(cases.size(), 50);
  const auto code_of = [&](std::string_view line) { return line.substr(0, line.find(arrow)); };
  // One process plays them all, so each also shows that nothing is left from the game before.
  std::string source = "function a(number)\nswitch number\n";
  for (std::size_t i = 0; i < cases.size(); ++i) source += fmt::format("case {}\n{}\n", i, code_of(cases[i]));
  Runner program = unsandboxed_game(source + "end\n");
  for (std::size_t i = 0; i < cases.size(); ++i) {
    const std::string_view code = code_of(cases[i]);
    Typist typist;
    if (const std::size_t comment = code.find("% "); comment != code.npos)
      typist.answers = split(code.substr(comment + 2), "|");
    const Trace trace = program.play({static_cast<int>(i)}, typist);
    EXPECT_EQ(done_in(trace), cases[i].substr(code.size() + arrow.size())) << code << '\n'
                                                                           << trace.ending.words.key();
  }
}

Trace first_game_of(std::string source) {
  Typist typist;
  return unsandboxed_game(std::move(source)).play({}, typist);
}

TEST(OctaveStandIns, ASeedHasItsLineUnlessItMayComeFromTheClock) {
  const Trace trace = first_game_of("x = 1;\nrng(5);\nrand;");
  EXPECT_EQ(std::get<Draw>(trace.events.at(0)).origin.seeded_at.line, 2);
  EXPECT_EQ(done_in(first_game_of("rng(floor(now)); rand;")), "");
}

TEST(OctaveStandIns, TheScreenHasTheStudentsOwnWordsAndNotOctavesWarnings) {
  EXPECT_EQ(
      done_in(first_game_of("warning on; x = inv(0); fdisp(stderr, 'a'); disp('b'); msgbox('c', 'd');")),
      "a b d c");
}

}  // namespace
}  // namespace recreo::grade
