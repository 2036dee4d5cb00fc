#include <cmath>

#include "games/findings.hpp"
#include "games/snakes/boards.hpp"
#include "games/snakes/game.hpp"
#include "reference/plain_chance.hpp"
#include "reference/study_checks.hpp"

namespace recreo::snakes {
namespace {

using testing::HasSubstr;

Findings findings_for(const Settings::Values& values) { return solve_study().run(Settings(values), {}); }

TEST(SnakesSolve, FinishedByFollowsThePlainRulesUntilNearlyEveryGameIsOver) {
  const Settings::Values values{{"board", "classic"}};
  const Json json = findings_for(values).json;
  const std::vector<double> finished = json["finished_by"];
  const auto plain = reference::follow_plainly(Rules(board_from(Settings(values))), 0);
  double sum = 0;
  for (std::size_t throws = 0; throws < finished.size(); ++throws)
    EXPECT_NEAR(finished[throws], sum += plain.finishing[throws], 1e-12);
  EXPECT_EQ(finished[6], 0);
  const auto first_with = [&](double share) {
    return std::lower_bound(finished.begin(), finished.end(), share) - finished.begin();
  };
  EXPECT_EQ(first_with(0.999), std::ssize(finished) - 1);
  EXPECT_EQ(json["solo"]["percentile_90"], first_with(0.9));
  EXPECT_EQ(json["solo"]["percentile_99"], first_with(0.99));
}

// One face in six wins, whoever throws it.
TEST(SnakesSolve, TellsHowManyGamesAreOverByAnyThrow) {
  const Findings findings = findings_for({{"squares", "3"}, {"finish", "exact"}, {"within", "7"}});
  EXPECT_NEAR(findings.json["within"]["one_player"], 1 - std::pow(5.0 / 6, 7), 1e-12);
  EXPECT_NEAR(findings.json["within"]["all_players"], 1 - std::pow(5.0 / 6, 7), 1e-12);
  EXPECT_THAT(reference::words_of(findings.report), HasSubstr("\n7|72.09%|72.09%\n"));
  EXPECT_EQ(findings_for({{"within", "3"}}).json["within"]["one_player"], 0);
}

TEST(SnakesSolve, NotesAPrizeThatLandsOnASetback) {
  EXPECT_THAT(reference::words_of(findings_for({{"prizes", "16"}}).report),
              HasSubstr("Square 16 sends a player to square 19, which has a setback."));
}

}  // namespace
}  // namespace recreo::snakes
