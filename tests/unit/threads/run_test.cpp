#include "games/sampling/run.hpp"

#include <atomic>

#include "reference/study_checks.hpp"

namespace recreo::sampling {
namespace {

// A game is one throw. Said to be long, it gets blocks of 32 games.
Simulator one_throw() {
  return {1e6, [](DiceStream& dice, int games) {
            Counts faces(6);
            for (int game = 0; game < games; ++game) ++faces[dice.spare(6)];
            return std::vector<Counts>{faces};
          }};
}

TEST(Run, TheThreadsDoNotChangeTheCounts) {
  const Sample alone = run(one_throw(), {5, 10'001}, {});
  EXPECT_EQ(alone.games, 10'001);
  for (const int threads : {2, 3, 16})
    EXPECT_EQ(run(one_throw(), {5, 10'001}, {threads}).counts, alone.counts);
  EXPECT_NE(run(one_throw(), {6, 10'001}, {}).counts, alone.counts);
}

TEST(Run, AStoppedRunIsAShorterOne) {
  for (const int threads : {1, 4}) {
    int reports = 0;
    const Sample stopped =
        run(one_throw(), {5, 1'000'000'000'000}, {threads, [&](double) { return ++reports < 5; }});
    EXPECT_GE(stopped.games, 5 * 32);
    EXPECT_EQ(stopped.counts, run(one_throw(), {5, stopped.games}, {}).counts);
  }
}

TEST(Run, AWatcherSeesTheSampleGrow) {
  std::vector<std::int64_t> games;
  std::vector<double> shares;
  const Work work{1, [&](double share) {
                    shares.push_back(share);
                    return true;
                  }};
  run(one_throw(), {5, 100}, work, [&](const auto& so_far) { games.push_back(so_far().games); });
  EXPECT_THAT(games, testing::ElementsAre(32, 64, 96, 100));
  EXPECT_THAT(shares, testing::ElementsAre(0.25, 0.5, 0.75, 1));
}

TEST(Run, AFailureOnAnyThreadEndsTheRun) {
  std::atomic<int> blocks = 0;
  const Simulator failing{1e6, [&](DiceStream&, int) {
                            if (++blocks == 50) throw Error(verbatim("too long"));
                            return std::vector<Counts>{};
                          }};
  EXPECT_THROW(run(failing, {5, 1'000'000'000'000}, {4}), Error);
}

}  // namespace
}  // namespace recreo::sampling
