#include "games/sampling/plan.hpp"

#include "reference/study_checks.hpp"

namespace recreo::sampling {
namespace {

using reference::refusal;
using testing::HasSubstr;

std::int64_t games_from(const std::string& typed) {
  return plan_from(Settings({{"games", typed}, {"seed", "1"}})).games;
}

TEST(Plan, GamesAreReadAsPeopleWriteThem) {
  for (const char* typed : {"2500000", "2.5e6", "25E+5", " 2,500,000 ", "2 500 000", "2_500_000"}) {
    EXPECT_EQ(games_from(typed), 2'500'000) << typed;
  }
  EXPECT_EQ(games_from("1e12"), 1'000'000'000'000);
  EXPECT_EQ(plan_from({}).games, 1'000'000);
}

TEST(Plan, OtherGamesAreRefusedWithTheLimit) {
  for (const char* typed : {"", "0", "-5", "1.5", "1.25e1", "1e-3", "1e13", "1e999", "1000000000001", "1,5",
                            "e", "nan", "inf", "0x10", "1.000", "1,0000"}) {
    EXPECT_THAT(refusal([&] { games_from(typed); }), HasSubstr("1,000,000,000,000")) << typed;
  }
}

TEST(Plan, ALongRunIsToldHowManyGamesFit) {
  EXPECT_NO_THROW(check_length({1, 100'000'000'000}, 1000, verbatim("kicks")));
  EXPECT_THAT(refusal([] {
                check_length({1, 100'000'000'001}, 1000, verbatim("kicks"));
              }),
              HasSubstr("100,000,000,000 games at most"));
}

}  // namespace
}  // namespace recreo::sampling
