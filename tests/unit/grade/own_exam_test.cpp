#include <fmt/format.h>

#include "fake_student.hpp"
#include "grade/exercises/own/exam.hpp"
#include "grade/exercises/own/recording.hpp"

namespace recreo::grade::own {
namespace {

using fake::Computer;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Key;

// It claims to be slow, so that an exam plays few games with it.
class SlowStudent : public fake::FakeStudent {
 public:
  using FakeStudent::FakeStudent;
  [[nodiscard]] Pace pace() const override { return {microseconds, 0}; }

  int microseconds = 12'000;
};

Reading reading_of(const fake::Program& model, const std::string& inputs, int microseconds = 100'000) {
  SlowStudent program(model);
  program.microseconds = microseconds;
  return record(program, parse_inputs(inputs), {}).reading;
}

std::vector<Check> checks_against(const std::vector<Reading>& readings, const fake::Program& program,
                                  const std::string& statement = "Title") {
  const auto exam = exercise().set(Settings(settings_in(file_of({statement, {}, readings}, {}))), 1);
  SlowStudent student(program);
  return dynamic_cast<const GameExam&>(*exam).attempt_of(student).checks;
}

std::vector<std::string> results_of(const fake::Program& model, const std::string& inputs = {}) {
  return mapped(reading_of(model, inputs).results, [](const Result& result) {
    return fmt::format(
        "{}: {}", result.name.key(),
        result.scale == Scale::words ? std::to_string(result.words.size()) + " words" : result.label);
  });
}

TEST(OwnResults, NarrationEchoesAndConstantsAreNone) {
  const auto model = [](Computer& computer) {
    const int goal = computer.ask_number("Goal: ");
    int turns = 0;
    int sixes = 0;
    for (int total = 0; total < goal; computer.print(fmt::format("Turn {}: you have {}\n", turns, total))) {
      const int face = computer.draw(1, 6);
      total += face;
      sixes += face == 6 ? 1 : 0;
      ++turns;
    }
    computer.print(fmt::format("With 1 die, the goal of {} took {} turn{}.\nSixes thrown: {}\n", goal, turns,
                               turns == 1 ? "" : "s", sixes));
  };
  EXPECT_THAT(results_of(model, "3..12"), ElementsAre("turns: took … turns", "sixes_thrown: Sixes thrown"));
}

TEST(OwnResults, SentencesThatTakeEachOthersPlaceShareTheirNumbers) {
  const auto model = [](Computer& computer) {
    const int first = computer.draw(1, 3);
    const int second = computer.draw(1, 3);
    computer.print(first == second ? fmt::format("A draw, with {} points\n", first + second)
                                   : fmt::format("Snail {} wins with {} points\n", first > second ? 1 : 2,
                                                 first + second));
  };
  EXPECT_THAT(results_of(model), ElementsAre("outcome: 3 words", HasSubstr("points: ")));
}

TEST(OwnResults, ATotalBetweenTwoPartsOfAGameIsOne) {
  const auto model = [](Computer& computer) {
    computer.print(fmt::format("First throw: {}\n", computer.draw(1, 6)));
    for (const char* name : {"Ana", "Beto"}) {
      int total = 0;
      for (int i = 0; i < 4; ++i) total += computer.draw(1, 6);
      computer.print(fmt::format("{}: {}\n", name, total));
    }
  };
  EXPECT_THAT(results_of(model), ElementsAre("ana: Ana", "beto: Beto"));
}

// A hare races to a goal that is typed, past a slip that cannot take it below the start.
struct Race {
  std::string change{};

  void operator()(Computer& computer) const {
    if (change == "chatty") {
      while (computer.ask("1. Play\n2. Exit\nOption: ") != "1") return;
      computer.ask("Your name: ");
    }
    int goal = 0;
    int jump = 0;
    if (change == "asks the other way") jump = computer.ask_number("How far is a jump? ");
    goal = computer.ask_number("Goal: ");
    if (change != "asks the other way") jump = computer.ask_number("Jump: ");
    int place = 0;
    int turns = 0;
    int rests = 0;
    computer.expose("place", place);
    while (place < goal) {
      ++turns;
      if (change == "chatty") computer.print(computer.draw(0, 1) == 0 ? "Go!\n" : "Run!\n");
      int face = change == "own coins"   ? 1 + 3 * computer.draw(0, 1) + computer.draw(0, 2)
                 : change == "short die" ? 1 + 2 * computer.draw(0, 1) + computer.draw(0, 1)
                                         : computer.draw(1, 6);
      if (change.starts_with("other faces")) face = 1 + (face + 1) % 6;
      rests += face <= 2 ? 1 : 0;
      place += face <= 2 ? 0 : face == 3 ? -1 : jump;
      if (!change.ends_with("below the start")) place = std::max(0, place);
      if (change == "narrates one too many") computer.print(fmt::format("Turn {}\n", turns));
    }
    if (change == "crashes" && rests == 0 && turns > 4) Computer::crash();
    if (change == "chatty") {
      computer.print(rests == 0 ? "It never stopped\n" : fmt::format("It stopped {} times\n", rests));
      return computer.print(fmt::format("{} after {} moves, at {:.1f} a move\n",
                                        turns > 5 ? "Late" : "On time", turns, 1.0 * goal / turns));
    }
    computer.print(fmt::format("Turns: {}\n", turns + (change.ends_with("one too many") ? 1 : 0)));
    if (change != "forgets the rests") computer.print(fmt::format("Rests: {}\n", rests));
    computer.print(fmt::format("Speed: {:.2f}\n", change == "divides whole numbers"
                                                      ? std::floor(1.0 * goal / turns)
                                                      : 1.0 * goal / turns));
    computer.print((turns > 5) != (change == "swaps the words") ? "Pace: slow\n" : "Pace: fast\n");
  }
};

std::vector<Check> race_checks(const std::string& change) {
  return checks_against({reading_of(Race{}, "6..12; 2..4", 20'000)}, Race{change});
}

class OwnCorrectProgram : public testing::TestWithParam<const char*> {};

TEST_P(OwnCorrectProgram, PassesEveryCheck) { fake::expect_all_pass(race_checks(GetParam())); }

INSTANTIATE_TEST_SUITE_P(Ways, OwnCorrectProgram,
                         testing::Values("chatty", "asks the other way", "own coins"));

class OwnMistake : public testing::TestWithParam<fake::Mistake> {};

TEST_P(OwnMistake, CostsOnlyItsCheck) { fake::expect_only(GetParam(), race_checks(GetParam().name)); }

INSTANTIATE_TEST_SUITE_P(Results, OwnMistake,
                         testing::Values(fake::Mistake{"narrates one too many", "turns"},
                                         fake::Mistake{"forgets the rests", "rests"},
                                         fake::Mistake{"divides whole numbers", "speed"},
                                         fake::Mistake{"swaps the words", "pace"},
                                         fake::Mistake{"crashes", "runs", true}));

TEST(OwnExam, ARareFaultIsFoundOnOtherFacesWithItsFirstWrongStep) {
  const fake::Messages failed =
      fake::with_outcome(Outcome::fail, race_checks("other faces, below the start"));
  ASSERT_TRUE(failed.contains("turns"));
  EXPECT_THAT(failed.at("turns"), testing::ContainsRegex("With the answers .* and the draws .* should be"));
  EXPECT_THAT(failed.at("turns"), HasSubstr("which gave 1: after that, `place` is -1, and should be 0"));
}

TEST(OwnExam, ADistributionThatDiffersIsSaidAndDrawn) {
  const std::vector<Check> checks = race_checks("short die");
  const Check& rests = *std::ranges::find(checks, "rests", &Check::name);
  EXPECT_EQ(rests.outcome, Outcome::fail);
  EXPECT_THAT(rests.message.key(),
              testing::ContainsRegex("in your program \"Rests\" is above [0-9]+ in .*; it (should|never)"));
  const auto& chart = std::get<Chart>(std::get<Picture>(rests.example.at(0)));
  EXPECT_EQ(chart.curve.size(), chart.bars.size());
  EXPECT_NE(chart.curve, chart.bars);
}

TEST(OwnExam, WhatTheStatementMayNotAskForIsNeverFailedAsMissing) {
  const auto outcomes = [](const std::string& statement, const std::string& report) {
    const auto bill = [](const std::string& lines) {
      return [=](Computer& computer) {
        const int kilos = computer.ask_number("Kilos: ");
        computer.print(fmt::format(fmt::runtime(lines), 3 * kilos + 1, 7 * kilos + 5, 100 - 2 * kilos));
      };
    };
    const Reading reading = reading_of(bill("Base price: {0}\nFinal price: {1}\n"), "1..30");
    const std::vector<Check> checks = checks_against({reading}, bill(report), "Bill\n" + statement);
    return name_of(checks[1].outcome).key() + ' ' + name_of(checks[2].outcome).key();
  };
  const std::string final_only = "The base price is 3 a kilo. Show the final price.";
  EXPECT_EQ(outcomes(final_only, "Price: {1}\n"), "unknown pass");
  EXPECT_EQ(outcomes(final_only, "Price: {1}\nPrice of the box: {2}\n"), "unknown pass");
  EXPECT_EQ(outcomes(final_only, "Base price: {2}\nPrice: {1}\n"), "fail pass");
  EXPECT_EQ(outcomes(final_only, "Base: {0}\n"), "pass fail");
  EXPECT_EQ(outcomes(final_only, "Thanks\n"), "fail fail");
  EXPECT_EQ(outcomes("Show:\n\n- the base price;\n- the final one.", "Price: {1}\n"), "fail pass");
  EXPECT_EQ(outcomes("Show:\n- the final price.\n\nThe base is 3 a kilo.", "Price: {1}\n"), "unknown pass");
  EXPECT_EQ(outcomes("Show the amount before tax and the price to pay.", "Price: {1}\n"), "fail pass");
  EXPECT_EQ(outcomes("Ask for the base and the kilos, and show the total (the price, the fee), with cents.",
                     "Price: {1}\n"),
            "unknown pass");
  EXPECT_EQ(outcomes("Show what it costs.", "Price: {1}\n"), "unknown pass");
  EXPECT_EQ(
      outcomes(
          "A carrier charges three euros a kilo and one more for the box, and then adds four a kilo for the van and four for the driver. What does a parcel cost?",
          "Price: {1}\n"),
      "unknown pass");
  EXPECT_EQ(outcomes("Do as we did in class.", "Price: {1}\n"), "fail pass");
}

TEST(OwnExam, AnyOfSeveralReadingsWillDo) {
  const auto rounding = [](int offset) {
    return [offset](Computer& computer) {
      computer.print(fmt::format("Half: {}\n", (computer.ask_number("Number: ") + offset) / 2));
    };
  };
  const std::vector readings{reading_of(rounding(0), "1..30"), reading_of(rounding(1), "1..30")};
  fake::expect_all_pass(checks_against(readings, rounding(1)));
  EXPECT_THAT(fake::with_outcome(Outcome::fail, checks_against({readings[0]}, rounding(1))),
              ElementsAre(Key("half")));
  EXPECT_THAT(fake::with_outcome(Outcome::fail, checks_against(readings, rounding(2))),
              ElementsAre(Key("half")));
}

TEST(OwnExam, AWordIsTypedAsTheProgramAsksForIt) {
  const auto bet = [](const std::string& question, const std::string& heads) {
    return [=](Computer& computer) {
      const bool is_heads = computer.ask(question) == heads;
      computer.print(fmt::format("Prize: {}\n", computer.draw(1, 6) + (is_heads ? 10 : 0)));
    };
  };
  const Reading reading = reading_of(bet("Cara o sello: ", "cara"), "cara,sello");
  fake::expect_all_pass(checks_against({reading}, bet("1) Sello\n2) Cara\nElige: ", "2")));
  fake::expect_all_pass(checks_against({reading}, bet("Tu apuesta (C/S): ", "C")));
  fake::expect_all_pass(checks_against({reading}, bet("Cara (1) o sello (2): ", "1")));
}

TEST(OwnExam, AGuessedAnswerIsNotHeldAgainstAProgram) {
  const auto model = [](Computer& computer) {
    computer.print(fmt::format("Face: {}\n", computer.draw(1, 6)));
  };
  const auto asks_more = [](Computer& computer) {
    const int faces = computer.ask_number("Faces: ");
    computer.print(fmt::format("Face: {}\n", computer.draw(1, std::max(1, faces))));
  };
  const std::vector<Check> checks = checks_against({reading_of(model, "")}, asks_more);
  EXPECT_EQ(fake::with_outcome(Outcome::fail, checks), fake::Messages{});
  EXPECT_THAT(fake::with_outcome(Outcome::unknown, checks), ElementsAre(Key("face")));
}

}  // namespace
}  // namespace recreo::grade::own
