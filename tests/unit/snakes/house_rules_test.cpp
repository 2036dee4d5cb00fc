#include "core/json.hpp"
#include "games/snakes/boards.hpp"
#include "reference/study_checks.hpp"
#include "samples.hpp"

namespace recreo::snakes {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Board board_of(const Settings::Values& values) { return board_from(Settings(values)); }

TEST(SnakesHouseRules, ASixThrowsAgainEvenIfItIsTooHigh) {
  const Rules rules({.squares = 10, .finish = Finish::exact, .six_again = true});
  Race race;
  for (const int die : {6, 6}) race = rules.play(race, {2}, die);
  EXPECT_EQ(race.mover, 0);
  EXPECT_EQ(race.squares[0], 6);
  race = rules.play(race, {2}, 1);
  EXPECT_EQ(race.mover, 1);
  EXPECT_EQ(race.plays[0], 3);
}

TEST(SnakesHouseRules, ASetbackMayHaveItsOwnStep) {
  const Rules rules(board_of({{"setback-step", "5"}}));
  EXPECT_EQ(rules.after_jump(4), 7);
  EXPECT_EQ(rules.after_jump(8), 3);
  EXPECT_EQ(Rules(board_of({{"step", "2"}})).after_jump(8), 6);
}

TEST(SnakesHouseRules, JumpsPrizesAndSetbacksChainUntilAPlainSquare) {
  const Rules rules(board_of(
      {{"jumps", "2:20,22:9"}, {"prizes", "20"}, {"setbacks", "23"}, {"setback-step", "1"}, {"chain", ""}}));
  EXPECT_EQ(rules.throw_from(0, 2).to, 9);
  EXPECT_THAT(rules.jumps_from(2), ElementsAre(Jump{2, 20}, Jump{20, 23}, Jump{23, 22}, Jump{22, 9}));
}

TEST(SnakesHouseRules, AChainEndsOnAPrizeThatIsTooHigh) {
  const Board board{.squares = 10, .finish = Finish::exact, .prizes = {6, 9}, .chain = true};
  check_board(board);
  EXPECT_EQ(Rules(board).after_jump(6), 9);
}

TEST(SnakesHouseRules, AChainEndsWhereTakingOneJumpAtATimeDoes) {
  for (const Board& board : random_boards(200)) {
    if (!board.chain) continue;
    Board unchained = board;
    unchained.chain = false;
    const Rules rules(board);
    const Rules plain(unchained);
    for (int square = 0; square <= board.squares; ++square) {
      int end = square;
      while (end <= board.squares && plain.after_jump(end) != end) end = plain.after_jump(end);
      EXPECT_EQ(rules.after_jump(square), end);
    }
  }
}

TEST(SnakesHouseRules, ALoopIsRefusedOnlyWhereJumpsChain) {
  Settings::Values values{{"prizes", "2,5"}, {"setbacks", "8"}};
  EXPECT_EQ(Rules(board_of(values)).after_jump(5), 8);
  values["chain"] = "";
  EXPECT_THAT(reference::refusal([&] { board_of(values); }), HasSubstr("5 → 8 → 5"));
}

TEST(SnakesHouseRules, ABoardWithoutThemIsSavedWithoutThem) {
  EXPECT_EQ(board_json(board_of({})).size(), 7U);
  const Json saved = board_json(board_of({{"six-again", ""}, {"setback-step", "2"}}));
  EXPECT_EQ(saved["six_again"], true);
  EXPECT_EQ(saved["setback_step"], 2);
}

TEST(SnakesBoardNotes, TellOfAPrizeThatLandsOnASetback) {
  EXPECT_TRUE(board_notes(board_of({})).empty());
  EXPECT_TRUE(board_notes(board_of({{"board", "classic"}})).empty());
  const std::vector<BoardNote> notes = board_notes(board_of({{"prizes", "16"}, {"setback-step", "1"}}));
  ASSERT_EQ(notes.size(), 1U);
  EXPECT_EQ(notes[0].jump, (Jump{16, 19}));
  EXPECT_THAT(notes[0].text.key(), HasSubstr("square 19, which has a setback. The player stays there"));
}

}  // namespace
}  // namespace recreo::snakes
