// The robber's exam: a function, or a program, chooses the robber's move in many positions.
#pragma once

#include "games/cops/perfect.hpp"
#include "grade/exercises/exercise.hpp"

namespace recreo::grade::robber {

inline const Function function{{"ladron", "ladrón", "robber"}, {"M", "N", "policias", "pos"}};

struct Baselines;

class RobberExam final : public Exam {
 public:
  RobberExam(const Settings& settings, Seed seed);

  [[nodiscard]] Text title() const override;
  [[nodiscard]] std::vector<Criterion> criteria() const override;
  [[nodiscard]] const Task& task() const override { return task_; }
  [[nodiscard]] Attempt not_started(const Text& obstacle) const override;
  // Solves the board.
  void prepare(const Work& work) override;
  [[nodiscard]] Statement statement(const Work& work) const override;
  // The step limit grows with the number of questions.
  [[nodiscard]] Attempt examine(const Submission& submission, const Host& host, const StepLimit& limit,
                                const Progress& progress) const override;
  // Also scores the built-in robbers on the same positions, for comparison.
  [[nodiscard]] Overview overview(std::int64_t answers, const Work& work) const override;
  // On the first so many positions. Each is worked out once.
  [[nodiscard]] const Baselines& baselines(std::int64_t answers, const Work& work) const;

  cops::Rules rules;
  cops::Oracle oracle{};
  std::int64_t questions = 0;  // how many positions it asks

 private:
  Settings settings_;
  Task task_;
  struct KnownBaselines;
  std::shared_ptr<KnownBaselines> baselines_;
};

Exercise exercise();

}  // namespace recreo::grade::robber
