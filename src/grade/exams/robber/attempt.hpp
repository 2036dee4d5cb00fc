#pragma once

#include "grade/exams/robber/positions.hpp"
#include "grade/exams/robber/tally.hpp"

namespace recreo::grade::robber {

std::optional<cops::Direction> direction_in(const std::string& answer);

class Attempt final : public grade::Attempt {
 public:
  explicit Attempt(const Exam& exam) : exam_(exam), deck_(exam.rules, exam.terms.seed) {}

  Question next_question() override { return question_of(exam_.rules, position_ = deck_.next()); }
  // "M N P r1 c1 [r2 c2] rr rc".
  [[nodiscard]] std::string line_of(const Question& question) const override;
  [[nodiscard]] std::optional<Problem> problem_in(const std::string& answer) const override;
  void judge(const Event& reply) override;
  void forget_answers() override { tally = {}; }

  Tally tally;

 private:
  const Exam& exam_;
  Deck deck_;
  cops::Position position_;
};

}  // namespace recreo::grade::robber
