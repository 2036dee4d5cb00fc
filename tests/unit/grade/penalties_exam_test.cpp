#include <fmt/format.h>

#include <array>

#include "fake_student.hpp"

namespace recreo::grade::fake {
namespace {

// In Spanish it also draws the keeper's zone before it asks, and tells nothing until the end.
struct PenaltiesProgram {
  using BySide = std::array<int, 3>;  // right, centre and left

  std::string mistake{};
  Language language = Language::english;

  void operator()(Computer& computer) const {
    const std::array side_of{0, 1, 2, mistake == "ZoneFourIsOnTheRight" ? 0 : 2, 1, 0};
    const int first = mistake == "OneDrawForAll" ? computer.draw(1, 6) : 3;
    const auto dive = [&] {
      if (mistake == "OneDrawForAll" || mistake == "KeeperIsFixed") return first;
      return computer.draw(1, mistake == "KeeperLacksAZone" ? 5 : 6);
    };
    BySide goals{};
    int missed = 0;
    computer.expose("right", goals[0]);
    computer.expose("left", goals[2]);
    for (int kick = 1; kick <= (mistake == "FourKicks" ? 4 : 5); ++kick) {
      int keeper = language == Language::spanish ? dive() : 0;
      const int zone = computer.ask_number(
          language == Language::spanish ? "Zona (1-6)? " : fmt::format("Kick {}. Choose a zone: ", kick));
      if (kick == 3 && mistake == "LoopOnTheThirdKick") Computer::loop_for_ever();
      if (zone < 1 || zone > (mistake == "ZoneSixIsRefused" ? 5 : 6)) return;
      if (language == Language::english) keeper = dive();
      const bool is_saved = mistake == "SavesAreGoals" ? zone != keeper
                                                       : zone == keeper && mistake != "NothingIsSaved" &&
                                                             (kick != 4 || mistake != "KickFourIsNeverSaved");
      if (language == Language::english) computer.print(is_saved ? "Saved!\n" : "Goal!\n");
      if (is_saved && mistake == "CrashOnASave") Computer::crash();
      ++(is_saved ? missed : goals[side_of[zone - 1]]);
    }
    report(computer, goals, missed);
  }

  void report(Computer& computer, const BySide& goals, int missed) const {
    const auto print = [&](const char* english, const char* spanish, const auto&... values) {
      computer.print(fmt::format(fmt::runtime(language == Language::english ? english : spanish), values...));
    };
    const auto sides = language == Language::english ? std::array{"right", "center", "left"}
                                                     : std::array{"derecha", "centro", "izquierda"};
    print("Goals: {0}\nMissed: {1}\n", "Fallaste {1} tiros y anotaste {0} goles\n",
          goals[0] + goals[1] + goals[2], mistake == "MissesAreNotCounted" ? 0 : missed);
    for (int side = 0; side < 3; ++side)
      print("Goals on the {0}: {1}\n", "{0} -> {1}\n", sides[side], goals[side]);
    const auto most = std::ranges::max_element(goals) - goals.begin();
    print("Most goals went in on the {}.\n", "Lado con más goles: {}\n",
          sides[mistake == "MostIsAlwaysRight" ? 0 : most]);
    if (mistake == "CrashBeforeTheEmptySide") Computer::crash();
    for (int side = 0; side < 3; ++side) {
      if (goals[side] == 0 && mistake != "EmptySideIsNotNamed")
        print("No goals went in on the {}.\n", "Lado sin goles: {}\n", sides[side]);
    }
  }
};

TEST(PenaltiesExam, PassesACorrectProgram) { expect_all_pass(run_exam("penalties", PenaltiesProgram{})); }

TEST(PenaltiesExam, PassesItInOtherWords) {
  expect_all_pass(run_exam("penalties", PenaltiesProgram{.language = Language::spanish}));
}

TEST(PenaltiesExam, ShowsTheFirstWrongStep) {
  const Messages failed =
      with_outcome(Outcome::fail, run_exam("penalties", PenaltiesProgram{"ZoneFourIsOnTheRight"}));
  EXPECT_THAT(failed.at("by_side"), testing::HasSubstr("Zone 4 is on the left"));
  EXPECT_THAT(failed.at("by_side"), testing::HasSubstr("a goal in zone 4, `left` is"));
}

TEST(PenaltiesExam, FindsTheZoneByWhatItsAnswerChanges) {
  expect_all_pass(run_exam("penalties", [](Computer& computer) {
    computer.ask("Where are you from? ");
    PenaltiesProgram{}(computer);
  }));
}

using PenaltiesMistake = testing::TestWithParam<Mistake>;

TEST_P(PenaltiesMistake, FailsItsOwnCheck) {
  for (const Language language : {Language::english, Language::spanish}) {
    const std::vector<Check> checks = run_exam("penalties", PenaltiesProgram{GetParam().name, language});
    expect_only(GetParam(), checks);
    // Only a program that never gets to the end of a game leaves the other checks unknown.
    EXPECT_EQ(with_outcome(Outcome::unknown, checks).empty(), GetParam().name != "LoopOnTheThirdKick");
  }
}

INSTANTIATE_TEST_SUITE_P(PenaltiesExam, PenaltiesMistake,
                         testing::ValuesIn(std::vector<Mistake>{
                             {"FourKicks", "kicks"},
                             {"ZoneSixIsRefused", "kicks"},
                             {"KeeperLacksAZone", "keeper"},
                             {"KeeperIsFixed", "keeper"},
                             {"OneDrawForAll", "keeper"},
                             {"NothingIsSaved", "goals"},
                             {"SavesAreGoals", "goals"},
                             {"KickFourIsNeverSaved", "goals"},
                             {"CrashOnASave", "missed", true},
                             {"MissesAreNotCounted", "missed"},
                             {"ZoneFourIsOnTheRight", "by_side"},
                             {"MostIsAlwaysRight", "most"},
                             {"EmptySideIsNotNamed", "none"},
                             {"CrashBeforeTheEmptySide", "none", true},
                             {"LoopOnTheThirdKick", "kicks", true},
                         }));

}  // namespace
}  // namespace recreo::grade::fake
