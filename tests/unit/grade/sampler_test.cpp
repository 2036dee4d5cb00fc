#include "grade/comparing/sampler.hpp"

#include <gmock/gmock.h>
#include "grade/comparing/excerpt.hpp"

namespace recreo::grade {
namespace {

using Cause = Ending::Cause;
using testing::ElementsAre;

class Replayer final : public Student, public Examiner {
 public:
  [[nodiscard]] std::vector<std::string> parameters() const override { return {}; }
  Trace play(const std::vector<int>& /*arguments*/, Examiner& /*examiner*/) override { return next; }
  std::optional<double> quantile(const Draw& /*draw*/, const Trace& /*so_far*/) override { return {}; }
  std::optional<std::string> answer(const Prompt& /*prompt*/, const Trace& /*so_far*/) override { return {}; }

  Trace next;
};

// With what was typed in brackets.
std::vector<std::string> sample_of(const std::vector<Trace>& games) {
  Replayer program;
  Sampler sampler(program);
  for (const Trace& game : games) {
    program.next = game;
    sampler.play({}, program);
  }
  std::vector<std::string> shown;
  for (const Block& block : sampler.sample()) {
    if (const auto* paragraph = std::get_if<Paragraph>(&block)) shown.push_back(paragraph->text.key());
    if (std::holds_alternative<Picture>(block)) shown.emplace_back("a picture");
    if (!std::holds_alternative<Listing>(block)) continue;
    for (const Listing::Line& line : std::get<Listing>(block).lines)
      shown.push_back(line.text.key() + (line.typed.empty() ? "" : '[' + line.typed.key() + ']'));
  }
  return shown;
}

TEST(Sampler, PrefersAWholeGameWithVariedDice) {
  const auto game = [](const char* name, double second_throw, Cause cause) {
    return Trace{{Draw{.quantile = 0.1}, Draw{.quantile = second_throw}, Printed{name}}, {cause}};
  };
  EXPECT_THAT(sample_of({game("cut", 0.9, Cause::stopped), game("dull", 0.1, Cause::finished),
                         game("varied", 0.9, Cause::finished), game("broken", 0.9, Cause::crashed)}),
              ElementsAre("varied"));
  EXPECT_THAT(sample_of({game("cut", 0.9, Cause::stopped), game("broken", 0.1, Cause::crashed)}),
              ElementsAre("broken", "Your program stops with an error."));
}

TEST(Sampler, ShowsAnswersAndFiguresWhereTheyCame) {
  EXPECT_THAT(
      sample_of(
          {{{Printed{"Hola\nZona: "}, Prompt{{}, "3"}, Matrix{{}, 1, 2, {0, NAN}}, Printed{"Gol"}}, {}}}),
      ElementsAre("Hola", "Zona: [3]", "a picture", "Gol"));
}

TEST(Sampler, KeepsOnlyBothEndsOfALongGame) {
  std::string text;
  for (int line = 1; line <= 10'000; ++line) text += std::to_string(line) + '\n';
  const std::vector<std::string> shown = sample_of({{{Printed{text}}, {}}});
  EXPECT_THAT(shown, testing::AllOf(testing::SizeIs(testing::Lt(100)), testing::Contains("Later on:")));
  EXPECT_EQ(shown.front() + ' ' + shown.back(), "1 10000");
}

}  // namespace
}  // namespace recreo::grade
