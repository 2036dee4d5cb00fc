#include "grade/classroom/roll.hpp"

#include <gmock/gmock.h>

#include "core/error.hpp"
#include "core/seal.hpp"
#include "grade/classroom/conversion.hpp"
#include "grade/classroom/feedback_paths.hpp"
#include "grade/classroom/file_names.hpp"

namespace recreo::grade {
namespace {

using testing::ElementsAre;
using testing::SizeIs;

const WantedProgram race{say("Snakes and Ladders", "Escaleras y Serpientes")};
const WantedProgram move{say("robber", "ladron"), {"ladron"}};
const std::string throws = "import random\nprint(random.randint(1, 6))\n";
const std::string rolls = "import random\ndef tirar():\n    return random.randint(1, 6)\n";
const std::string flees = "function d = ladron(M, N, policias, pos)\n  d = elegir(M');\nend\n";
const std::string chooses = "function d = elegir(M)\n  d = 's';\nend\n";

// "name: the file to run, and the others", with a question mark for work that is in doubt, and the number of
// programs to try if there are several.
std::vector<std::string> found(std::vector<Unpacked> files, const WantedProgram& wanted = race,
                               bool several = false) {
  return mapped(roll_of(std::move(files), wanted, several).students, [](const HandIn& work) {
    std::string line = work.author.name + (work.author.id.empty() ? "" : " #" + work.author.id) + ':';
    for (const SubmittedFile& file : work.submission.files) line += ' ' + file.name;
    if (work.programs() > 1) line += " x" + std::to_string(work.programs());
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
    EXPECT_EQ(
        feedback_paths(mapped(roll_of(files, move).students, &HandIn::author), Language::english).front(),
        ana.substr(2) + "feedback.html");
  }
}

TEST(Roll, EarlierReportsAreNobodysWork) {
  const auto page = [](const std::string& path) { return converted(path, sealed("<!-- ", " -->")); };
  const std::string bea = "Bea_8_assignsubmission_file/";
  const std::vector<Unpacked> reports{
      {"c/notas.zip/"}, page("c/notas.zip/ana.html"), page("c/a/out/" + bea + "feedback.html")};
  const std::vector<Unpacked> work{{"c/a/ana/juego.py", throws}, {"c/a/eva/juego.py", throws}};
  EXPECT_EQ(found(work + reports), found(work));
  EXPECT_THAT(roll_of(work + reports, race).notes.at(0).key(),
              testing::HasSubstr(R"("notas.zip" and "out")"));
  EXPECT_THAT(found(reports), SizeIs(0));

  // A page that somebody edited may be their work, and a student who handed in the handout keeps a row.
  EXPECT_THAT(found(work + std::vector{converted("c/a/luis/a.html", "<!-- Recreo 00000000 -->")}), SizeIs(3));
  EXPECT_THAT(found({{"c/Ana_7_assignsubmission_file/juego.py", throws}, page("c/" + bea + "sheet.html")}),
              ElementsAre("Ana #7: juego.py", "Bea #8:"));
}

// The names in a class whose files are these, each a different program.
std::vector<std::string> names_in(const std::vector<std::string>& paths, bool several = false) {
  const auto files = mapped(paths, [](const std::string& path) {
    return Unpacked{"c/" + path, throws + "#" + path};
  });
  return mapped(roll_of(files, race, several).students, [](const HandIn& work) { return work.author.name; });
}

std::vector<std::string> feedback_for(const std::vector<std::string>& paths) {
  const auto files = mapped(paths, [](const std::string& path) { return Unpacked{"c/" + path, throws}; });
  return feedback_paths(mapped(roll_of(files, race).students, &HandIn::author), Language::english);
}

TEST(Roll, MoodlesTeamsHaveTheirOwnIdsAndTheDefaultTeamHasNone) {
  EXPECT_THAT(found({{"z/Equipo 1_41_assignsubmission_file/a.py", throws},
                     {"z/Grupo por defecto_assignsubmission_file/a.py", throws}}),
              ElementsAre("Equipo 1 #41: a.py", "Grupo por defecto: a.py"));
}

TEST(Roll, OneNameFromAPlatformHidesNobody) {
  const std::string leo = "Leo Paz_4417_assignsubmission_file_juego.py";
  EXPECT_THAT(names_in({"ana/juego.py", "leo/" + leo, "eva/juego.py"}), ElementsAre("ana", "eva", "leo"));
  EXPECT_THAT(names_in({"ana.py", leo, "eva/juego.py"}), ElementsAre("ana", "eva", "Leo Paz"));
  EXPECT_THAT(names_in({"ana.py", "eva.py", "leo_101_9001_juego.py"}), SizeIs(3));
}

TEST(Roll, NamesThatOnlyLookLikeCanvassAreEachAStudents) {
  for (const std::vector<std::string>& paths : std::vector<std::vector<std::string>>{
           {"tarea_03_2030_ana.py", "tarea_03_2030_eva.py"},
           {"tarea_12_2030_ana.py", "tarea_12_2030_eva.py"},
           {"tarea_12_1001_ana.py", "tarea_12_1002_eva.py"},
           {"ana_12_2030_tarea.py", "eva_12_2030_tarea.py"},
           {"grupo_11_1001_ana.py", "grupo_11_1002_eva.py", "grupo_12_1003_leo.py"},
           {"curso_2030_101_a.zip/ana/juego.py", "curso_2030_101_a.zip/eva/juego.py"}}) {
    const auto files = mapped(paths, [](const std::string& path) { return Unpacked{"c/" + path, throws}; });
    const auto ids = mapped(roll_of(files, race).students, [](const HandIn& work) { return work.author.id; });
    EXPECT_EQ(ids, std::vector<std::string>(paths.size())) << paths.front();
  }
}

TEST(Roll, ADownloadFromCanvasWithOtherWorkInItIsRefused) {
  EXPECT_THROW(names_in({"ana_101_9001_a.py", "eva_102_9002_a.py", "leo.py"}), BadInput);
  EXPECT_THAT(names_in({"ana_101_9001_a.py", "eva_102_9002_a.py", "notas.csv"}), ElementsAre("ana", "eva"));
}

TEST(Roll, CanvassFeedbackBeginsWithItsTwoNumbers) {
  EXPECT_THAT(feedback_for({"equipo_1_4471_880101_a.py", "equipo_10_LATE_4472_880107_a.py",
                            "ruiz_4473_880109_20301234_a.py"}),
              ElementsAre("equipo-1_4471_880101_feedback.html", "equipo-10_4472_880107_feedback.html",
                          "ruiz_4473_880109_feedback.html"));
  EXPECT_THAT(feedback_for({"LATE_anon_Qm7tB_880107_a.py", "anon_77120_880110_a.py"}),
              ElementsAre("anon_77120_880110_feedback.html", "anon_Qm7tB_880107_feedback.html"));
}

TEST(Roll, InBlackboardTheLastAttemptWithAProgramCounts) {
  const auto name = [](const std::string& user, char hour, const std::string& end) {
    return "z/Tarea_2_" + user + "_intento_2030-03-03-1" + hour + "-22-05" + end;
  };
  EXPECT_THAT(found({{name("a_rios", '0', "_uno.py"), throws},
                     {name("a_rios", '1', "_dos.py"), throws},
                     {name("a_rios", '2', "_informe.pdf")},
                     {name("b_rios", '0', ".txt")}}),
              ElementsAre("a_rios: dos.py", "b_rios:"));
}

TEST(Roll, InTeamsTheLastVersionCounts) {
  EXPECT_THAT(found({{"z/Ana/"},
                     {"z/Ana/Tarea/Version 9/a.py", throws},
                     {"z/Ana/Tarea/Version 10/b.py", throws},
                     {"z/Eva/Tarea/Versión 1/a.py", throws},
                     {"z/Leo/Tarea/"}}),
              ElementsAre("Ana: b.py", "Eva: a.py", "Leo:"));
  EXPECT_THAT(names_in({"norte/ana/Version 1/a.py", "norte/eva/Version 1/a.py", "sur/leo/Version 1/a.py"}),
              ElementsAre("norte/ana", "norte/eva", "sur/leo"));
}

TEST(Roll, SectionsAreOpened) {
  const auto students = ElementsAre("A/ana", "A/eva", "B/leo");
  EXPECT_THAT(names_in({"A/ana/juego.py", "A/eva/juego.py", "B/leo/juego.py"}), students);
  EXPECT_THAT(names_in({"A/ana.py", "A/eva.py", "B/leo.py"}), students);
  EXPECT_THAT(names_in({"A/ana.py", "A/eva/juego.py", "B/leo/juego.py"}), students);
  EXPECT_THAT(names_in({"A/ana/a.py", "A/eva/a.tgz", "B/leo/a.py", "B/rosa/a.pdf"}), SizeIs(4));
  EXPECT_THAT(names_in({"A/ana.py", "A/eva.py", "A/tarea.py", "B/leo.py", "B/tarea.py"}), SizeIs(5));
  EXPECT_THAT(names_in({"A.zip/A/ana.zip/juego.py", "A.zip/A/eva/a.py", "B.zip/leo/juego.py"}), students);
  EXPECT_THAT(names_in({"A.zip/Ana_1_assignsubmission_file/a.py", "A.zip/Eva_2_assignsubmission_file/a.py",
                        "B.zip/Leo_3_assignsubmission_file/a.py"}),
              ElementsAre("Ana", "Eva", "Leo"));
}

TEST(Roll, VersionsAndPartsAreNotPeople) {
  EXPECT_THAT(names_in({"ana/v1/juego.py", "ana/v2/juego.py", "eva/ejercicio 1/a.py", "eva/Serpientes/a.py"}),
              ElementsAre("ana", "eva"));
  EXPECT_THAT(names_in({"ana/ana.py", "ana/carrera.py", "ana/final.py", "eva/juego.py"}),
              ElementsAre("ana", "eva"));
  EXPECT_THAT(names_in({"juego.py", "viejo/juego.py", "test_juego.py"}), ElementsAre("c"));
  EXPECT_THAT(names_in({"juego.py", "final.py"}, true), ElementsAre("c"));
}

TEST(Roll, TheCoursesOtherExercisesAreNotPeopleButTeamsAre) {
  for (const std::string end : {".py", "/main.py"}) {
    std::vector<std::string> paths;
    for (const char* student : {"ana/", "eva/"}) {
      for (const char* exercise : {"escaleras", "penales", "gato", "ahorcado"})
        paths.push_back(std::string(student).append(exercise).append(end));
    }
    EXPECT_THAT(names_in(paths), ElementsAre("ana", "eva"));
    EXPECT_THAT(names_in({"A/equipo1" + end, "A/equipo2" + end, "B/equipo1" + end, "B/equipo2" + end}),
                SizeIs(4));
  }
}

TEST(Roll, AProjectsFoldersAreNotPeople) {
  EXPECT_THAT(found({{"c/ana/modelo/a.py", rolls},
                     {"c/ana/vista/b.js"},
                     {"c/ana/control/main.py", throws},
                     {"c/eva/juego.py", throws}}),
              ElementsAre(testing::StartsWith("ana: main.py"), "eva: juego.py"));
}

TEST(Roll, NoNameOfAFolderInAClassMakesItNobodys) {
  EXPECT_THAT(names_in({"Fuente/juego.py", "Mora/juego.py", "codigo/juego.py", "tarea.zip/juego.py"}),
              ElementsAre("codigo", "Fuente", "Mora", "tarea"));
  EXPECT_THAT(names_in({"tarea.zip/juego.py", "tarea (1).zip/juego.py"}), SizeIs(2));
}

TEST(Roll, AFolderThatMayBeOneStudentsOrSeveralIsRefused) {
  EXPECT_THROW(names_in({"ana/juego.py", "tarde/eva/juego.py", "tarde/leo/juego.py"}), BadInput);
  EXPECT_THROW(names_in({"ana/juego.py", "tarde/eva.py", "tarde/leo.py"}), BadInput);
  EXPECT_THROW(names_in({"ana/juego.py", "tarde/eva.py", "tarde/leo/juego.py"}), BadInput);
  EXPECT_THROW(names_in({"Ana_1_assignsubmission_file/a.py",
                         "Ana_1_assignsubmission_file/Eva_2_assignsubmission_file/a.py"}),
               BadInput);
}

TEST(Roll, WorkCalledPruebaIsTriedAsWellAsWhatItImports) {
  const std::string ana = "z/Ana_7_assignsubmission_file/";
  const std::string helper = "# serpientes\n" + throws;
  EXPECT_THAT(
      found({{ana + "Prueba 1.zip/main.py", "import utiles\n"}, {ana + "Prueba 1.zip/utiles.py", helper}}),
      ElementsAre("Ana #7: main.py utiles.py"));
  EXPECT_THAT(found({{ana + "prueba.py", "import utiles\n"}, {ana + "utiles.py", helper}}),
              ElementsAre(testing::EndsWith(" x2")));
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

TEST(Roll, AFlatFolderIsAClassInWhichEachGetsOnlyWhatIsClearlyTheirs) {
  EXPECT_THAT(found({{"c/ana.py", throws + "import dado\nopen('luis.py'); open('ana_pasos.txt')\n"},
                     {"c/dado.py", rolls},
                     {"c/ana_pasos.txt"},
                     {"c/notas.csv"},
                     {"c/notas.py", throws + "open('notas.csv')\n"},
                     {"c/luis.py", throws + "print('notas')\n"},
                     {"c/pepe.py", throws + "open('ana_pasos.txt')\n"},
                     {"c/eva.java"},
                     {"c/rosa/informe.pdf"}}),
              ElementsAre("ana: ana.py dado.py ana_pasos.txt", "eva:", "luis: luis.py", "notas: notas.py ?",
                          "pepe: pepe.py ?", "rosa:"));
}

TEST(Roll, AHelperThatSeveralUseIsNoneOfTheirs) {
  EXPECT_THAT(found({{"c/ana.py", throws + "import dado\n"},
                     {"c/eva.py", "import dado\n" + throws},
                     {"c/dado.py", rolls}}),
              ElementsAre("ana: ana.py ?", "eva: eva.py ?"));
}

TEST(Roll, AClassmateWhoIsImportedStaysInTheClassAndIsNotShared) {
  EXPECT_THAT(found({{"c/ana.py", "import eva\nimport leo.juego\n"},
                     {"c/eva.py", throws},
                     {"c/leo/juego.py", throws},
                     {"c/rosa.py", throws}}),
              ElementsAre("ana: ana.py ?", "eva: eva.py", "leo: juego.py", "rosa: rosa.py"));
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

TEST(Roll, EveryProgramIsTriedButHelpersAndCopies) {
  const auto taken = [](const std::string& first, const std::string& second) {
    return found({{"c/ana/" + first, throws}, {"c/ana/" + second, throws + "import juego\n"}, {"c/eva/"}})
        .front();
  };
  EXPECT_EQ(taken("penales.py", "serpientes.py"), "ana: serpientes.py penales.py x2");
  EXPECT_EQ(taken("juego.py", "a_prueba.py"), "ana: juego.py a_prueba.py x2");
  EXPECT_EQ(taken("juego.py", "a.py"), "ana: a.py juego.py");
  EXPECT_THAT(found({{"c/ana/a.py", throws}, {"c/ana/a (1).py", throws}, {"c/eva/"}}).front(),
              testing::EndsWith(".py"));
}

TEST(Roll, WithTooManyProgramsToTryTheWorkIsInDoubt) {
  std::vector<Unpacked> files{{"c/eva/"}};
  for (const char number : std::string_view("1234567"))
    files.push_back({std::string("c/ana/v") + number + ".py", throws + '#' + number});
  EXPECT_THAT(found(files).front(), testing::EndsWith(" x6 ?"));
}

TEST(Roll, AProgramInALanguageThatTheExerciseTakesComesFirst) {
  const std::vector<Unpacked> files{{"c/ana/serpientes.py", throws}, {"c/ana/a.m", "disp(1)"}, {"c/eva/"}};
  EXPECT_THAT(found(files, {race.title, {}, {".m"}}), ElementsAre("ana: a.m serpientes.py", "eva:"));
}

TEST(Roll, AnEditorsByProductsAreNoStudents) {
  std::vector<Unpacked> files;
  for (const char* path :
       {"t/Juego.sln", "t/Juego/Juego.cpp", "t/Juego/Juego.vcxproj", "t/x64/Debug/Juego.exe", "t/Juego.sdf",
        "t/obj/Debug/a.o", "t/bin/Debug/a.exe", "t/cmake-build-debug/a.c", "t/Juego.depend"}) {
    if (read_mode_of(path) != ReadMode::nothing) files.push_back({path, "int main() { return rand(); }"});
  }
  EXPECT_THAT(found(files), ElementsAre("t: Juego.cpp"));
}

TEST(Roll, InAFlatFolderAProgramInCGetsItsOwnSources) {
  const std::string main = "#include \"Reglas.h\"\nint main() { return rand(); }\n";
  const std::string source = "#include \"reglas.h\"\nint mover() { return 1; }\n";
  EXPECT_THAT(found({{"c/ana.c", main},
                     {"c/ana_logica.c", source},
                     {"c/reglas.h", "int mover();"},
                     {"c/eva.c", "int mover();\nint main() { return rand(); }\n"}}),
              ElementsAre("ana: ana.c ana_logica.c reglas.h", "eva: eva.c"));
}

TEST(Roll, OnlyAHelperWithALoopAndChanceMayBeTheGame) {
  const auto tried = [](const std::string& helper) {
    return found({{"c/main.py", "import ayuda\n"}, {"c/ayuda.py", helper}}).front();
  };
  EXPECT_EQ(tried(rolls), "c: main.py ayuda.py");
  EXPECT_EQ(tried("def pintar():\n    for a in b: print(a)\n"), "c: main.py ayuda.py");
  EXPECT_EQ(tried(rolls + "def jugar():\n    while tirar() < 6: pass\n"), "c: main.py ayuda.py x2");
}

TEST(Roll, AnArchiveThatIsNotOpenedMayHoldTheRealProgram) {
  EXPECT_THAT(found({{"c/ana/a.py", throws}, {"c/ana/b.tgz"}, {"c/eva/"}}),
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
  EXPECT_THAT(feedback_paths({Author{"../a"}, Author{"../A"}}, Language::english),
              ElementsAre("-a.html", "-A (2).html"));
}

}  // namespace
}  // namespace recreo::grade
