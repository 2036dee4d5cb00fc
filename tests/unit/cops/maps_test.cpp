#include "games/cops/maps.hpp"

#include <gmock/gmock.h>

#include "core/error.hpp"
#include "games/cops/settings.hpp"
#include "games/cops/solver/table.hpp"
#include "reference/cops_samples.hpp"
#include "reference/plain_cops.hpp"
#include "system/files.hpp"

namespace recreo::cops {
namespace {

using Lines = std::vector<std::string>;
using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

std::string refusal(const std::string& bytes, Language language = Language::english) {
  try {
    parse_map(decoded(bytes));
  } catch (const BadInput& error) {
    return error.message().in(language);
  }
  return "accepted";
}

std::string utf16(std::string_view letters, bool big_endian) {
  std::string bytes = big_endian ? "\xFE\xFF" : "\xFF\xFE";
  for (const char letter : letters)
    bytes += big_endian ? std::string{'\0', letter} : std::string{letter, '\0'};
  return bytes;
}

std::string grid(int rows, int cols) {
  std::string text;
  for (int row = 0; row < rows; ++row) text += std::string(cols, '.') + '\n';
  return text;
}

TEST(CopsMaps, AFileAsPeopleSaveItReadsLikeACleanOne) {
  const Lines files{
      "...#\n.#..\n",
      "...#\n.#..",
      "\xEF\xBB\xBF...#\n.#..\n",
      "...#\r\n.#..\r\n",
      "...#\r.#..\r",
      "\n\n...#\n \t\n.#..\n\n\n",
      "...#  \n.#..\t \r\n",
      "  ...#\n  .#..\n",
      "...#\u00a0\n.#..\n",
      ". . . #\n. # . .\n",
      ".\t.\t.\t#\n.\t#\t.\t.\n",
      "…#\n.#..\n",
      utf16("...#\r\n.#..\r\n", false),
      utf16("...#\n.#..", true),
  };
  for (const std::string& bytes : files) {
    EXPECT_EQ(parse_map(decoded(bytes)).lines(), (Lines{"...#", ".#.."})) << testing::PrintToString(bytes);
  }
}

TEST(CopsMaps, AMatrixOrAMovingAiMapReadsLikeTheGrid) {
  const Lines files{"0,0,0,1\n0,1,0,0\n",
                    "0;0;0;1\r\n0;1;0;0\r\n",
                    "0 0 0 1\n0 1 0 0",
                    "0\t0\t0\t1\n0\t1\t0\t0\n",
                    "0001\n0100\n",
                    "0, 0, 0, 1,\n0, 1, 0, 0,\n,,,,\n",
                    "\"0\",\"0\",\"0\",\"1\"\n\"0\",\"1\",\"0\",\"0\"\n",
                    "sep=;\n0;0;0;1\n0;1;0;0\n",
                    "Var1,Var2,Var3,Var4\n0,0,0,1\n0,1,0,0\n",
                    "Mapa 1;;;\n0;0;0;1\n0;1;0;0\n",
                    "  0.0000000e+00 0.0000000e+00 0.0000000e+00 1.0000000e+00\n  0.0 1.0 0.0 0.0\n",
                    "0E+00,0E+00,0E+00,1E+00\n0E+00,1E+00,0E+00,0E+00\n",
                    "M =\n\n     0     0     0     1\n     0     1     0     0\n",
                    "M = [0 0 0 1; 0 1 0 0];\n",
                    "[0,0,0,1;0,1,0,0]",
                    "mapa = [\n0 0 0 1;\n0 1 0 0\n];\n",
                    "[[0, 0, 0, 1], [0, 1, 0, 0]]",
                    "My school\n...#\n.#..\n",
                    "type octile\nheight 2\nwidth 4\nmap\n.GS@\n.T..\n",
                    "Type octile\r\nHeight 2\r\nWidth 4\r\nMap\r\n...W\r\n.O..\r\n"};
  for (const std::string& bytes : files)
    EXPECT_EQ(parse_map(decoded(bytes)).lines(), (Lines{"...#", ".#.."})) << bytes;
}

TEST(CopsMaps, ADoubtfulMatrixIsRefusedWithItsCause) {
  EXPECT_THAT(refusal("0,0,0\n0,2,0\n"), StartsWith("Line 2, column 3: \"2\" does not belong"));
  EXPECT_THAT(refusal("0,,0\n0,,0\n"), StartsWith("Line 1, column 3: a cell is empty"));
  EXPECT_THAT(refusal("0,0;1,0\n0,0;0,0\n"), HasSubstr("both commas and semicolons"));
  EXPECT_THAT(refusal("00 01\n00 00\n"), HasSubstr("does not belong"));
  EXPECT_THAT(refusal("0x0,0\n0,0\n"), HasSubstr("does not belong"));
  EXPECT_THAT(refusal("O,0,0\n0,0,0\n"), StartsWith("Line 1, column 1"));
  EXPECT_THAT(refusal("XXX\n...\n"), StartsWith("Line 1, column 1"));
  EXPECT_THAT(refusal("type octile\nheight 3\nwidth 2\nmap\n..\n..\n"),
              StartsWith("Line 2, column 1: the header says"));
}

TEST(CopsMaps, ACodeHoldsAWholeMap) {
  const Board castle = reference::map_named("castle");
  EXPECT_EQ(parse_map_code(map_code(castle)).lines(), castle.lines());
  EXPECT_EQ(map_code(Board({"..#", "..."})), "001-000");
  EXPECT_THROW(parse_map_code("010-010"), BadInput);
}

TEST(CopsMaps, TheFloorThatIsCutOffIsAllButTheLargestPart) {
  EXPECT_EQ(cut_off_floor(Board({".#..#.", ".#..##"})), (std::vector<Cell>{{1, 1}, {1, 6}, {2, 1}}));
  EXPECT_TRUE(cut_off_floor(Board(Lines{"##"})).empty());
}

TEST(CopsMaps, ARaggedRowIsNamedEvenWhenItIsTheFirst) {
  EXPECT_THAT(refusal("...\n..\n...\n"),
              StartsWith("Line 2, column 3: this row has 2 cells, but the one on line 1 has 3"));
  EXPECT_THAT(refusal("...\n...\n.....\n"), StartsWith("Line 3, column 4: this row has 5 cells"));
  EXPECT_THAT(refusal(".\n...\n...\n"), StartsWith("Line 1, column 2: this row has 1 cell,"));
}

TEST(CopsMaps, AnUnknownCharacterIsNamedWithItsPlaceInTheFile) {
  EXPECT_THAT(refusal("...\n.x.\n"), AllOf(StartsWith("Line 2, column 2: "), HasSubstr("x")));
  EXPECT_THAT(refusal("\xEF\xBB\xBF\r\n\r\n  ..ñ\r\n"),
              AllOf(StartsWith("Line 3, column 5: "), HasSubstr("ñ")));
  EXPECT_THAT(refusal("..\x1b\n"), AllOf(StartsWith("Line 1, column 3: "), testing::Not(HasSubstr("\x1b"))));
  EXPECT_THAT(refusal("...\n.x.\n", Language::spanish), StartsWith("Línea 2, columna 2: "));
}

TEST(CopsMaps, ASpaceMeantAsFloorIsRefused) {
  EXPECT_THAT(refusal("####\n#. #\n####\n"), StartsWith("Line 2, column 3: a space is not a cell"));
}

TEST(CopsMaps, TheSmallerPartOfASplitFloorIsNamed) {
  EXPECT_THAT(refusal("...#.\n...##\n"), StartsWith("Line 1, column 5: this floor is cut off"));
  EXPECT_THAT(refusal("\n.#..\n#...\n"), StartsWith("Line 2, column 1: this floor is cut off"));
}

TEST(CopsMaps, AMapNeedsFloor) {
  for (const char* text : {"", "\n \n", "##\n##\n"}) EXPECT_THAT(refusal(text), HasSubstr("no floor"));
}

TEST(CopsMaps, TheLimitIsAHundredRowsAndColumns) {
  EXPECT_EQ(parse_map(grid(100, 100)).floor().size(), 10'000U);
  EXPECT_THAT(refusal(grid(101, 2)), StartsWith("Line 101, column 1: a map can have at most 100 rows"));
  EXPECT_THAT(refusal(grid(2, 101)), StartsWith("Line 1, column 101: a map can have at most 100 columns"));
}

TEST(CopsMaps, BuiltInOnesFitASmallTerminalAndAnswerToBothNames) {
  EXPECT_EQ(setting::map.keys(), (Lines{"plaza", "island", "school", "maze", "castle"}));
  for (const std::string& name : setting::map.keys()) {
    const Board board = reference::map_named(name);
    EXPECT_LE(board.rows(), 14) << name;
    EXPECT_LE(board.cols(), 18) << name;
    EXPECT_FALSE(board.is_open()) << name;
  }
  EXPECT_EQ(reference::map_named("laberinto").lines(), reference::map_named("maze").lines());
  EXPECT_THROW(reference::map_named("moon"), BadInput);
}

TEST(CopsMaps, TwoCopsAlwaysWinExceptInTheCastle) {
  for (const std::string& name : setting::map.keys()) {
    const Solution solution = solve_with_totals({reference::map_named(name)});
    EXPECT_EQ(solution.winnable() == solution.starts, name != "castle") << name;
  }
  const Solution castle = solve_with_totals({reference::map_named("castle")});
  EXPECT_EQ(castle.starts, 1'466'304);
  EXPECT_EQ(castle.winnable(), 1'121'224);
}

TEST(CopsMaps, OnlyTwoCopsAtEvenDistancesLoseInTheCastle) {
  const Rules rules{reference::map_named("castle")};
  const Oracle table = solve(rules);
  int lost = 0;
  for (const Position& at : reference::all_positions(rules)) {
    if (table(at) != never) continue;
    ++lost;
    ASSERT_EQ(manhattan(at.cops[0], at.robber) % 2 + manhattan(at.cops[1], at.robber) % 2, 0);
  }
  EXPECT_EQ(lost, 345'080);
}

}  // namespace
}  // namespace recreo::cops
