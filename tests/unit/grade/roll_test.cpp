#include "grade/classroom/roll.hpp"

#include <gmock/gmock.h>

#include "grade/classroom/feedback.hpp"

namespace recreo::grade {
namespace {

using testing::ElementsAre;

const Sought race{say("Snakes and Ladders", "Escaleras y Serpientes")};
const Sought move{say("robber", "ladron"), {"ladron"}};
const std::string throws = "import random\nprint(random.randint(1, 6))\n";
const std::string flees = "function d = ladron(M, N, policias, pos)\n  d = elegir(M');\nend\n";
const std::string chooses = "function d = elegir(M)\n  d = 's';\nend\n";

// "name: the file to run, and the others", with a question mark for work that is in doubt.
std::vector<std::string> found(std::vector<Unpacked> files, const Sought& sought = race,
                               bool several = false) {
  return mapped(roll_of(std::move(files), sought, several).students, [](const HandIn& work) {
    std::string line = work.author.name + (work.author.id.empty() ? "" : " #" + work.author.id) + ':';
    for (const SubmittedFile& file : work.submission.files) line += ' ' + file.name;
    return line + (work.is_in_doubt ? " ?" : "");
  });
}

TEST(Roll, MoodleHasThreeLayouts) {
  for (const std::string end : {"/", "_/", "_"}) {
    const std::string ana = "z/Ana P_7_assignsubmission_file" + end;
    const std::vector<Unpacked> files{{ana + "elegir.m", chooses},
                                      {ana + "ladron.m", flees},
                                      {"z/Ana P_7_assignsubmission_onlinetext" + end + "onlinetext.html"},
                                      {"z/Ana P_8_assignsubmission_file" + end + "a.pdf"}};
    EXPECT_THAT(found(files, move), ElementsAre("Ana P #7: ladron.m elegir.m", "Ana P #8:"));
    EXPECT_EQ(feedback_paths(roll_of(files, move), Language::english).front(),
              ana.substr(2) + "feedback.html");
  }
}

TEST(Roll, WorkCalledPruebaIsNotTakenForATestOfItsHelper) {
  const std::string ana = "z/Ana_7_assignsubmission_file/";
  const std::string helper = "# serpientes\n" + throws;
  EXPECT_THAT(
      found({{ana + "Prueba 1.zip/main.py", "import utiles\n"}, {ana + "Prueba 1.zip/utiles.py", helper}}),
      ElementsAre("Ana #7: main.py utiles.py"));
  EXPECT_THAT(found({{ana + "prueba.py", "import utiles\n"}, {ana + "utiles.py", helper}}),
              ElementsAre(testing::EndsWith(" ?")));
}

TEST(Roll, CanvasNamesArePutBack) {
  EXPECT_THAT(found({{"z/perezana_LATE_101_9001_ladron-2.m", flees},
                     {"z/perezana_LATE_101_9002_elegir-1.m", chooses},
                     {"z/ruizeva_102_9003_t.zip/t/ladron.m", flees},
                     {"z/soto_103_text.html"}},
                    move),
              ElementsAre("perezana #101: ladron.m elegir.m", "ruizeva #102: ladron.m", "soto #103:"));
}

TEST(Roll, HelpersAreFoundUnderOtherNamesAndOutsideTheZip) {
  EXPECT_THAT(found({{"c/ana/ladron.m.txt", flees},
                     {"c/ana/elegir (1).m", chooses},
                     {"c/eva/a.zip/ladron.m", flees},
                     {"c/eva/ayuda.m", chooses}},
                    move),
              ElementsAre("ana: ladron.m elegir.m", "eva: ladron.m elegir.m"));
}

TEST(Roll, AFlatFolderIsAClassInWhichNobodySeesAnothersWork) {
  EXPECT_THAT(found({{"c/ana.py", throws + "import dado\nopen('luis.py'); open('pasos.txt')\n"},
                     {"c/dado.py", throws},
                     {"c/pasos.txt"},
                     {"c/notas.csv"},
                     {"c/luis.py", throws},
                     {"c/eva.java"},
                     {"c/rosa/informe.pdf"}}),
              ElementsAre("ana: ana.py dado.py pasos.txt", "eva:", "luis: luis.py", "rosa:"));
}

TEST(Roll, OneStudentsFolderIsNoClass) {
  EXPECT_THAT(found({{"ana/ladron.m", flees},
                     {"ana/elegir.m", chooses},
                     {"ana/otro.m", "disp(1)"},
                     {"ana/fotos/a.pdf"}},
                    move),
              ElementsAre("ana: ladron.m elegir.m otro.m"));
  EXPECT_THAT(found({{"ana.zip/tarea/src/a.c", "int main() { return rand(); }"},
                     {"ana.zip/tarea/src/dado.c", "int dado;"},
                     {"ana.zip/tarea/doc/a.pdf"}}),
              ElementsAre("ana: a.c dado.c"));
  EXPECT_THAT(found({{"class/ana/a.py", throws}}), ElementsAre("ana: a.py"));
}

TEST(Roll, OfSeveralProgramsTheLikeliestIsTakenAndATieIsInDoubt) {
  const auto taken = [](const std::string& first, const std::string& second) {
    return found({{"c/ana/" + first, throws}, {"c/ana/" + second, throws + "import juego\n"}, {"c/eva/"}})
        .front();
  };
  EXPECT_EQ(taken("penales.py", "serpientes.py"), "ana: serpientes.py penales.py");
  EXPECT_EQ(taken("a_viejo.py", "b.py"), "ana: b.py a_viejo.py");
  EXPECT_EQ(taken("juego.py", "a_prueba.py"), "ana: juego.py a_prueba.py");
  EXPECT_EQ(taken("juego.py", "a.py"), "ana: a.py juego.py");
  EXPECT_EQ(taken("v9.py", "v10.py"), "ana: v10.py v9.py ?");
  EXPECT_EQ(taken("a_final.py", "a2.py"), "ana: a_final.py a2.py ?");
}

TEST(Roll, AProgramInALanguageThatTheExerciseTakesComesFirst) {
  const std::vector<Unpacked> files{{"c/ana/serpientes.py", throws}, {"c/ana/a.m", "disp(1)"}, {"c/eva/"}};
  EXPECT_THAT(found(files, {race.title, {}, {".m"}}), ElementsAre("ana: a.m serpientes.py", "eva:"));
}

TEST(Roll, AnArchiveThatIsNoZipMayHoldTheRealProgram) {
  EXPECT_THAT(found({{"c/ana/a.py", throws}, {"c/ana/b.rar"}, {"c/eva/"}}),
              ElementsAre("ana: a.py ?", "eva:"));
}

TEST(Roll, InAFlatFolderNobodyGetsAClassmatesHelper) {
  const Roll roll = roll_of({{"c/ana_ladron.m", flees},
                             {"c/ana_elegir.m", chooses + "% Ana"},
                             {"c/eva_ladron.m", flees},
                             {"c/ladron luis.m", flees},
                             {"c/elegir luis.m", chooses + "% Luis"}},
                            move);
  const auto last_file = [](const HandIn& work) { return work.submission.files.back().content; };
  EXPECT_THAT(mapped(roll.students, last_file), ElementsAre(chooses + "% Ana", flees, chooses + "% Luis"));
  EXPECT_THAT(
      found({{"c/ana.m", flees}, {"c/eva.m", flees}, {"c/x.m", chooses}, {"c/y.m", chooses + "%"}}, move),
      ElementsAre("ana:", "eva:"));
}

TEST(Roll, NoNameLeadsOutOfTheStudentsFolder) {
  const std::string prefix = "z/.._7_assignsubmission_file_";
  const std::vector<Unpacked> files{{prefix + "a.py", throws}, {prefix + "../b.txt"}};
  EXPECT_THAT(found(files), ElementsAre(".. #7: a.py"));
  EXPECT_THAT(feedback_paths({{{{"../a"}}, {{"../A"}}}}, Language::english),
              ElementsAre("-a.html", "-A (2).html"));
}

}  // namespace
}  // namespace recreo::grade
