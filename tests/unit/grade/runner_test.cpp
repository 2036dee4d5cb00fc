#include "grade/running/runner.hpp"

#include <gmock/gmock.h>
#include <sys/wait.h>

#include "grade/computer/host.hpp"
#include "grade/languages/language.hpp"

namespace recreo::grade {
namespace {

// An exercise that is no game.
Task sums() {
  Task task{{{{"suma"}, {"a", "b", "c"}}}};
  task.allowance.timeout = Seconds(10);
  task.allowance.sandboxed = false;
  return task;
}

const Arguments addends{-1, std::vector{2, 3}, std::vector<std::vector<int>>{{4, 5}, {6, 7}}};

Runner shell(const std::string& script, std::function<bool()> go_on = {}) {
  return {{}, sums(), command_host({"sh", "-c", script}, std::move(go_on))};
}

std::string returned_in(const Trace& trace) {
  EXPECT_FALSE(trace.ending.is_trouble()) << trace.ending.words.key();
  return std::get<Returned>(trace.events.at(0)).value;
}

bool has_children() { return ::waitpid(-1, nullptr, WNOHANG) >= 0; }

TEST(Runner, AsksUntilTheProgramEndsAndCanStartItAgain) {
  Runner program = shell("read x; echo $x; read x; echo gave up >&2; exit 3");
  for (int start = 0; start < 2; ++start) {
    EXPECT_EQ(returned_in(program.call(addends)), "-1 2 3 2 4 5 6 7");
    EXPECT_EQ(program.call(addends).ending.code, 3);
    EXPECT_EQ(program.calls(), 2);
    EXPECT_EQ(program.stop().stderr_tail, "gave up\n");
    EXPECT_FALSE(has_children());
  }
}

TEST(Runner, RefusesWhatIsNotThereToRun) {
  EXPECT_THROW(Runner({}, sums(), command_host({"./absent"})), BadInput);
  EXPECT_THROW(Runner({{{"a.m", "\n"}}}, sums(), computer_host()), BadInput);
}

TEST(Runner, TakesAnUnknownEndingForNoLanguage) {
  EXPECT_EQ(language_of("a.rb"), nullptr);
  EXPECT_EQ(language_of("py"), nullptr);
  EXPECT_EQ(language_of("a.m/B.PY")->key, "python");
  EXPECT_THROW(Runner({{{"a.rb", "def suma(a, b, c): return 1"}}}, sums(), computer_host()), BadInput);
}

TEST(Runner, EndsItsProgramWhenToldToStop) {
  int calls = 0;
  EXPECT_THROW(shell("sleep 60", [&] { return ++calls < 5; }).call(addends), Interrupted);
  EXPECT_FALSE(has_children());
}

TEST(Runner, CallsAnyFunctionInEachLanguage) {
  for (const SubmittedFile& file :
       {SubmittedFile{"a.py", "def suma(a, b, c):\n    return a + b[1] + 10 * c[1][0]\n"},
        SubmittedFile{"a.m", "function s = suma(a, b, c)\n  s = a + b(2) + 10 * c(2, 1);\nend\n"}}) {
    Runner program({{file}}, sums(), computer_host());
    for (int call = 0; call < 2; ++call) EXPECT_EQ(returned_in(program.call(addends)), "62") << file.name;
  }
}

TEST(Runner, BlamesTheLineOfAHelperAndGoesOn) {
  const std::vector<Submission> works{
      {{{"t/a.py", "from otro import mitad\ndef suma(a, b, c):\n    return mitad(a)\n"},
        {"t/otro.py", "def mitad(a):\n    return [7][-a]\n"}}},
      {{{"t/a.m", "function s = suma(a, b, c)\n  s = mitad(a);\nend\n"},
        {"t/mitad.m", "function s = mitad(a)\n  v = 7; s = v(1 - a);\nend\n"}}}};
  for (const Submission& work : works) {
    Runner program(work, sums(), computer_host());
    const Ending ending = program.call(addends).ending;
    EXPECT_EQ(ending.cause, Ending::Cause::crashed);
    EXPECT_EQ(ending.site.file, work.files[1].name);
    EXPECT_THAT(work.files[1].content, testing::HasSubstr("  " + ending.source_line + '\n'));
    EXPECT_EQ(returned_in(program.call({0, 0, 0})), "7");
  }
}

}  // namespace
}  // namespace recreo::grade
