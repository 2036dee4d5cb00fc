#include <gmock/gmock.h>

#include "core/seal.hpp"
#include "grade/classroom/classroom.hpp"
#include "grade/classroom/html.hpp"
#include "grade/classroom/worksheet.hpp"
#include "reference/study_checks.hpp"

namespace recreo::grade {
namespace {

using testing::HasSubstr;

Rubric rubric_with(Settings::Values values = {}) {
  const Text rule = verbatim("A rule.");
  return {{{say("die", "dado"), rule, 3},
           {say("coin", "moneda"), rule, 1},
           {say("replay", "repeticion"), rule, 2, true}},
          Settings(std::move(values))};
}

// A letter for each check: pass, fail or unknown.
std::vector<Check> checks_like(std::string_view letters) {
  return mapped(letters, [](char letter) {
    const Outcome outcome = letter == 'p' ? Outcome::pass : letter == 'f' ? Outcome::fail : Outcome::unknown;
    return Check{"", outcome, verbatim("Why."), verbatim("a <bad> die")};
  });
}

Gradebook book_of(const std::vector<std::string_view>& students) {
  Roll roll;
  for (std::size_t i = 1; i <= students.size(); ++i)
    roll.students.push_back({{"S" + std::to_string(i), std::to_string(i), "prefix"}});
  return {roll, rubric_with(),
          verdicts_of(verbatim("game"), verbatim("Game"), 1, mapped(students, checks_like))};
}

TEST(Marks, FollowTheWeights) {
  EXPECT_EQ(rubric_with().mark(checks_like("pff")), 7.5);
  EXPECT_EQ(rubric_with().mark(checks_like("fpp")), 7.5);
  EXPECT_EQ(rubric_with().mark(checks_like("ppp")), 10);
  EXPECT_EQ(rubric_with().mark(checks_like("pup")), std::nullopt);
  EXPECT_EQ(rubric_with({{"weights", "coin=0"}}).mark(checks_like("puf")), 10);
  EXPECT_EQ(rubric_with({{"weights", "Dado = 1; moneda=0.5"}, {"out-of", "20"}}).mark(checks_like("pff")),
            13.33);
  std::vector<Check> partial = checks_like("ppf");
  partial[0].share = 0.5;
  EXPECT_EQ(rubric_with().mark(partial), 6.25);
  for (const char* wrong : {"die=0,coin=0", "die", "die=1,die=2", "die=1e9", "die=1.200", "dice=1"})
    EXPECT_THROW(rubric_with({{"weights", wrong}}), BadInput) << wrong;
}

TEST(Marks, WorkInDoubtIsMarkedOnlyIfNothingFails) {
  Gradebook book = book_of({"ppf", "pff"});
  for (HandIn& work : book.roll.students) work.is_in_doubt = true;
  EXPECT_EQ(book.mark(0), 10);
  EXPECT_EQ(book.mark(1), std::nullopt);
}

TEST(Marks, TheClassReportCountsAMistakeOnceForEachStudent) {
  const Findings findings = findings_of(book_of({"fff", "pfp", "upp", "ppp"}));
  EXPECT_THAT(reference::words_of(findings.report),
              testing::AllOf(HasSubstr("S2|2|10.00|fails coin"), HasSubstr("3 of 4"), HasSubstr("S3|Why."),
                             HasSubstr("2|a <bad> die")));
  EXPECT_TRUE(findings.json["results"][2]["mark"].is_null());
  EXPECT_EQ(findings.json["results"][2]["checks"][0]["verdict"], "unknown");
}

std::string filled(std::string_view sheet, bool decimal_comma = false) {
  Gradebook book = book_of({"pff", "upp"});
  const Worksheet worksheet(sheet);
  worksheet.prepare(book.roll, {}, book.rubric);
  return worksheet.filled_in(book, Language::english, decimal_comma).substr(3);
}

TEST(Worksheet, ChangesOnlyTheGradeAndTheComment) {
  EXPECT_EQ(
      filled(
          "Identifier,Grade,\"Maximum Grade\",\"Feedback comments\"\n\"Participant 2\",1.00,100.00,- old\n\"Participant 1\",,100.00,\n"),
      "Identifier,Grade,Maximum Grade,Feedback comments\r\nParticipant 2,1.00,100.00,- old\r\n"
      "Participant 1,75.00,100.00,\"Passes 1 of the 3 checks. Fails: coin (a &lt;bad&gt; die), replay.\"\r\n");
  EXPECT_EQ(
      filled("sep=;\nTarea 1;;\n\nIdentificador; CALIFICACIÓN;Calificación máxima\nParticipante1;;5,00\n"),
      "Identificador; CALIFICACIÓN;Calificación máxima\r\nParticipante1;3,75;5,00\r\n");
}

TEST(Worksheet, ItsColumnsMayComeInAnyOrder) {
  EXPECT_EQ(filled("Group,Grade,Identifier\nG2,,Participant 1\n"),
            "Group,Grade,Identifier\r\nG2,7.50,Participant 1\r\n");
}

TEST(Worksheet, ItsOwnDecimalSignWins) {
  EXPECT_THAT(filled("Identifier,Grade,Maximum Grade\nParticipant 1,,5.00\n", true), HasSubstr(",3.75,"));
  EXPECT_THAT(filled("Identifier,Grade,Maximum Grade\nParticipant 1,,5\n", true), HasSubstr(",\"3,75\","));
  EXPECT_THAT(filled("Identifier,Grade,Maximum Grade\nParticipant 1,,5.000\n"), HasSubstr(",3.75,"));
}

TEST(Worksheet, OneThatCannotBeFilledInIsRefused) {
  for (const char* sheet : {"", "Identifier,Note\nParticipant 1,\n", "Identifier,Grade\nParticipant 11,\n",
                            "Identifier,Grade,Scale\nParticipant 1,,a\n",
                            "Identifier,Grade,Maximum Grade\nParticipant 1,,10,00\n",
                            "Identifier,Grade,Maximum Grade\nParticipant 1,,1e999\n",
                            "Identifier,Grade,Maximum Grade\nParticipant 1,,ten\n"})
    EXPECT_THROW(filled(sheet), BadInput) << sheet;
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
