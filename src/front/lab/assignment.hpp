// One exercise with this term's settings, and what it has made of each student's work so far.
#pragma once

#include "front/lab/interpreter.hpp"
#include "grade/classroom/gradebook.hpp"
#include "grade/classroom/worksheet.hpp"

namespace recreo::lab {

class Assignment {
 public:
  // Throws BadInput for a setting that is wrong.
  Assignment(const grade::Exercise& exercise, Settings settings, Work work);

  [[nodiscard]] const Settings& settings() const { return settings_; }
  [[nodiscard]] const grade::Rubric& rubric() const { return rubric_; }
  [[nodiscard]] const grade::Roll& roll() const { return roll_; }
  [[nodiscard]] const std::optional<grade::Worksheet>& worksheet() const { return worksheet_; }
  [[nodiscard]] const grade::Exam& exam() const { return *exam_; }
  [[nodiscard]] grade::WantedProgram wanted() const { return grade::wanted_by(exercise_, *exam_, settings_); }

  // Forgets the class before, with its worksheet. What the lab cannot run gets that as its obstacle.
  void enrol(grade::Roll roll);
  // Throws BadInput, and changes nothing, if the sheet is not this class's.
  void use(std::optional<grade::Worksheet> worksheet);

  // A student's programs are tried one at a time, and the best counts once none is waiting.
  [[nodiscard]] bool is_waiting(std::size_t student) const;
  [[nodiscard]] const grade::Submission& next_program(std::size_t student) const;
  void examine(std::size_t student, const Interpreter& interpreter);
  void give_up(std::size_t student, const Text& reason);

  // Whoever has not been examined has no mark.
  const grade::Gradebook& book();
  // Only that student's checks, with no ranking, which is quick.
  [[nodiscard]] grade::Gradebook page_of(std::size_t student) const;

 private:
  void record(std::size_t student, grade::Attempt attempt);
  // Past the programs that the lab cannot run, and after the last to the one that counts.
  void move_on(std::size_t student);

  const grade::Exercise& exercise_;
  Settings settings_;
  Work work_;
  std::unique_ptr<grade::Exam> exam_;
  grade::Rubric rubric_;
  grade::Roll roll_;
  std::optional<grade::Worksheet> worksheet_;
  std::vector<Text> worksheet_notes_;
  std::vector<grade::Attempt> attempts_;
  std::vector<std::vector<grade::Attempt>> tried_;
  std::optional<grade::Gradebook> book_;
};

}  // namespace recreo::lab
