#include "front/lab/assignment.hpp"

#include "grade/classroom/best_program.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"

namespace recreo::lab {

Assignment::Assignment(const grade::Exercise& exercise, Settings settings, Work work)
    : exercise_(exercise),
      settings_(std::move(settings)),
      work_(std::move(work)),
      exam_(exercise.set(settings_, grade::exam_seed(settings_))),
      rubric_(exam_->criteria(), settings_) {
  exam_->prepare(work_);
}

void Assignment::enrol(grade::Roll roll) {
  use(std::nullopt);
  roll_ = std::move(roll);
  attempts_.assign(roll_.students.size(), {});
  tried_.assign(roll_.students.size(), {});
  for (std::size_t student = 0; student < attempts_.size(); ++student) {
    const Text& obstacle = roll_.students[student].obstacle;
    attempts_[student] = grade::not_started(
        obstacle.empty() ? say("It has not been checked yet.", "Todavía no se ha comprobado.") : obstacle,
        rubric_.criteria);
    if (obstacle.empty()) move_on(student);
  }
}

bool Assignment::is_waiting(std::size_t student) const {
  const grade::HandIn& work = roll_.students.at(student);
  return work.obstacle.empty() && grade::has_more_to_try(work, rubric_, tried_[student]);
}

const grade::Submission& Assignment::next_program(std::size_t student) const {
  return roll_.students.at(student).program(tried_[student].size());
}

void Assignment::use(std::optional<grade::Worksheet> worksheet) {
  grade::Rubric rubric(exam_->criteria(), settings_);
  worksheet_notes_ = worksheet ? worksheet->prepare(roll_, settings_, rubric) : std::vector<Text>{};
  rubric_ = std::move(rubric);
  worksheet_ = std::move(worksheet);
  book_.reset();
}

void Assignment::examine(std::size_t student, const Interpreter& interpreter) {
  double done = 0;
  const auto progress = [&](double share) { work_.progress(done = share); };
  // The page takes a silent worker for a program that has hung.
  const grade::StepLimit limit{[&] { return work_.progress(done); }};
  record(student, exam_->examine(next_program(student), lab_host(interpreter), limit, progress));
}

void Assignment::give_up(std::size_t student, const Text& reason) {
  record(student, grade::not_started(reason, rubric_.criteria));
}

void Assignment::record(std::size_t student, grade::Attempt attempt) {
  tried_.at(student).push_back(std::move(attempt));
  move_on(student);
}

void Assignment::move_on(std::size_t student) {
  book_.reset();
  grade::HandIn& work = roll_.students[student];
  std::vector<grade::Attempt>& tried = tried_[student];
  while (grade::has_more_to_try(work, rubric_, tried)) {
    const Text obstacle = why_not_here(next_program(student));
    if (obstacle.empty()) return;
    tried.push_back(grade::not_started(obstacle, rubric_.criteria));
  }
  attempts_[student] = grade::count_best(work, rubric_, tried);
  work.obstacle = why_not_here(work.submission);
}

const grade::Gradebook& Assignment::book() {
  if (book_) return *book_;
  return book_.emplace(grade::Gradebook{
      {roll_.students, roll_.notes + worksheet_notes_}, rubric_, exam_->verdicts(attempts_, work_)});
}

grade::Gradebook Assignment::page_of(std::size_t student) const {
  return {{{roll_.students.at(student)}}, rubric_, {.programs = {{attempts_[student].checks}}}};
}

}  // namespace recreo::lab
