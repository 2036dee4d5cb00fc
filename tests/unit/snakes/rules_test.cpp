#include "games/snakes/rules.hpp"

#include "core/json.hpp"
#include "games/sampling/statistics.hpp"
#include "games/snakes/game.hpp"
#include "reference/study_checks.hpp"

namespace recreo::snakes {
namespace {

using enum Finish;
using testing::HasSubstr;

int after(const Board& board, int square, int die) { return Rules(board).throw_from(square, die).to; }

struct Played {
  Game game;
  std::vector<Step<Race, int>> line;

  Played(const Settings::Values& values, Seed seed, int most_throws = limits::turns)
      : game(Game::create(Settings(values), seed, {})), line{{0, game.start()}} {
    while (!game.is_over(line.back().state) && line.back().state.turns < most_throws) {
      const int die = game.unasked_move(line.back().state);
      line.push_back({die, game.play(line.back().state, die)});
    }
  }
};

double p_value_of_fairness(const sampling::Counts& counts) {
  const std::vector chances(counts.size(), 1.0 / static_cast<double>(counts.size()));
  return sampling::chi_square(counts, sampling::distribution_of(chances))->p_value;
}

TEST(SnakesRules, AThrowBeyondTheLastSquareFollowsTheFinishRule) {
  EXPECT_EQ(after({10, 0, reach}, 8, 5), 13);
  EXPECT_EQ(after({10, 0, pass}, 8, 5), 13);
  EXPECT_EQ(after({10, 0, exact}, 8, 5), 8);
  EXPECT_EQ(after({10, 0, bounce}, 8, 5), 7);
}

TEST(SnakesRules, TheLastSquareWinsUnlessItMustBePassed) {
  for (const Finish finish : {reach, pass, exact, bounce}) {
    const Rules rules({.squares = 10, .finish = finish, .jumps = {{3, 10}}});
    EXPECT_EQ(rules.throw_from(0, 3).to, 10);
    EXPECT_EQ(rules.has_won(10), finish != pass);
    EXPECT_FALSE(rules.has_won(9));
  }
  EXPECT_TRUE(Rules({10, 0, pass}).has_won(11));
}

TEST(SnakesRules, ABounceTakesTheJumpWhereItEnds) {
  EXPECT_EQ(after({.squares = 10, .finish = bounce, .jumps = {{7, 2}}}, 8, 5), 2);
}

TEST(SnakesRules, JumpsDoNotChain) { EXPECT_EQ(after({.squares = 10, .jumps = {{2, 5}, {5, 9}}}, 0, 2), 5); }

TEST(SnakesRules, StayingPutTakesNoJump) {
  EXPECT_EQ(after({.squares = 10, .finish = exact, .jumps = {{2, 8}, {8, 1}}}, 8, 6), 8);
}

TEST(SnakesRules, APrizeBeyondTheLastSquareFollowsTheFinishRule) {
  const auto after_prize = [](Finish finish) { return after({10, 0, finish, {9}}, 8, 1); };
  EXPECT_EQ(after_prize(reach), 12);
  EXPECT_EQ(after_prize(pass), 12);
  EXPECT_EQ(after_prize(exact), 9);
  EXPECT_EQ(after_prize(bounce), 8);
}

TEST(SnakesRules, NothingMovesAPlayerBelowZero) {
  EXPECT_EQ(after({.squares = 10, .setbacks = {2}}, 0, 2), 0);
  EXPECT_EQ(after({2, 0, bounce}, 1, 6), 0);
}

TEST(SnakesGame, TheReportCountsEachPlayersThrows) {
  const auto [game, line] =
      Played({{"squares", "12"}, {"players", "3"}, {"first", "3"}, {"dice", "2,4,6,6,6"}}, 1);
  const Json json = game.report_json(line);
  EXPECT_EQ(json["first"], 3);
  EXPECT_EQ(json["winner"], 1);
  EXPECT_EQ(json["plays"], Json({2, 1, 2}));
  EXPECT_EQ(json["rolls"][1], Json({{"player", 1}, {"die", 4}, {"from", 0}, {"to", 7}}));
  EXPECT_EQ(json["rolls"][3], Json({{"player", 3}, {"die", 6}, {"from", 2}, {"to", 5}}));
  EXPECT_EQ(json["rolls"][4]["to"], 13);
  EXPECT_EQ(reference::words_of(game.report(line, {})), "Player A|2|the goal\nPlayer B|1|6\nPlayer C|2|5\n");
  EXPECT_EQ(game.result(line).in(Language::spanish), "El jugador A ganó con 2 tiradas.");
}

TEST(SnakesGame, AGameCutShortHasNoWinner) {
  const auto [game, line] = Played({{"first", "2"}}, 1, 1);
  EXPECT_TRUE(game.report_json(line)["winner"].is_null());
  EXPECT_EQ(game.report_json(line)["plays"], Json({0, 1}));
}

TEST(SnakesGame, TheStatusShowsEachPlayersChance) {
  const auto [game, line] = Played({{"first", "2"}}, 1, 0);
  EXPECT_THAT(joined(game.status(line), " · ").in(Language::english),
              HasSubstr("A on 0, 44.7% to win · B on 0, 55.3% to win"));
}

TEST(SnakesGame, AnOpenGameIsNeverShownAsWonOrLost) {
  const auto [game, line] = Played({{"jumps", "1:63"}, {"first", "1"}, {"dice", "1,2"}}, 1, 2);
  EXPECT_EQ(joined(game.status(line), " · ").key(), "A on 63, >99.9% to win · B on 2, <0.1% to win");
}

// Whichever moment is shown first decides which odds are worked out together.
TEST(SnakesGame, TheChancesDoNotDependOnTheOrderInWhichTheyAreShown) {
  const Settings::Values values{{"squares", "1200"}, {"six-again", ""}};
  const Played forwards(values, 1);
  const Played backwards(values, 1);
  const std::size_t last = forwards.line.size() - 1;
  ASSERT_GT(last, 600U);
  std::vector<std::vector<Text>> shown(last + 1);
  for (std::size_t end = last; end > 0; --end)
    shown[end] = backwards.game.status(std::span(backwards.line).first(end));
  for (std::size_t end = 1; end <= last; ++end) {
    ASSERT_EQ(forwards.game.status(std::span(forwards.line).first(end)), shown[end]);
    ASSERT_THAT(shown[end][0].key(), HasSubstr("to win"));
  }
}

TEST(SnakesGame, PlayersGoByTheirNamesInASavedGameToo) {
  const auto [game, line] =
      Played({{"squares", "2"}, {"first", "2"}, {"dice", "6"}, {"names", "Ana, Íñigo"}}, 1);
  const Game loaded = Game::load(game.setup_json(), 1);
  EXPECT_EQ(loaded.result(line).key(), "Íñigo won with 1 throw.");
  EXPECT_EQ(loaded.grid(line).pieces[1].mark.key(), "I");
}

TEST(SnakesGame, EveryTokenHasItsOwnLetter) {
  const auto marks = [](const std::string& names, int count) {
    const Players players(count, Names::from(Settings(Settings::Values{{"names", names}}), count));
    std::string letters;
    for (int player = 0; player < count; ++player) letters += players.mark(player).key();
    return letters;
  };
  EXPECT_EQ(marks("", 6), "ABCDEF");
  EXPECT_EQ(marks("Ana,Andrés,Nora", 3), "ADN");
  EXPECT_EQ(marks("Beto", 2), "EB");
  EXPECT_EQ(marks("1,2,3,4,5,李", 6), "ABCDEF");
}

TEST(SnakesGame, TheCoinAndTheDrawAreFair) {
  for (const int players : {2, 5}) {
    sampling::Counts firsts(players);
    const Settings settings({{"squares", "2"}, {"players", std::to_string(players)}});
    for (Seed seed = 0; seed < 2000; ++seed) ++firsts.at(Game::create(settings, seed, {}).start().mover);
    EXPECT_GT(p_value_of_fairness(firsts), 1e-3);
  }
}

TEST(SnakesGame, PairsOfThrowsAreFair) {
  const Game game = Game::create({}, 1, {});
  sampling::Counts pairs(36);
  for (int turns = 0; turns < 40'000; turns += 2) {
    ++pairs.at(6 * (game.unasked_move({.turns = turns}) - 1) + game.unasked_move({.turns = turns + 1}) - 1);
  }
  EXPECT_GT(p_value_of_fairness(pairs), 1e-3);
}

TEST(SnakesTurnOrder, ItsFormulasAgreeWithGoingRound) {
  for (int players = 1; players <= limits::players; ++players) {
    const TurnOrder order{players};
    std::vector<int> throws(players);
    for (int total = 1, seat = 0; total < 30; ++total, seat = order.after(seat)) {
      EXPECT_EQ(order.seat_of(total), seat);
      EXPECT_EQ(order.total_at(seat, ++throws[seat]), total);
      for (int other = 0; other < players; ++other) EXPECT_EQ(order.throws_by(other, total), throws[other]);
    }
  }
}

}  // namespace
}  // namespace recreo::snakes
