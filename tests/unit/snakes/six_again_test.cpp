// Where a six throws again, the exact answers and the simulator against a whole race under the plain rules.
#include <cmath>

#include "games/findings.hpp"
#include "games/snakes/boards.hpp"
#include "games/snakes/game.hpp"
#include "games/snakes/markov/analysis.hpp"
#include "games/snakes/markov/total_throws.hpp"
#include "games/snakes/simulator.hpp"
#include "reference/plain_chance.hpp"
#include "reference/study_checks.hpp"
#include "samples.hpp"

namespace recreo::snakes {
namespace {

constexpr double closely = 1e-10;

// The plain race has a chance for every way that the players can stand, so its boards must be small.
std::vector<Board> small_boards_with_sixes(int most_squares) {
  std::vector<Board> boards = random_boards(80);
  std::erase_if(boards, [&](const Board& board) { return board.squares > most_squares; });
  for (Board& board : boards) board.six_again = true;
  // Sixes lead round a circle of two squares.
  boards.push_back({.squares = 14, .finish = Finish::bounce, .jumps = {{13, 1}}, .six_again = true});
  return boards;
}

void expect_the_plain_race(const Board& board, int players) {
  SCOPED_TRACE(board_json(board).dump());
  const Chain chain{Rules(board)};
  const Analysis analysis = analyse(chain, players, {});
  const auto plain = reference::follow_race_plainly(Rules(board), std::vector(players, board.start));
  EXPECT_THAT(analysis.together->chance_by_seat,
              testing::Pointwise(testing::DoubleNear(closely), plain.chance_by_seat));
  const sampling::Distribution total = total_throws(chain, analysis.duration, players);
  double mean = 0;
  for (int throws = 0; throws < std::ssize(plain.ending); ++throws) {
    mean += throws * plain.ending[throws];
    ASSERT_NEAR(total.at(throws), plain.ending[throws], 1e-13) << throws;
  }
  EXPECT_NEAR(analysis.together->mean_throws, mean, closely * mean);
}

TEST(SnakesSixAgain, TheSeatsAndTheThrowsAgreeWithThePlainRules) {
  for (const Board& board : small_boards_with_sixes(18)) expect_the_plain_race(board, 2);
  for (const Board& board : small_boards_with_sixes(7))
    expect_the_plain_race(board, board.squares < 5 ? 4 : 3);
}

// A 1 wins and a six throws again, so a turn wins one time in five.
TEST(SnakesSixAgain, ATwoSquareBoardHasAClosedForm) {
  const Analysis analysis =
      analyse(Chain(Rules({.squares = 2, .start = 1, .finish = Finish::exact, .six_again = true})), 2, {});
  EXPECT_NEAR(analysis.together->chance_by_seat[0], 5.0 / 9, closely);
  EXPECT_NEAR(analysis.together->mean_throws, 6, closely);
}

// Only a run of sixes gets through, which the players no longer interrupt for each other.
TEST(SnakesSixAgain, AnAstronomicalMeanKeepsItsPrecision) {
  Board board = run_of_sixes(198);
  board.six_again = true;
  const Analysis analysis = analyse(Chain(Rules(board)), 3, {});
  EXPECT_NEAR(analysis.together->mean_throws / analysis.alone->mean, 1, closely);
  EXPECT_NEAR(analysis.together->chance_by_seat[2], 1.0 / 3, closely);
}

TEST(SnakesSixAgain, TheOddsDuringAGameAgreeWithThePlainRules) {
  for (const Board& board : small_boards_with_sixes(14)) {
    const Rules rules(board);
    const std::vector<int> squares = Chain(rules).reachable_from({board.start});
    const int middle = squares[squares.size() / 2];
    const Odds odds = odds_of(Chain(rules), {{squares.front(), middle}, {squares.back(), middle}});
    for (const auto& [standing, chance] : odds) {
      const auto plain = reference::follow_race_plainly(rules, {standing.first, standing.second});
      EXPECT_NEAR(chance.value(), plain.chance_by_seat[0], closely) << board_json(board);
    }
  }
}

TEST(SnakesSixAgain, TheSimulatorPlaysItsDiceJustAsThePlainRulesDo) {
  int players = 1;
  for (const Board& board : small_boards_with_sixes(40)) {
    players = players == limits::players ? 2 : players + 1;
    const Rules rules(board);
    sampling::DiceStream dice(1, players);
    std::vector<std::uint16_t> faces(lane_count * stretch);
    sampling::DiceStream(dice).fill(faces, die_faces);
    std::vector<sampling::Counts> plain{{}, sampling::Counts(players)};
    Race start;
    start.squares.fill(board.start);
    Race race = start;
    int games = 0;
    for (const int face : faces) {
      race = rules.play(race, {players}, face + 1);
      if (!rules.is_over(race)) continue;
      plain[0].resize(std::max<std::size_t>(plain[0].size(), race.turns + 1));
      ++plain[0][race.turns];
      ++plain[1][race.mover];
      ++games;
      race = start;
    }
    EXPECT_EQ(simulator(rules, players, 1).play(dice, games), plain) << board_json(board);
  }
}

TEST(SnakesSixAgain, ASimulationAgreesWithTheExactAnswers) {
  const Json json =
      simulate_study()
          .run(Settings({{"six-again", ""}, {"players", "3"}, {"seed", "1"}, {"games", "50000"}}), {})
          .json;
  EXPECT_GT(json["chi_square"]["p_value"], 0.01);
  for (const Json& figure : json["estimates"]) {
    const double width = figure["interval"][1].get<double>() - figure["interval"][0].get<double>();
    EXPECT_NEAR(figure["estimate"], figure["exact"], width) << figure;
  }
}

}  // namespace
}  // namespace recreo::snakes
