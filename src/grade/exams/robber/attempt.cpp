#include "grade/exams/robber/attempt.hpp"

#include <fmt/core.h>

#include "games/cops/words.hpp"
#include "text/strings.hpp"

namespace recreo::grade::robber {

std::optional<cops::Direction> direction_in(const std::string& answer) {
  return cops::direction_typed(folded(answer), Language::english);
}

std::string Attempt::line_of(const Question& question) const {
  const cops::Position position = position_in(question);
  std::string line =
      fmt::format("{} {} {}", exam_.rules.board.rows(), exam_.rules.board.cols(), exam_.rules.cops);
  for (const cops::Cell cop : position.cops_in_play()) line += fmt::format(" {} {}", cop.row, cop.col);
  return line + fmt::format(" {} {}", position.robber.row, position.robber.col);
}

std::optional<Problem> Attempt::problem_in(const std::string& answer) const {
  if (direction_in(answer)) return std::nullopt;
  if (run.is_function) return Problem{answer.empty() ? Fault::no_value : Fault::bad_value, answer};
  std::string_view rest = answer;
  if (folded(take_word(rest, " :")) != "error") return Problem{Fault::unreadable, answer};
  return Problem{Fault::error_answer, std::string(trimmed(rest))};
}

void Attempt::judge(const Event& reply) {
  const auto* answer = std::get_if<std::string>(&reply);
  tally.add(exam_, position_, answer != nullptr ? direction_in(*answer) : std::nullopt);
}

}  // namespace recreo::grade::robber
