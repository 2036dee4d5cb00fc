#include <thread>

#include "core/error.hpp"
#include "reference/plain_solution.hpp"

namespace recreo::cops {
namespace {

TEST(CopsTableThreads, AnyNumberMatchesThePlainSolver) {
  std::mt19937 random(4);
  for (const Board& board : {Board(4, 6), Board(scattered(random, 5, 5, 15))}) {
    for_each_variant(board, [](const Rules& rules) {
      const PlainSolution plain(rules);
      for (const int threads : {2, 3, 256}) plain.expect_match(threads);
    });
  }
}

TEST(CopsTableThreads, ShareALargeBoardWithoutChangingItsTotals) {
  std::mt19937 random(5);
  for (const Rules& rules :
       {Rules{{14, 14}}, Rules{Board(scattered(random, 10, 12, 10))}, Rules{{30, 31}, 1}}) {
    EXPECT_EQ(solve_with_totals(rules, {4}).starts_by_turns, solve_with_totals(rules).starts_by_turns);
  }
}

TEST(CopsTableThreads, ProgressRisesToOneOnTheCallingThread) {
  std::vector<double> shares;
  const auto caller = std::this_thread::get_id();
  solve({{12, 12}}, {3, [&](double share) {
                       EXPECT_EQ(std::this_thread::get_id(), caller);
                       shares.push_back(share);
                       return true;
                     }});
  EXPECT_TRUE(std::ranges::is_sorted(shares));
  EXPECT_EQ(shares.front(), 0);
  EXPECT_EQ(shares.back(), 1);
  EXPECT_TRUE(std::ranges::any_of(shares, [](double share) { return share > 0.3 && share < 0.7; }));
}

// Every round makes as many calls, and on an open board they all take a similar time.
TEST(CopsTableThreads, ProgressKeepsPaceWithTheRounds) {
  std::vector<double> shares;
  solve({{16, 16}}, {1, [&](double share) {
                       shares.push_back(share);
                       return true;
                     }});
  EXPECT_NEAR(shares[shares.size() / 4], 0.25, 0.12);
  EXPECT_NEAR(shares[shares.size() / 2], 0.5, 0.2);
}

TEST(CopsTableThreads, StopsAtTheFirstRefusal) {
  for (const int threads : {1, 3}) {
    for (const int allowed : {0, 1, 20}) {
      int calls = 0;
      EXPECT_THROW(solve({{12, 12}}, {threads, [&](double) { return calls++ < allowed; }}), Interrupted);
      EXPECT_EQ(calls, allowed + 1);
    }
  }
}

}  // namespace
}  // namespace recreo::cops
