#include "grade/running/screen.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <random>

#include "text/lists.hpp"
#include "text/strings.hpp"

namespace recreo::grade {
namespace {

using testing::ElementsAre;

std::string at(int row, int column) { return fmt::format("\x1b[{};{}H", row, column); }

// Each with single spaces between its words.
std::vector<std::string> lines_in(const std::string& text) {
  return mapped(words(text, "\n"), [](std::string_view line) {
    std::string plain;
    for (const std::string_view word : words(line)) (plain += plain.empty() ? "" : " ") += word;
    return plain;
  });
}

std::vector<std::string> after(Screen& screen, const std::string& text) {
  screen.write(text);
  return lines_in(screen.read());
}

TEST(Screen, LeavesTextThatFlowsAsItIsButForItsCodes) {
  Screen screen;
  screen.write("\x1b]0;Juego\a\x1b[1;32mgan\xC3\xB3\x1b[0m\a\r\n\xBA sacas\t");
  EXPECT_EQ(screen.read(), "gan\xC3\xB3\n\xBA sacas ");
  screen.write("4\n");
  EXPECT_EQ(screen.read(), "4\n");
}

TEST(Screen, ReadsATableByRowsInWhateverOrderItWasDrawn) {
  Screen screen;
  EXPECT_THAT(after(screen, at(4, 20) + "17" + at(3, 20) + "18" + at(3, 2) + "Ana" + at(4, 2) + "Luis"),
              ElementsAre("Ana 18", "Luis 17"));
}

TEST(Screen, GivesAValueWithTheLabelThatWasAlreadyThere) {
  Screen screen;
  after(screen, "Marcador\nGoles: 10   Turno: Luis\n");
  EXPECT_THAT(after(screen, at(2, 8) + "9" + at(2, 20) + "Ana"), ElementsAre("Goles: 9 Turno: Ana"));
}

TEST(Screen, DropsAnOldLineThatNewTextLandsOn) {
  Screen screen;
  after(screen, "Jugador 1 saca 3 y va a la casilla 20\n");
  EXPECT_THAT(after(screen, at(1, 6) + "2" + at(1, 21) + "18"), ElementsAre("2 18"));
}

TEST(Screen, KeepsWhatWasShownBeforeItWasErased) {
  Screen screen;
  EXPECT_THAT(after(screen, "Lanzando...\rSacas 4\r\x1b[KGanas\x1b[2JFin"),
              ElementsAre("Lanzando...", "Sacas 4 ...", "Ganas", "Fin"));
}

TEST(Screen, ReadsALineThatGrowsByLettersOnce) {
  Screen screen;
  EXPECT_THAT(after(screen, "\rG\rGo\rGol\rGol 1\rGol 12\n"), ElementsAre("G", "Gol 12"));
}

TEST(Screen, TakesTheRowOfTheCursorForTheQuestion) {
  Screen screen;
  after(screen, at(2, 1) + "Zona:");
  screen.write(at(9, 1) + "Suerte" + at(2, 7));
  EXPECT_THAT(lines_in(screen.read_question()), ElementsAre("Suerte", "Zona:"));
  screen.echo("3");
  EXPECT_THAT(after(screen, "Gol\n"), ElementsAre("Gol"));
}

TEST(Screen, EndsWithTheScoreboardThatIsStillOnShow) {
  Screen screen;
  after(screen, at(1, 9) + "Viejo\x1b[H\x1b[J" + at(2, 1) + "Ana: 12");
  screen.write(at(5, 1) + "Gana Luis");
  EXPECT_THAT(lines_in(screen.read_at_end()), ElementsAre("Ana: 12", "Gana Luis"));
}

TEST(Screen, ShowsWordsPlacedApartAsAPlainGridWould) {
  std::mt19937 chance(1);
  for (int trial = 0; trial < 50; ++trial) {
    Screen screen;
    std::map<int, std::map<int, std::string>> grid;
    for (int word = 0; word < 40; ++word) {
      const int row = 2 + static_cast<int>(chance() % 6);
      const int column = 1 + 8 * static_cast<int>(chance() % 5);
      screen.write(at(row, column) + (grid[row][column] = std::to_string(chance() % (word % 2 ? 9 : 9999))));
    }
    screen.read();
    std::string expected;
    for (const auto& [number, row] : grid) {
      for (const auto& [column, word] : row) expected += word + ' ';
      expected += '\n';
    }
    EXPECT_EQ(lines_in(screen.read_at_end()), lines_in(expected));
  }
}

}  // namespace
}  // namespace recreo::grade
