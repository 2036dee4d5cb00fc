// An exercise with a class's settings. It says which program is to be run next, and what the runs come to.
#pragma once

#include "grade/classroom/candidates.hpp"
#include "grade/classroom/gradebook.hpp"
#include "grade/classroom/record.hpp"

namespace recreo::grade {

class Grader {
 public:
  // Throws BadInput for a setting that is wrong.
  Grader(const Exercise& exercise, const Settings& settings, std::vector<SubmittedFile> given = {});

  [[nodiscard]] Exam& exam() const { return *exam_; }

  // Null once the student has a result.
  [[nodiscard]] const Submission* next_program(const Entry& entry) const;
  // The one whose checks the result has, as it was run.
  [[nodiscard]] const Submission& counted_program(const Entry& entry) const;
  // With the teacher's files.
  [[nodiscard]] Submission to_run(Submission program) const;
  [[nodiscard]] Run run_of(const Submission& program, Attempt attempt) const;
  // As a run has them.
  [[nodiscard]] const std::string& options() const { return options_; }
  [[nodiscard]] bool has_rules_of(const Record& record) const;

  [[nodiscard]] Result result_of(const Entry& entry) const;
  [[nodiscard]] std::vector<Result> results_of(const Record& record) const;
  // The exam must be prepared.
  [[nodiscard]] Gradebook gradebook_of(const Record& record, const Work& work) const;

  Rubric rubric;
  WantedProgram wanted;
  // For a host that cannot run every program: why not, or nothing. Such a program is passed over.
  std::function<Text(const Submission&)> why_not_here = [](const Submission& /*program*/) { return Text{}; };

 private:
  Grader(const Exercise& exercise, const Settings& settings, std::vector<SubmittedFile> given,
         std::unique_ptr<Exam> exam);

  [[nodiscard]] std::optional<Attempt> attempt_at(const Entry& entry, const Submission& program) const;
  // For the student's own programs, as far as they have been tried.
  [[nodiscard]] std::vector<Attempt> attempts_of(const Entry& entry) const;

  const Exercise* exercise_;
  std::unique_ptr<Exam> exam_;
  std::vector<SubmittedFile> given_;
  std::string rules_;
  std::string options_;
};

}  // namespace recreo::grade
