#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "front/window/footer.hpp"
#include "samples.hpp"
#include "scene/geometry.hpp"
#include "shapes.hpp"

namespace recreo {
namespace {

using samples::english;
using testing::Contains;
using testing::IsEmpty;
using testing::IsSupersetOf;
using testing::Not;

TEST(Layout, EveryKindOfPictureIsTidyInBothLanguages) {
  for (const Language language : {Language::english, Language::spanish}) {
    for (const auto& [name, drawing] : samples::gallery(language)) {
      EXPECT_THAT(faults_of(drawing), IsEmpty()) << name;
    }
  }
}

TEST(Layout, BoardsOfEveryShapeAreTidy) {
  for (const int rows : {1, 3, 9, 10, 19, 25, 37, 64, 99}) {
    for (const int cols : {3, 10, 20, 21, 22, 38, 50, 100}) {
      EXPECT_THAT(faults_of(draw(samples::chase(rows, cols), english)), IsEmpty()) << rows << "x" << cols;
    }
  }
}

TEST(Layout, ChartsOfEverySizeAreTidy) {
  for (const int bars : {0, 1, 2, 11, 30, 101, 500}) {
    for (const double total : {0.0, 1.0, 70.0, 1e4, 3e7, 1e12}) {
      EXPECT_THAT(faults_of(draw(samples::bell(bars, total), english)), IsEmpty()) << bars << ", " << total;
    }
  }
}

TEST(Layout, AFooterIsTidyWhateverItHolds) {
  std::string words;
  for (int count = 0; count < 200; ++count, words += "Ñandú ") {
    const Drawing drawing{641, Footer::height + 1, "", strip_shapes({words, false, words + "end"}, 640)};
    EXPECT_THAT(faults_of(drawing), IsEmpty()) << count;
    EXPECT_THAT(texts_of(drawing).back(), testing::EndsWith("end_"));
  }
}

TEST(Layout, TheTidinessCheckSeesFaults) {
  const Drawing drawing{
      100,
      100,
      "",
      {Label{{50, 50}, "one"}, Label{{55, 55}, "two"}, Label{{99, 9}, "out"}, Label{{9, 90}, "tiny", 2}}};
  EXPECT_THAT(faults_of(drawing),
              testing::UnorderedElementsAre("one overlaps two", "a shape is outside", "tiny is too small"));
}

TEST(Matrix, EveryTileHasItsOwnColourAndTarget) {
  const Grid grid = samples::mosaic(7, 9);
  const Drawing drawing = draw(grid, english);
  ASSERT_EQ(drawing.targets.size(), grid.tiles.size());
  for (const Target& target : drawing.targets) {
    EXPECT_EQ(fill_at(drawing, centre(target.box)), grid.tiles[std::stoi(target.answer)].fill);
  }
  EXPECT_GT(drawing.targets[1].box.x, drawing.targets[0].box.x);
  EXPECT_GT(drawing.targets[9].box.y, drawing.targets[0].box.y);
}

TEST(Matrix, TheLargestBoardTakesFewShapes) {
  EXPECT_LT(draw(samples::chase(100, 100), english).shapes.size(), 500U);
}

TEST(Matrix, NumbersEveryRowAndColumnThatItCan) {
  EXPECT_THAT(texts_of(draw(samples::chase(3, 20), Language::spanish)),
              IsSupersetOf({"Fila", "Columna", "3", "17", "19", "20", "L", "Ladrón"}));
}

TEST(Matrix, StaysPutWhenTheTitleTakesASecondLine) {
  Grid grid = samples::chase(8, 8);
  const double y = draw(grid, english).targets.at(0).box.y;
  grid.title = verbatim("A title that is a good deal too long to be set on a single line of the sheet");
  EXPECT_EQ(draw(grid, english).targets.at(0).box.y, y);
}

TEST(Matrix, TheLegendShowsOnlyMarksThatTheBoardHas) {
  EXPECT_THAT(texts_of(draw(samples::chase(8, 8), english)),
              testing::AllOf(Contains("C1").Times(2), Contains("Possible move"), Contains("+").Times(3),
                             Not(Contains("↑"))));
}

TEST(Chart, CountsHaveWholeTicks) {
  for (const double most : {0, 1, 2, 7, 13}) {
    const auto texts = texts_of(draw(samples::histogram({most, 0, 0, 0, 0, 0}), english));
    EXPECT_THAT(texts, Not(Contains(testing::HasSubstr(".")))) << most;
    EXPECT_THAT(texts, IsSupersetOf({"0", "6 or more", "Times", "Steps from the robber"}));
  }
}

TEST(Chart, BarsAreAsTallAsTheirValues) {
  std::vector<double> heights;
  for (const Rectangle& bar : all<Rectangle>(draw(samples::histogram({4, 5, 4, 1, 2, 3}), english))) {
    heights.push_back(bar.box.height);
  }
  const double one = heights.at(3);
  EXPECT_THAT(heights, testing::Pointwise(testing::DoubleNear(1e-9),
                                          {4 * one, 5 * one, 4 * one, one, 2 * one, 3 * one}));
}

TEST(Chart, ANumberStandsUnderTheBarThatHoldsIt) {
  const Drawing drawing = draw(Chart{.bars = {0, 0, 1, 0}, .first_x = 75, .x_step = 10}, english);
  const Box bar = all<Rectangle>(drawing).at(0).box;  // 95 to 104
  const double slot = (label_of(drawing, "100").at.x - label_of(drawing, "90").at.x);
  EXPECT_NEAR(label_of(drawing, "100").at.x, centre(bar).x + slot * 0.05, 1e-9);
}

TEST(Chart, HugeCountsAreGivenInMillions) {
  EXPECT_THAT(texts_of(draw(samples::histogram({5e9, 0, 0, 0, 0, 0}), english)),
              IsSupersetOf({"Times (millions)", "5,000"}));
}

}  // namespace
}  // namespace recreo
