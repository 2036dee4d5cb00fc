#include "games/cops/chase.hpp"
#include "games/cops/solver/table.hpp"
#include "reference/cops_samples.hpp"
#include "unit/cops/played.hpp"

namespace recreo::cops {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

const Settings::Values five_by_six{{"rows", "5"}, {"cols", "6"}};

TEST(CopsSides, ARobberWhoFollowsHintsLastsUntilParAndNoneLastsLonger) {
  for (Seed seed = 0; seed < 6; ++seed) {
    Played careful(with(five_by_six, {{"play-as", "robber"}}), seed);
    Played careless = careful;
    careful.follow_hints();
    EXPECT_EQ(careful.now().turns, careful.game.par());
    EXPECT_THAT(careful.verdict(), HasSubstr("You lasted until par"));
    while (!careless.is_over()) careless.move_at_random(seed);
    const Json review = careless.game.review(careless.line).json;
    EXPECT_EQ(review["robber_turns_lost"], careless.game.par().value() - careless.now().turns);
    EXPECT_EQ(review["computer_mistakes"], Json::array());
  }
}

TEST(CopsSides, ARobberIsToldWhenHeIsSafeAndWhenHeNoLongerIs) {
  Played played({{"map", "ring.txt"}, {"start", "3,1 1,3"}, {"play-as", "robber"}});
  EXPECT_THAT(english(joined(played.game.narrate(Line(played.line).first(1)), " ")),
              HasSubstr("can never be caught"));
  EXPECT_THAT(played.type("e e"), HasSubstr("the cops can force a catch"));

  Played both({{"map", "ring.txt"}, {"start", "1,3 1,5"}, {"play-as", "both"}});
  EXPECT_THAT(both.type("w w w w s"), HasSubstr("can no longer be caught"));
}

TEST(CopsSides, TwoPeopleAreAskedAndReviewedByName) {
  Played played(with(five_by_six, {{"start", "2,2 3,4"}, {"play-as", "both"}, {"names", "Ana,Luis"}}));
  EXPECT_THAT(english(played.game.prompt(played.now())), HasSubstr("Ana"));
  played.type("w");
  EXPECT_THAT(english(played.game.prompt(played.now())), HasSubstr("Luis"));
  played.type("w e n");
  EXPECT_THAT(played.review_text(),
              AllOf(HasSubstr("The cop (Ana) chose: west"), HasSubstr("The robber (Luis) chose")));
}

TEST(CopsSides, WithNobodyTheGameIsPerfectOrStopsSoon) {
  const Played shown(with(five_by_six, {{"play-as", "nobody"}}));
  EXPECT_EQ(shown.now().turns, shown.game.par());
  EXPECT_TRUE(shown.game.controls().empty());
  const Played hopeless({{"start", "1,1 3,3"}, {"play-as", "nobody"}});
  EXPECT_FALSE(hopeless.is_over());
  EXPECT_EQ(hopeless.now().turns, 64);
}

TEST(CopsSides, ALevelOfRobberContradictsPlayingHim) {
  EXPECT_THROW(Played({{"play-as", "robber"}, {"robber", "greedy"}}), BadInput);
}

TEST(CopsSides, BeyondTheTableTheCopsAreSaidNotToBePerfect) {
  const Played played({{"rows", "20"}, {"cols", "21"}, {"memory", "1"}, {"play-as", "robber"}});
  EXPECT_THAT(played.status(), HasSubstr("Cops: not perfect"));
  EXPECT_THAT(english(std::get<Hint>(played.meaning("hint")).text), HasSubstr("not known for certain"));
}

TEST(CopsChase, WithoutTheTableTheCopsStillCatchMostPerfectRobbers) {
  for (const Rules& rules :
       {Rules{{6, 7}}, Rules{{6, 7}, 2, true}, Rules{reference::scattered_map(8, 20, 1)}}) {
    const Oracle table = solve(rules);
    int winnable = 0;
    int caught = 0;
    for (const Position& start : reference::random_positions(rules, 20, 1)) {
      if (table(start) == never) continue;
      State state{start};
      while (!caught_by(state.position) && state.turns < 3 * table(start))
        state = play(state, state.mover == Mover::robber ? perfect_move(rules, table, state)
                                                         : cop_move(rules, {}, state));
      ++winnable;
      caught += caught_by(state.position) ? 1 : 0;
    }
    EXPECT_GT(2 * caught, winnable);
  }
}

TEST(CopsReview, ParPlusTheTurnsLostLessThoseGivenBackIsTheLengthOfTheGame) {
  int wins_given_back = 0;
  for (const char* robber : {"greedy", "random"}) {
    for (Seed seed = 0; seed < 30; ++seed) {
      Played played({{"map", "ring.txt"}, {"cops", "1"}, {"robber", robber}}, seed);
      while (!played.is_over() && played.now().turns < 60) played.move_at_random(seed);
      if (!played.is_over()) continue;
      const Json review = played.game.review(played.line).json;
      EXPECT_EQ(played.game.par().value() + review["cops_turns_lost"].get<int>() -
                    review["robber_turns_lost"].get<int>(),
                played.now().turns);
      const std::string text = played.review_text();
      EXPECT_THAT(text, AllOf(Not(HasSubstr("threw away the win")),
                              HasSubstr("assumes that both sides play perfectly")));
      wins_given_back += text.find("would get away") == text.npos ? 0 : 1;
    }
  }
  EXPECT_GT(wins_given_back, 3);
}

TEST(CopsReview, AGameWithNoMoveIsNotPraised) {
  EXPECT_EQ(Played(corridor).review_text(), "No move was made, so there is nothing to review.\n");
}

}  // namespace
}  // namespace recreo::cops
