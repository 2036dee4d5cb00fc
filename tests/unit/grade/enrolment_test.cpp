#include "grade/classroom/enrolment.hpp"

#include <gmock/gmock.h>

namespace recreo::grade {
namespace {

Author in_class(const std::string& folder, const std::string& name) {
  return {.name = name, .folder = folder, .origin = folder};
}
Author alone_in(const std::string& folder, const std::string& name) {
  return {.name = name, .folder = folder, .came_alone = true, .origin = folder};
}

// The class after each batch has arrived in turn, with the batch that each student's work is from.
std::string class_after(const std::vector<std::vector<Author>>& batches) {
  Record record;
  for (std::size_t batch = 0; batch < batches.size(); ++batch) {
    const auto work_of = [&](const Author& author) {
      return HandIn{.author = author, .submission = {{{"a.py", "x"}}}, .checksum = std::to_string(batch + 1)};
    };
    enrol(record, arrivals_in(record, mapped(batches[batch], work_of), verbatim("Snakes")), {});
  }
  std::string all;
  for (const Entry& entry : record.students)
    all += entry.work.author.in_full() + ':' + entry.work.checksum + ' ';
  return all;
}

TEST(Enrolment, LateWorkJoinsAndCorrectedWorkReplacesItsAuthorsOwn) {
  const std::vector first{in_class("class", "ana_perez"), in_class("class", "luis")};
  EXPECT_EQ(class_after({first, {in_class("late", "Ana Pérez"), in_class("late", "eva")}}),
            "ana_perez:2 luis:1 eva:2 ");
  EXPECT_EQ(class_after({first, {alone_in("mail", "Luis.py")}}), "ana_perez:1 luis:2 ");
  EXPECT_EQ(class_after({first, {alone_in("luis", "juego.py")}}), "ana_perez:1 luis:2 ");
  EXPECT_EQ(class_after({first, {alone_in("mail", "perez_ana")}}), "ana_perez:1 luis:1 perez_ana:2 ");
}

TEST(Enrolment, AFileThatNamesNobodyIsKnownByItsFolder) {
  const Author luis = alone_in("luis", "juego.py");
  EXPECT_EQ(class_after({{luis}, {luis}}), "juego.py:2 ");
  EXPECT_EQ(class_after({{luis}, {alone_in("eva", "juego.py")}, {alone_in("eva", "juego.py")}}),
            "juego.py:1 eva/juego.py:3 ");
  EXPECT_EQ(class_after({{alone_in("mail", "juego.py")}, {alone_in("mail", "main.py")}}),
            "juego.py:1 main.py:2 ");
}

TEST(Enrolment, AnIdTellsNamesakesApartAndANameTellsMoodlesNumbersApart) {
  const std::vector<Author> first{
      {"Ana Pérez", "1", true}, {"Ana Pérez", "2", true}, {"Luis Mora", "3", true}};
  const std::string rest = "Ana Pérez (1):1 Ana Pérez (2):1 ";
  EXPECT_EQ(class_after({first, {{"Ana Pérez", "2", true}}}),
            "Ana Pérez (1):1 Ana Pérez (2):2 Luis Mora (3):1 ");
  EXPECT_EQ(class_after({first, {{"Equipo 1", "3", true}}}), rest + "Luis Mora (3):1 Equipo 1 (3):2 ");
  EXPECT_EQ(class_after({first, {alone_in("mail", "luis_mora.py")}}), rest + "Luis Mora (3):2 ");
  EXPECT_EQ(class_after({first, {alone_in("mail", "Ana Pérez")}}), rest + "Luis Mora (3):1 Ana Pérez:2 ");
}

TEST(Enrolment, TheAnaOfAnotherSectionIsAnotherAna) {
  const auto section = [](const std::string& folder, const std::vector<std::string>& names) {
    return mapped(names, [&](const std::string& name) { return in_class(folder, name); });
  };
  const std::vector second = section("groupB", {"ana", "eva", "leo", "sol"});
  EXPECT_EQ(class_after({section("groupA", {"ana"}), second, second}),
            "ana:1 groupB/ana:3 eva:3 leo:3 sol:3 ");
  EXPECT_EQ(class_after({section("all", {"A/ana", "B/ana"}), section("B", {"ana"})}), "A/ana:1 B/ana:2 ");
}

TEST(Enrolment, SectionsWhoseFoldersHaveOneNameStayApart) {
  const auto section = [](const std::string& origin, const std::vector<std::string>& names) {
    return mapped(names, [&](const std::string& name) {
      return Author{.name = name, .folder = "work", .origin = origin};
    });
  };
  const std::vector first = section("A", {"ana", "bea"});
  EXPECT_EQ(class_after({first, section("B", {"ana", "eva", "leo", "sol"}), first}),
            "ana:3 bea:3 work/ana:2 eva:2 leo:2 sol:2 ");
}

// The code of each student, after each batch of authors with their code.
std::string code_after(const std::vector<std::vector<std::pair<Author, std::string>>>& batches) {
  Record record;
  const auto work_of = [](const auto& one) {
    return HandIn{.author = one.first, .submission = {{{"a.py", one.second}}}, .checksum = '#' + one.second};
  };
  for (const auto& batch : batches) enrol(record, arrivals_in(record, mapped(batch, work_of), {}), {});
  std::string all;
  for (const Entry& entry : record.students) all += entry.work.submission.main().content + ' ';
  return all;
}

TEST(Enrolment, TheDownloadAgainDoesNotUndoACorrection) {
  const Author ana = in_class("class", "ana");
  const std::pair<Author, std::string> eva{in_class("class", "eva"), "e"};
  const std::vector<std::pair<Author, std::string>> download{{ana, "old"}, eva};
  const std::pair<Author, std::string> mailed{alone_in("mail", "ana.py"), "mended"};
  EXPECT_EQ(code_after({download, {mailed}, download}), "mended e ");
  EXPECT_EQ(code_after({download, {mailed}, {{ana, "newer"}, eva}}), "newer e ");
  EXPECT_EQ(code_after({download, {mailed}, {{ana, "old"}}}), "old e ");
  EXPECT_EQ(code_after({download, {{ana, "edited"}, eva}, download}), "old e ");
  EXPECT_EQ(code_after({download, {{ana, " "}, eva}}), "old e ");
}

TEST(Enrolment, AnotherProgramSavedOverAFileThatNamesNobodyIsAnotherStudents) {
  const Author file = alone_in("downloads", "tarea.py");
  EXPECT_EQ(code_after({{{file, "a\nb\nc"}}, {{file, "x\ny\nc"}}, {{file, "a\nb\nd"}}}), "a\nb\nd x\ny\nc ");
}

TEST(Enrolment, AReportAloneDoesNotReplaceAProgram) {
  Record record;
  const HandIn program{.author = {"ana"}, .submission = {{{"a.py", "x"}}}, .checksum = "1"};
  const HandIn report{.author = {"ana"}, .obstacle = verbatim("A PDF."), .checksum = "2"};
  for (const HandIn& work : {program, report}) enrol(record, arrivals_in(record, {work}, {}), {});
  ASSERT_EQ(record.students.size(), 1);
  EXPECT_EQ(record.students[0].work.checksum, "1");
}

TEST(Enrolment, AStudentIsFoundOnlyByWhatFitsNobodyElse) {
  Record record;
  for (const Author& author :
       std::vector<Author>{{"Ana Pérez", "11"}, {"Ana Ruiz", "12"}, {"Eva", "13"}, {"Eva Mora", "14"}})
    record.students.push_back({.work = {author}});
  for (const char* typed : {"11", "ana perez", "PÉREZ", "perez, ana", "Ana Pérez (11)"})
    EXPECT_EQ(student_called(record, typed), 0) << typed;
  EXPECT_EQ(student_called(record, "eva"), 2);
  for (const char* typed : {"ana", "1", "", " ", "pere"})
    EXPECT_THROW(student_called(record, typed), BadInput) << typed;

  const auto owner = [&](const std::string& name) {
    return arrivals_in(record, {HandIn{}}, {}, {name}).front().entry;
  };
  EXPECT_EQ(owner("12"), 1);
  EXPECT_EQ(owner("Ana Soto"), std::nullopt);
  for (const char* typed : {"Ruiz", "Ruiz Ana", "99"}) EXPECT_THROW(owner(typed), BadInput) << typed;
}

}  // namespace
}  // namespace recreo::grade
