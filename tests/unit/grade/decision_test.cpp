#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "grade/classroom/html.hpp"
#include "grade/classroom/listings.hpp"
#include "grade/classroom/student_report.hpp"
#include "grade/classroom/waiting.hpp"
#include "marked_work.hpp"

namespace recreo::grade {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

Result result_like(std::string_view letters) { return book_of({letters}).results.front(); }

std::string after_setting(std::string_view letters, std::string_view typed) {
  const Result result = result_like(letters);
  return range_in_words(
             decided(result, {.checks = parse_outcomes(typed, result.rubric, result.unknown_checks())})
                 .range())
      .key();
}

TEST(Decision, SettlesChecksInEitherLanguage) {
  EXPECT_EQ(after_setting("uuf", "die=pass"), "7.5 to 10");
  EXPECT_EQ(after_setting("uuf", "Dado = CUMPLE; moneda: falla"), "7.5");
  EXPECT_EQ(after_setting("fpf", "die=pass"), "10");
  EXPECT_EQ(after_setting("uuu", "unknown=pass,die=fail"), "2.5");
  EXPECT_EQ(after_setting("fpf", "die=auto"), "2.5");
  for (const char* wrong : {"", "die", "dice=pass", "die=maybe", "die=pass,dado=falla"})
    EXPECT_THROW(after_setting("uuu", wrong), BadInput) << wrong;
}

TEST(Decision, TheUnknownAreTheRequiredChecksThatNobodyHasSettled) {
  Result result = result_like("uuu");
  EXPECT_THAT(result.unknown_checks(), testing::ElementsAre("die", "coin"));
  result = decided(result, {.checks = {{"die", Outcome::fail}}});
  EXPECT_THAT(result.unknown_checks(), testing::ElementsAre("coin"));
  result = decided(result, {.checks = {{"coin", Outcome::pass}}});
  EXPECT_THAT(result.unknown_checks(), testing::ElementsAre("die", "coin"));
  EXPECT_THAT(result_like("pfu").unknown_checks(), testing::IsEmpty());
}

TEST(Decision, TakesAMarkAsPeopleTypeIt) {
  const auto mark = [](const char* typed) { return decided(result_like("uuu"), {.mark = typed}).mark(); };
  EXPECT_EQ(mark("7,5"), 7.5);
  EXPECT_EQ(mark(" 10 "), 10);
  EXPECT_EQ(mark("0"), 0);
  EXPECT_EQ(mark("7.125"), 7.13);
  EXPECT_EQ(mark(""), std::nullopt);
  for (const char* wrong : {"10.01", "-1", "ten", "7/10", "nan", "1e999"})
    EXPECT_THROW(mark(wrong), BadInput) << wrong;
}

TEST(Decision, SurvivesOtherWeightsAndAnotherHighestMark) {
  const auto under = [](const Result& result, Settings::Values values) {
    return Result(rubric_with(std::move(values)), result.work, result.attempt, result.decision).mark();
  };
  EXPECT_EQ(under(decided(result_like("uuu"), {.mark = "7.5"}), {{"out-of", "20"}, {"weights", "die=1"}}),
            15);
  EXPECT_EQ(under(decided(result_like("uff"), {.checks = {{"die", Outcome::pass}}}), {{"weights", "die=1"}}),
            5);
}

TEST(Decision, EachPartCanBeTakenBackByItself) {
  const Result all =
      decided(result_like("upf"), {.checks = {{"die", Outcome::fail}}, .mark = "9", .comment = "Hm"});
  const Result settled = decided(all, {.mark = ""});
  EXPECT_EQ(settled.mark(), 2.5);
  const Result commented = decided(settled, {.checks = {{"die", Outcome::unknown}}});
  EXPECT_FALSE(commented.mark() || commented.is_decided());
  EXPECT_EQ(commented.decision.comment, "Hm");
  EXPECT_TRUE(decided(all, {.clears = true}).decision.empty());
}

TEST(Decision, StandsWhenTheWorkChangesButAsksForAnotherLook) {
  Result result = decided(result_like("uuu"), {.mark = "6"});
  EXPECT_FALSE(wait_of(result));
  result.work.checksum = "another";
  EXPECT_EQ(result.mark(), 6);
  EXPECT_THAT(wait_of(result).value().reason.key(), HasSubstr("changed"));
  EXPECT_TRUE(wait_of(decided(result, {.comment = "Thanks"})));
  EXPECT_FALSE(wait_of(decided(result, {})));
}

TEST(Decision, EndsTheDoubtAboutWhichProgramCounts) {
  const Result result(rubric_with(), {.is_in_doubt = true}, {checks_like("pff")});
  EXPECT_FALSE(decided(result, {.comment = "Hm"}).mark());
  EXPECT_EQ(decided(result, {.checks = {{"coin", Outcome::fail}}}).mark(), 7.5);
}

TEST(Decision, AMendCountsLessItsDeductionAndIsShown) {
  const HandIn work{.submission = {{{"a.py", "x = 1\nif x\n\tprint('<b>')\n"}}}};
  const auto mended = [&](const char* deduction) {
    const DecisionChange change{
        .comment = "Ojo <i>",
        .mend = mend_of(work.submission, {{"a.py", "x = 1\nif x:\n\tprint('<b>')\n"}}),
        .deduction = deduction};
    return Result(rubric_with(), work, {checks_like("uuu")}, changed({}, change, work, rubric_with()),
                  Attempt{checks_like("pff")});
  };
  EXPECT_EQ(mended("1,5").mark(), 6);
  EXPECT_EQ(mended("9").mark(), 0);
  EXPECT_THAT(
      html_of(feedback_report(mended("1"), {}), Language::english),
      AllOf(
          ContainsRegex(
              "</h1>\n<h2>Mark: 6.5 out of 10.*Ojo &lt;i&gt;.*\"2-\">if x\n.*\"2\\+\">if x:\n.*Your program"),
          HasSubstr("    print('&lt;b&gt;')"), Not(HasSubstr("No mark"))));
  EXPECT_THROW(mend_of(work.submission, work.submission.files), BadInput);
}

TEST(Decision, TheListedChangeTurnsTheProgramIntoItsMend) {
  using Lines = std::vector<int>;
  const auto code = [](const Lines& lines) {
    std::string text = "start\n";
    for (const int line : lines) text += std::to_string(line % 4) + '\n';
    return text;
  };
  EXPECT_TRUE(rc::check([&](const Lines& before, const Lines& after) {
    RC_PRE(code(before) != code(after));
    const Report report = change_listing(mend_of({{{"a.py", code(before)}}}, {{"a.py", code(after)}}));
    const std::string text = code(before);
    std::vector<std::string> lines =
        mapped(words(text, "\n"), [](std::string_view line) { return std::string(line); });
    const std::vector<Listing::Line>& listed = std::get<Listing>(report.back()).lines;
    for (auto line = listed.rbegin(); line != listed.rend(); ++line) {
      if (line->style == Listing::Style::removed) lines.erase(lines.begin() + line->number - 1);
    }
    for (const Listing::Line& line : listed) {
      if (line.style == Listing::Style::added) lines.insert(lines.begin() + line.number - 1, line.text.key());
    }
    RC_ASSERT(joined(mapped(lines, verbatim), "\n").key() + '\n' == code(after));
  }));
}

TEST(Waiting, WorkIsAlikeOnlyForTheSameCauseAndTheSameChecks) {
  const auto group = [](std::string_view letters, const char* cause, const char* message) {
    Attempt attempt{checks_like(letters)};
    for (Check& check : attempt.checks)
      check = {check.name, check.outcome, verbatim(message), verbatim(cause)};
    return wait_of(Result(rubric_with(), {}, attempt)).value().group;
  };
  EXPECT_EQ(group("uuu", "syntax", "line 3"), group("uuf", "syntax", "line 9"));
  EXPECT_NE(group("uuu", "syntax", "line 3"), group("uuu", "numpy", "line 3"));
  EXPECT_NE(group("uuu", "numpy", "line 3"), group("puu", "numpy", "line 3"));
  EXPECT_NE(group("upp", "", "a menu"), group("upp", "", "too slow"));
}

}  // namespace
}  // namespace recreo::grade
