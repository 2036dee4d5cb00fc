#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "games/penalties/art.hpp"
#include "samples.hpp"
#include "scene/geometry.hpp"
#include "shapes.hpp"

namespace recreo {
namespace {

using samples::english;
using testing::Contains;
using testing::IsEmpty;
using testing::Not;

TEST(Race, BoardsOfEverySizeAreTidyWithSixTokensTogether) {
  for (const int squares : {2, 3, 7, 64, 101, 200, 450, 999, 2500}) {
    for (const int start : {0, squares - 1}) {
      const Drawing drawing = samples::race(
          {{"squares", std::to_string(squares)}, {"start", std::to_string(start)}, {"players", "6"}}, 0);
      EXPECT_THAT(faults_of(drawing), IsEmpty()) << squares << " squares, on " << start;
    }
  }
}

TEST(Race, TheDieHasAsManyPipsAsWereThrown) {
  for (std::size_t face = 1; face <= 6; ++face) {
    const Drawing drawing = samples::race({{"dice", std::to_string(face)}}, 1);
    EXPECT_EQ(all<Ellipse>({.sprites = {drawing.sprites.back()}}).size(), face);
  }
}

TEST(Race, AClickThrowsUntilSomeoneWins) {
  EXPECT_EQ(samples::race({}, 1).targets.at(0).answer, "throw");
  EXPECT_THAT(samples::race({}, 999).targets, IsEmpty());
}

TEST(Race, ATokenWalksToALadderAndClimbsIt) {
  const Drawing drawing =
      samples::race({{"squares", "100"}, {"jumps", "4:77"}, {"start", "2"}, {"dice", "2"}}, 1);
  const Sprite& token = drawing.sprites.at(0);
  const Point rest = std::get<Label>(token.shapes.back()).at;
  const double tile = label_of(drawing, "3").at.x - label_of(drawing, "2").at.x;
  const auto is_on = [&](const std::string& square, Point offset) {
    const Point corner = label_of(drawing, square).at;
    return contains({corner.x, corner.y, 0.8 * tile, 0.8 * tile}, rest + offset);
  };
  EXPECT_TRUE(is_on("2", token.route.front()));
  EXPECT_TRUE(std::any_of(token.route.begin(), token.route.end(), [&](Point at) { return is_on("4", at); }));
  EXPECT_TRUE(is_on("77", token.route.back()));
  EXPECT_THAT(texts_of(drawing), Not(Contains("↑77")));
}

TEST(Race, SquaresTooSmallToNumberAreNumberedInTheMargin) {
  EXPECT_THAT(texts_of(samples::race({{"squares", "10000"}}, 0)),
              testing::IsSupersetOf({"1", "5001", "9001"}));
}

std::string zone_at(const Drawing& drawing, Point point) {
  for (const Target& target : drawing.targets) {
    if (contains(target.box, point)) return target.answer;
  }
  return "none";
}

TEST(Goal, ZonesAreNumberedAsTheKickerSeesThem) {
  const Drawing drawing = samples::goal({}, 5, true);
  const Point two = label_of(drawing, "2").at;
  const Point five = label_of(drawing, "5").at;
  const Point across{drawing.targets.at(0).box.width, 0};
  EXPECT_LT(two.y, five.y);
  EXPECT_EQ(zone_at(drawing, two - across) + zone_at(drawing, two) + zone_at(drawing, two + across), "321");
  EXPECT_EQ(zone_at(drawing, five - across) + zone_at(drawing, five) + zone_at(drawing, five + across),
            "456");
  EXPECT_THAT(samples::goal({}, 5, false).targets, IsEmpty());
}

TEST(Goal, TheBallAndTheGlovesEndInTheirZones) {
  for (int shot = 1; shot <= penalties::zones; ++shot) {
    for (int dive = 1; dive <= penalties::zones; ++dive) {
      const Drawing drawing = samples::goal({{shot, dive}}, 5, true);
      const Point glove = std::get<Ellipse>(drawing.sprites.at(0).shapes.back()).centre;
      const Point ball = std::get<Ellipse>(drawing.sprites.at(1).shapes.front()).centre;
      EXPECT_EQ(zone_at(drawing, glove), std::to_string(dive));
      EXPECT_EQ(zone_at(drawing, ball), std::to_string(shot));
      EXPECT_THAT(texts_of(drawing), Contains(shot == dive ? "SAVED!" : "GOAL!"));
    }
  }
}

}  // namespace
}  // namespace recreo
