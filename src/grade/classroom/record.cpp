#include "grade/classroom/record.hpp"

#include <set>

#include "core/seal.hpp"

namespace recreo::grade {

std::string checksum_of_files(const std::vector<SubmittedFile>& files) {
  std::string all;
  for (const SubmittedFile& file : files) all += file.name + '\n' + checksum_of(file.content);
  return checksum_of(all);
}

void remember_sheet_mark(const Result& result, Entry& entry) {
  Decision& decision = entry.decision;
  const bool is_known = decision.sheet_mark ? result.sheet_mark == decision.sheet_mark->under(result.rubric)
                                            : !result.sheet_mark;
  if (result.is_unchecked || is_known) return;
  decision.sheet_mark.reset();
  if (result.sheet_mark) decision.sheet_mark = {*result.sheet_mark, result.rubric.out_of};
  if (!decision.affects_mark()) decision.work = decision.empty() ? "" : entry.work.checksum;
}

void add_runs(Entry& entry, std::vector<Run> runs) {
  std::set<std::string> wanted;
  for (std::size_t i = 0; i < entry.work.programs(); ++i)
    wanted.insert(checksum_of_files(entry.work.program(i).files));
  if (entry.decision.mend) wanted.insert(checksum_of_files(entry.decision.mend->program.files));
  std::move(entry.runs.begin(), entry.runs.end(), std::back_inserter(runs));
  entry.runs.clear();
  for (Run& run : runs) {
    if (wanted.erase(run.program) > 0) entry.runs.push_back(std::move(run));
  }
}

}  // namespace recreo::grade
