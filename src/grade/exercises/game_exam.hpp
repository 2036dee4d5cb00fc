// What the exams of a program that plays whole games have in common.
#pragma once

#include "grade/comparing/checklist.hpp"
#include "grade/exercises/exercise.hpp"

namespace recreo::grade {

class GameExam : public Exam {
 public:
  GameExam(Exercise exercise, const Settings& settings, Seed seed, bool needs_true_odds = false)
      : exercise_(std::move(exercise)),
        settings_(settings),
        task_{.seed = seed, .allowance = Allowance(settings), .needs_true_odds = needs_true_odds} {}

  [[nodiscard]] Text title() const override { return exercise_.title; }
  [[nodiscard]] const Task& task() const final { return task_; }
  [[nodiscard]] Attempt examine(const Submission& submission, const Host& host, const StepLimit& limit,
                                const Progress& progress) const final;
  [[nodiscard]] Overview overview(std::int64_t answers, const Work& work) const final;

  // At the limit, the checks that are not yet settled are unknown.
  [[nodiscard]] Attempt attempt_of(Student& student, const StepLimit& limit = {}) const;

 protected:
  // Plays games, and judges them. If it throws, `checklist` has the checks that were settled by then.
  [[nodiscard]] virtual std::vector<Check> check(Student& student, Checklist& checklist) const = 0;

  // The check that the game goes on as it should, turn after turn.
  [[nodiscard]] virtual std::string_view basic_check() const = 0;

  [[nodiscard]] const Settings& settings() const { return settings_; }
  [[nodiscard]] Seed seed() const { return task_.seed; }

 private:
  Exercise exercise_;
  Settings settings_;
  Task task_;
};

}  // namespace recreo::grade
