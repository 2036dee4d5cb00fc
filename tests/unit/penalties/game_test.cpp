#include "games/penalties/game.hpp"

#include "core/json.hpp"
#include "games/sampling/statistics.hpp"
#include "reference/study_checks.hpp"

namespace recreo::penalties {
namespace {

using enum Side;
using testing::AllOf;
using testing::HasSubstr;

struct Told {
  Json json;
  std::string english;
  std::string spanish;
};

Told report_of(const std::string& shots, const std::string& dives) {
  const Game game = Game::create(Settings({{"shots", shots}, {"dives", dives}}), 1, {});
  std::vector<Step<Position, Kick>> line{{{}, game.start()}};
  while (!game.is_over(line.back().state)) {
    const Kick kick = game.unasked_move(line.back().state);
    line.push_back({kick, game.play(line.back().state, kick)});
  }
  const Report report = game.report(line, {});
  return {game.report_json(line), reference::words_of(report),
          reference::words_of(report, Language::spanish)};
}

TEST(PenaltiesRules, SidesAreAsTheKickerSeesThem) {
  EXPECT_THAT((std::array{side_of(1), side_of(2), side_of(3), side_of(4), side_of(5), side_of(6)}),
              testing::ElementsAre(right, center, left, left, center, right));
}

TEST(PenaltiesRules, OnlyTheSameZoneIsAMiss) {
  EXPECT_EQ(play({}, {3, 3}).missed(), 1);
  EXPECT_EQ(play({}, {3, 4}).on(left), 1);
}

TEST(PenaltiesReport, OneBestSideAndOneEmptySide) {
  const Told told = report_of("1,6,2,3,1", "2,2,1,3,4");
  EXPECT_EQ(told.json["goals"], 4);
  EXPECT_EQ(told.json["missed"], 1);
  EXPECT_EQ(told.json["by_side"], Json({{"left", 0}, {"center", 1}, {"right", 3}}));
  EXPECT_EQ(told.json["most"], Json::array({"right"}));
  EXPECT_EQ(told.json["none"], Json::array({"left"}));
  EXPECT_EQ(told.json["kicks"][3], Json({{"shot", 3}, {"dive", 3}, {"goal", false}}));
  EXPECT_THAT(told.english,
              AllOf(HasSubstr("most goals: right, with 3 goals"), HasSubstr("no goals: left.")));
}

TEST(PenaltiesReport, EveryTiedSideIsListed) {
  const Told told = report_of("1,1,2,3,3", "5,5,5,5,5");
  EXPECT_EQ(told.json["most"], Json::array({"left", "right"}));
  EXPECT_EQ(told.json["none"], Json::array());
  EXPECT_THAT(told.english, AllOf(HasSubstr("left and right"), HasSubstr("Every side had a goal")));
  EXPECT_THAT(report_of("1", "2").spanish, HasSubstr("izquierda y centro"));
}

TEST(PenaltiesReport, NoGoalsMakeNoBestSide) {
  const Told told = report_of("1,2", "1,2");
  EXPECT_EQ(told.json["most"], Json::array());
  EXPECT_EQ(told.json["none"], Json::array({"left", "center", "right"}));
  EXPECT_THAT(told.english, HasSubstr("no best side"));
}

TEST(PenaltiesGame, TheKeeperIsFairAndCannotSeeTheShot) {
  const Game game = Game::create({}, 1, {});
  const auto dive = [&](int turn, const char* shot) {
    return std::get<Kick>(game.interpret({turn, {Score{turn}}}, shot, Language::english)).dive;
  };
  sampling::Counts dives(zones);
  for (int turn = 0; turn < 12'000; ++turn) {
    ASSERT_EQ(dive(turn, "1"), dive(turn, "5"));
    ++dives.at(dive(turn, "1") - 1);
  }
  EXPECT_GT(sampling::chi_square(dives, sampling::distribution_of(std::vector(zones, 1.0 / zones)))->p_value,
            1e-3);
}

TEST(PenaltiesGame, ShotsSetTheKicksUnlessAFlagContradictsThem) {
  EXPECT_EQ(series_from(Settings({{"shots", "1, 2 3"}, {"kicks", "3"}})).kicks, 3);
  EXPECT_THAT(reference::refusal([] {
                series_from(Settings({{"shots", "1,2"}, {"kicks", "3"}}));
              }),
              HasSubstr("--kicks"));
}

}  // namespace
}  // namespace recreo::penalties
