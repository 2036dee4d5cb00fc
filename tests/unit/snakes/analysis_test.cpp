#include "games/snakes/markov/analysis.hpp"

#include <cmath>
#include <numeric>

#include "core/json.hpp"
#include "games/snakes/boards.hpp"
#include "games/snakes/markov/odds.hpp"
#include "reference/plain_chance.hpp"
#include "reference/study_checks.hpp"
#include "samples.hpp"

namespace recreo::snakes {
namespace {

using enum Finish;
using reference::follow_plainly;

constexpr double precision = 1e-10;

Analysis solved(const Board& board, int players = 2) { return analyse(Chain(Rules(board)), players, {}); }

double mean_of(const Board& board) { return solved(board).alone->mean; }

// Gives each seat a turn in order, knowing only when a lone player from its square would finish.
Contest contest_plainly(const std::vector<std::vector<double>>& finishing) {
  Contest contest{std::vector<double>(finishing.size())};
  std::vector<double> playing(finishing.size(), 1);
  for (std::size_t round = 1;; ++round) {
    for (std::size_t seat = 0; seat < finishing.size(); ++seat) {
      if (round >= finishing[seat].size()) return contest;
      double others = 1;
      for (std::size_t other = 0; other < finishing.size(); ++other)
        others *= other == seat ? 1 : playing[other];
      contest.mean_throws += playing[seat] * others;
      contest.chance_by_seat[seat] += finishing[seat][round] * others;
      playing[seat] -= finishing[seat][round];
    }
  }
}

void expect_agreement(const Expectations& found, const reference::LoneGame& plain) {
  double mean = 0;
  double variance = 0;
  for (int throws = 0; throws < std::ssize(plain.finishing); ++throws)
    mean += throws * plain.finishing[throws];
  for (int throws = 0; throws < std::ssize(plain.finishing); ++throws) {
    variance += std::pow(throws - mean, 2) * plain.finishing[throws];
  }
  EXPECT_NEAR(found.mean, mean, precision * mean);
  EXPECT_NEAR(found.stddev, std::sqrt(variance), precision * mean);
  for (std::size_t square = 0; square < found.visits.size(); ++square) {
    EXPECT_NEAR(found.visits[square], plain.visits[square], precision * mean) << square;
  }
}

TEST(SnakesAnalysis, TheUsualBoard) {
  Board board = board_from({});
  const Analysis reaching = solved(board);
  EXPECT_NEAR(reaching.alone->mean, 19.0953730731, precision);
  EXPECT_NEAR(reaching.together->chance_by_seat[0], 0.5532006489, precision);
  EXPECT_NEAR(reaching.together->mean_throws, 34.6027699990, precision);
  board.finish = pass;
  const Analysis passing = solved(board);
  EXPECT_NEAR(passing.alone->mean, 19.3782056768, precision);
  EXPECT_NEAR(passing.together->chance_by_seat[0], 0.5530073821, precision);
  EXPECT_NEAR(passing.together->mean_throws, 35.1581183670, precision);
}

TEST(SnakesAnalysis, TheClassicBoard) {
  Settings settings;
  settings.set("board", "classic");
  const Analysis analysis = solved(board_from(settings));
  EXPECT_NEAR(analysis.alone->mean, 39.225122, 5e-7);
  EXPECT_EQ(analysis.duration.median(), 32);
  EXPECT_EQ(analysis.duration.mode(), 22);
  EXPECT_EQ(analysis.fewest_throws, 7);
  EXPECT_NEAR(analysis.together->chance_by_seat[0], 0.5079, 5e-5);
}

// With no jumps, each square more before the finish multiplies the mean by 7/6.
TEST(SnakesByHand, ThreePlainSquares) {
  EXPECT_NEAR(mean_of({3, 0, reach}), 49.0 / 36, precision);
  EXPECT_NEAR(mean_of({3, 0, pass}), 343.0 / 216, precision);
  // One face wins from every square.
  EXPECT_NEAR(mean_of({3, 0, bounce}), 6, precision);
  const Analysis geometric = solved({3, 0, exact});
  EXPECT_NEAR(geometric.alone->mean, 6, precision);
  EXPECT_NEAR(geometric.alone->stddev, std::sqrt(30), precision);
  EXPECT_EQ(geometric.duration.median(), 4);
  EXPECT_EQ(geometric.duration.mode(), 1);
  EXPECT_NEAR(geometric.together->chance_by_seat[0], 6.0 / 11, precision);
}

TEST(SnakesByHand, ALadderToTheLastSquare) {
  const auto mean = [](Finish finish) {
    return mean_of({.squares = 3, .finish = finish, .jumps = {{1, 3}}});
  };
  EXPECT_NEAR(mean(reach), 7.0 / 6, precision);     // only a 2 needs another throw
  EXPECT_NEAR(mean(pass), 55.0 / 36, precision);    // E0 = 1 + (2 E3 + E2)/6, E3 = 1, E2 = 7/6
  EXPECT_NEAR(mean(exact), 4, precision);           // E0 = 1 + (3 E0 + E2)/6, E2 = 6
  EXPECT_NEAR(mean(bounce), 42.0 / 19, precision);  // E0 = 1 + (E0 + 2 E2)/6, E2 = 1 + (3 E0 + E2)/6
}

// From 0 the faces lead to 1, 1, goal, 1, 1, 0, and from 1 to 1, goal, 1, 1, 0, 0; nobody stands on 2.
TEST(SnakesByHand, ABounceOntoASnake) {
  const Analysis analysis = solved({.squares = 3, .finish = bounce, .jumps = {{2, 1}}});
  EXPECT_THAT(analysis.alone->visits,
              testing::Pointwise(testing::DoubleNear(precision), {18.0 / 7, 24.0 / 7, 0.0}));
}

// A 1 leaves the player on 2, not on the goal that 2 leads to.
TEST(SnakesByHand, AJumpThatEndsOnAnotherJump) {
  const auto mean = [](Finish finish) {
    return mean_of({.squares = 3, .finish = finish, .jumps = {{1, 2}, {2, 3}}});
  };
  EXPECT_NEAR(mean(reach), 7.0 / 6, precision);
  EXPECT_NEAR(mean(pass), 55.0 / 36, precision);
  EXPECT_NEAR(mean(exact), 4, precision);
  EXPECT_NEAR(mean(bounce), 42.0 / 19, precision);  // E0 = 1 + (E0 + 2 E2)/6, E2 = 1 + (3 E0 + E2)/6
}

TEST(SnakesByHand, AGameOfOneThrow) {
  const Analysis analysis = solved({2, 1}, 3);
  EXPECT_EQ(analysis.alone->mean, 1);
  EXPECT_EQ(analysis.alone->stddev, 0);
  EXPECT_THAT(analysis.together->chance_by_seat, testing::ElementsAre(1, 0, 0));
}

TEST(SnakesByHand, AnEvenSplitIsTheLowerMedian) { EXPECT_EQ(solved({4}).duration.median(), 1); }

// After a 5 from square 1, or a 6 from 0, it takes 32 sixes in a row to finish: about 10^26 throws.
TEST(SnakesByHand, AnAstronomicalMeanKeepsItsPrecision) {
  const Analysis analysis = solved(run_of_sixes(198));
  double expected = 0;  // the wait for a run of 33 chances of 1/6
  for (int run = 0; run < 33; ++run) expected = 6 * (expected + 1);
  EXPECT_NEAR(analysis.alone->mean / expected, 1, precision);
  EXPECT_NEAR(*analysis.duration.median() / expected, std::log(2), precision);
  EXPECT_NEAR(analysis.together->mean_throws / expected, 1, precision);
}

TEST(SnakesAnalysis, BothWaysToTheMeanAgreeWithThePlainRules) {
  for (const Board& board : random_boards(60)) {
    SCOPED_TRACE(board_json(board).dump());
    const Chain chain{Rules(board)};
    const reference::LoneGame plain = follow_plainly(Rules(board), board.start);
    expect_agreement(*by_elimination(chain, 1'000'000, {}), plain);
    expect_agreement(*by_summing(chain, Duration(chain, {})), plain);
  }
}

TEST(SnakesAnalysis, TheDistributionAndTheSeatsAgreeWithThePlainRules) {
  int players = 0;
  for (const Board& board : random_boards(60)) {
    SCOPED_TRACE(board_json(board).dump());
    players = players % 5 + 1 + (board.squares % 2);
    const Analysis analysis = solved(board, players);
    const std::vector<double> finishing = follow_plainly(Rules(board), board.start).finishing;
    for (int throws = 0; throws < std::ssize(finishing); ++throws) {
      ASSERT_NEAR(analysis.duration.finishes_on(throws), finishing[throws], 1e-12) << throws;
    }
    const auto first =
        std::find_if(finishing.begin(), finishing.end(), [](double chance) { return chance > 0; });
    EXPECT_EQ(analysis.fewest_throws, first - finishing.begin());
    EXPECT_NEAR(finishing[*analysis.duration.mode()], *std::max_element(finishing.begin(), finishing.end()),
                1e-12);
    const auto median = finishing.begin() + static_cast<int>(*analysis.duration.median());
    EXPECT_LT(std::accumulate(finishing.begin(), median, 0.0), 0.5);
    EXPECT_GT(std::accumulate(finishing.begin(), median + 1, 0.0), 0.5 - 1e-12);
    const Contest plain = contest_plainly(std::vector(players, finishing));
    EXPECT_THAT(analysis.together->chance_by_seat,
                testing::Pointwise(testing::DoubleNear(precision), plain.chance_by_seat));
    EXPECT_NEAR(analysis.together->mean_throws, plain.mean_throws, precision * plain.mean_throws);
  }
}

TEST(SnakesAnalysis, TheOddsDuringAGameAgreeWithThePlainRules) {
  for (const Board& board : random_boards(40)) {
    const Rules rules(board);
    const std::vector<int> squares = Chain(rules).reachable_from({board.start});
    const int mover = squares[squares.size() / 3];
    const int other = squares[squares.size() / 2];
    const Contest plain =
        contest_plainly({follow_plainly(rules, mover).finishing, follow_plainly(rules, other).finishing});
    EXPECT_NEAR(*odds_of(Chain(rules), {{mover, other}}).at({mover, other}), plain.chance_by_seat[0],
                precision)
        << board_json(board);
  }
}

// Far from the start, a plain board's mean is 2/7 of a throw for each square, and 10/21 for the overshoot.
TEST(SnakesAnalysis, TheLargestBoard) {
  const auto found = by_elimination(Chain(Rules({10'000})), 1'000'000, {});
  EXPECT_NEAR(found->mean, 20'000.0 / 7 + 10.0 / 21, 1e-9);
}

TEST(SnakesAnalysis, WhatCannotBeComputedIsLeftEmpty) {
  EXPECT_FALSE(by_elimination(Chain(Rules({1000})), 10, {}));
  EXPECT_FALSE(by_elimination(Chain(Rules(run_of_sixes(6000))), 1'000'000, {}));
}

TEST(SnakesAnalysis, ALongAnalysisCanBeStopped) {
  EXPECT_THROW(analyse(Chain(Rules(run_of_sixes(6000))), 2, {1, [](double) { return false; }}), Interrupted);
}

}  // namespace
}  // namespace recreo::snakes
