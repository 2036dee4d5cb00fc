#include "front/terminal/pictures.hpp"

#include <gmock/gmock.h>

#include <set>

#include "games/cops/settings.hpp"
#include "match/games.hpp"
#include "text/strings.hpp"

namespace recreo::terminal {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr Size board_room{78, 18};  // what an 80×24 screen leaves

OutputDevice screen(OutputDevice::Colours colours, Language language = Language::english) {
  return {.language = language,
          .colours = colours,
          .is_terminal = true,
          .moves_cursor = true,
          .unicode = true,
          .columns = 78};
}

std::unique_ptr<Match> match_of(const char* game, Settings::Values values) {
  values.insert({{"seed", "1"}, {"memory", "1"}});
  return game_named(game).create(Settings(values), {}, "2030-01-31T12:00:00Z");
}

std::string text_of(const Panel& panel) {
  std::u32string letters;
  for (const Panel::Row& row : panel.rows()) {
    for (const Glyph& glyph : row) glyph.append_to(letters);
    letters += U'\n';
  }
  return utf8(letters);
}

std::vector<Grid> built_in_boards() {
  std::vector<Grid> grids{match_of("cops", {})->grid(0), match_of("snakes", {})->grid(0),
                          match_of("snakes", {{"board", "classic"}, {"players", "6"}})->grid(0),
                          match_of("penalties", {})->grid(0)};
  for (const std::string& map : cops::setting::map.keys()) {
    grids.push_back(match_of("cops", {{"map", map}, {"cops", "1"}})->grid(0));
  }
  return grids;
}

TEST(TerminalGrid, EveryBuiltInBoardFitsTheUsualScreenWhole) {
  for (const Grid& grid : built_in_boards()) {
    for (const auto colours :
         {OutputDevice::Colours::none, OutputDevice::Colours::basic, OutputDevice::Colours::indexed}) {
      const Panel panel = grid_panel(grid, board_room, screen(colours, Language::spanish));
      EXPECT_LE(panel.width(), board_room.width);
      EXPECT_LE(panel.height(), board_room.height);
      EXPECT_THAT(text_of(panel), Not(HasSubstr("de vista")));
    }
  }
}

TEST(TerminalGrid, AnyRoomAtAllGivesAPicture) {
  for (const Grid& grid : built_in_boards()) {
    for (const int side : {-3, 0, 1, 2, 5, 11})
      EXPECT_GT(grid_panel(grid, {side, side}, screen(OutputDevice::Colours::none)).height(), 0);
  }
}

TEST(TerminalGrid, ALargeBoardFollowsTheCopToMoveAndPointsToTheRobber) {
  const auto match = match_of("cops", {{"rows", "100"}, {"cols", "100"}, {"start", "50,50 99,2 3,90"}});
  const auto shown = [&] {
    return text_of(
        grid_panel(match->grid(match->last_moment()), board_room, screen(OutputDevice::Colours::none)));
  };
  EXPECT_THAT(shown(), HasSubstr("←C1 →"));
  EXPECT_THAT(shown(), HasSubstr("C2 ↓49 ←48  R ↑47 →40"));
  match->answer("n", Language::english);
  EXPECT_THAT(shown(), HasSubstr("←C2 →"));
  EXPECT_THAT(shown(), HasSubstr("R ↑96 →88"));
}

TEST(TerminalColours, TheFiveOfTheMatrixStayApartOnEveryTerminal) {
  for (const auto colours :
       {OutputDevice::Colours::basic, OutputDevice::Colours::indexed, OutputDevice::Colours::direct}) {
    std::set<int> numbers;
    for (const double value : {0.0, 0.25, 0.53, 0.6, 1.0}) numbers.insert(colour_number(jet(value), colours));
    EXPECT_EQ(numbers.size(), 5U);
  }
}

TEST(TerminalChart, BarsAreAsTallAsTheirCounts) {
  const Chart chart{.bars = {4, 5, 4, 1, 2, 3}, .first_x = 1};
  const Panel panel = chart_panel(chart, {80, 15}, screen(OutputDevice::Colours::none));
  std::vector<int> heights;
  for (int col = 0, last = 0; col < panel.width(); ++col) {
    const int height = std::ranges::count_if(panel.rows(), [&](const Panel::Row& row) {
      return col < std::ssize(row) && row[col].letter == U'█';
    });
    if (height > 0 && last == 0) heights.push_back(height);
    last = height;
  }
  EXPECT_THAT(heights, testing::ElementsAre(8, 10, 8, 2, 4, 6));
}

TEST(TerminalChart, AnyNumberOfBarsFitsAnyRoom) {
  for (const std::size_t bars : {0, 1, 7, 5000}) {
    const Chart chart{.bars = std::vector(bars, 0.25), .curve = std::vector(bars, 0.3), .shares = true};
    EXPECT_LE(chart_panel(chart, {60, 14}, screen(OutputDevice::Colours::none)).width(), 60);
    EXPECT_LE(chart_panel(chart, {60, 14}, screen(OutputDevice::Colours::none)).height(), 14);
    EXPECT_GT(chart_panel(chart, {1, -1}, screen(OutputDevice::Colours::none)).height(), 0);
  }
}

TEST(TerminalReport, NumbersAlignRightAndWordsWrap) {
  OutputDevice device = screen(OutputDevice::Colours::none);
  device.columns = 12;
  const Report report{Paragraph{verbatim("año tras año tras año")},
                      Table{.rows = {{verbatim("ñ"), verbatim("7")}, {verbatim("abc"), verbatim("1,000")}}}};
  EXPECT_EQ(text_of(report_panel(report, device)), "año tras año\ntras año\n  ñ        7\n  abc  1,000\n");
}

TEST(Panels, CountColumnsAndNotLetters) {
  const Table table{.rows = {{verbatim("Pe\u0301rez"), verbatim("a")},
                             {verbatim("李明"), verbatim("b")},
                             {verbatim("Pérez"), verbatim("c")}}};
  EXPECT_EQ(text_of(report_panel({table}, screen(OutputDevice::Colours::none))),
            "  Pe\u0301rez  a\n  李明   b\n  Pérez  c\n");
  Panel narrow;
  narrow.add_paragraph("李明李 ab cd", 5);
  EXPECT_EQ(text_of(narrow), "李明\n李 ab\ncd\n");
}

}  // namespace
}  // namespace recreo::terminal
