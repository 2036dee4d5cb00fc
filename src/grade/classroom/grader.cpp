#include "grade/classroom/grader.hpp"

#include "core/seal.hpp"
#include "grade/classroom/best_program.hpp"
#include "grade/classroom/class_settings.hpp"

namespace recreo::grade {
namespace {

std::string checksum_of_rules(const Exercise& exercise, const Settings& settings) {
  return checksum_of(dump_json(rules_in(exercise, settings)));
}

}  // namespace

Grader::Grader(const Exercise& exercise, const Settings& settings, std::vector<SubmittedFile> given)
    : Grader(exercise, settings, std::move(given), exercise.set(settings, exam_seed(settings))) {}

Grader::Grader(const Exercise& exercise, const Settings& settings, std::vector<SubmittedFile> given,
               std::unique_ptr<Exam> exam)
    : rubric(exam->criteria(), settings),
      wanted(wanted_by(exercise, *exam, settings)),
      exercise_(&exercise),
      exam_(std::move(exam)),
      given_(std::move(given)) {
  rules_ = checksum_of_rules(exercise, settings);
  Settings::Values options = options_in(exercise, settings);
  options.erase(main_setting.key());  // it chooses the program, and changes no run
  options_ = checksum_of(dump_json(options) + checksum_of_files(given_));
}

bool Grader::has_rules_of(const Record& record) const {
  return record.exercise == exercise_->name.key() &&
         checksum_of_rules(*exercise_, Settings(record.settings)) == rules_;
}

std::optional<Attempt> Grader::attempt_at(const Entry& entry, const Submission& program) const {
  const std::string checksum = checksum_of_files(program.files);
  const auto keys = mapped(rubric.criteria, [](const Criterion& one) { return one.name.key(); });
  for (const Run& run : entry.runs) {
    if (run.program == checksum && run.rules == rules_ && mapped(run.attempt.checks, &Check::name) == keys)
      return run.attempt;
  }
  const Text obstacle = why_not_here(program);
  return obstacle.empty() ? std::nullopt : std::optional(exam_->not_started(obstacle));
}

std::vector<Attempt> Grader::attempts_of(const Entry& entry) const {
  if (!entry.work.obstacle.empty()) return {exam_->not_started(entry.work.obstacle)};
  std::vector<Attempt> attempts;
  while (has_more_to_try(entry.work, rubric, attempts)) {
    std::optional<Attempt> attempt = attempt_at(entry, entry.work.program(attempts.size()));
    if (!attempt) break;
    attempts.push_back(std::move(*attempt));
  }
  return attempts;
}

const Submission* Grader::next_program(const Entry& entry) const {
  const std::vector<Attempt> attempts = attempts_of(entry);
  if (has_more_to_try(entry.work, rubric, attempts)) return &entry.work.program(attempts.size());
  const std::optional<Mend>& mend = entry.decision.mend;
  return mend && !attempt_at(entry, mend->program) ? &mend->program : nullptr;
}

const Submission& Grader::counted_program(const Entry& entry) const {
  if (entry.decision.mend) return entry.decision.mend->program;
  return entry.work.program(best_of(entry.work.candidates, rubric, attempts_of(entry)));
}

Submission Grader::to_run(Submission program) const {
  for (const SubmittedFile& file : given_) {
    const auto is_namesake = [&](const SubmittedFile& own) { return own.name == file.name; };
    if (!program.files.empty() && !has_any(program.files, is_namesake)) program.files.push_back(file);
  }
  return program;
}

Run Grader::run_of(const Submission& program, Attempt attempt) const {
  return {checksum_of_files(program.files), rules_, options_, std::move(attempt)};
}

Result Grader::result_of(const Entry& entry) const {
  HandIn work = entry.work;
  bool is_unchecked = false;
  const auto unchecked = [&] {
    is_unchecked = true;
    return exam_->not_started(say("It has not been checked yet.", "Todavía no se ha comprobado."));
  };
  std::vector<Attempt> attempts = attempts_of(entry);
  Attempt own =
      has_more_to_try(work, rubric, attempts) ? unchecked() : count_best(work, rubric, std::move(attempts));
  std::optional<Attempt> mended;
  if (entry.decision.mend) {
    mended = attempt_at(entry, entry.decision.mend->program);
    if (!mended) mended = unchecked();
  }
  Result result(rubric, std::move(work), std::move(own), entry.decision, std::move(mended));
  result.is_unchecked = is_unchecked;
  return result;
}

std::vector<Result> Grader::results_of(const Record& record) const {
  return mapped(record.students, [&](const Entry& entry) { return result_of(entry); });
}

Gradebook Grader::gradebook_of(const Record& record, const Work& work) const {
  std::vector<Result> results = results_of(record);
  std::int64_t answers = 0;
  for (const Result& result : results)
    answers = std::max(answers, result.attempt.ranking ? result.attempt.ranking->answers : 0);
  return {rubric, exam_->overview(answers, work), record.notes, std::move(results)};
}

}  // namespace recreo::grade
