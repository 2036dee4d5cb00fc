// Robbers with one mistake each, and the check that it should fail.
#include <gmock/gmock.h>

#include "games/cops/notation.hpp"
#include "games/cops/robbers/robbers.hpp"
#include "grade/exercises/robber/result.hpp"
#include "robber_exams.hpp"

namespace recreo::grade::robber {
namespace {

using Response = std::variant<std::string, Ending>;
using Strategy = std::function<Response(int rows, int cols, cops::Position position)>;

// A function that needs no process, and takes so long for each answer.
class Scripted final : public Connection {
 public:
  Scripted(Strategy strategy, Seconds each) : strategy_(std::move(strategy)), each_(each) {
    adapter = {.signature = "def ladron():", .written = line_of_numbers};
  }

  [[nodiscard]] bool is_running() const override { return true; }
  void start(Seconds /*patience*/, Listener& /*listener*/) override {}
  void send(const Order& order, Listener& listener) override {
    const auto cell = [](const std::vector<int>& pair) { return cops::Cell{pair[0], pair[1]}; };
    const Arguments& given = order.arguments;
    const auto& pairs = std::get<2>(given[2]);
    const Response response = strategy_(
        std::get<int>(given[0]), std::get<int>(given[1]),
        {{cell(pairs[0]), pairs.size() == 2 ? cell(pairs[1]) : cops::Cell{}}, cell(std::get<1>(given[3]))});
    used_ += each_;
    if (const auto* const ending = std::get_if<Ending>(&response)) return listener.end(*ending);
    listener.trace().events.emplace_back(Returned{std::get<std::string>(response)});
    listener.end({});
  }
  [[nodiscard]] Seconds time_used() const override { return used_; }
  Usage stop(Listener* /*listener*/) override { return {std::exchange(used_, {})}; }
  [[nodiscard]] Text how_to_allow_more_time() const override { return {}; }

 private:
  Strategy strategy_;
  Seconds each_;
  Seconds used_{};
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

Response flees(int rows, int cols, const cops::Position& position) {
  return flee({1, 1}, {rows, cols}, position);
}

RobberExam usual_exam(Seed seed, std::int64_t questions) {
  static const RobberExam solved = exam_on({{6, 6}});
  RobberExam exam(Settings({{"sample", std::to_string(questions)}, {"cops", "2"}}), seed);
  exam.oracle = solved.oracle;
  return exam;
}

Quiz examine(const RobberExam& exam, const Strategy& strategy, Seconds each = {},
             const StepLimit& limit = {}) {
  const Host host = [&](const Submission&, const Task&) {
    return std::make_unique<Scripted>(strategy, each);
  };
  Runner robber({}, exam.task(), host);
  return take_quiz(exam, robber, limit, {});
}

Quiz attempt_by(const Strategy& strategy, Seed seed = 1, std::int64_t questions = 300) {
  return examine(usual_exam(seed, questions), strategy);
}

// "legal: its mistake;" for each check that fails, and "safe?" for each that is unknown.
std::string faults_of(const Quiz& attempt) {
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
         return at.cops_in_play().size() == 2 ? flees(rows, cols, at)
                                              : Ending{Ending::Cause::crashed, {"", 3}};
       },
       "one_cop: It fails when there is one cop;"}};
  for (const auto& [strategy, faults] : cases) {
    for (const Seed seed : {1, 2, 3}) EXPECT_EQ(faults_of(attempt_by(strategy, seed)), faults) << seed;
    EXPECT_EQ(faults_of(attempt_by(strategy, 4, 10)), faults) << "with a small sample";
  }
}

TEST(RobberChecks, SkillGoesFromRandomToPerfectPlay) {
  const RobberExam exam = usual_exam(1, 1000);
  const auto attempt_at = [&](cops::Level level) {
    return attempt_by(
        [&, turn = 0](int rows, int cols, const cops::Position& position) mutable -> Response {
          const cops::Rules rules{{rows, cols}, static_cast<int>(position.cops_in_play().size())};
          if (rows != 6 || rules.cops != 2) return flees(rows, cols, position);
          return cops::code_of(
              cops::robber_move(level, rules, exam.oracle, {position, cops::Mover::robber, turn++}, 7));
        },
        1, exam.questions);
  };
  const Quiz perfect = attempt_at(cops::Level::perfect);
  const Quiz greedy = attempt_at(cops::Level::greedy);
  const Quiz random = attempt_at(cops::Level::random);
  EXPECT_EQ(faults_of(perfect), "");
  EXPECT_DOUBLE_EQ(perfect.checks.back().share, 1);
  EXPECT_NEAR(greedy.checks.back().share,
              (*greedy.tally.score() - *random.tally.score()) / (1 - *random.tally.score()), 0.03);
  EXPECT_EQ(faults_of(random),
            "safe: It steps next to a cop needlessly;skill: It does not clearly beat a random robber;");
}

TEST(RobberChecks, TooFewAnswersProveNothing) {
  const RobberExam exam = usual_exam(1, 300);
  const Quiz attempt = examine(exam, flees, Seconds(20));
  EXPECT_EQ(attempt.tally.asked, 3);
  EXPECT_FALSE(attempt.can_be_scored());
  EXPECT_EQ(faults_of(attempt), "legal?any_board?one_cop?safe?skill?");
}

TEST(RobberChecks, TheCheckersOwnLimitFailsNothing) {
  const Quiz attempt = examine(usual_exam(1, 1), flees, {}, {.most = 0});
  EXPECT_EQ(faults_of(attempt), "legal?any_board?one_cop?safe?skill?");
  EXPECT_EQ(attempt.run.status(), Status::unknown);
  EXPECT_THROW(examine(usual_exam(1, 10'000), flees, {}, {[] { return false; }}), Interrupted);
}

TEST(RobberChecks, AFunctionThatAlwaysFailsIsNotAskedForLong) {
  const Quiz attempt = attempt_by([](int, int, auto) { return Ending{Ending::Cause::crashed}; });
  EXPECT_EQ(attempt.tally.asked, 50);
  EXPECT_EQ(attempt.checks.front().outcome, Outcome::fail);
}

TEST(RobberChecks, ADoubtFailsNothingWhateverCameBefore) {
  const Quiz attempt = attempt_by([calls = 0](int, int, auto) mutable -> Response {
    return ++calls < 250 ? Response("n") : Ending{Ending::Cause::unsupported};
  });
  EXPECT_FALSE(attempt.can_be_scored());
  EXPECT_EQ(faults_of(attempt), "legal?any_board?one_cop?safe?skill?");
}

}  // namespace
}  // namespace recreo::grade::robber
