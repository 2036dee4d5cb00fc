#include "played.hpp"
#include "reference/model_kickers.hpp"
#include "reference/study_checks.hpp"

namespace recreo::penalties {
namespace {

using reference::share_saved;

const Settings::Values learning{{"keeper", "learning"}, {"kicks", "60"}};

TEST(LearningKeeper, SavesOverThreeQuartersOfARepeatedPattern) {
  const std::vector<std::vector<int>> patterns{
      {4}, {1, 3}, {1, 1, 1, 2}, {1, 3, 5, 2, 2}, {6, 5, 4, 3, 2, 1}, {1, 4, 4, 2, 6, 1, 3, 5, 5, 2}};
  for (const std::vector<int>& pattern : patterns) {
    Played played(learning);
    for (std::size_t kick = 0; kick < 60; ++kick) played.pick(pattern[kick % pattern.size()]);
    EXPECT_GT(played.json()["missed"], 45) << testing::PrintToString(pattern);
  }
}

TEST(LearningKeeper, NoticesAChangeOfPattern) {
  Played played(learning);
  for (int kick = 0; kick < 40; ++kick) played.pick(1 + kick % 2);
  for (int kick = 0; kick < 10; ++kick) played.pick(4 + kick % 3);
  for (int kick = 10; kick < 20; ++kick) EXPECT_FALSE(played.pick(4 + kick % 3).is_goal()) << kick;
}

// So of the six kicks that could come next he always saves just one.
TEST(LearningKeeper, NeverSeesTheKickInHand) {
  std::mt19937 random(1);
  Played played(learning);
  while (!played.game.is_over(played.now())) {
    for (int zone = 2; zone <= zones; ++zone) ASSERT_EQ(played.move_for(zone).dive, played.move_for(1).dive);
    played.pick(1 + static_cast<int>(random() % 3));
  }
}

TEST(LearningKeeper, SavesMoreFromAModelOfAPersonEvenInFiveKicks) {
  std::mt19937 random(1);
  const reference::Kicker person = reference::kickers_who_try_to_be_random().back().likes;
  EXPECT_GT(share_saved(person, 5, 600, random), 0.19);
  EXPECT_GT(share_saved(person, 100, 20, random), 0.23);
}

TEST(LearningKeeper, KicksAwayFromWhereThePersonDives) {
  Played played({{"keeper", "learning"}, {"shootout", ""}, {"kicks", "100"}});
  std::mt19937 random(1);
  for (int round = 0; round < 60; ++round) {
    played.pick(1 + static_cast<int>(random() % zones));
    played.pick(1 + round % 3);
  }
  EXPECT_LE(played.now().teams[1].missed(), 1);
  EXPECT_EQ(played.json()["dive_tells"][0]["clear"], true);
}

TEST(Tells, NameTheHabitWithItsCount) {
  std::mt19937 random(1);
  std::vector<Pick> picks{{1, 2}};
  int after_goals = 0;
  while (picks.size() < 60) {
    const Pick last = picks.back();
    const Pick next{1 + static_cast<int>(random() % zones), 1 + static_cast<int>(random() % zones)};
    if (last.own != last.rival && side_of(next.own) == side_of(last.own)) continue;
    after_goals += static_cast<int>(last.own != last.rival);
    picks.push_back(next);
  }
  const Tell tell = tells_in(picks).at(0);
  EXPECT_EQ(tell.text.key(), "After a goal you changed side");
  EXPECT_EQ(tell.times, after_goals);
  EXPECT_EQ(tell.out_of, after_goals);
  EXPECT_NEAR(tell.by_chance, after_goals * 2.0 / 3, 1e-9);
  EXPECT_TRUE(tell.clear);
}

TEST(Tells, NameEveryOrderOfTheZonesThatTheKeeperFollows) {
  for (int stride = 1; stride < zones; ++stride) {
    for (int first = 0; first < zones; ++first) {
      std::vector<Pick> picks(5);
      for (int kick = 0; kick < 5; ++kick)
        picks[kick] = {1 + (first + kick * stride) % zones, 1 + kick * kick % zones};
      const std::vector<Tell> tells = tells_in(picks);
      const Tell* const tell = first_where(tells, [](const Tell& one) { return one.habit == "stride"; });
      ASSERT_NE(tell, nullptr) << first << ' ' << stride;
      EXPECT_EQ(tell->times, 4);
    }
  }
}

TEST(Tells, NameAKickerWhoFollowsTheKeepersSide) {
  std::mt19937 random(1);
  std::vector<Pick> picks{{1, 2}};
  while (picks.size() < 30) {
    const Pick next{1 + static_cast<int>(random() % zones), 1 + static_cast<int>(random() % zones)};
    if (side_of(next.own) == side_of(picks.back().rival)) picks.push_back(next);
  }
  EXPECT_EQ(tells_in(picks).at(0).text.key(), "You picked the side that your rival had just picked");
}

TEST(Tells, AreSeldomClearForRandomKicks) {
  std::mt19937 random(1);
  int clear = 0;
  for (int game = 0; game < 100; ++game) {
    std::vector<Pick> picks(5 + game % 30);
    for (Pick& pick : picks)
      pick = {1 + static_cast<int>(random() % zones), 1 + static_cast<int>(random() % zones)};
    const std::vector<Tell> tells = tells_in(picks);
    clear += static_cast<int>(!tells.empty() && tells[0].clear);
  }
  EXPECT_LE(clear, 5);
}

TEST(Tells, OfAShortGameAreSaidToBePossibleLuck) {
  Played played(learning);
  for (const int zone : {1, 1, 3, 1, 5}) played.pick(zone);
  const std::string words = reference::words_of(played.game.report(played.line, {}));
  EXPECT_THAT(words, testing::HasSubstr("You picked zone 1 (top right) 3 times in 5."));
  EXPECT_THAT(words, testing::HasSubstr("could also be luck"));
}

}  // namespace
}  // namespace recreo::penalties
