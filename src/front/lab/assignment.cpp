#include "front/lab/assignment.hpp"

#include "front/lab/offers.hpp"
#include "front/lab/own_exercise.hpp"
#include "grade/classroom/class_settings.hpp"
#include "grade/classroom/record_json.hpp"

namespace recreo::lab {
namespace {

// Of the programs that the lab can run, so that no result is lost which only the command line could give.
void forget_runs(grade::Entry& entry, const std::function<bool(const grade::Run&)>& is_stale) {
  for (std::size_t i = 0; entry.work.obstacle.empty() && i < entry.work.programs(); ++i) {
    const grade::Submission& program = entry.work.program(i);
    if (!why_not_here(program).empty()) continue;
    const std::string checksum = grade::checksum_of_files(program.files);
    std::erase_if(entry.runs,
                  [&](const grade::Run& run) { return run.program == checksum && is_stale(run); });
  }
}

}  // namespace

Assignment::Assignment(const grade::Exercise& exercise, const Settings& settings, Work work)
    : exercise_(exercise), work_(std::move(work)), record_{exercise.name.key()} {
  configure(settings);
}

std::shared_ptr<grade::Grader> Assignment::grader_for(const grade::Record& record) const {
  auto grader =
      std::make_shared<grade::Grader>(exercise_, settings_of(exercise_, record.settings), record.given);
  grader->why_not_here = why_not_here;
  grader->exam().prepare(work_);
  return grader;
}

const grade::Entry& Assignment::entry(int student) const {
  if (trial_ && trial_->stand_in == student) return trial_->entry;
  const auto place = places_.find(student);
  if (place != places_.end()) return record_.students[place->second];
  throw BadInput(say("That student is no longer in the class.", "Ese estudiante ya no está en el curso."));
}

grade::Entry& Assignment::entry_to_change(int student) { return const_cast<grade::Entry&>(entry(student)); }

void Assignment::take_stock() {
  students_.clear();
  places_.clear();
  for (const grade::Entry& entry : record_.students) {
    const auto [number, is_new] = numbers_.emplace(entry.key, next_number_);
    next_number_ += is_new ? 1 : 0;
    places_[number->second] = students_.size();
    students_.push_back(number->second);
  }
  sheet_marks_.assign(students_.size(), std::nullopt);
  worksheet_notes_.clear();
  if (!worksheet_) return;
  try {
    worksheet_notes_ = worksheet_->prepare(record_.authors(), {}, grader_->rubric);
  } catch (const BadInput& error) {
    worksheet_notes_ = {error.message()};
  }
  sheet_marks_ = worksheet_->marks_of(record_.authors(), grader_->rubric);
}

void Assignment::configure(const Settings& settings) {
  const grade::Record heading{record_.exercise, grade::lasting_settings(exercise_, settings), record_.given};
  const std::shared_ptr<grade::Grader> grader = grader_for(heading);
  if (worksheet_ && !students_.empty()) worksheet_->prepare(record_.authors(), settings, grader->rubric);
  const bool has_other_options = grader_ && grader->options() != grader_->options();
  record_.settings = heading.settings;
  grader_ = grader;
  changed_.add_heading();
  if (has_other_options) {
    for (grade::Entry& entry : record_.students) {
      forget_runs(entry, [&](const grade::Run& run) { return run.options != grader->options(); });
      changed_.add(entry, grade::Part::runs);
    }
  }
  take_stock();
}

void Assignment::enrol(std::vector<grade::Arrival> arrivals, const std::vector<Text>& notes) {
  for (const std::size_t place : grade::enrol(record_, std::move(arrivals), notes))
    changed_.add(record_.students[place], grade::Part::work);
  changed_.add_heading();
  take_stock();
}

void Assignment::remove(int student) {
  changed_.add_all(entry(student));
  record_.students.erase(record_.students.begin() + static_cast<std::ptrdiff_t>(places_.at(student)));
  take_stock();
}

void Assignment::use(std::optional<grade::Worksheet> worksheet) {
  const Settings settings(record_.settings);
  grade::Rubric rubric(grader_->exam().criteria(), settings);
  if (worksheet) worksheet->prepare(record_.authors(), settings, rubric);
  grader_->rubric = std::move(rubric);
  worksheet_ = std::move(worksheet);
  take_stock();
}

void Assignment::open(grade::Record record) {
  require_same_exercise(record, record_);
  grader_ = grader_for(record);
  record_ = std::move(record);
  changed_.add_heading();
  for (grade::Entry& entry : record_.students) {
    // What another computer lacked may be here.
    forget_runs(entry, [](const grade::Run& run) { return !run.attempt.obstacle.empty(); });
    changed_.add_all(entry);
  }
  take_stock();
}

std::string Assignment::record_text() const {
  grade::Record record = record_;
  grade::keep_highest_mark(grader_->rubric, record.settings);
  for (std::size_t i = 0; i < students_.size(); ++i)
    grade::remember_sheet_mark(result(students_[i]), record.students[i]);
  return grade::record_text(record);
}

void Assignment::load(std::string_view parts) {
  LoadedParts loaded(parts, record_);
  if (loaded.heading) {
    grader_ = grader_for(*loaded.heading);
    changed_.drop_heading();
  }
  std::move(loaded).apply_to(record_);
  take_stock();
}

grade::Submission Assignment::hand_out(int student) {
  errands_.erase(student);
  const Errand& errand = errands_[student] = take_errand(student);
  return errand.grader->to_run(errand.program);
}

Assignment::Errand Assignment::take_errand(int student) {
  if (auto handed_out = errands_.extract(student)) return std::move(handed_out.mapped());
  const grade::Submission* const next = grader_->next_program(entry(student));
  return {next != nullptr ? *next : entry(student).work.submission, grader_};
}

void Assignment::examine(int student, const Interpreter& interpreter) {
  double done = 0;
  const auto progress = [&](double share) { work_.progress(done = share); };
  // The page takes a silent worker for a program that has hung.
  const grade::StepLimit limit{[&] { return work_.progress(done); }};
  const Errand errand = take_errand(student);
  finish(student, errand,
         errand.grader->exam().examine(errand.grader->to_run(errand.program), lab_host(interpreter), limit,
                                       progress));
}

void Assignment::give_up(int student, const Text& reason) {
  const Errand errand = take_errand(student);
  finish(student, errand, errand.grader->exam().not_started(reason));
}

void Assignment::finish(int student, const Errand& errand, grade::Attempt attempt) {
  grade::Entry& entry = entry_to_change(student);
  grade::add_runs(entry, {errand.grader->run_of(errand.program, std::move(attempt))});
  if (places_.contains(student)) changed_.add(entry, grade::Part::runs);
}

int Assignment::try_mend(int student, const std::vector<grade::SubmittedFile>& edited) {
  grade::Entry copy = entry(student);
  const grade::Mend mend = grade::mend_of(result(student).work.submission, edited);
  copy.decision = grade::changed({}, {.mend = mend}, copy.work, grader_->rubric);
  return trial_.emplace(Trial{student, next_number_++, std::move(copy)}).stand_in;
}

void Assignment::decide(const std::vector<int>& students, grade::DecisionChange change,
                        std::optional<int> stand_in) {
  const bool takes_trial = trial_ && trial_->stand_in == stand_in && students == std::vector{trial_->student};
  if (takes_trial) change.mend = trial_->entry.decision.mend;
  std::vector<grade::Decision> decisions = mapped(students, [&](int student) {
    return grade::changed(entry(student).decision, change, entry(student).work, grader_->rubric);
  });
  for (std::size_t i = 0; i < students.size(); ++i) {
    grade::Entry& entry = entry_to_change(students[i]);
    entry.decision = std::move(decisions[i]);
    changed_.add(entry, grade::Part::decision);
    if (!takes_trial) continue;
    grade::add_runs(entry, std::move(trial_->entry.runs));
    changed_.add(entry, grade::Part::runs);
    trial_.reset();
  }
}

grade::Result Assignment::result(int student) const {
  grade::Result result = grader_->result_of(entry(student));
  if (worksheet_ && places_.contains(student))
    worksheet_->lend_mark(sheet_marks_[places_.at(student)], result);
  return result;
}

grade::Gradebook Assignment::book() const {
  grade::Gradebook book = grader_->gradebook_of(record_, work_);
  book.notes = std::move(book.notes) + worksheet_notes_;
  if (worksheet_) worksheet_->lend_marks(book);
  return book;
}

}  // namespace recreo::lab
