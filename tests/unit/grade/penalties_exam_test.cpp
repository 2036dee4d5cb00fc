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
    const auto dive = [&] { return computer.draw(1, mistake == "KeeperLacksAZone" ? 5 : 6); };
    BySide goals{};
    int missed = 0;
    for (int kick = 1; kick <= (mistake == "FourKicks" ? 4 : 5); ++kick) {
      int keeper = language == Language::spanish ? dive() : 0;
      const int zone = computer.ask_number(
          language == Language::spanish ? "Zona (1-6)? " : fmt::format("Kick {}. Choose a zone: ", kick));
      if (kick == 3 && mistake == "LoopOnTheThirdKick") Computer::loop_for_ever();
      if (zone < 1 || zone > 6) return;
      if (language == Language::english) {
        keeper = dive();
        computer.print(zone == keeper ? "Saved!\n" : "Goal!\n");
      }
      ++(zone == keeper ? missed : goals[side_of[zone - 1]]);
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

using PenaltiesMistake = testing::TestWithParam<Mistake>;

TEST_P(PenaltiesMistake, FailsItsOwnCheck) {
  expect_only(GetParam(), run_exam("penalties", PenaltiesProgram{GetParam().name}));
}

INSTANTIATE_TEST_SUITE_P(PenaltiesExam, PenaltiesMistake,
                         testing::ValuesIn(std::vector<Mistake>{
                             {"FourKicks", "kicks"},
                             {"KeeperLacksAZone", "keeper"},
                             {"MissesAreNotCounted", "missed"},
                             {"ZoneFourIsOnTheRight", "by_side"},
                             {"MostIsAlwaysRight", "most"},
                             {"EmptySideIsNotNamed", "none"},
                             {"CrashBeforeTheEmptySide", "none", true},
                             {"LoopOnTheThirdKick", "kicks", true},
                         }));

}  // namespace
}  // namespace recreo::grade::fake
