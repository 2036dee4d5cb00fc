#include <gmock/gmock.h>

#include "core/seal.hpp"
#include "grade/classroom/best_program.hpp"
#include "grade/classroom/class_report.hpp"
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
    roll.students.push_back({{"S" + std::to_string(i), std::to_string(i), true}});
  return {roll,
          rubric_with(),
          {.programs = mapped(students, [](std::string_view one) { return Verdict{checks_like(one)}; })}};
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

// The program that counts, with a question mark if the work is then in doubt. A digit is a program's
// likeness.
std::string best_of(const std::vector<std::string_view>& programs) {
  HandIn work;
  for (const std::string_view one : programs)
    work.candidates.push_back({std::string(one), {}, one.back() - '0'});
  count_best(work, rubric_with(),
             mapped(programs, [](std::string_view one) { return Attempt{checks_like(one.substr(0, 3))}; }));
  return work.file + (work.is_in_doubt ? "?" : "");
}

TEST(Marks, OfSeveralProgramsTheBestCountsUnlessAnUncheckedOneMayBeBetter) {
  EXPECT_EQ(best_of({"fpf2", "pff0", "fff2"}), "pff0");
  EXPECT_EQ(best_of({"pff2", "pff1"}), "pff2");
  EXPECT_EQ(best_of({"pff2", "uuu0"}), "pff2");
  EXPECT_EQ(best_of({"uuu2", "pff2"}), "pff2?");
  EXPECT_EQ(best_of({"fuf2", "pff2"}), "pff2");
  EXPECT_EQ(best_of({"uuu2", "ppf2"}), "ppf2");
  EXPECT_EQ(best_of({"fff2", "uuu0"}), "uuu0");
}

TEST(Marks, TheClassReportCountsAMistakeOnceForEachStudent) {
  const Findings findings = findings_of(book_of({"fff", "pfp", "upp", "ppp"}));
  EXPECT_THAT(reference::words_of(findings.report),
              testing::AllOf(HasSubstr("S2|2|10.00|fails coin"), HasSubstr("3 of 4"),
                             HasSubstr("S3 (3)|Why."), HasSubstr("2|a <bad> die")));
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
  EXPECT_EQ(filled("Status,Grade,Identifier\nSent,,Participant 1\n"),
            "Status,Grade,Identifier\r\nSent,7.50,Participant 1\r\n");
}

// The grades, when the first of two authors has 7.5 and the second 2.5.
std::string grades_in(std::string_view sheet, const Author& first, const Author& second) {
  Gradebook book = book_of({"pff", "fpf"});
  book.roll.students = {{first}, {second}};
  const std::string text = with_plain_line_ends(Worksheet(sheet).filled_in(book, Language::english));
  std::string grades;
  for (const CsvRow& row : parse_csv(text.substr(text.find('\n')), ',')) grades += row.back() + '|';
  return grades;
}

TEST(Worksheet, EveryMemberGetsTheTeamsMarkWhateverItsNumber) {
  const char* sheet =
      "Identifier,Full name,Group,Grade\nParticipant 41,Ana,Equipo_2,\nParticipant 42,Beto,Equipo 1,\n"
      "Participant 43,Carla,Equipo 1,\nParticipant 44,Eva,Default group,\n";
  EXPECT_EQ(grades_in(sheet, {"Equipo 1", "41", true}, {"Equipo 2", "42", true}), "2.50|7.50|7.50||");
  EXPECT_EQ(grades_in(sheet, {"Default group", "", true}, {"Equipo 3", "42", true}), "|||7.50|");
  EXPECT_EQ(grades_in(sheet, {"Equipo 2-Ana", "41", true}, {"Equipo 1-Beto", "42", true}), "7.50|2.50|||");
  EXPECT_EQ(grades_in(sheet, {"Equipo 1", "41", true}, {"Equipo 1", "51", true}), "||||");
  EXPECT_EQ(grades_in("Identifier,Group,Grade\nParticipant 41,B,\nParticipant 42,A,\n", {"A", "41", true},
                      {"C", "42", true}),
            "|7.50|");
}

TEST(Worksheet, ARowWithAnotherNameIsNotFilledIn) {
  const char* sheet = "Identifier,Full name,Grade\nParticipant 1,Ana O'Hara,\nParticipant 2,Eva Ruiz,\n";
  EXPECT_EQ(grades_in(sheet, {"Ana OHara", "1", true}, {"Eva Mora", "2", true}), "7.50||");
  EXPECT_EQ(grades_in(sheet, {"Eva Ruiz", "1", true}, {"Ana O'Hara", "2", true}), "||");
  EXPECT_EQ(grades_in(sheet, {"Ana", "1", true}, {"Maria Eva Ruiz", "2", true}), "||");
  EXPECT_EQ(grades_in(sheet, {"A/ruiz_eva"}, {"B/ana"}), "|7.50|");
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
