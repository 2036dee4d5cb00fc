#include "grade/classroom/worksheet.hpp"

#include <gmock/gmock.h>

#include "marked_work.hpp"

namespace recreo::grade {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string filled(std::string_view sheet, bool decimal_comma = false) {
  const Worksheet worksheet(sheet);
  Rubric rubric = rubric_with();
  worksheet.prepare(book_of({"pff", "upp"}).authors(), {}, rubric);
  return worksheet.filled_in(book_of({"pff", "upp"}, rubric), Language::english, decimal_comma).substr(3);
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
  book.results[0].work.author = first;
  book.results[1].work.author = second;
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

// Each row's grade and comment. S1 has 7.5, S2 no mark, and S3 a decided 9 with a comment.
std::vector<std::string> cells_after(const std::string& rows, bool replaces_marks,
                                     Gradebook* marked = nullptr) {
  Gradebook book = book_of({"pff", "upf", "uuu"});
  book.results[2] = decided(book.results[2], {.mark = "9", .comment = "=1 < 2\nBien"});
  const Worksheet worksheet("Identifier,Grade,Feedback comments\n" + rows, replaces_marks);
  worksheet.lend_marks(book);
  if (marked != nullptr) *marked = book;
  const std::string text = with_plain_line_ends(worksheet.filled_in(book, Language::english));
  return mapped(parse_csv(text.substr(text.find('\n')), ','),
                [](const CsvRow& row) { return row[1] + '|' + row[2].substr(0, 40); });
}

TEST(Worksheet, TakesADecisionsMarkAndItsCommentAsText) {
  EXPECT_THAT(cells_after("2,,\n3,,\n", false),
              ElementsAre("|", "9.00|&#61;1 &lt; 2<br>Bien<br>The teacher set"));
}

TEST(Worksheet, KeepsWhatItHasUnlessToldToReplaceIt) {
  const std::string rows = "1,8,Mine\n2,10,\n3,ausente,Mine\n";
  EXPECT_THAT(cells_after(rows, false),
              ElementsAre("8|Mine", "10|", "ausente|Mine<br>&#61;1 &lt; 2<br>Bien"));
  EXPECT_THAT(cells_after(rows, true), ElementsAre("7.50|Passes 1 of the 3 checks. Fails: coin (a", "10|",
                                                   "9.00|&#61;1 &lt; 2<br>Bien<br>The teacher set"));
  EXPECT_THAT(cells_after("1,,Mine\n", false), ElementsAre("7.50|Mine<br>Passes 1 of the 3 checks. Fails:"));
}

TEST(Worksheet, LosesACommentThatWasWithdrawnButNotOneTypedIntoIt) {
  Gradebook book = book_of({"pff"});
  book.results[0] = decided(decided(book.results[0], {.comment = "-Copied\n<\"Eva\">"}), {.comment = "Good"});
  const Worksheet sheet(
      "Identifier,Grade,Feedback comments\n1,7.5,&#45;Copied<br>&lt;&quot;Eva&quot;&gt;<br>Mine\n");
  EXPECT_THAT(sheet.filled_in(book, Language::english), HasSubstr(",7.5,Mine<br>Good\r"));
}

TEST(Worksheet, ItsMarkCompletesADecisionThatGivesNoneAndOneThatIsNoMarkIsNamed) {
  Gradebook book = book_of({"uuu", "uuu"});
  book.results[0] = decided(book.results[0], {.checks = {{"coin", Outcome::pass}}});
  const Worksheet sheet("Identifier,Grade\n1,8\n2,25\n");
  sheet.lend_marks(book);
  EXPECT_THAT(mapped(book.results, &Result::mark), ElementsAre(8, std::nullopt));
  EXPECT_THAT(sheet.disagreements(book), ElementsAre("S2 (2)"));
}

TEST(Worksheet, AMarkThatItKeepsIsTheOneThatTheStudentReads) {
  Gradebook book = book_of({});
  cells_after("1,8,\n2,10,\n3,5,\n", false, &book);
  EXPECT_THAT(mapped(book.results, &Result::mark), ElementsAre(8, 10, 9));
  EXPECT_THAT(Worksheet("Identifier,Grade\n1,8\n2,10\n3,5\n").disagreements(book),
              ElementsAre("S1 (1)", "S3 (3)"));
  // Replacing writes nothing where Recreo has no mark, so that one stays.
  cells_after("1,8,\n2,10,\n", true, &book);
  EXPECT_THAT(mapped(book.results, &Result::mark), ElementsAre(7.5, 10, 9));
}

}  // namespace
}  // namespace recreo::grade
