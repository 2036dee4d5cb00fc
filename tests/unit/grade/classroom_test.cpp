#include "grade/classroom/classroom.hpp"

#include <gmock/gmock.h>

#include "games/cops/solver/table.hpp"
#include "grade/exercises/robber/examination.hpp"
#include "grade/exercises/robber/verdicts.hpp"
#include "reference/study_checks.hpp"

namespace recreo::grade {
namespace {

TEST(Classroom, OnlyAPerfectRobberIsShownFullMarks) {
  const cops::Rules rules{{3, 3}};
  const robber::Exam exam{rules, cops::solve(rules)};
  std::vector<robber::Attempt> attempts(2, {.checks = std::vector<Check>(robber::criteria().size())});
  attempts[0].tally = {.asked = 1, .decisive = 40'000, .decisive_optimal = 39'999};
  attempts[1].tally = {.asked = 1, .decisive = 40'000, .decisive_optimal = 40'000};
  for (robber::Attempt& attempt : attempts)
    attempt.checks = robber::not_started(verbatim("Why."), robber::criteria()).checks;
  const Findings findings = findings_of(
      {{{{{"Ana"}}, {{"Luis"}}}}, {robber::criteria(), {}}, robber::verdicts_on(exam, attempts, {})});

  constexpr std::size_t score_column = 3;
  EXPECT_EQ(findings.spreadsheet[1][score_column].in(Language::english), "100.00");
  EXPECT_EQ(findings.spreadsheet[2][score_column].in(Language::english), "99.99");
  EXPECT_THAT(reference::words_of(findings.report),
              testing::AllOf(testing::HasSubstr("1|Luis|100.0%"), testing::HasSubstr("2|Ana|99.9%")));
}

}  // namespace
}  // namespace recreo::grade
