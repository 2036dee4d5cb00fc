#include "games/cops/game.hpp"

#include <gmock/gmock.h>

#include <cctype>
#include <map>
#include <numeric>

#include "core/error.hpp"
#include "games/cops/notation.hpp"
#include "games/findings.hpp"
#include "reference/plain_cops.hpp"
#include "reference/study_checks.hpp"

namespace recreo::cops {
namespace {

using reference::words_of;
using testing::HasSubstr;

Findings solved(const Settings::Values& values, const std::string& map_file = {}) {
  Settings settings(values);
  settings.read_text = [&](const std::string&) { return map_file; };
  return solve_study().run(settings, {});
}

const Grid& heat_map_in(const Findings& findings) {
  return std::get<Grid>(findings.pictures.front().picture);
}

TEST(SolveCops, ReportsTheUsualBoardInJsonAndInWords) {
  const Findings findings = solved({});
  EXPECT_EQ(findings.json, Json::parse(R"({"game": "cops", "rows": 8, "cols": 8, "starts": 222792,
      "winnable": 222792, "longest": 14, "sum_of_turns": 1906160, "capture_time": 7})"));
  EXPECT_THAT(words_of(findings.report),
              HasSubstr("222,792 (all)\nLongest catch|14 turns\nMean catch|8.56 turns"));
  EXPECT_THAT(words_of(findings.report, Language::spanish), HasSubstr("la captura requiere 7 turnos"));
}

TEST(SolveCops, GivesNullsAndNoChartWhereNothingCanBeWon) {
  const Findings findings = solved({{"rows", "2"}, {"cols", "2"}, {"start", "1,1 2,2"}});
  EXPECT_EQ(findings.json["winnable"], 0);
  for (const char* key : {"longest", "capture_time", "par"})
    EXPECT_TRUE(findings.json.at(key).is_null()) << key;
  EXPECT_EQ(findings.json["line"], Json::parse(R"([{"cops": [[1, 1]], "robber": [2, 2]}])"));
  EXPECT_THAT(words_of(findings.report), HasSubstr("never caught"));
  EXPECT_EQ(findings.pictures.size(), 1);
}

TEST(SolveCops, TakesAGivenStartOnABoardThatHasNoLegalOne) {
  const Findings findings = solved({{"rows", "1"}, {"cols", "2"}, {"start", "1,1 1,2"}});
  EXPECT_EQ(findings.json["starts"], 0);
  EXPECT_EQ(findings.json["par"], 1);
  EXPECT_THAT(words_of(findings.report), HasSubstr("0|(1,1)|(1,2)\n1|(1,2) east|caught\n"));
}

TEST(SolveCops, TheLineIsThatOfPerfectPlay) {
  const Rules rules{{4, 5}};
  const Oracle plain = reference::solve_plainly(rules);
  State state{{{Cell{1, 1}, Cell{1, 2}}, {3, 4}}};
  Json line = Json::array({position_json(state.position)});
  while (!caught_by(state.position)) {
    state = play(state, perfect_move(rules, plain, state));
    if (state.mover == Mover::cop1) line.push_back(position_json(state.position));
  }
  const Findings findings = solved({{"rows", "4"}, {"cols", "5"}, {"start", "1,1 1,2 3,4"}});
  EXPECT_EQ(findings.json["par"], state.turns);
  EXPECT_EQ(findings.json["line"], line);
}

TEST(SolveCops, TheHeatMapTellsTurnsWallsAndSafeCellsApartWithoutColour) {
  const Findings findings = solved({{"map", "file"}, {"start", "1,1 3,4"}}, "....\n.#..\n....\n");
  const Rules rules{Board({"....", ".#..", "...."}), 1};
  const Oracle plain = reference::solve_plainly(rules);
  const Grid& grid = heat_map_in(findings);
  for (const Position& position : reference::all_positions(rules)) {
    if (position.cops[0] != Cell{1, 1}) continue;
    const Turns turns = plain(position);
    EXPECT_EQ(grid.at({position.robber.row - 1, position.robber.col - 1}).note,
              turns == never ? "∞" : std::to_string(turns));
  }
  EXPECT_EQ(grid.at({1, 1}).glyph, '#');
  EXPECT_EQ(grid.at({1, 1}).fill, palette::wall);
  EXPECT_EQ(grid.pieces.front().spot, (Spot{0, 0}));
}

TEST(SolveCops, NoGlyphOfTheHeatMapCanBeMisreadAsTurns) {
  const Findings findings = solved({{"start", "1,1 1,2 8,8"}});
  for (const Tile& tile : heat_map_in(findings).tiles) EXPECT_FALSE(std::isdigit(tile.glyph)) << tile.note;
}

TEST(SolveCops, WithoutAStartTheHeatMapEndsAtTheCaptureTime) {
  const Findings findings = solved({{"wait", ""}});
  EXPECT_EQ(heat_map_in(findings).scale.value().high, verbatim("7"));
}

TEST(SolveCops, TheHeatMapSpendsItsColoursWhereMostCellsAre) {
  const Findings findings = solved({{"start", "1,1 1,8 5,4"}});
  const Grid& grid = heat_map_in(findings);
  EXPECT_EQ(grid.scale.value().low.in(Language::english), "up to 9");
  const std::map<std::string, double> shares{{"1", 0}, {"10", 1.0 / 3}, {"11", 2.0 / 3}, {"12", 1}};
  for (const Tile& tile : grid.tiles) {
    if (tile.note.empty()) continue;
    EXPECT_EQ(tile.fill, heat(shares.at(tile.note))) << tile.note;
  }
}

TEST(SolveCops, AFewWinnableStartsAreNotRoundedToNone) {
  // The cop wins only where the robber is in the dead end at the top left.
  std::string map = '.' + std::string(29, '#') + "\n." + std::string(29, '#') + '\n';
  for (int row = 2; row < 30; ++row) map += std::string(30, '.') + '\n';
  const Findings findings = solved({{"map", "file"}, {"cops", "1"}, {"wait", ""}}, map);
  EXPECT_THAT(words_of(findings.report), HasSubstr("(under 0.1%)"));
}

TEST(SolveCops, TheChartCountsEveryWinnableStartOnce) {
  const std::string row(100, '.');
  const Findings findings =
      solved({{"map", "file"}, {"cops", "1"}}, row + "\n." + std::string(99, '#') + '\n' + row);
  const auto& chart = std::get<Chart>(findings.pictures.back().picture);
  EXPECT_EQ(chart.x_step, 2);
  EXPECT_EQ(std::accumulate(chart.bars.begin(), chart.bars.end(), 0.0),
            findings.json["winnable"].get<double>());
}

TEST(SolveCops, RefusesATableOverTheLimitBeforeAnyWork) {
  const Settings settings({{"rows", "20"}, {"cols", "20"}, {"memory", "1"}});
  EXPECT_THROW(solve_study().run(settings, {1, [](double) { return false; }}), BadInput);
}

}  // namespace
}  // namespace recreo::cops
