#include "games/snakes/boards.hpp"

#include "core/json.hpp"
#include "reference/study_checks.hpp"
#include "samples.hpp"
#include "system/encoding.hpp"

namespace recreo::snakes {
namespace {

using reference::refusal;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Board with(const Settings::Values& values) { return board_from(Settings(values)); }

Board from_file(const std::string& bytes) {
  Settings settings;
  settings.set("board", "term.toml");
  settings.read_text = [&](const std::string&) { return decoded(bytes); };
  return board_from(settings);
}

std::string flag_refusal(const Settings::Values& values) {
  return refusal([&] { with(values); });
}

std::string file_refusal(const std::string& bytes) {
  return refusal([&] { from_file(bytes); });
}

TEST(SnakesBoards, AFileNeedsOnlyItsSquares) {
  EXPECT_EQ(from_file("squares = 30"), (Board{30, 0, Finish::reach, {}, {}, 3}));
}

TEST(SnakesBoards, AFileIsReadAsEditorsSaveIt) {
  const Board board{30, 1, Finish::bounce, {4}, {8}, 2, {{5, 20}}};
  const std::string typed =
      "Squares\t= 30\r\n\r\nstart = 1\r\nFINISH = \"Bounce\"\r\nprizes = [4]\r\n"
      "setbacks = [ 8, ]\r\nstep = 2\r\njumps = [[5, 20]]\r\n";
  std::string utf16 = "\xFF\xFE";
  for (const char letter : typed) utf16 += {letter, '\0'};
  EXPECT_EQ(from_file(typed), board);
  EXPECT_EQ(from_file("\xEF\xBB\xBF" + typed), board);
  EXPECT_EQ(from_file("# a\xF1o\n" + typed), board);
  EXPECT_EQ(from_file(utf16), board);
  EXPECT_EQ(from_file("squares =\u00A030\nfinish = “exact”"), (Board{30, 0, Finish::exact}));
}

TEST(SnakesBoards, AFilesMistakeIsNamedWithItsLine) {
  EXPECT_THAT(file_refusal("squares = 30\nprises = [4]"),
              AllOf(HasSubstr("term.toml: Line 2"), HasSubstr("Did you mean \"prizes\"?")));
  EXPECT_THAT(file_refusal("squares = 30\n\njumps = [[1, 2, 3]]"), HasSubstr("Line 3"));
  EXPECT_THAT(file_refusal("squares = 30\nfinish = exact"), HasSubstr("Line 2"));
  EXPECT_THAT(file_refusal("squares = 10001"), HasSubstr("10000"));
  EXPECT_THAT(file_refusal("squares = 3\nSquares = 4"), HasSubstr("twice"));
  EXPECT_THAT(file_refusal("squares = " + std::string(100'000, '[')), HasSubstr("Line 1"));
  EXPECT_THAT(file_refusal(""), HasSubstr("\"squares\" is missing"));
}

TEST(SnakesBoards, ListsMayHaveSpaces) {
  EXPECT_THAT(with({{"prizes", " 5, 7  11"}}).prizes, ElementsAre(5, 7, 11));
  EXPECT_THAT(with({{"jumps", "1 : 38, 16:6"}}).jumps, ElementsAre(Jump{1, 38}, Jump{16, 6}));
}

TEST(SnakesBoards, JumpsClearThePrizesAndSetbacksThatWereNotGiven) {
  const Board board = with({{"jumps", "4:30"}, {"prizes", "5"}});
  EXPECT_THAT(board.prizes, ElementsAre(5));
  EXPECT_THAT(board.setbacks, IsEmpty());
}

TEST(SnakesBoards, FewerSquaresDropWhatNoLongerFits) {
  EXPECT_THAT(with({{"squares", "29"}}).prizes, ElementsAre(4, 9));
  EXPECT_THAT(with({{"board", "classic"}, {"squares", "31"}}).jumps,
              ElementsAre(Jump{4, 14}, Jump{9, 31}, Jump{16, 6}));
}

TEST(SnakesBoards, AnUnplayableBoardIsRefusedByItsSquare) {
  EXPECT_THAT(flag_refusal({{"jumps", "5:65"}}), HasSubstr("from 5 to 65 goes off the board"));
  EXPECT_THAT(flag_refusal({{"jumps", "70:5"}}), HasSubstr("Square 70"));
  EXPECT_THAT(flag_refusal({{"jumps", "64:5"}}), AllOf(HasSubstr("Square 64"), HasSubstr("last square")));
  EXPECT_THAT(flag_refusal({{"jumps", "5:9,5:20"}}), HasSubstr("Square 5 has both"));
  EXPECT_THAT(flag_refusal({{"prizes", "8"}}), HasSubstr("Square 8 has both a prize and a setback"));
}

TEST(SnakesBoards, ATrapIsRefusedOnlyIfAPlayerCanGetIntoIt) {
  const std::string wall = "21:20,22:20,23:20,24:20,25:20,26:20";
  EXPECT_THAT(flag_refusal({{"jumps", wall + ",3:40"}}), HasSubstr("square 20"));
  EXPECT_EQ(with({{"jumps", wall}, {"start", "30"}}).start, 30);
}

TEST(SnakesBoards, ASavedBoardComesBackTheSame) {
  for (const Board& board : random_boards(20)) EXPECT_EQ(load_board(board_json(board)), board);
}

}  // namespace
}  // namespace recreo::snakes
