#include "system/files.hpp"

#include <gmock/gmock.h>

namespace recreo {
namespace {

using testing::ElementsAre;

TEST(Files, AreNamedByWhatTellsThemApart) {
  EXPECT_THAT(short_names({"/class/Pérez, Ana.m"}), ElementsAre("Pérez, Ana.m"));
  EXPECT_THAT(short_names({"/c/ana/ladron.m", "/c/anabel/ladron.m"}),
              ElementsAre("ana/ladron.m", "anabel/ladron.m"));
  EXPECT_THAT(short_names({"/a/x.m", "/b.py"}), ElementsAre("a/x.m", "b.py"));
}

}  // namespace
}  // namespace recreo
