#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "games/cops/notation.hpp"
#include "grade/exams/robber/attempt.hpp"
#include "grade/languages/events.hpp"

namespace recreo::grade {
namespace {

constexpr bool of_adapter = true;

// "n", "exception:3:words" or "pending".
std::string first_answer(std::string_view output, bool from_adapter = false) {
  const robber::Exam exam{{{3, 3}}};
  robber::Attempt attempt(exam);
  attempt.run.is_function = from_adapter;
  const std::optional<Event> event = take_event(output, from_adapter);
  if (!event) return "pending";
  const auto* answer = std::get_if<std::string>(&*event);
  const std::optional<Problem> problem =
      answer != nullptr ? attempt.problem_in(*answer) : std::get<Problem>(*event);
  if (!problem) return cops::code_of(robber::direction_in(*answer).value());
  return std::string(name_of(problem->fault)) + ':' + std::to_string(problem->line) + ':' + problem->words;
}

TEST(Answers, NameDirectionsAsPeopleWriteThem) {
  for (const char* west : {"o\n", "w\n", "W\r\n", "  O \n", "Oeste\n", "WEST\n", "\xEF\xBB\xBFo\n"}) {
    EXPECT_EQ(first_answer(west), "o") << west;
  }
  EXPECT_EQ(first_answer("s\nn\n"), "s");
}

TEST(Answers, MayBeAnErrorWithAReason) {
  EXPECT_EQ(first_answer("error\n"), "error_answer:0:");
  EXPECT_EQ(first_answer("Error: no way out\n"), "error_answer:0:no way out");
  EXPECT_EQ(first_answer("errors\n"), "no_direction:0:errors");
}

TEST(Answers, AreNotGuessedFromOtherLines) {
  for (const std::string line : {"", "ns", "n s", "3", "d = n", "value 0 n"}) {
    EXPECT_EQ(first_answer(line + '\n'), "no_direction:0:" + line);
  }
}

TEST(Answers, WaitForTheNewlineUpToALimit) {
  EXPECT_EQ(first_answer("n"), "pending");
  EXPECT_EQ(first_answer(std::string(longest_answer, 'n')), "pending");
  EXPECT_TRUE(first_answer(std::string(longest_answer + 1, 'n')).starts_with("endless_line"));
}

TEST(Answers, FromAnAdapterCarryFaultsAndLines) {
  EXPECT_EQ(first_answer("value 0 Norte\n", of_adapter), "n");
  EXPECT_EQ(first_answer("value 0 \n", of_adapter), "no_value:0:");
  EXPECT_EQ(first_answer("value 0 [1 2]\n", of_adapter), "bad_value:0:[1 2]");
  EXPECT_EQ(first_answer("exception 12 x: out of bound\n", of_adapter), "exception:12:x: out of bound");
  EXPECT_EQ(first_answer("budget 0\n", of_adapter), "no_direction:0:budget 0");
}

RC_GTEST_PROP(Answers, TakeExactlyOneLineOfAnyBytes,
              (std::string line, const std::string& rest, bool adapter)) {
  std::erase(line, '\n');
  const std::string bytes = line + '\n' + rest;
  std::string_view output = bytes;
  RC_ASSERT(take_event(output, adapter).has_value());
  RC_ASSERT(std::string(output) == rest);
}

}  // namespace
}  // namespace recreo::grade
