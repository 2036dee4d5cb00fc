#include <fmt/format.h>

#include <array>
#include <set>

#include "fake_student.hpp"

namespace recreo::grade::fake {
namespace {

// It tells each throw in English, or only the result in Spanish, where the players are A and B.
struct SnakesProgram {
  std::string mistake{};
  Language language = Language::english;

  [[nodiscard]] int after_landing(int square) const {
    static const std::set prizes{4, 9, 29, 34, 46};
    static const std::set setbacks{8, 19, 38, 50, 60};
    if (square == 29 && mistake == "PrizeIsMissing") return square;
    if (square == 34 && mistake == "CrashOnAPrize") Computer::crash();
    if (square == 38 && mistake == "LoopOnASetback") Computer::loop_for_ever();
    if (prizes.contains(square)) return square + 3;
    if (setbacks.contains(square)) return square - (mistake == "SetbacksAreTooShort" ? 2 : 3);
    return square;
  }

  void operator()(Computer& computer) const {
    std::array<int, 2> squares{};
    std::array<int, 2> plays{};
    int player = mistake == "FirstAlwaysBegins" ? 0 : computer.draw(0, 1);
    for (;; player = 1 - player) {
      const int die = computer.draw(1, mistake == "DieLacksSix" ? 5 : 6);
      squares[player] = after_landing(squares[player] + die);
      plays[player] += mistake == "PipsCountAsPlays" ? die : 1;
      if (language == Language::english)
        computer.print(fmt::format("Player {} throws {} and is on {}.\n", player + 1, die, squares[player]));
      if (squares[player] >= (mistake == "GoalIsTooNear" ? 62 : 64)) break;
    }
    const int winner = mistake == "LoserIsNamed" ? 1 - player : player;
    computer.print(
        language == Language::english
            ? fmt::format("Player 1 played {} times.\nPlayer 2 played {} times.\nPlayer {} wins.\n", plays[0],
                          plays[1], winner + 1)
            : fmt::format("GANADOR: {}\nTiradas de A = {}, tiradas de B = {}\n", "AB"[winner], plays[0],
                          plays[1]));
  }
};

TEST(SnakesExam, PassesACorrectProgram) { expect_all_pass(run_exam("snakes", SnakesProgram{})); }

TEST(SnakesExam, PassesItInOtherWords) {
  expect_all_pass(run_exam("snakes", SnakesProgram{.language = Language::spanish}));
}

using SnakesMistake = testing::TestWithParam<Mistake>;

TEST_P(SnakesMistake, FailsItsOwnCheck) {
  expect_only(GetParam(), run_exam("snakes", SnakesProgram{GetParam().name}));
}

INSTANTIATE_TEST_SUITE_P(SnakesExam, SnakesMistake,
                         testing::ValuesIn(std::vector<Mistake>{
                             {"DieLacksSix", "die"},
                             {"FirstAlwaysBegins", "coin"},
                             {"PrizeIsMissing", "prizes"},
                             {"SetbacksAreTooShort", "setbacks"},
                             {"GoalIsTooNear", "finish"},
                             {"PipsCountAsPlays", "plays"},
                             {"LoserIsNamed", "winner"},
                             {"CrashOnAPrize", "prizes", true},
                             {"LoopOnASetback", "setbacks", true},
                         }));

}  // namespace
}  // namespace recreo::grade::fake
