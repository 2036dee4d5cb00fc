#include "grade/comparing/case_inputs.hpp"

#include <gmock/gmock.h>

#include "grade/classroom/case_json.hpp"

namespace recreo::grade {
namespace {

Submission source_of(std::string code) { return {{{"a.py", std::move(code)}}}; }

Draw draw_on(int line, int count, double quantile = 0) { return {{"a.py", line}, 1, count, false, quantile}; }

// A coin, and then a question and a die twice. It goes through JSON, as on its way to a worker.
Case coin_and_dice() {
  Case game = case_of({{draw_on(1, 2, 0.9), Prompt{{"a.py", 2}, "x"}, draw_on(3, 6, 0.1),
                        Prompt{{"a.py", 2}, "y"}, draw_on(3, 6, 0)}});
  game.quote_lines(source_of("coin\nask\ndie\n"));
  return case_in(case_json(game));
}

TEST(CaseInputs, FollowsLinesThatHaveMovedAndEndsWithTheCase) {
  const Case game = coin_and_dice();
  const Submission edited = source_of("new draw\n  die\nask\ncoin\n");
  CaseInputs inputs(game, edited);
  EXPECT_TRUE(inputs.quantile(draw_on(1, 6), {}));
  EXPECT_THAT(inputs.served(), testing::IsEmpty());
  EXPECT_EQ(inputs.quantile(draw_on(2, 6), {}), 0.1);
  EXPECT_EQ(inputs.answer({{"a.py", 3}}, {}), "x");
  EXPECT_EQ(inputs.quantile(draw_on(4, 2), {}), 0.9);
  EXPECT_EQ(inputs.quantile(draw_on(2, 6), {}), 0.0);
  EXPECT_EQ(inputs.quantile(draw_on(2, 6), {}), std::nullopt);
}

TEST(CaseInputs, GivesAnEditedLineWhatTheOneWithItsRangeHad) {
  const Case game = coin_and_dice();
  const Submission edited = source_of("other die\nother coin\nother question\n");
  CaseInputs inputs(game, edited);
  EXPECT_EQ(inputs.quantile(draw_on(1, 6), {}), 0.1);
  EXPECT_TRUE(inputs.served().at(0).is_as_before);
  EXPECT_EQ(inputs.quantile(draw_on(2, 3), {}), 0.9);
  EXPECT_FALSE(inputs.served().at(0).is_as_before);
  EXPECT_EQ(inputs.answer({{"a.py", 3}}, {}), "x");
}

TEST(CaseInputs, StopsANewLoopThatOnlyDraws) {
  const Case game = coin_and_dice();
  const Submission edited = source_of("loop\ncoin\nask\ndie\n");
  CaseInputs inputs(game, edited);
  int draws = 0;
  while (draws < 10'000 && inputs.quantile(draw_on(1, 6), {})) ++draws;
  EXPECT_LT(draws, 10'000);
}

TEST(CaseJson, KeepsEachKindOfArgument) {
  const Case call{.arguments = {0, std::vector{1, 2}, std::vector{std::vector{3, 4}}}};
  EXPECT_EQ(case_in(case_json(call)).arguments, call.arguments);
}

}  // namespace
}  // namespace recreo::grade
