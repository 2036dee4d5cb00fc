#include <cmath>

#include "games/findings.hpp"
#include "played.hpp"
#include "reference/study_checks.hpp"

namespace recreo::penalties {
namespace {

using testing::HasSubstr;

const Settings::Values two_people{{"shootout", ""}, {"players", "2"}, {"names", "Ana,Beto"}};

// "o" is a goal and "x" a save. The game must not end before the last.
Played after_kicks(std::string_view kicks, const Settings::Values& values = two_people) {
  Played played(values);
  for (const char kick : kicks) {
    EXPECT_FALSE(played.game.is_over(played.now())) << kicks;
    played.pick(1);
    played.pick(kick == 'o' ? 2 : 1);
  }
  return played;
}

TEST(Shootout, StopsAsSoonAsATeamCannotBeCaught) {
  for (const auto& [kicks, team] : {std::pair{"oxoxox", 1},
                                    {"xoxoxo", 2},
                                    {"ooxoxox", 2},
                                    {"oooooooxo", 1},
                                    {"ooooooooox", 1},
                                    {"ooooooooxo", 2}}) {
    EXPECT_EQ(after_kicks(kicks).json()["winner"], team) << kicks;
  }
}

TEST(Shootout, SuddenDeathGoesInPairs) {
  EXPECT_TRUE(after_kicks("ooooooooooxxo").json()["winner"].is_null());
  const Played played = after_kicks("ooooooooooxxooxo");
  EXPECT_EQ(played.json()["team_goals"], Json({6, 7}));
  EXPECT_EQ(played.json()["kicks"][15], Json({{"shot", 1}, {"dive", 2}, {"goal", true}, {"team", 2}}));
  EXPECT_EQ(played.game.result(played.line).key(), "Beto won 7-6 in sudden death.");
  EXPECT_EQ(played.game.status(played.line)[0].key(), "Ana: 6 [… o o o o x o x]");
}

TEST(Shootout, NothingOnShowDependsOnAHiddenShot) {
  const auto on_show = [](int zone) {
    Played played = after_kicks("o");
    EXPECT_TRUE(played.game.seat(played.now()).secret);
    EXPECT_EQ(played.game.seat(played.now()).number, 1);
    played.pick(zone);
    const Game& game = played.game;
    const Grid grid = game.grid(played.line);
    EXPECT_EQ(game.seat(played.now()).number, 0);
    EXPECT_EQ(grid.pieces.size(), 1U);
    EXPECT_TRUE(game.drawing(played.line, grid, Language::english).sprites.empty());
    return joined(game.narrate(played.line) + game.status(played.line) +
                      std::vector{game.prompt(played.now()), grid.title},
                  "|")
               .key() +
           played.json().dump();
  };
  EXPECT_EQ(on_show(3), on_show(6));
  const Played played(two_people);
  EXPECT_THAT(std::get<Refusal>(played.game.interpret(played.now(), "33", Language::english)).reason.key(),
              testing::Not(HasSubstr("3")));
}

TEST(Shootout, TheComputerKicksAtRandomWithoutSeeingTheDive) {
  Played played({{"shootout", ""}, {"kicks", "1000"}});
  std::array<int, zones> shots{};
  for (int round = 0; round < 600; ++round) {
    played.pick(1);
    ASSERT_EQ(played.move_for(2).shot, played.move_for(5).shot);
    ++shots.at(played.pick(2).shot - 1);
  }
  EXPECT_THAT(shots, testing::Each(testing::AllOf(testing::Gt(70), testing::Lt(130))));
}

TEST(Shootout, SettingsThatContradictEachOtherAreRefused) {
  const auto refusal = [](const Settings::Values& values) {
    return reference::refusal([&] { Game::create(Settings(values), 1, {}); });
  };
  EXPECT_THAT(refusal({{"players", "2"}}), HasSubstr("only a shoot-out"));
  EXPECT_THAT(refusal({{"shootout", ""}, {"players", "2"}, {"keeper", "learning"}}),
              HasSubstr("no keeper who learns"));
  EXPECT_THAT(refusal({{"shootout", ""}, {"players", "2"}, {"dives", "1"}}), HasSubstr("cannot be fixed"));
  EXPECT_THAT(refusal({{"shootout", ""}, {"shots", "1"}}), HasSubstr("shots"));
  EXPECT_THAT(reference::refusal([] {
                solve_study().run(Settings(Settings::Values{{"keeper", "learning"}}), {});
              }),
              HasSubstr("depend on your habits"));
}

// Adds the chance of every way that the shoot-out can go on, up to the length of `lengths`.
void follow_plainly(const Teams& teams, int kicks_each, double chance, std::vector<double>& lengths) {
  const int taken = teams[0].turns + teams[1].turns;
  if (taken == std::ssize(lengths)) return;
  if (winner(teams, kicks_each)) {
    lengths[taken] += chance;
    return;
  }
  for (const Kick kick : {Kick{1, 1}, Kick{1, 2}}) {
    Teams next = teams;
    next[taken % 2] = play(teams[taken % 2], kick);
    follow_plainly(next, kicks_each, chance * (kick.is_goal() ? 5 : 1) / zones, lengths);
  }
}

Json shootout_solved(int kicks_each) {
  return solve_study().run(Settings({{"shootout", ""}, {"kicks", std::to_string(kicks_each)}}), {}).json;
}

TEST(ShootoutStudy, TheLengthsAreThoseOfThePlainRules) {
  for (const int kicks_each : {1, 2, 5}) {
    std::vector<double> plain(2 * kicks_each + 7);
    follow_plainly({}, kicks_each, 1, plain);
    const Json json = shootout_solved(kicks_each);
    const std::vector<double> lengths = json["length_chances"];
    double mean = 0;
    for (int kicks = 0; kicks < std::ssize(lengths); ++kicks) mean += kicks * lengths[kicks];
    for (std::size_t kicks = 0; kicks < plain.size(); ++kicks)
      EXPECT_NEAR(lengths[kicks], plain[kicks], 1e-14);
    EXPECT_NEAR(json["mean_kicks"], mean, 1e-10);
    EXPECT_NEAR(json["chance_by_seat"][0], 0.5, 1e-14);
  }
}

// The ways to score 0, 1, … 5 goals in five kicks are 1, 25, 250, 1250, 3125 and 3125 of 6^5.
TEST(ShootoutStudy, SuddenDeathIsATieAfterEveryKick) {
  EXPECT_NEAR(shootout_solved(5)["sudden_death"], 21'156'876 / std::pow(6, 10), 1e-14);
}

TEST(ShootoutStudy, ASimulationAgreesWithTheExactAnswers) {
  const Json json =
      simulate_study().run(Settings({{"shootout", ""}, {"seed", "1"}, {"games", "50000"}}), {}).json;
  EXPECT_GT(json["chi_square"]["p_value"], 0.01);
  for (const Json& figure : json["estimates"]) {
    const double width = figure["interval"][1].get<double>() - figure["interval"][0].get<double>();
    EXPECT_NEAR(figure["estimate"], figure["exact"], width) << figure;
  }
}

}  // namespace
}  // namespace recreo::penalties
