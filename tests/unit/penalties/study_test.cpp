#include "games/penalties/game.hpp"

#include <cmath>
#include <map>
#include <numeric>

#include "games/findings.hpp"
#include "games/penalties/analysis.hpp"
#include "games/penalties/simulator.hpp"
#include "reference/study_checks.hpp"

namespace recreo::penalties {
namespace {

using sampling::Counts;
using testing::DoubleNear;
using testing::Pointwise;

const std::vector<Series> samples{
    {1}, {2}, {5}, {12}, {1, {4}}, {5, {1, 3, 5, 2, 2}}, {7, {1, 6, 1, 2, 5, 2, 2}}};

Kick kick_of(const Series& series, int turn, int drawn) {
  return {series.shots.empty() ? 1 + drawn / zones : series.shots[turn], 1 + drawn % zones};
}

// What a game with this score counts as, for each Measure.
std::array<int, measures> measured(const Score& score) {
  const bool best = best_sides(score).size() == 1;
  const bool empty = empty_sides(score).size() == 1;
  return {score.goals(), score.by_side[0], score.by_side[1], score.by_side[2], best, empty, best && empty};
}

// The chances of each Measure's values, from every shot and dive of every kick.
std::vector<std::vector<double>> solved_plainly(const Series& series) {
  std::map<std::array<int, 3>, double> now{{{}, 1}};
  for (int turn = 0; turn < series.kicks; ++turn) {
    std::map<std::array<int, 3>, double> after;
    for (const auto& [by_side, chance] : now) {
      for (int drawn = 0; drawn < 36; ++drawn)
        after[play({turn, by_side}, kick_of(series, turn, drawn)).by_side] += chance / 36;
    }
    now = std::move(after);
  }
  std::vector chances(measures, std::vector<double>(series.kicks + 1));
  for (const auto& [by_side, chance] : now) {
    const auto values = measured({series.kicks, by_side});
    for (std::size_t measure = 0; measure < measures; ++measure) chances[measure][values[measure]] += chance;
  }
  return chances;
}

TEST(PenaltiesAnalysis, FiveRandomKicks) {
  const Json json = solve_study().run({}, {}).json;
  EXPECT_NEAR(json["unique_both"], 4375.0 / 11664, 1e-14);
  EXPECT_NEAR(json["goal_chances"][5], 3125.0 / 7776, 1e-14);
  EXPECT_NEAR(json["mean_goals"], 25.0 / 6, 1e-14);
  EXPECT_NEAR(json["sides"][0]["mean_goals"], 25.0 / 18, 1e-14);
}

TEST(PenaltiesAnalysis, AgreesWithThePlainRules) {
  for (const Series& series : samples) {
    SCOPED_TRACE(testing::PrintToString(std::pair(series.kicks, series.shots)));
    const Analysis analysis = analyse(series);
    const auto plain = solved_plainly(series);
    EXPECT_THAT(analysis.total.chances, Pointwise(DoubleNear(1e-13), plain[goals]));
    for (std::size_t side = 0; side < sides.size(); ++side) {
      EXPECT_THAT(analysis.by_side[side].chances,
                  Pointwise(DoubleNear(1e-13), plain[goals_on_a_side + side]));
    }
    EXPECT_NEAR(analysis.unique_most, plain[one_best][1], 1e-13);
    EXPECT_NEAR(analysis.unique_none, plain[one_empty][1], 1e-13);
    EXPECT_NEAR(analysis.unique_both, plain[one_of_each][1], 1e-13);
  }
}

TEST(PenaltiesAnalysis, TheMostKicksKeepEvenTheTiniestChance) {
  const Analysis analysis = analyse({1000});
  const std::vector<double>& chances = analysis.total.chances;
  EXPECT_NEAR(std::accumulate(chances.begin(), chances.end(), 0.0), 1, 1e-10);
  // Two empty sides are rarer still, by a factor of 10^210.
  EXPECT_NEAR(analysis.unique_none / (3 * std::pow(13.0 / 18, 1000)), 1, 1e-10);
}

TEST(PenaltiesSimulator, PlaysItsDrawsJustAsThePlainRulesDo) {
  constexpr int games = 100;
  std::vector<Series> all = samples;
  all.push_back({1000, std::vector(1000, 6)});
  for (const Series& series : all) {
    sampling::DiceStream dice(3, 0);
    std::vector<std::uint16_t> draws(128 * series.kicks);
    sampling::DiceStream(dice).fill(draws, 36);
    std::vector<Counts> counts = simulator(series).play(dice, games);
    for (int game = 0; game < games; ++game) {
      Score score;
      for (int turn = 0; turn < series.kicks; ++turn)
        score = play(score, kick_of(series, turn, draws[game * series.kicks + turn]));
      const auto values = measured(score);
      for (std::size_t measure = 0; measure < measures; ++measure) --counts[measure].at(values[measure]);
    }
    EXPECT_THAT(counts, testing::Each(testing::Each(0))) << series.kicks;
  }
}

TEST(PenaltiesSimulator, EveryEstimateIsNearItsExactValue) {
  for (Settings::Values values : {Settings::Values{}, {{"shots", "1,3,5,2,2"}}, {{"kicks", "40"}}}) {
    values.insert({{"seed", "4"}, {"games", "50000"}});
    const Json json = simulate_study().run(Settings(values), {}).json;
    EXPECT_GT(json["chi_square"]["p_value"], 1e-3);
    EXPECT_EQ(json["estimates"].size(), 7);
    for (const Json& each : json["estimates"]) {
      const double width = each["interval"][1].get<double>() - each["interval"][0].get<double>();
      EXPECT_NEAR(each["estimate"], each["exact"], width) << each;
    }
  }
}

}  // namespace
}  // namespace recreo::penalties
