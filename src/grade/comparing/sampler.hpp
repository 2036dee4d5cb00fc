// Keeps one of the games that an exam plays, to show a teacher the program at work.
#pragma once

#include "grade/running/student.hpp"
#include "scene/report.hpp"

namespace recreo::grade {

// The beginning and the end of what a person sees of a game.
Report excerpt_of(const Trace& trace);

class Sampler final : public Student {
 public:
  explicit Sampler(Student& student) : student_(student) {}

  [[nodiscard]] std::vector<std::string> parameters() const override { return student_.parameters(); }
  [[nodiscard]] Pace pace() const override { return student_.pace(); }
  Trace play(const std::vector<int>& arguments, Examiner& examiner) override;

  // The game most like one that a person would play, without its middle if it is long.
  [[nodiscard]] const Report& sample() const { return sample_; }

 private:
  Student& student_;
  std::pair<int, int> merit_{-1, 0};
  Report sample_;
};

}  // namespace recreo::grade
