#include "grade/classroom/class_report.hpp"

#include <gmock/gmock.h>

#include "grade/exercises/robber/result.hpp"
#include "reference/study_checks.hpp"
#include "robber_exams.hpp"

namespace recreo::grade {
namespace {

TEST(Classroom, OnlyAPerfectRobberIsShownFullMarks) {
  const robber::RobberExam exam = robber::exam_on({{3, 3}});
  const Rubric rubric(exam.criteria(), {});
  const auto result_with = [&](const std::string& name, std::int64_t optimal) {
    const robber::RobberResult result{{}, {.asked = 1, .decisive = 40'000, .decisive_optimal = optimal}};
    return Result(rubric, {{name}}, attempt_from(exam, {result, exam.not_started(verbatim("Why.")).checks}));
  };
  const Findings findings = findings_of(
      {rubric, exam.overview(1, {}), {}, {result_with("Ana", 39'999), result_with("Luis", 40'000)}});

  constexpr std::size_t score_column = 3;
  EXPECT_EQ(findings.spreadsheet[1][score_column].in(Language::english), "100.00");
  EXPECT_EQ(findings.spreadsheet[2][score_column].in(Language::english), "99.99");
  EXPECT_THAT(reference::words_of(findings.report),
              testing::AllOf(testing::HasSubstr("1|Luis|100.0%"), testing::HasSubstr("2|Ana|99.9%")));
}

}  // namespace
}  // namespace recreo::grade
