#include "grade/languages/whole/runtime.hpp"

namespace recreo::grade {

FileNames Runtime::names() const {
  FileNames all;
  for (const SubmittedFile& file : submission_.files) all.emplace(scratch().place_of(file.name), file.name);
  return all;
}

Ending ending_of(const Complaint& complaint) {
  const Site site{complaint.file, complaint.line};
  if (!complaint.doubt.empty()) return {Ending::Cause::unsupported, site, complaint.doubt};
  return {complaint.is_syntax ? Ending::Cause::syntax : Ending::Cause::crashed, site,
          verbatim(complaint.message)};
}

}  // namespace recreo::grade
