#include "games/snakes/simulator.hpp"

#include <array>

#include "games/findings.hpp"
#include "games/snakes/boards.hpp"
#include "games/snakes/game.hpp"
#include "games/snakes/markov/analysis.hpp"
#include "games/snakes/small_simulator.hpp"
#include "games/snakes/throw_table.hpp"
#include "reference/plain_chance.hpp"
#include "reference/study_checks.hpp"
#include "samples.hpp"

namespace recreo::snakes {
namespace {

using sampling::Counts;
using sampling::DiceStream;
using testing::HasSubstr;

// The throws of each lone run that the plain rules make of a lane's dice.
struct PlainLane {
  int square = 0;
  int thrown = 0;
  std::vector<int> runs{};

  void take(const Rules& rules, int drawn, int dice) {
    for (; dice > 0; --dice, drawn /= die_faces) {
      square = rules.throw_from(square, 1 + drawn % die_faces).to;
      ++thrown;
      if (!rules.has_won(square)) continue;
      runs.push_back(std::exchange(thrown, 0));
      square = rules.board().start;
      return;
    }
  }

  // The seats take turns until one has made all the throws of its run.
  [[nodiscard]] std::size_t throws_in_game(int game, int players) const {
    int total = 0;
    while (runs[game * players + total % players] != total / players + 1) ++total;
    return total + 1;
  }
};

Counts replay_plainly(const Rules& rules, int players, DiceStream dice, int games) {
  const ThrowTable table{Chain(rules)};
  std::vector<PlainLane> lanes(lane_count, {rules.board().start});
  std::array<std::uint16_t, lane_count * stretch> draws{};
  Counts counts;
  for (int game = 0; game < games; ++game) {
    const int in_lane = game / static_cast<int>(lane_count);
    const PlainLane& lane = lanes[game % lane_count];
    while (std::ssize(lane.runs) < (in_lane + 1) * players) {
      dice.fill(draws, table.draws);
      for (std::size_t i = 0; i < draws.size(); ++i) lanes[i / stretch].take(rules, draws[i], table.throws);
    }
    const std::size_t total = lane.throws_in_game(in_lane, players);
    counts.resize(std::max(counts.size(), total + 1));
    ++counts[total];
  }
  return counts;
}

// The same for a small board, whose lanes each hold a whole game.
Counts replay_in_rounds(const Rules& rules, int players, DiceStream dice, int games) {
  Race start;
  start.squares.fill(rules.board().start);
  std::vector<std::optional<Race>> lanes(std::min<std::size_t>(games, games_at_once), start);
  int to_begin = games - static_cast<int>(lanes.size());
  sampling::DiceCup cup(dice, die_faces);
  Counts counts;
  while (games > 0) {
    std::vector<std::vector<int>> by_seat;
    for (int seat = 0; seat < players; ++seat) {
      const std::int8_t* taken = cup.take(throws_in_a_round * games_at_once);
      by_seat.emplace_back(taken, taken + throws_in_a_round * games_at_once);
    }
    for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
      std::optional<Race>& race = lanes[lane];
      for (int i = 0; race && i < throws_in_a_round * players && !rules.is_over(*race); ++i)
        race = rules.play(*race, {players}, by_seat[race->mover][i / players * games_at_once + lane]);
      if (!race || !rules.is_over(*race)) continue;
      counts.resize(std::max<std::size_t>(counts.size(), race->turns + 1));
      ++counts[race->turns];
      --games;
      race = to_begin-- > 0 ? std::optional(start) : std::nullopt;
    }
  }
  return counts;
}

// The mean that the simulator is told, which decides whether a small board is played as one.
enum Method { in_rounds = 1, by_table = 1000 };

Counts played(const Rules& rules, int players, DiceStream dice, int games, Method method = by_table) {
  return simulator(rules, players, method).play(dice, games).front();
}

Findings simulated(const Settings::Values& values) { return simulate_study().run(Settings(values), {}); }

std::string jumps_flag(const Board& board) {
  std::string flag;
  for (const Jump& jump : board.jumps)
    flag += std::to_string(jump.from) + ":" + std::to_string(jump.to) + ",";
  return flag;
}

TEST(SnakesSimulator, PlaysItsDiceJustAsThePlainRulesDo) {
  int number = 0;
  for (const Board& board : random_boards(24)) {
    const int players = 1 + number++ / 4;
    const Rules rules(board);
    EXPECT_EQ(played(rules, players, {1, number}, 301), replay_plainly(rules, players, {1, number}, 301))
        << board_json(board);
  }
}

TEST(SnakesSimulator, PlaysASmallBoardJustAsThePlainRulesDoOnEveryInstructionSet) {
  std::vector<Board> boards = random_boards(24);
  boards.push_back(board_from(Settings(Settings::Values{{"board", "classic"}})));
  // The largest of each finish, with a prize that goes far past the goal.
  for (const auto& [finish, squares] :
       {std::pair{Finish::reach, 116}, {Finish::pass, 115}, {Finish::exact, 121}, {Finish::bounce, 116}}) {
    EXPECT_FALSE(SmallBoard::of(Rules({.squares = squares + 1, .finish = finish})));
    boards.push_back({.squares = squares, .start = 70, .finish = finish, .prizes = {112}, .step = 100});
  }
  int number = 0;
  for (Board& board : boards) {
    const int players = 1 + number++ % limits::players;
    board.six_again = players == 1;
    const Rules rules(board);
    ASSERT_TRUE(SmallBoard::of(rules)) << board_json(board);
    const int games = number % 5 == 0 ? 7 : 400;
    const Counts plain = replay_in_rounds(rules, players, {1, number}, games);
    reference::on_every_target([&] {
      EXPECT_EQ(played(rules, players, {1, number}, games, in_rounds), plain) << board_json(board);
    });
  }
}

TEST(SnakesSimulator, ABoardWhoseJumpsCrowdTogetherIsNotSmall) {
  Board board{.squares = 100, .jumps = {{1, 9}, {17, 9}, {33, 9}, {49, 9}}};
  const Rules four_layers(board);
  EXPECT_EQ(played(four_layers, 1, {1, 0}, 300, in_rounds), replay_in_rounds(four_layers, 1, {1, 0}, 300));
  board.jumps.push_back({65, 9});
  EXPECT_EQ(played(Rules(board), 1, {1, 0}, 50, in_rounds), replay_plainly(Rules(board), 1, {1, 0}, 50));
}

TEST(SnakesSimulator, LargerBoardsTakeFewerThrowsAtATime) {
  for (const auto& [squares, throws] : {std::pair{300, 3}, {301, 2}, {1818, 2}, {1819, 1}, {10'000, 1}}) {
    const Rules rules({.squares = squares, .finish = Finish::exact});
    EXPECT_EQ(ThrowTable(Chain(rules)).throws, throws) << squares;
    EXPECT_EQ(played(rules, 2, {1, 0}, 19), replay_plainly(rules, 2, {1, 0}, 19)) << squares;
  }
}

TEST(SnakesSimulator, ItAndThePlainRulesBothFitTheExactDistribution) {
  std::mt19937_64 random(1);
  int number = 0;
  for (const Board& board : random_boards(24)) {
    SCOPED_TRACE(board_json(board).dump());
    const int players = 1 + number++ / 4;
    const Rules rules(board);
    const Duration duration(Chain(rules), {});
    const auto fit = [&](const Counts& counts) {
      return sampling::chi_square(counts, duration.total_steps(players))
          .value_or(sampling::ChiSquare{})
          .p_value;
    };
    EXPECT_GT(fit(played(rules, players, {2, number}, 20'000)), 1e-4);
    EXPECT_GT(fit(played(rules, players, {2, number}, 20'000, in_rounds)), 1e-4);
    EXPECT_GT(fit(reference::race_plainly(rules, players, 4000, random)), 1e-4);
  }
}

TEST(SnakesStudy, TheFindingsAreThoseOfTheCounts) {
  const Findings findings = simulated({{"seed", "1"}, {"games", "5000"}, {"players", "3"}});
  const Counts counts = findings.json["roll_counts"];
  Counts wins(3);
  double throws = 0;
  for (int total = 1; total < std::ssize(counts); ++total) {
    wins[(total - 1) % 3] += counts[total];
    throws += static_cast<double>(total * counts[total]);
  }
  EXPECT_EQ(wins[0] + wins[1] + wins[2], 5000);
  EXPECT_EQ(findings.json["wins_by_seat"], Json(wins));
  EXPECT_DOUBLE_EQ(findings.json["mean_total_rolls"], throws / 5000);
  EXPECT_EQ(findings.spreadsheet[1 + 50][1].in(Language::english), std::to_string(counts[50]));
  const auto& chart = std::get<Chart>(findings.pictures.front().picture);
  EXPECT_EQ(chart.bars[50 - chart.first_x], counts[50]);
  EXPECT_NEAR(chart.curve[50 - chart.first_x], counts[50], 80);
}

TEST(SnakesStudy, AStoppedRunSaysHowFarItGot) {
  std::vector<std::int64_t> seen;
  const Findings findings = simulate_study().watch(
      Settings({{"seed", "1"}, {"games", "1e9"}}), {1, [&](double) { return seen.empty(); }},
      [&](const auto& so_far) { seen.push_back(so_far().json["games"]); });
  EXPECT_THAT(seen, testing::ElementsAre(65'536, 131'072));
  EXPECT_THAT(reference::words_of(findings.report), HasSubstr("Only 131,072 of 1,000,000,000 games"));
}

TEST(SnakesStudy, RunsPastALimitAreRefused) {
  const auto refusal = [](const Settings::Values& values) {
    return reference::refusal([&] { simulated(values); });
  };
  EXPECT_THAT(refusal({{"squares", "10000"}, {"games", "1e12"}}), HasSubstr("the limit is 1.0e+14"));
  // The means are 72 million throws, and 335,922 with too great a risk of one game of 2 million.
  for (const int squares : {60, 42}) {
    EXPECT_THAT(refusal({{"squares", std::to_string(squares)},
                         {"jumps", jumps_flag(run_of_sixes(squares))},
                         {"games", "100"}}),
                HasSubstr("2,000,000 throws in one game"));
  }
}

TEST(SnakesSimulator, AGamePastTheLimitIsAnErrorAndNotACount) {
  EXPECT_THROW(played(Rules(run_of_sixes(120)), 1, {1, 0}, 1), Error);
}

TEST(SnakesStudy, TheHeatMapShowsVisitsAndWhySomeSquaresHaveNone) {
  const Findings findings =
      solve_study().run(Settings({{"squares", "3"}, {"finish", "bounce"}, {"jumps", "2:1"}}), {});
  std::vector<std::string> tiles;
  for (const Tile& tile : std::get<Grid>(findings.pictures.back().picture).tiles)
    tiles.push_back(tile.caption + "=" + tile.note);
  EXPECT_THAT(tiles, testing::IsSupersetOf({"0=2.57", "1=3.43", "2=↓1", "3="}));
}

}  // namespace
}  // namespace recreo::snakes
