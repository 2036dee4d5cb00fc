#include "grade/classroom/class_settings.hpp"

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "games/snakes/boards.hpp"

namespace recreo::grade {
namespace {

Settings::Values snakes_rules(const Settings::Values& values) {
  return rules_in(exercise_named("snakes"), Settings(values));
}

TEST(ClassSettings, TheSameRulesAreSpelledInOneWay) {
  EXPECT_THAT(snakes_rules({{"board", "espol"},
                            {"seed", "1"},
                            {"players", "2"},
                            {"prizes", "46, 34,29,9,4"},
                            {"answers", "1"}}),
              testing::IsEmpty());
  // Naming the usual finish rules out the other fair reading.
  EXPECT_NE(snakes_rules({{"finish", "llegar"}}), snakes_rules({}));
}

TEST(ClassSettings, WhatIsStoredGivesTheSameBoard) {
  const Settings::Values choices{{"board", "classic"},  {"squares", "50"},    {"prizes", ""},
                                 {"setbacks", "17,43"}, {"jumps", "3:22"},    {"finish", "exact"},
                                 {"start", "0"},        {"six-again", ""},    {"step", "2"},
                                 {"chain", ""},         {"setback-step", "4"}};
  EXPECT_TRUE(rc::check([&] {
    Settings::Values given;
    for (const auto& choice : choices) {
      if (*rc::gen::arbitrary<bool>()) given.insert(choice);
    }
    const Settings::Values stored = snakes_rules(given);
    RC_ASSERT(snakes::board_values(snakes::board_from(Settings(stored))) ==
              snakes::board_values(snakes::board_from(Settings(given))));
    for (const Setting& key : {snakes::setting::finish, snakes::setting::start})
      RC_ASSERT(snakes::is_given(Settings(stored), key) == snakes::is_given(Settings(given), key));
    RC_ASSERT(snakes_rules(stored) == stored);
  }));
}

}  // namespace
}  // namespace recreo::grade
