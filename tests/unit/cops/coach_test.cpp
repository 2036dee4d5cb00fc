#include <gmock/gmock.h>

#include "core/error.hpp"
#include "games/cops/words.hpp"
#include "unit/cops/played.hpp"

namespace recreo::cops {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

TEST(CopsCoach, ParOpensTheGameAndStaysOnTheStatusLine) {
  Played played(corridor);
  EXPECT_EQ(played.game.par(), 4);
  EXPECT_THAT(played.narration(), HasSubstr("Par is 4 turns"));
  played.type("e");
  EXPECT_EQ(played.status(), "Turns: 1 · Par: 4 · Robber: perfect");
}

TEST(CopsCoach, AHintGivesABestMoveAndTheTurnsLeft) {
  Played played(corridor);
  played.type("e");
  EXPECT_THAT(english(std::get<Hint>(played.meaning("hint")).text),
              AllOf(HasSubstr("east"), HasSubstr("3 turns")));
  EXPECT_THAT(std::get<Hint>(played.meaning("pista")).text.in(Language::spanish), HasSubstr("3 turnos"));
}

TEST(CopsCoach, ACatchAtOnceComesBeforeAnEquallyGoodMove) {
  EXPECT_EQ(Played(Settings::Values{{"start", "1,7 2,8 1,8"}}).hinted(), Direction::east);
}

TEST(CopsCoach, FollowingHintsMakesParWithNoMistakes) {
  for (const Settings::Values& values :
       std::vector<Settings::Values>{{}, {{"cops", "1"}}, {{"wait", ""}}, {{"map", "castle"}}}) {
    for (const Seed seed : {1, 2, 3}) {
      Played played(values, seed);
      played.follow_hints();
      EXPECT_EQ(played.now().turns, played.game.par());
      EXPECT_THAT(played.verdict(), HasSubstr("That is par"));
      EXPECT_EQ(played.game.review(played.line).json["mistakes"], Json::array());
    }
  }
}

TEST(CopsCoach, TheReviewShowsEachMistakeAndEndsWithAChart) {
  Played played(corridor);
  played.type("w");
  played.follow_hints();
  EXPECT_THAT(played.verdict(), HasSubstr("2 turns over par"));

  const Review review = played.game.review(played.line);
  EXPECT_EQ(review.json["par"], 4);
  EXPECT_EQ(review.json["turns"], 6);
  EXPECT_EQ(review.json["mistakes"],
            Json::parse(R"([{"turn":1,"cop":1,"played":"o","best":"e","turns_lost":2}])"));
  ASSERT_EQ(review.slides.count, 2);
  const View mistake = review.slides.at(0);
  EXPECT_EQ(english(joined(mistake.lines, " ")),
            "The cop chose: west. A best move: east. That cost 2 turns.");
  const std::vector<Arrow>& arrows = std::get<Grid>(mistake.picture).arrows;
  ASSERT_EQ(arrows.size(), 2U);
  for (const Arrow& arrow : arrows) EXPECT_EQ(arrow.to, (Spot{0, arrow.good ? 2 : 0}));
  const Chart chart = std::get<Chart>(review.slides.at(1).picture);
  EXPECT_EQ(chart.bars, (std::vector<double>{4, 5, 4, 3, 2, 1, 0}));
  EXPECT_EQ(chart.curve, (std::vector<double>{4, 3, 2, 1, 0, 0, 0}));
}

TEST(CopsCoach, TheTurnsLostAddUpToTheTurnsOverPar) {
  int mistakes = 0;
  for (Seed seed = 0; seed < 20; ++seed) {
    Played played({{"rows", "5"}, {"cols", "6"}}, seed);
    for (int moves = 0; moves < 9 && !played.is_over(); ++moves) {
      const std::vector<Direction> legal = legal_moves({{5, 6}}, played.now());
      played.move(legal[draw(seed, Purpose::die, moves, legal.size())]);
    }
    played.follow_hints();
    const Json review = played.game.review(played.line).json;
    int lost = 0;
    for (const Json& mistake : review["mistakes"]) {
      lost += mistake["turns_lost"].get<int>();
      ++mistakes;
    }
    EXPECT_EQ(lost, played.now().turns - played.game.par().value()) << "seed " << seed;
  }
  EXPECT_GT(mistakes, 20);
}

TEST(CopsCoach, TheMoveThatThrowsAwayTheWinIsCalledOutOnce) {
  Played played({{"map", "ring.txt"}, {"start", "1,3 1,5"}});
  EXPECT_THAT(played.type("w w"), Not(HasSubstr("throws away")));
  EXPECT_THAT(played.type("s"), HasSubstr("throws away the win! You can undo"));
  EXPECT_THAT(played.type("s"), Not(HasSubstr("throws away")));
  EXPECT_THAT(english(std::get<Hint>(played.meaning("hint")).text), HasSubstr("no move catches"));
  const Review review = played.game.review(played.line);
  EXPECT_EQ(review.json["mistakes"].back(),
            Json::parse(R"({"turn":3,"cop":1,"played":"s","best":"e","turns_lost":null})"));
  EXPECT_EQ(english(review.slides.at(review.slides.count - 2).lines.back()), "That threw away the win.");
}

TEST(CopsCoach, AStartThatCannotBeWonIsExplained) {
  const Played even(Settings::Values{{"start", "1,1 3,3"}});
  EXPECT_EQ(even.game.par(), std::nullopt);
  EXPECT_THAT(even.narration(), HasSubstr("even distance can never catch"));
  EXPECT_THAT(english(joined(even.game.status(even.line), " · ")), HasSubstr("Par: cannot be won"));
  EXPECT_FALSE(std::get<Hint>(even.meaning("hint")).arrow);
  EXPECT_THAT(Played({{"start", "1,1 3,4"}, {"wait", ""}}).narration(), HasSubstr("cannot be won"));
}

TEST(CopsCoach, TwoCopsAtEvenDistancesAreToldHowToWinAndStillHearPar) {
  EXPECT_THAT(Played(Settings::Values{{"start", "1,1 8,8 4,4"}}).narration(),
              AllOf(HasSubstr("boxing him into a corner"), HasSubstr("Par is")));
  EXPECT_THAT(Played(Settings::Values{{"start", "1,1 8,7 4,4"}}).narration(),
              Not(HasSubstr("even distance")));
}

TEST(CopsCoach, AnEasyRobberCanBeCaughtUnderPar) {
  int under_par = 0;
  for (Seed seed = 0; seed < 5; ++seed) {
    Played played({{"robber", "random"}}, seed);
    played.follow_hints();
    EXPECT_LE(played.now().turns, played.game.par());
    under_par += played.verdict().find("under par") == std::string::npos ? 0 : 1;
  }
  EXPECT_GT(under_par, 0);
}

const Settings::Values beyond_the_table{
    {"rows", "20"}, {"cols", "21"}, {"memory", "1"}, {"start", "1,1 9,9 4,4"}};

TEST(CopsCoach, BeyondTheTableTheRobberIsSaidNotToBePerfect) {
  const Played played(beyond_the_table);
  EXPECT_EQ(played.game.par(), std::nullopt);
  EXPECT_THAT(played.narration(), HasSubstr("not perfect"));
  EXPECT_THAT(played.status(), AllOf(HasSubstr("Par: unknown"), HasSubstr("not perfect")));
  EXPECT_EQ(played.game.report_json(played.line)["robber_level"], "lookahead");
  EXPECT_THROW(Played(with(beyond_the_table, {{"robber", "perfect"}})), BadInput);
}

TEST(CopsCoach, BeyondTheTableHintAndReviewSayWhatTheyCannotKnow) {
  Played played(with(beyond_the_table, {{"wait", ""}}));
  played.type("s s");
  EXPECT_THAT(english(std::get<Remark>(played.meaning("hint")).text), HasSubstr("not known"));
  const Review review = played.game.review(played.line);
  EXPECT_EQ(review.json["solved"], false);
  EXPECT_EQ(review.json["par"], nullptr);
  EXPECT_THAT(english(review.slides.at(0).lines.front()), HasSubstr("not known"));
}

TEST(CopsCoach, BeyondTheTableTheFormulasHintsAreMarkedAsUnprovenAndMakePar) {
  Played played(beyond_the_table);
  EXPECT_THAT(english(std::get<Hint>(played.meaning("hint")).text), HasSubstr("not known for certain"));
  played.follow_hints();
  EXPECT_EQ(played.now().turns, Played(with({{"memory", "1024"}}, beyond_the_table)).game.par());
}

TEST(CopsSetup, AMapWithNoRoomToStartAsksForFloorAndNotForSize) {
  Settings settings(Settings::Values{{"map", "cell.txt"}});
  settings.read_text = [](const std::string&) { return "####\n#..#\n####\n"; };
  EXPECT_THAT([&] { Game::create(settings, 1, {}); },
              testing::ThrowsMessage<BadInput>(HasSubstr("more floor")));
}

TEST(CopsDialogue, ARefusedMoveComesWithItsReason) {
  const auto reason = [](const Played& played, const char* typed) {
    return english(std::get<Refusal>(played.meaning(typed)).reason);
  };
  const Played played({{"map", "plaza"}, {"start", "1,2 1,3 5,5"}});
  EXPECT_THAT(reason(played, "n"), HasSubstr("edge of the board"));
  EXPECT_THAT(reason(played, "w"), HasSubstr("wall"));
  EXPECT_THAT(reason(played, "e"), HasSubstr("collide with cop 2"));
  EXPECT_THAT(reason(played, "wait"), HasSubstr("must move"));
  EXPECT_THAT(reason(played, "h"), HasSubstr("is not a move"));
}

TEST(CopsDialogue, WestIsOInBothLanguagesAndWInEnglishOnly) {
  EXPECT_EQ(direction_typed("w", Language::english), Direction::west);
  EXPECT_EQ(direction_typed("o", Language::english), Direction::west);
  EXPECT_EQ(direction_typed("o", Language::spanish), Direction::west);
  EXPECT_EQ(direction_typed("w", Language::spanish), std::nullopt);
  EXPECT_EQ(direction_typed("west", Language::spanish), Direction::west);
  EXPECT_EQ(direction_typed("norte", Language::english), Direction::north);
}

TEST(CopsDialogue, ACopWithNoMoveIsNotAsked) {
  const Played played({{"rows", "1"}, {"cols", "6"}, {"start", "1,1 1,2 1,5"}});
  EXPECT_EQ(played.now().mover, Mover::cop2);
  EXPECT_THAT(played.narration(), HasSubstr("Cop 1 has no move"));
}

TEST(CopsReport, DistancesAreTakenAtTheEndOfWholeTurns) {
  Played played({{"rows", "1"}, {"cols", "8"}, {"start", "1,1 1,5 1,7"}});
  played.type("e e e");
  Json json = played.game.report_json(played.line);
  EXPECT_EQ(json["turns"], 1);
  EXPECT_EQ(json["distances"], Json::parse("[[6,2]]"));
  EXPECT_EQ(json["matrix"], Json::parse("[[53,53,0,53,60,25,60,100]]"));
  EXPECT_THAT(played.type("e e e"), AllOf(HasSubstr("The robber has no move"), HasSubstr("Cop 2 catches")));
  json = played.game.report_json(played.line);
  EXPECT_EQ(json["caught_by"], 2);
  EXPECT_EQ(json["distances"], Json::parse("[[6,2],[5,1],[4,0]]"));
  EXPECT_EQ(json["histogram"], Json::parse("[1,1,0,1,1,1]"));
}

}  // namespace
}  // namespace recreo::cops
