#include "games/snakes/boards.hpp"

#include "core/json.hpp"
#include "reference/study_checks.hpp"
#include "samples.hpp"
#include "system/files.hpp"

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

TEST(SnakesBoards, AFileIsReadAsPeoplePublishIt) {
  const Board board{.squares = 30, .finish = Finish::exact, .jumps = {{3, 22}, {11, 26}, {17, 4}, {27, 1}}};
  for (
      const char* text :
      {"squares = 30\nfinish = 'exacto'\nladders = [[3, 22], [11, 26]]\nsnakes = [[17, 4], [27, 1]]",
       "Casillas = '30'\nfinal = 'Exacto'\n[serpientes]\n17 = 4\n27 = 1\n[escaleras]\n11 = 26\n3 = 22",
       R"({"squares": 30, "finish": "exact", "snakes": {"17": "4", "27": "1"}, "ladders": {"3": "22", "11": "26"}})",
       R"({"name": "Selva", "squares": 30.0, "finish": "exact", "chain": false, "setback_step": null,
               "ladders": [{"to": 22, "from": 3}, {"bottom": 11, "top": 26}], // a comment
               "snakes": [{"head": 17, "tail": 4}, {"bottom": 1, "top": 27}]})"}) {
    EXPECT_EQ(from_file(text), board) << text;
  }
}

TEST(SnakesBoards, AFileMayHaveTheHouseRules) {
  const Board board{.squares = 30, .setback_step = 5, .six_again = true, .chain = true};
  EXPECT_EQ(from_file("squares = 30\nsetback_step = 5\nsix_again = true\nchain = true"), board);
  EXPECT_EQ(from_file("casillas = 30\npaso_castigo = 5\nseis-repite = 'sí'\nencadenar = true"), board);
  EXPECT_THAT(file_refusal("squares = 30\nchain = 'maybe'"),
              HasSubstr("Line 2: \"chain\" must be true or false"));
}

TEST(SnakesBoards, ASavedBoardIsABoardFile) {
  for (const Board& board : random_boards(20)) EXPECT_EQ(from_file(board_json(board).dump(2)), board);
}

TEST(SnakesBoards, AMistakeInJsonIsNamed) {
  EXPECT_THAT(file_refusal("{\n\"squares\": 30,\n'jumps': []\n}"),
              HasSubstr("Line 3: The JSON stops being valid"));
  EXPECT_THAT(file_refusal(R"({"squares": 30, "snakes": {"17": 4, "17": 5}})"),
              HasSubstr("Square 17 has both"));
  EXPECT_THAT(file_refusal(R"({"squares": 30, "snakes": [[4, 17]]})"),
              HasSubstr("from 4 to 17 does not go down"));
  EXPECT_THAT(file_refusal(R"({"squares": 30, "ladders": {"9": 2}})"),
              HasSubstr("from 9 to 2 does not go up"));
  EXPECT_THAT(file_refusal(R"({"squares": 30, "jumps": [{"a": 1, "b": 5}]})"), HasSubstr("list of pairs"));
  EXPECT_THAT(file_refusal(R"({"squares": 2.5})"), HasSubstr("not \"2.5\""));
  EXPECT_THAT(file_refusal("[[3, 22]]"), HasSubstr("is an object"));
  EXPECT_THAT(file_refusal("{\"jumps\":" + std::string(100'000, '[')), HasSubstr("levels of brackets"));
}

TEST(SnakesBoards, JumpsMayBePastedFromAProgram) {
  for (const char* pasted :
       {"{1: 38, 16: 6}", "{'1': '38', \"16\": 6,}", "[(1, 38), (16, 6)]", "[[1,38],[16,6]]", "1->38 16 → 6",
        "{{1, 38}, {16, 6}}", "ladders={1:38} snakes={16:6}",
        "SALTOS = {\n  1: 38,  # sube\n  16: 6,  # baja: 10\n}"}) {
    EXPECT_THAT(with({{"jumps", pasted}}).jumps, ElementsAre(Jump{1, 38}, Jump{16, 6})) << pasted;
  }
  for (const char* unclear : {"1,38", "[1, 38, 16, 6]", "{1: 38, 16}", "1=38"})
    EXPECT_THAT(flag_refusal({{"jumps", unclear}}), HasSubstr("is not a jump")) << unclear;
}

TEST(SnakesBoards, AKeyIsGivenByAFlagAFileOrABuiltInBoard) {
  EXPECT_FALSE(is_given({}, setting::finish));
  EXPECT_TRUE(is_given(Settings(Settings::Values{{"finish", "reach"}}), setting::finish));
  Settings settings(Settings::Values{{"board", "classic"}});
  EXPECT_TRUE(is_given(settings, setting::finish));
  EXPECT_FALSE(is_given(settings, setting::start));
  settings.set("board", "term.toml");
  settings.read_text = [](const std::string&) { return "squares = 30\ninicio = 0"; };
  EXPECT_TRUE(is_given(settings, setting::start));
  EXPECT_FALSE(is_given(settings, setting::finish));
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
