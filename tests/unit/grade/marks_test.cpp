#include <gmock/gmock.h>

#include "core/seal.hpp"
#include "grade/classroom/best_program.hpp"
#include "grade/classroom/class_report.hpp"
#include "grade/classroom/html.hpp"
#include "grade/classroom/student_report.hpp"
#include "grade/classroom/worksheet.hpp"
#include "reference/study_checks.hpp"

namespace recreo::grade {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

Rubric rubric_with(Settings::Values values = {}) {
  const Text rule = verbatim("A rule.");
  return {{{say("die", "dado"), rule, 3},
           {say("coin", "moneda"), rule, 1},
           {say("replay", "repeticion"), rule, 2, true}},
          Settings(std::move(values))};
}

// A letter for each check: pass, fail, skipped or unknown.
std::vector<Check> checks_like(std::string_view letters) {
  return mapped(letters, [](char letter) {
    const Outcome outcome = letter == 'p' ? Outcome::pass : letter == 'u' ? Outcome::unknown : Outcome::fail;
    return Check{.outcome = outcome,
                 .message = verbatim("Why."),
                 .mistake = verbatim("a <bad> die"),
                 .is_skipped = letter == 's'};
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

std::string in_brief(const MarkRange& range) {
  const std::string low = points_in_words(range.low).key();
  return range.mark() ? low : low + " to " + points_in_words(range.high).key();
}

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
  EXPECT_EQ(in_brief(book.range(0)), "2.5");
  EXPECT_THAT(joined(book.remarks(0), " ").key(), HasSubstr("(replay), which may raise it to 7.5. Why."));
  EXPECT_THAT(html_of(student_report(book, 0), Language::english),
              AllOf(HasSubstr("Mark: 2.5 out of 10"), HasSubstr("raise it to 7.5")));
  EXPECT_EQ(short_comment(book, 1).key(), "Passes 2 of the 3 checks. Not checked: replay.");
  EXPECT_TRUE(book.remarks(1).empty());
}

TEST(Marks, WorkInDoubtMayReachTheTopUnlessNothingFails) {
  Gradebook book = book_of({"ppf", "fpf", "fuf", "pfp"});
  for (HandIn& work : book.roll.students) work.is_in_doubt = true;
  EXPECT_EQ(in_brief(book.range(0)), "10");
  EXPECT_EQ(in_brief(book.range(1)), "2.5 to 10");
  EXPECT_EQ(in_brief(book.range(2)), "0 to 10");
  EXPECT_EQ(in_brief(book.range(3)), "10");
}

// The program that counts, and the work's range. A digit is a program's likeness.
std::string best_of(const std::vector<std::string_view>& programs) {
  Gradebook book = book_of({"uuu"});
  HandIn& work = book.roll.students[0];
  for (const std::string_view one : programs)
    work.candidates.push_back({std::string(one), {}, one.back() - '0'});
  const auto attempt = [](std::string_view one) { return Attempt{checks_like(one.substr(0, 3))}; };
  book.verdicts.programs[0].checks = count_best(work, book.rubric, mapped(programs, attempt)).checks;
  return work.file + ": " + in_brief(book.range(0));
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
  EXPECT_EQ(mark_in_words(book, 1).key(), "No mark yet: 2.5 out of 10 so far, and it may reach 10");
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
  EXPECT_EQ(short_comment(book, 0).key(), "Passes 2 of the 3 checks. Optional, not done: replay.");
  EXPECT_THAT(html_of(student_report(book, 0), Language::english),
              AllOf(HasSubstr(R"(class="skipped">not done)"), HasSubstr("Optional, not done: replay"),
                    Not(HasSubstr(R"(class="fail")")), Not(HasSubstr("Fails"))));
  EXPECT_THAT(html_of(student_report(book, 1), Language::english), Not(HasSubstr("coin and replay")));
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
