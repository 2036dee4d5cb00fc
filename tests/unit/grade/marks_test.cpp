#include <gmock/gmock.h>

#include "core/csv.hpp"
#include "core/seal.hpp"
#include "grade/classroom/best_program.hpp"
#include "grade/classroom/class_report.hpp"
#include "grade/classroom/html.hpp"
#include "grade/classroom/student_report.hpp"
#include "marked_work.hpp"
#include "reference/study_checks.hpp"

namespace recreo::grade {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

std::string in_brief(const MarkRange& range) { return range_in_words(range).key(); }

std::string range_of(std::string_view letters, Settings::Values values = {}) {
  return in_brief(rubric_with(std::move(values)).range(checks_like(letters)));
}

TEST(Marks, FollowTheWeights) {
  EXPECT_EQ(range_of("pff"), "7.5");
  EXPECT_EQ(range_of("pfs"), "7.5");
  EXPECT_EQ(range_of("fpp"), "7.5");
  EXPECT_EQ(range_of("ppp"), "10");
  EXPECT_EQ(range_of("pff", {{"weights", "Dado = 1; moneda=0.5"}, {"out-of", "20"}}), "13.33");
  std::vector<Check> partial = checks_like("ppf");
  partial[0].share = 0.5;
  EXPECT_EQ(rubric_with().range(partial).mark(), 6.25);
  for (const char* wrong : {"die=0,coin=0", "die", "die=1,die=2", "die=1e9", "die=1.200", "dice=1"})
    EXPECT_THROW(rubric_with({{"weights", wrong}}), BadInput) << wrong;
}

TEST(Marks, AreARangeWhileARequiredCheckCanChangeThem) {
  EXPECT_EQ(range_of("puf"), "7.5 to 10");
  EXPECT_EQ(range_of("fuf"), "0 to 2.5");
  EXPECT_EQ(range_of("fuu"), "0 to 7.5");
  EXPECT_EQ(range_of("uuu"), "0 to 10");
  EXPECT_EQ(range_of("pup"), "10");
  EXPECT_EQ(range_of("fuf", {{"weights", "coin=0"}}), "0");
}

TEST(Marks, AnUnknownOptionalCheckLeavesTheMarkAtItsLowEnd) {
  const Gradebook book = book_of({"fpu", "ppu"});
  EXPECT_EQ(in_brief(book.results[0].range()), "2.5");
  EXPECT_THAT(joined(book.results[0].remarks(), " ").key(),
              HasSubstr("(replay), which may raise it to 7.5. Why."));
  EXPECT_THAT(html_of(feedback_report(book.results[0], {}), Language::english),
              AllOf(HasSubstr("Mark: 2.5 out of 10"), HasSubstr("raise it to 7.5")));
  EXPECT_EQ(short_comment(book.results[1]).key(), "Passes 2 of the 3 checks. Not checked: replay.");
  EXPECT_TRUE(book.results[1].remarks().empty());
}

TEST(Marks, WorkInDoubtMayReachTheTopUnlessNothingFails) {
  const auto range = [](std::string_view letters) {
    return in_brief(Result(rubric_with(), {.is_in_doubt = true}, {checks_like(letters)}).range());
  };
  EXPECT_EQ(range("ppf"), "10");
  EXPECT_EQ(range("fpf"), "2.5 to 10");
  EXPECT_EQ(range("fuf"), "0 to 10");
  EXPECT_EQ(range("pfp"), "10");
}

// The program that counts, and the work's range. A digit is a program's likeness.
std::string best_of(const std::vector<std::string_view>& programs) {
  HandIn work;
  for (const std::string_view one : programs)
    work.candidates.push_back({std::string(one), {}, one.back() - '0'});
  const auto attempt = [](std::string_view one) { return Attempt{checks_like(one.substr(0, 3))}; };
  const Attempt best = count_best(work, rubric_with(), mapped(programs, attempt));
  return work.file + ": " + in_brief(Result(rubric_with(), work, best).range());
}

TEST(Marks, OfSeveralProgramsTheBestCountsUnlessAnUncheckedOneMayBeBetter) {
  EXPECT_EQ(best_of({"fpf2", "pff0", "fff2"}), "pff0: 7.5");
  EXPECT_EQ(best_of({"pff2", "pff1"}), "pff2: 7.5");
  EXPECT_EQ(best_of({"pff2", "uuu0"}), "pff2: 7.5");
  EXPECT_EQ(best_of({"uuu2", "pff2"}), "pff2: 7.5 to 10");
  EXPECT_EQ(best_of({"fuf2", "pff2"}), "pff2: 7.5");
  EXPECT_EQ(best_of({"uuu2", "ppf2"}), "ppf2: 10");
  EXPECT_EQ(best_of({"fff2", "uuu0"}), "uuu0: 0 to 10");
  EXPECT_EQ(best_of({"fpf2", "uff2"}), "fpf2: 2.5 to 7.5");
  EXPECT_EQ(best_of({"fuf2", "uff2"}), "fuf2: 0 to 7.5");
  EXPECT_EQ(best_of({"fpf2", "ffu2"}), "fpf2: 2.5");
}

TEST(Marks, TheClassReportCountsAMistakeOnceForEachStudent) {
  const Findings findings = findings_of(book_of({"fff", "pfp", "upp", "ppp"}));
  EXPECT_THAT(reference::words_of(findings.report),
              AllOf(HasSubstr("S2|2|10.00|fails coin"), HasSubstr("3 of 4"), HasSubstr("S3 (3)|Why."),
                    HasSubstr("2|a <bad> die")));
  EXPECT_TRUE(findings.json["results"][2]["mark"].is_null());
  EXPECT_EQ(findings.json["results"][2]["checks"][0]["verdict"], "unknown");
}

TEST(Marks, WorkWithNoMarkShowsItsRangeButNeverAsAMark) {
  const Gradebook book = book_of({"pff", "upf"});
  const Findings findings = findings_of(book);
  EXPECT_EQ(findings.json["results"][0]["mark_range"], Json::array({7.5, 7.5}));
  EXPECT_EQ(findings.json["results"][1]["mark_range"], Json::array({2.5, 10}));
  EXPECT_THAT(reference::words_of(findings.report), HasSubstr("S2|2|2.50 to 10.00|"));
  EXPECT_THAT(to_csv(findings.spreadsheet, Language::english, true),
              AllOf(HasSubstr("mark;die;coin;replay;comment;points so far;may reach\r\n"),
                    HasSubstr("S2;2;;;unknown;pass;fail;Why.;2,50;10,00\r\n")));
  EXPECT_EQ(mark_in_words(book.results[1].range(), book.rubric).key(),
            "No mark yet: 2.5 out of 10 so far, and it may reach 10");
}

TEST(Marks, ASkippedPartIsAFailureOnlyInJsonAndCsv) {
  const Gradebook book = book_of({"pps", "pfs", "ffs"});
  const Findings findings = findings_of(book);
  const Json& checks = findings.json["results"][1]["checks"];
  EXPECT_EQ(checks[1]["skipped"], false);
  EXPECT_EQ(checks[2]["skipped"], true);
  EXPECT_EQ(checks[2]["verdict"], "fail");
  EXPECT_THAT(to_csv(findings.spreadsheet, Language::english, false), HasSubstr("10.00,pass,pass,fail,"));
  EXPECT_THAT(reference::words_of(findings.report),
              AllOf(HasSubstr("10.00|all required pass"), HasSubstr("0.00|all fail"),
                    HasSubstr("2|a <bad> die"), Not(HasSubstr("replay"))));
  EXPECT_EQ(short_comment(book.results[0]).key(), "Passes 2 of the 3 checks. Optional, not done: replay.");
  EXPECT_THAT(html_of(feedback_report(book.results[0], {}), Language::english),
              AllOf(HasSubstr(R"(class="skipped">not done)"), HasSubstr("Optional, not done: replay"),
                    Not(HasSubstr(R"(class="fail")")), Not(HasSubstr("Fails"))));
  EXPECT_THAT(html_of(feedback_report(book.results[1], {}), Language::english),
              Not(HasSubstr("coin and replay")));
}

TEST(Html, ShowsAVariableAsCodeAndAUsersWordsAsTheyAre) {
  const auto page = [](const std::string& words) {
    return html_of({Heading{verbatim("Title")}, Paragraph{verbatim(words)}, Table{{}, {{verbatim("`a`")}}}},
                   Language::english);
  };
  EXPECT_THAT(page(R"(`j1` and `p["<b>"]`.)"),
              HasSubstr(R"(<p><code>j1</code> and <code>p["&lt;b&gt;"]</code>.</p>)"));
  for (const std::string same : {R"(It prints "`a`".)", "Imprime «`a`».", "a ` b", "``", "\"«"})
    EXPECT_THAT(page(same), AllOf(HasSubstr("<p>" + same + "</p>"), HasSubstr("<td>`a`</td>")));
}

TEST(Html, APageThatWasEditedIsNoLongerOurs) {
  std::string page = html_of({Heading{verbatim("Title")}}, Language::english);
  EXPECT_TRUE(is_sealed(page));
  EXPECT_FALSE(is_sealed(page + "<p>"));
  page[page.rfind("Title")] = 't';
  EXPECT_FALSE(is_sealed(page));
}

}  // namespace
}  // namespace recreo::grade
