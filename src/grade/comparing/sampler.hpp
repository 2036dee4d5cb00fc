// Keeps one of the games that an exam plays, to show a teacher the program at work.
#pragma once

#include "grade/comparing/case.hpp"
#include "grade/running/student.hpp"
#include "scene/report.hpp"

namespace recreo::grade {

class Sampler final : public Student {
 public:
  explicit Sampler(Student& student) : student_(student) {}

  [[nodiscard]] std::vector<std::string> parameters() const override { return student_.parameters(); }
  [[nodiscard]] Pace pace() const override { return student_.pace(); }
  Trace play(const std::vector<int>& arguments, Examiner& examiner) override;

  // The game most like one that a person would play, without its middle if it is long.
  [[nodiscard]] const Report& sample() const { return sample_; }
  [[nodiscard]] const Case& as_case() const { return case_; }

 private:
  Student& student_;
  std::pair<int, int> merit_{-1, 0};
  Report sample_;
  Case case_;
};

}  // namespace recreo::grade
