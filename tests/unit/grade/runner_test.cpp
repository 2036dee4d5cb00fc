#include "grade/languages/runner.hpp"

#include <gmock/gmock.h>
#include <sys/wait.h>

#include "games/cops/solver/table.hpp"
#include "grade/classroom/classroom.hpp"
#include "grade/exams/robber/verdicts.hpp"

namespace recreo::grade {
namespace {

Terms patient_terms(const Function& function, std::int64_t questions) {
  Terms terms{function, 1, questions};
  terms.allowance.timeout = Seconds(10);
  return terms;
}

Verdicts examine(const std::vector<Program>& programs, const Work& work) {
  const cops::Rules rules{{3, 3}};
  const robber::Exam exam{rules, cops::solve(rules), patient_terms(robber::function, 20)};
  std::vector<robber::Attempt> attempts(programs.size(), robber::Attempt(exam));
  run_programs(
      programs, exam.terms, [&](std::size_t i) -> Attempt& { return attempts[i]; }, work);
  return robber::verdicts_on(exam, attempts, work);
}

Program shell(const std::string& script) { return {{"sh", "-c", script}}; }

bool has_children() { return ::waitpid(-1, nullptr, WNOHANG) >= 0; }

TEST(Runner, RanksAClassWhateverSomeOfItDoes) {
  const Verdicts results =
      examine({shell("read x; echo n; read x; echo gave up >&2; exit 3"),
               shell("while read x; do echo n; done"), program_in("absent.m"),
               shell("while read x; do echo error; done"), shell("while read x; do echo N; done")},
              {.threads = 3});
  const std::vector<Verdict>& programs = results.programs;
  EXPECT_EQ(programs[0].run.stop->code, 3);
  EXPECT_EQ(programs[0].run.stderr_tail, "gave up\n");
  EXPECT_EQ(programs[1].json["asked"], 20);
  EXPECT_EQ(programs[2].run.stop->fault, Fault::cannot_start);
  EXPECT_EQ(programs[3].run.errors.at(0).times, 20);
  EXPECT_EQ(results.json["baselines"]["greedy"]["decisive"], programs[1].json["decisive"]);
  EXPECT_EQ(rank_of(programs[1], programs), 1);
  EXPECT_EQ(rank_of(programs[4], programs), 1);
  EXPECT_EQ(rank_of(programs[3], programs), 3);
  EXPECT_FALSE(has_children());
}

TEST(Runner, ThrowsWhenNothingCanStart) {
  EXPECT_THROW(examine({program_in("absent.m"), program_in("absent.py")}, {}), BadInput);
}

TEST(Runner, EndsItsProgramsWhenToldToStop) {
  int calls = 0;
  const Work work{2, [&](double) { return ++calls < 5; }};
  EXPECT_THROW(examine({shell("sleep 60"), shell("sleep 60")}, work), Interrupted);
  EXPECT_FALSE(has_children());
}

// An exam of no game, which keeps its answers.
struct Sums final : Attempt {
  Question next_question() override {
    return {-1, std::vector{2, 3}, std::vector<std::vector<int>>{{4, 5}, {6, 7}}};
  }
  [[nodiscard]] std::string line_of(const Question&) const override { return {}; }
  [[nodiscard]] std::optional<Problem> problem_in(const std::string&) const override { return {}; }
  void judge(const Event& reply) override { answers.push_back(std::get<std::string>(reply)); }
  void forget_answers() override { answers.clear(); }

  std::vector<std::string> answers;
};

TEST(Runner, CallsAnyFunctionInEachLanguage) {
  const TemporaryFolder folder;
  folder.write("a.py", "def suma(a, b, c):\n    return a + b[1] + 10 * c[1][0]\n");
  folder.write("a.m", "function s = suma(a, b, c)\n  s = a + b(2) + 10 * c(2, 1);\nend\n");
  for (const char* name : {"a.py", "a.m"}) {
    Sums sums;
    run_programs({program_in(folder.path() / name)}, patient_terms({{"suma"}, {"a", "b", "c"}}, 2),
                 [&](std::size_t) -> Attempt& { return sums; }, {});
    EXPECT_THAT(sums.answers, testing::ElementsAre("62", "62")) << name << sums.run.stderr_tail;
  }
}

}  // namespace
}  // namespace recreo::grade
