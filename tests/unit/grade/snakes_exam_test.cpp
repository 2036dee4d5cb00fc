#include <fmt/format.h>

#include <array>
#include <set>

#include "fake_student.hpp"

namespace recreo::grade::fake {
namespace {

enum class Shows { variables, printed_squares, nothing };

// It tells its result in English, or in Spanish, where the players are A and B.
struct SnakesProgram {
  std::set<std::string> quirks{};
  Shows shows = Shows::variables;
  Language language = Language::english;

  [[nodiscard]] bool has(const std::string& quirk) const { return quirks.contains(quirk); }

  [[nodiscard]] int after_landing(int square) const {
    static const std::set prizes{4, 9, 29, 34, 46};
    static const std::set setbacks{8, 19, 38, 50, 60};
    if (square == 29 && has("PrizeIsMissing")) return square;
    if (square == 60 && has("LastSetbackIsMissing")) return square;
    if (square == 34 && has("CrashOnAPrize")) Computer::crash();
    if (square == 38 && has("LoopOnASetback")) Computer::loop_for_ever();
    if (square == 4 && has("PrizeIsUndone")) return 1;
    if (setbacks.contains(square)) return square - (has("SetbacksAreTooShort") ? 2 : 3);
    return prizes.contains(square) || has("PlainSquaresArePrizes") ? square + 3 : square;
  }

  int throw_die(Computer& computer) const {
    if (has("RemarksAtRandom")) computer.print(computer.draw(0, 3) == 0 ? "Go on!\n" : "Good luck!\n");
    if (has("FacesAreReversed")) return 7 - computer.draw(1, 6);
    if (has("TwoDice")) return computer.draw(1, 6) + computer.draw(1, 6, std::source_location::current());
    int die = 0;
    do die = computer.draw(has("ZeroIsDrawnAgain") || has("DieHasZero") ? 0 : 1, has("DieLacksSix") ? 5 : 6);
    while (die == 0 && has("ZeroIsDrawnAgain"));
    return die;
  }

  void report(Computer& computer, const std::array<int, 2>& plays, int winner) const {
    if (language == Language::spanish) {
      return computer.print(fmt::format("GANADOR: {}\nTiradas de A = {}, tiradas de B = {}\n", "AB"[winner],
                                        plays[0], plays[1]));
    }
    if (!has("NoCounts"))
      computer.print(
          fmt::format("Player 1 played {} times.\nPlayer 2 played {} times.\n", plays[0], plays[1]));
    if (has("ElseIsMissing") && winner == 1) computer.print("Player 1 wins.\n");
    if (has("NoWordOfWinning"))
      return computer.print(fmt::format("The crown goes to player {}.\n", winner + 1));
    if (!has("NoWinner")) computer.print(fmt::format("Player {} wins.\n", winner + 1));
  }

  void operator()(Computer& computer) const {
    std::array<int, 2> squares{};
    std::array<int, 2> plays{};
    for (int i = 0; i < 2 && shows == Shows::variables; ++i) {
      computer.expose(fmt::format("j{}", i + 1), squares[i]);
      computer.expose(fmt::format("v{}", i + 1), plays[i]);
    }
    if (has("HeadStart")) squares[1] = 2;
    int player = has("FirstAlwaysBegins") ? 0 : computer.draw(0, 1);
    for (;; player = has("CoinInEveryTurn") ? computer.draw(0, 1) : has("TurnIsKept") ? player : 1 - player) {
      while (has("KeyToRoll") && computer.ask("Type t to roll: ") != "t") computer.print("What?\n");
      const int die = throw_die(computer);
      const int landed = squares[has("SecondMovesFromFirst") ? 0 : player] + die;
      squares[player] = after_landing(landed);
      if (has("SetbackMovesTheOther") && squares[player] < landed) {
        squares[player] = landed;
        squares[1 - player] -= 3;
      }
      plays[player] += has("PipsCountAsPlays") ? die : 1;
      if (shows == Shows::printed_squares)
        computer.print(fmt::format("Player {} throws {} and is on {}.\n", player + 1, die, squares[player]));
      if (has("BothMustArrive") ? std::min(squares[0], squares[1]) >= 64
                                : squares[player] >= (has("GoalIsTooNear") ? 62 : 64))
        break;
    }
    report(computer, plays, has("LoserIsNamed") ? 1 - player : player);
  }
};

TEST(SnakesExam, PassesACorrectProgramWhateverItShows) {
  for (const Shows shows : {Shows::variables, Shows::printed_squares, Shows::nothing}) {
    expect_all_pass(run_exam("snakes", SnakesProgram{{}, shows}));
    expect_all_pass(run_exam("snakes", SnakesProgram{{}, shows, Language::spanish}));
  }
}

TEST(SnakesExam, PassesWhatIsOddButFair) {
  for (const char* quirk :
       {"RemarksAtRandom", "FacesAreReversed", "ZeroIsDrawnAgain", "NoWordOfWinning", "KeyToRoll"}) {
    SCOPED_TRACE(quirk);
    expect_all_pass(run_exam("snakes", SnakesProgram{{quirk}}));
  }
}

using SnakesMistake = testing::TestWithParam<Mistake>;

TEST_P(SnakesMistake, FailsItsOwnCheckAndLeavesNoneUnknown) {
  for (const Shows shows : {Shows::variables, Shows::printed_squares}) {
    // A line that tells only of the thrower does not show the other player, nor where he starts.
    if (shows == Shows::printed_squares &&
        has_item(std::array{"SetbackMovesTheOther", "HeadStart", "SecondMovesFromFirst", "CoinInEveryTurn",
                            "TurnIsKept"},
                 GetParam().name))
      continue;
    const std::vector<Check> checks = run_exam("snakes", SnakesProgram{{GetParam().name}, shows});
    expect_only(GetParam(), checks);
    EXPECT_EQ(with_outcome(Outcome::unknown, checks), Messages{});
  }
}

INSTANTIATE_TEST_SUITE_P(SnakesExam, SnakesMistake,
                         testing::ValuesIn(std::vector<Mistake>{
                             {"DieLacksSix", "die"},
                             {"DieHasZero", "die"},
                             {"TwoDice", "die"},
                             {"FirstAlwaysBegins", "coin"},
                             {"HeadStart", "turns"},
                             {"SecondMovesFromFirst", "turns"},
                             {"CoinInEveryTurn", "turns"},
                             {"TurnIsKept", "turns"},
                             {"PrizeIsMissing", "prizes"},
                             {"PrizeIsUndone", "prizes"},
                             {"PlainSquaresArePrizes", "prizes"},
                             {"SetbacksAreTooShort", "setbacks"},
                             {"SetbackMovesTheOther", "setbacks"},
                             {"GoalIsTooNear", "finish"},
                             {"BothMustArrive", "finish"},
                             {"PipsCountAsPlays", "plays"},
                             {"NoCounts", "plays"},
                             {"LoserIsNamed", "winner"},
                             {"ElseIsMissing", "winner"},
                             {"NoWinner", "winner"},
                             {"CrashOnAPrize", "prizes", true},
                             {"LoopOnASetback", "setbacks", true},
                         }));

TEST(SnakesExam, SeveralMistakesEachFailTheirOwnCheck) {
  const auto checks =
      run_exam("snakes", SnakesProgram{{"DieLacksSix", "PrizeIsUndone", "LastSetbackIsMissing", "NoCounts"}});
  EXPECT_THAT(with_outcome(Outcome::fail, checks),
              testing::ElementsAre(testing::Key("die"), testing::Key("plays"), testing::Key("prizes"),
                                   testing::Key("setbacks")));
  EXPECT_EQ(with_outcome(Outcome::unknown, checks), Messages{});
}

TEST(SnakesExam, TellsTheFirstWrongStepAndWhatIsNotThereYet) {
  Messages failed =
      with_outcome(Outcome::fail, run_exam("snakes", SnakesProgram{{"PrizeIsMissing", "NoCounts"}}));
  EXPECT_THAT(failed["prizes"], testing::ContainsRegex("from square 2[3-8], `j[12]` is 29; it should be 32"));
  EXPECT_THAT(failed["plays"], testing::StartsWith("Not there yet: print how many times"));
}

TEST(SnakesExam, AMistakeThatCannotBeSeenFailsNothingAndSaysWhy) {
  const auto checks = run_exam("snakes", SnakesProgram{{"SetbacksAreTooShort"}, Shows::nothing});
  EXPECT_EQ(with_outcome(Outcome::fail, checks), Messages{});
  EXPECT_THAT(with_outcome(Outcome::unknown, checks)["setbacks"],
              testing::HasSubstr("did not find the players' squares"));
}

}  // namespace
}  // namespace recreo::grade::fake
