// The checker's own work on one program has an end, and can be interrupted.
#include "grade/running/step_limit.hpp"

#include <gmock/gmock.h>

#include "grade/computer/host.hpp"
#include "grade/exercises/game_exam.hpp"
#include "system/files.hpp"

namespace recreo::grade {
namespace {

// It settles one check, and searches for ever for the other.
class EndlessExam : public GameExam {
 public:
  EndlessExam() : GameExam({}, {}, 1) {}
  [[nodiscard]] std::string_view basic_check() const override { return {}; }

  [[nodiscard]] Statement statement(const Work& /*work*/) const override { return {}; }
  [[nodiscard]] std::vector<Criterion> criteria() const override {
    return {{verbatim("easy"), verbatim("Easy.")}, {verbatim("hard"), verbatim("Hard.")}};
  }
  [[nodiscard]] std::vector<Check> check(Student& /*student*/, Checklist& checklist) const override {
    checklist.pass("easy");
    for (;; ++laps) count_steps(StepLimit::between_questions);
  }

  mutable std::uint64_t laps = 0;
};

bool is_given_up(const Check& check) {
  return check.outcome == Outcome::unknown &&
         check.message.key().starts_with("The checker could not work this out");
}

TEST(StepLimit, LeavesUnknownWhatIsNotSettled) {
  const EndlessExam exam;
  const auto checks = exam.examine({{{"a.py", "pass\n"}}}, computer_host(), {}, {}).checks;
  ASSERT_EQ(checks.size(), 2);
  EXPECT_EQ(checks[0].outcome, Outcome::pass);
  EXPECT_TRUE(is_given_up(checks[1]));
  EXPECT_EQ(exam.laps, StepLimit{}.most / StepLimit::between_questions);
}

TEST(StepLimit, LetsAnInterruptionThroughAtTheNextQuestion) {
  const EndlessExam exam;
  EXPECT_THROW(std::ignore =
                   exam.examine({{{"a.py", "pass\n"}}}, computer_host(), {[&] { return exam.laps < 3; }}, {}),
               Interrupted);
  EXPECT_EQ(exam.laps, 3);
}

TEST(StepLimit, HoldsOnlyWhileItsCounterLives) {
  {
    const StepCounter counter({.most = 10});
    count_steps(10);
    EXPECT_THROW(count_steps(), OutOfSteps);
  }
  count_steps(11);
}

struct RealProgram {
  std::string exercise;
  std::string path;  // from the project's root
};

class RealExam : public testing::TestWithParam<RealProgram> {
 protected:
  static std::vector<Check> checks_within(const StepLimit& limit) {
    const auto& [name, path] = GetParam();
    const bool is_matlab = path.ends_with(".m");
    const Submission work{
        {{is_matlab ? "policia.m" : "a.py", read_file(RECREO_FIXTURES "/../../" + path, 1 << 20).value()}}};
    return exercise_named(name).set({}, 1)->examine(work, computer_host(), limit).checks;
  }
};

INSTANTIATE_TEST_SUITE_P(StepLimit, RealExam,
                         testing::Values(RealProgram{"snakes", "examples/escaleras.py"},
                                         RealProgram{"penalties",
                                                     "tests/programs/fourth/penalties/five_times.py"},
                                         RealProgram{"cops", "examples/policia.m"}),
                         [](const auto& test) { return test.param.exercise; });

TEST_P(RealExam, CutShortFailsNothingInACorrectProgram) {
  std::uint64_t questions = 0;
  for (const Check& check : checks_within({[&] { return ++questions > 0; }}))
    ASSERT_EQ(check.outcome, Outcome::pass) << check.name;
  ASSERT_GT(questions, 0);
  for (const std::uint64_t most : {std::uint64_t{100}, questions * StepLimit::between_questions - 1}) {
    const std::vector<Check> checks = checks_within({.most = most});
    EXPECT_TRUE(std::ranges::any_of(checks, is_given_up)) << most;
    for (const Check& check : checks)
      EXPECT_TRUE(check.outcome == Outcome::pass || is_given_up(check)) << check.name;
  }
}

}  // namespace
}  // namespace recreo::grade
