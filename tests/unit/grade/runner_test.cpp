#include "grade/languages/runner.hpp"

#include <gmock/gmock.h>
#include <sys/wait.h>

#include "core/error.hpp"

namespace recreo::grade {
namespace {

// An exam of no game, to which any answer will do.
Terms terms_of_sums() {
  Terms terms{{{"suma"}, {"a", "b", "c"}, [](const std::string&, bool) { return std::optional<Problem>(); }}};
  terms.allowance.timeout = Seconds(10);
  terms.allowance.sandboxed = false;
  return terms;
}

const Question sum_question{-1, std::vector{2, 3}, std::vector<std::vector<int>>{{4, 5}, {6, 7}}};

std::unique_ptr<Respondent> shell(const std::string& script, std::function<bool()> go_on = {}) {
  return respondent_for(std::vector<std::string>{"sh", "-c", script}, terms_of_sums(), std::move(go_on));
}

bool has_children() { return ::waitpid(-1, nullptr, WNOHANG) >= 0; }

TEST(Runner, AsksUntilTheProgramEndsAndCanStartItAgain) {
  const auto program = shell("read x; echo $x; read x; echo gave up >&2; exit 3");
  for (int start = 0; start < 2; ++start) {
    EXPECT_EQ(std::get<std::string>(program->answer(sum_question)), "-1 2 3 2 4 5 6 7");
    EXPECT_EQ(std::get<Problem>(program->answer(sum_question)).code, 3);
    const grade::Run run = program->finish();
    EXPECT_EQ(run.answered, 1);
    EXPECT_EQ(run.stderr_tail, "gave up\n");
    EXPECT_FALSE(has_children());
  }
}

TEST(Runner, RefusesWhatIsNotThereToRun) {
  EXPECT_THROW(respondent_for(std::vector<std::string>{"./absent"}, terms_of_sums()), BadInput);
  EXPECT_THROW(respondent_for(Submission{{{"a.m", "\n"}}}, terms_of_sums()), BadInput);
}

TEST(Runner, EndsItsProgramWhenToldToStop) {
  int calls = 0;
  EXPECT_THROW(shell("sleep 60", [&] { return ++calls < 5; })->answer(sum_question), Interrupted);
  EXPECT_FALSE(has_children());
}

TEST(Runner, CallsAnyFunctionInEachLanguage) {
  for (const SubmittedFile& file :
       {SubmittedFile{"a.py", "def suma(a, b, c):\n    return a + b[1] + 10 * c[1][0]\n"},
        SubmittedFile{"a.m", "function s = suma(a, b, c)\n  s = a + b(2) + 10 * c(2, 1);\nend\n"}}) {
    const auto program = respondent_for(Submission{{file}}, terms_of_sums());
    for (int call = 0; call < 2; ++call)
      EXPECT_EQ(std::get<std::string>(program->answer(sum_question)), "62") << file.name;
  }
}

}  // namespace
}  // namespace recreo::grade
