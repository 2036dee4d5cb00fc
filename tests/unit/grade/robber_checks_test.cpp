// Robbers with one mistake each, and the check that it should fail.
#include <gmock/gmock.h>

#include "games/cops/notation.hpp"
#include "games/cops/robbers/robbers.hpp"
#include "games/cops/solver/table.hpp"
#include "grade/exercises/robber/examination.hpp"
#include "grade/exercises/robber/positions.hpp"

namespace recreo::grade::robber {
namespace {

using Strategy = std::function<Reply(int rows, int cols, cops::Position position)>;

class Scripted final : public Respondent {
 public:
  explicit Scripted(Strategy strategy, Seconds each = {}) : strategy_(std::move(strategy)), each_(each) {}

  Reply answer(const Question& question) override {
    ++answered_;
    return strategy_(std::get<int>(question[0]), std::get<int>(question[1]), position_in(question));
  }
  [[nodiscard]] Seconds time_used() const override { return each_ * answered_; }
  grade::Run finish() override { return {true, std::exchange(answered_, 0)}; }
  [[nodiscard]] std::string_view source() const override { return {}; }

 private:
  Strategy strategy_;
  Seconds each_;
  std::int64_t answered_ = 0;
};

// The step that ends farthest from the nearest cop, among the cells from `first` to `last`.
std::string flee(cops::Cell first, cops::Cell last, const cops::Position& position,
                 std::string_view letters = "nseo") {
  int farthest = 0;
  std::string letter = "n";
  for (std::size_t way = 0; way < cops::compass.size(); ++way) {
    const cops::Cell cell = cops::moved(position.robber, cops::compass[way]);
    int distance = 99;
    for (const cops::Cell cop : position.cops_in_play())
      distance = std::min(distance, cops::manhattan(cop, cell));
    if (cell.row < first.row || cell.col < first.col || cell.row > last.row || cell.col > last.col) continue;
    if (distance > farthest) letter = letters[way];
    farthest = std::max(farthest, distance);
  }
  return letter;
}

Reply flees(int rows, int cols, const cops::Position& position) {
  return flee({1, 1}, {rows, cols}, position);
}

Exam usual_exam(Seed seed, std::int64_t questions) {
  static const cops::Rules rules{{6, 6}};
  static const cops::Oracle oracle = cops::solve(rules);
  return {rules, oracle, {function, seed, questions}};
}

Attempt attempt_by(const Strategy& strategy, Seed seed = 1, std::int64_t questions = 300) {
  Scripted robber(strategy);
  return examine(usual_exam(seed, questions), robber);
}

// "legal: its mistake;" for each check that fails, and "safe?" for each that is unknown.
std::string faults_of(const Attempt& attempt) {
  std::string text;
  for (const Check& check : attempt.checks) {
    if (check.outcome == Outcome::fail) text += check.name + ": " + check.mistake.key() + ';';
    if (check.outcome == Outcome::unknown) text += check.name + '?';
  }
  return text;
}

TEST(RobberChecks, OneMistakeFailsOneCheckAndIsNamed) {
  const auto lettered = [](std::string_view letters) {
    return [=](int rows, int cols, auto position) { return flee({1, 1}, {rows, cols}, position, letters); };
  };
  const std::vector<std::pair<Strategy, std::string>> cases{
      {flees, ""},
      {lettered("sneo"), "legal: North and south are swapped;"},
      {lettered("nsoe"), "legal: East and west are swapped;"},
      {lettered("oesn"), "legal: Rows and columns are swapped;"},
      {[](int rows, int cols, auto at) {
         return flee({1, 1}, {cols, rows}, at, "oesn");
       },
       "legal: Rows and columns are swapped;"},
      {[](int, int, auto at) {
         return flee({0, 0}, {99, 99}, at);
       },
       "legal: There is no test for the edge;"},
      {[](int, int, auto at) {
         return flee({1, 1}, {99, 99}, at);
       },
       "legal: There is no test for the edge;"},
      {[](int rows, int cols, auto at) {
         return flee({0, 0}, {rows - 1, cols - 1}, at);
       },
       "legal: Rows and columns are counted from 0;"},
      {[](int rows, int cols, cops::Position at) {
         return flees(rows, cols, {{at.cops[0]}, at.robber});
       },
       "legal: Cop 2 is ignored;"},
      {[](int rows, int cols, auto at) {
         return flee({1, 1}, {cols, rows}, at);
       },
       "any_board: M and N are swapped;"},
      {[](int, int, auto at) {
         return flee({1, 1}, {6, 6}, at);
       },
       "any_board: The size of the board is fixed;"},
      {[](int rows, int, auto at) {
         return flee({1, 1}, {rows, rows}, at);
       },
       "any_board: The board is taken to be square;"},
      {[](int rows, int cols, cops::Position at) {
         return at.cops_in_play().size() == 2 ? flees(rows, cols, at) : Problem{Fault::exception, "index", 3};
       },
       "one_cop: It fails when there is one cop;"}};
  for (const auto& [strategy, faults] : cases) {
    for (const Seed seed : {1, 2, 3}) EXPECT_EQ(faults_of(attempt_by(strategy, seed)), faults) << seed;
    EXPECT_EQ(faults_of(attempt_by(strategy, 4, 10)), faults) << "with a small sample";
  }
}

TEST(RobberChecks, SkillGoesFromRandomToPerfectPlay) {
  const Exam exam = usual_exam(1, 1000);
  const auto attempt_at = [&](cops::Level level) {
    return attempt_by(
        [&, turn = 0](int rows, int cols, const cops::Position& position) mutable -> Reply {
          const cops::Rules rules{{rows, cols}, static_cast<int>(position.cops_in_play().size())};
          if (rows != 6 || rules.cops != 2) return flees(rows, cols, position);
          return cops::code_of(
              cops::robber_move(level, rules, exam.oracle, {position, cops::Mover::robber, turn++}, 7));
        },
        1, exam.terms.questions);
  };
  const Attempt perfect = attempt_at(cops::Level::perfect);
  const Attempt greedy = attempt_at(cops::Level::greedy);
  const Attempt random = attempt_at(cops::Level::random);
  EXPECT_EQ(faults_of(perfect), "");
  EXPECT_DOUBLE_EQ(perfect.checks.back().share, 1);
  EXPECT_NEAR(greedy.checks.back().share,
              (*greedy.tally.score() - *random.tally.score()) / (1 - *random.tally.score()), 0.03);
  EXPECT_EQ(faults_of(random),
            "safe: It steps next to a cop needlessly;skill: It does not clearly beat a random robber;");
}

TEST(RobberChecks, TooFewAnswersProveNothing) {
  Scripted sleeper(flees, Seconds(20));
  const Exam exam = usual_exam(1, 300);
  const Attempt attempt = examine(exam, sleeper);
  EXPECT_EQ(attempt.tally.asked, 3);
  EXPECT_FALSE(attempt.can_be_scored(exam));
  EXPECT_EQ(faults_of(attempt), "legal?any_board?one_cop?safe?skill?");
}

TEST(RobberChecks, TheCheckersOwnLimitFailsNothing) {
  Scripted robber(flees);
  const Attempt attempt = examine(usual_exam(1, 1), robber, {}, {.most = 0});
  EXPECT_EQ(faults_of(attempt), "legal?any_board?one_cop?safe?skill?");
  EXPECT_EQ(attempt.run.status(), Status::unknown);
  EXPECT_THROW(examine(usual_exam(1, 10'000), robber, {}, {[] { return false; }}), Interrupted);
}

TEST(RobberChecks, AFunctionThatAlwaysFailsIsNotAskedForLong) {
  const Attempt attempt = attempt_by([](int, int, auto) { return Problem{Fault::exception}; });
  EXPECT_EQ(attempt.tally.asked, 50);
  EXPECT_EQ(attempt.checks.front().outcome, Outcome::fail);
}

TEST(RobberChecks, ADoubtFailsNothingWhateverCameBefore) {
  const Attempt attempt = attempt_by([calls = 0](int, int, auto) mutable -> Reply {
    return ++calls < 250 ? Reply("n") : Problem{Fault::unsupported};
  });
  EXPECT_FALSE(attempt.can_be_scored(usual_exam(1, 300)));
  EXPECT_EQ(faults_of(attempt), "legal?any_board?one_cop?safe?skill?");
}

}  // namespace
}  // namespace recreo::grade::robber
