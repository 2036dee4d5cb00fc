#include "grade/languages/adapter.hpp"

namespace recreo::grade {

Problem problem_of(const Complaint& complaint) {
  const Fault fault = complaint.is_syntax ? Fault::syntax : Fault::exception;
  return {.fault = complaint.doubt.empty() ? fault : Fault::unsupported,
          .words = complaint.message,
          .line = complaint.line,
          .reason = complaint.doubt,
          .file = complaint.file};
}

}  // namespace recreo::grade
