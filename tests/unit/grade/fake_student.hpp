// Has an exam check a program that is a C++ function, with no process.
#pragma once

#include <gmock/gmock.h>

#include <algorithm>
#include <map>

#include "grade/exercises/game_exam.hpp"
#include "reference/fake_computer.hpp"

namespace recreo::grade::fake {

inline std::vector<Check> run_exam(const std::string& exercise, const Program& program) {
  const auto exam = exercise_named(exercise).set({}, 1);
  exam->prepare({});
  FakeStudent student(program);
  return dynamic_cast<const GameExam&>(*exam).attempt_of(student).checks;
}

// The messages of some checks by their names, so that a test that fails shows why.
using Messages = std::map<std::string, std::string>;

inline Messages with_outcome(Outcome outcome, const std::vector<Check>& checks) {
  Messages messages;
  for (const Check& check : checks) {
    if (check.outcome == outcome) messages[check.name] = check.message.key();
  }
  return messages;
}

inline void expect_all_pass(const std::vector<Check>& checks) {
  EXPECT_FALSE(checks.empty());
  EXPECT_EQ(with_outcome(Outcome::fail, checks), Messages{});
  EXPECT_EQ(with_outcome(Outcome::unknown, checks), Messages{});
}

// One mistake that a program can be told to make, and the only check that should then fail.
struct Mistake {
  std::string name;
  std::string check;
  bool has_line = false;  // as a crash or an endless loop has

  friend void PrintTo(const Mistake& mistake, std::ostream* out) { *out << mistake.name; }
};

inline void expect_only(const Mistake& mistake, const std::vector<Check>& checks) {
  ASSERT_THAT(with_outcome(Outcome::fail, checks), testing::ElementsAre(testing::Key(mistake.check)))
      << "Unknown: " << testing::PrintToString(with_outcome(Outcome::unknown, checks));
  if (!mistake.has_line) return;
  const Check& check = *std::ranges::find(checks, mistake.check, &Check::name);
  EXPECT_EQ(check.site.file, "program.m");
  EXPECT_EQ(check.site.line, Computer::line_to_blame);
}

}  // namespace recreo::grade::fake
