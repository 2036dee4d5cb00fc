#include "games/snakes/art.hpp"

#include <gmock/gmock.h>

#include "games/snakes/boards.hpp"
#include "games/snakes/picture.hpp"

namespace recreo::snakes {
namespace {

std::string short_labels(const Settings::Values& values) {
  const Rules rules(board_from(Settings(values)));
  std::string labels;
  for (const Shape& shape :
       draw_race(board_grid(rules), links_of(rules), {}, true, Language::english).shapes) {
    const auto* label = std::get_if<Label>(&shape);
    if (label != nullptr && (label->text.starts_with("+") || label->text.starts_with("−")))
      labels += label->text + " ";
  }
  return labels;
}

TEST(SnakesArt, PrizesSetbacksAndShortJumpsSayHowFarTheyGo) {
  EXPECT_EQ(short_labels({{"setback-step", "12"}}), "+3 +3 +3 +3 +3 −12 −12 −12 −12 −12 ");
  EXPECT_EQ(short_labels({{"board", "classic"}}), "−3 −4 ");
}

}  // namespace
}  // namespace recreo::snakes
