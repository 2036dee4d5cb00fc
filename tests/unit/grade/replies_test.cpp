#include <gtest/gtest.h>

#include "games/cops/notation.hpp"
#include "grade/exercises/robber/sitting.hpp"
#include "grade/languages/adapter.hpp"

namespace recreo::grade {
namespace {

constexpr bool of_adapter = true;

// "n" or "exception:3:words".
std::string first_answer(const std::string& line, bool from_adapter = false) {
  const Reply event = from_adapter ? scripts_event(line) : line;
  const auto* answer = std::get_if<std::string>(&event);
  const std::optional<Problem> problem =
      answer != nullptr ? robber::problem_in(*answer, from_adapter) : std::get<Problem>(event);
  if (!problem) return cops::code_of(robber::direction_in(*answer).value());
  return std::string(name_of(problem->fault)) + ':' + std::to_string(problem->line) + ':' + problem->words;
}

TEST(Answers, NameDirectionsAsPeopleWriteThem) {
  for (const char* west : {"o", "w", "W\r", "  O ", "Oeste", "WEST", "\xEF\xBB\xBFo"}) {
    EXPECT_EQ(first_answer(west), "o") << west;
  }
}

TEST(Answers, MayBeAnErrorWithAReason) {
  EXPECT_EQ(first_answer("error"), "error_answer:0:");
  EXPECT_EQ(first_answer("Error: no way out"), "error_answer:0:no way out");
  EXPECT_EQ(first_answer("errors"), "no_direction:0:errors");
}

TEST(Answers, AreNotGuessedFromOtherLines) {
  for (const std::string line : {"", "ns", "n s", "3", "d = n", "value 0 n"}) {
    EXPECT_EQ(first_answer(line), "no_direction:0:" + line);
  }
}

TEST(Answers, FromAnAdapterCarryFaultsAndLines) {
  EXPECT_EQ(first_answer("value 0 Norte", of_adapter), "n");
  EXPECT_EQ(first_answer("value 0 ", of_adapter), "no_value:0:");
  EXPECT_EQ(first_answer("value 0 [1 2]", of_adapter), "bad_value:0:[1 2]");
  EXPECT_EQ(first_answer("exception 12 x: out of bound", of_adapter), "exception:12:x: out of bound");
  EXPECT_EQ(first_answer("budget 0", of_adapter), "no_direction:0:budget 0");
}

}  // namespace
}  // namespace recreo::grade
