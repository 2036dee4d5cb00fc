#include <gmock/gmock.h>

#include <set>

#include "grade/exercises/own/effects.hpp"
#include "grade/exercises/own/markdown.hpp"

namespace recreo::grade::own {
namespace {

using testing::ElementsAre;

std::set<std::string> all_answers(const std::string& entry) {
  std::set<std::string> answers;
  for (int setup = 0; setup < 200; ++setup) answers.insert(Answers(entry).in(setup, 0, 0));
  return answers;
}

TEST(OwnInputs, AnEntryGivesJustItsValues) {
  EXPECT_THAT(all_answers("-1..2"), ElementsAre("-1", "0", "1", "2"));
  EXPECT_THAT(all_answers(" 0.8 .. 1 "), ElementsAre("0.8", "0.9", "1.0"));
  EXPECT_THAT(all_answers("cara, sello,"), ElementsAre("cara", "sello"));
  EXPECT_THAT(all_answers("fin,4..5"), ElementsAre("4", "5", "fin"));
}

TEST(OwnInputs, ARangeThatIsWrittenInAnotherWayIsRefused) {
  for (const char* entry :
       {"6..1", "1-6", "1 a 6", "1...6", "1..", "0,5..2,5", "1,5..7,5", "a..z", "1..99999999999"})
    EXPECT_THROW(Answers{entry}, BadInput) << entry;
}

TEST(OwnInputs, TheFirstSetUpsHaveTheEndsOfTheRanges) {
  std::set<std::string> corners;
  for (int setup = 1; setup <= 4; ++setup)
    corners.insert(Answers("10..30").in(setup, 0, 0) + ' ' + Answers("1..6").in(setup, 1, 0));
  EXPECT_THAT(corners, ElementsAre("10 1", "10 6", "30 1", "30 6"));
}

TEST(OwnEffects, AnExchangeKeepsQuantilesEven) {
  const std::vector<Stretch> model{{0, 0.2, 0}, {0.2, 0.7, 1}, {0.7, 1, 2}};
  const std::vector<Stretch> other{{0, 0.25, 0}, {0.25, 0.55, 1}, {0.55, 0.77, 2}, {0.77, 1, 0}};
  const std::vector<Exchange> exchanges = exchanges_between(model, other);
  ASSERT_EQ(exchanges.size(), 1);
  std::set<int> cells;
  for (int cell = 0; cell < 100; ++cell)
    cells.insert(static_cast<int>(100 * exchanges[0].of((cell + 0.5) / 100)));
  EXPECT_EQ(cells.size(), 100);
  EXPECT_NEAR(exchanges[0].of(0.1), 0.65, 1e-9);
  EXPECT_NEAR(exchanges[0].of(0.8), 0.35, 1e-9);
}

std::vector<std::string> blocks_of(std::string_view markdown) {
  return mapped(report_of_markdown(markdown), [](const Block& block) -> std::string {
    if (const auto* heading = std::get_if<Heading>(&block)) return "heading " + heading->text.key();
    if (const auto* table = std::get_if<Table>(&block))
      return "table " + table->header.back().key() + table->rows.at(0).back().key();
    if (const auto* code = std::get_if<Listing>(&block)) return "code " + code->lines.back().text.key();
    return std::get<Paragraph>(block).text.key();
  });
}

TEST(OwnStatement, MarkdownBecomesBlocksAndArithmeticStays) {
  EXPECT_THAT(
      blocks_of(
          "## The **rules**\nWork out 2 ** n and a*b*c, which is *easy* once you have read\nthe chapter.\n"
          "- one\n2. two\n\n| a | b |\n|---|---|\n| 1 | 2 |\n```\n  # x\n```\n"),
      ElementsAre("heading The rules",
                  "Work out 2 ** n and a*b*c, which is easy once you have read the chapter.", "• one",
                  "2. two", "table b2", "code   # x"));
}

}  // namespace
}  // namespace recreo::grade::own
