#include "games/findings.hpp"
#include "games/penalties/game.hpp"
#include "games/snakes/game.hpp"
#include "reference/study_checks.hpp"

namespace recreo {
namespace {

void expect_the_same_counts(const Study& study, const char* key) {
  const Settings settings({{"seed", "9"}, {"games", "140000"}, {"squares", "20"}});
  const Json counts = study.run(settings, {}).json.at(key);
  int threads = 1;
  reference::on_every_target([&] { EXPECT_EQ(study.run(settings, {++threads}).json.at(key), counts); });
}

TEST(SnakesSimulator, ASeedGivesTheSameCountsOnAnyThreadsAndInstructionSet) {
  expect_the_same_counts(snakes::simulate_study(), "roll_counts");
}

TEST(PenaltiesSimulator, ASeedGivesTheSameCountsOnAnyThreadsAndInstructionSet) {
  expect_the_same_counts(penalties::simulate_study(), "goal_counts");
}

}  // namespace
}  // namespace recreo
