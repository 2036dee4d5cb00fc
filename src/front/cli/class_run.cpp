#include "front/cli/class_run.hpp"

#include <mutex>

#include "system/in_parallel.hpp"
#include "system/interrupt.hpp"
#include "system/process/one_core.hpp"

namespace recreo::cli {
namespace {

// The runs that are not yet in the record.
class UnsavedRuns {
 public:
  explicit UnsavedRuns(const RecordUpdate& update) : update_(update) {}

  // On any thread.
  void add(const std::string& student, const grade::Run& run) {
    const std::lock_guard held(lock_);
    runs_[student].push_back(run);
  }

  // A save writes the whole record, so a large one is saved less often, and saving stays a small share of the
  // time.
  void save_if_due() {
    constexpr int rest_for_each_second = 20;
    const Clock::time_point start = Clock::now();
    if (start < next_ || !save()) return;
    next_ = Clock::now() + rest_for_each_second * (Clock::now() - start);
  }

  // False if there was nothing to save.
  bool save() {
    std::unique_lock held(lock_);
    std::map<std::string, std::vector<grade::Run>> runs = std::exchange(runs_, {});
    held.unlock();
    if (runs.empty()) return false;
    update_([&](grade::Record& record) {
      for (grade::Entry& entry : record.students) {
        if (const auto own = runs.find(entry.key); own != runs.end())
          grade::add_runs(entry, std::move(own->second));
      }
    });
    return true;
  }

 private:
  using Clock = std::chrono::steady_clock;

  const RecordUpdate& update_;
  std::mutex lock_;
  std::map<std::string, std::vector<grade::Run>> runs_;
  Clock::time_point next_;
};

grade::Attempt attempt_at(const grade::Submission& program, const grade::Grader& grader,
                          const grade::Host& host, const Job& job, std::exception_ptr& refusal) {
  try {
    return grader.exam().examine(grader.to_run(program), host, {job.go_on}, job.progress);
  } catch (const Interrupted&) {
    throw;
  } catch (const Error& error) {
    refusal = std::current_exception();
    return grader.exam().not_started(error.message());
  }
}

}  // namespace

std::exception_ptr run_class(std::vector<grade::Entry> students, const grade::Grader& grader,
                             const Submissions& given, const RecordUpdate& update, const Work& machine) {
  std::vector<std::size_t> unchecked;
  for (std::size_t i = 0; i < students.size(); ++i) {
    if (grader.next_program(students[i]) != nullptr) unchecked.push_back(i);
  }
  if (unchecked.empty()) return nullptr;
  std::optional<OneCore> one_core;
  if (unchecked.size() == 1 && grader.exam().task().function) one_core.emplace();
  UnsavedRuns unsaved(update);
  std::vector<std::exception_ptr> refusals(unchecked.size());
  const auto examine = [&](const Job& job) {
    grade::Entry& entry = students[unchecked[job.number]];
    const grade::Host host = given.host_for(unchecked[job.number], job.go_on);
    while (const grade::Submission* const program = grader.next_program(entry)) {
      const grade::Run run =
          grader.run_of(*program, attempt_at(*program, grader, host, job, refusals[job.number]));
      // The signal may have reached the program too, which is not its fault.
      if (interruption() != 0) throw Interrupted();
      unsaved.add(entry.key, run);
      grade::add_runs(entry, {run});
    }
  };
  const auto progress = [&](double share) {
    unsaved.save_if_due();
    return machine.progress(share);
  };
  try {
    in_parallel(unchecked.size(), {machine.threads, progress}, examine);
  } catch (const Interrupted&) {
    unsaved.save();
    throw;
  }
  unsaved.save();
  std::erase(refusals, nullptr);
  const auto has_run = [&](const grade::Entry& entry) {
    return grader.result_of(entry).attempt.obstacle.empty();
  };
  return refusals.empty() || has_any(students, has_run) ? nullptr : refusals.front();
}

}  // namespace recreo::cli
