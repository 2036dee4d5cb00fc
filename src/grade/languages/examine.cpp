#include "grade/languages/examine.hpp"

#include "grade/comparing/checklist.hpp"
#include "grade/exercises/sit.hpp"
#include "grade/languages/compiler.hpp"
#include "grade/languages/whole/running_student.hpp"

namespace recreo::grade {

std::vector<Check> examine(const Exam& exam, const Submission& submission, const Allowance& allowance,
                           const std::function<bool()>& go_on) {
  const std::string& name = submission.main().name;
  if (const Text reason = why_unfit(exam, submission); !reason.empty())
    return Checklist(exam.criteria()).close(reason);
  const std::unique_ptr<Runtime> runtime = is_c_or_cpp(name) ? compiled_runtime(submission, allowance, go_on)
                                           : extension_of(name) == ".m"
                                               ? octave_runtime(submission, allowance)
                                               : python_runtime(submission, allowance);
  RunningStudent student(*runtime, submission, allowance, go_on);
  return student.refusal() ? checks_after(exam, *student.refusal()) : checks_of(exam, student, {go_on});
}

}  // namespace recreo::grade
