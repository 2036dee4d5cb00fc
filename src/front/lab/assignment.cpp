#include "front/lab/assignment.hpp"

#include "front/lab/interpreted_function.hpp"
#include "front/lab/interpreted_student.hpp"
#include "grade/classroom/best_program.hpp"
#include "grade/exercises/robber/examination.hpp"
#include "grade/exercises/robber/verdicts.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"

namespace recreo::lab {

namespace robber = grade::robber;

namespace {

Text obstacle_to(const grade::Submission& submission) {
  const Text emptiness = submission.emptiness();
  return emptiness.empty() ? why_not_here(submission) : emptiness;
}

}  // namespace

Assignment::Assignment(const Offering& offering, Settings settings, Work work)
    : offering_(offering),
      settings_(std::move(settings)),
      work_(std::move(work)),
      allowance_(settings_),
      exam_(offering.whole != nullptr ? offering.whole->set(settings_, settings_.seed(), work_) : nullptr),
      robbers_(exam_ ? std::nullopt : std::optional(robber::exam_from(settings_, work_))),
      rubric_(usual_criteria(), settings_) {}

std::vector<grade::Criterion> Assignment::usual_criteria() const {
  return exam_ ? exam_->criteria() : robber::criteria();
}

std::vector<std::string> Assignment::extensions() const {
  return exam_ ? exam_->extensions() : std::vector<std::string>{".py", ".m"};
}

grade::Sought Assignment::sought() const {
  if (exam_) return {offering_.title, {}, exam_->extensions()};
  return {offering_.name, robber::function.names};
}

grade::Statement Assignment::statement() const {
  return grade::statement_of(offering_.name.key(), settings_, settings_.seed(), work_);
}

const robber::Exam& Assignment::robber_exam() const { return robbers_.value(); }

void Assignment::enrol(grade::Roll roll) {
  use(std::nullopt);
  roll_ = std::move(roll);
  attempts_.assign(roll_.students.size(), {});
  tried_.assign(roll_.students.size(), {});
  for (std::size_t student = 0; student < attempts_.size(); ++student) {
    const Text& obstacle = roll_.students[student].obstacle;
    attempts_[student] = robber::not_started(
        obstacle.empty() ? say("It has not been checked yet.", "Todavía no se ha comprobado.") : obstacle,
        rubric_.criteria);
    if (obstacle.empty()) move_on(student);
  }
}

bool Assignment::is_waiting(std::size_t student) const {
  const grade::HandIn& work = roll_.students.at(student);
  return work.obstacle.empty() && tried_[student].size() < work.programs();
}

const grade::Submission& Assignment::next_program(std::size_t student) const {
  return roll_.students.at(student).program(tried_[student].size());
}

void Assignment::use(std::optional<grade::Worksheet> worksheet) {
  grade::Rubric rubric(usual_criteria(), settings_);
  worksheet_notes_ = worksheet ? worksheet->prepare(roll_, settings_, rubric) : std::vector<Text>{};
  rubric_ = std::move(rubric);
  worksheet_ = std::move(worksheet);
  book_.reset();
}

void Assignment::examine(std::size_t student, const Interpreter& interpreter) {
  const grade::Submission& submission = next_program(student);
  double done = 0;
  const auto progress = [&](double share) { work_.progress(done = share); };
  // The page takes a silent worker for a program that has hung.
  const grade::StepLimit limit{[&] { return work_.progress(done); }};
  if (exam_)
    return record(student, {.checks = lab::examine(*exam_, submission, allowance_, interpreter, limit)});
  InterpretedFunction function(submission, robber_exam().terms, interpreter);
  record(student, robber::examine(robber_exam(), function, progress, limit));
}

void Assignment::give_up(std::size_t student, const Text& reason) {
  record(student, robber::not_started(reason, rubric_.criteria));
}

void Assignment::record(std::size_t student, robber::Attempt attempt) {
  tried_.at(student).push_back(std::move(attempt));
  move_on(student);
}

void Assignment::move_on(std::size_t student) {
  book_.reset();
  grade::HandIn& work = roll_.students[student];
  std::vector<robber::Attempt>& tried = tried_[student];
  while (tried.size() < work.programs()) {
    const Text obstacle = obstacle_to(next_program(student));
    if (obstacle.empty()) return;
    tried.push_back(robber::not_started(obstacle, rubric_.criteria));
  }
  attempts_[student] =
      std::move(tried[grade::count_best(work, rubric_, mapped(tried, &robber::Attempt::checks))]);
  work.obstacle = obstacle_to(work.submission);
}

const grade::Gradebook& Assignment::book() {
  if (book_) return *book_;
  grade::Verdicts verdicts = exam_ ? grade::verdicts_of(offering_.name, offering_.title, settings_.seed(),
                                                        mapped(attempts_, &robber::Attempt::checks))
                                   : robber::verdicts_on(robber_exam(), attempts_, work_);
  return book_.emplace(
      grade::Gradebook{{roll_.students, roll_.notes + worksheet_notes_}, rubric_, std::move(verdicts)});
}

grade::Gradebook Assignment::page_of(std::size_t student) const {
  return {{{roll_.students.at(student)}},
          rubric_,
          grade::verdicts_of(offering_.name, offering_.title, settings_.seed(), {attempts_[student].checks})};
}

}  // namespace recreo::lab
