#include "grade/languages/whole/runtime.hpp"

namespace recreo::grade {
namespace {

constexpr std::string_view python_surroundings =
#include "embedded/surroundings.py.inc"
    ;

class PythonRuntime : public Runtime {
 public:
  PythonRuntime(const Submission& submission, const Allowance& allowance)
      : Runtime(submission), scratch_(submission), sandboxed_(allowance.sandboxed) {}

  [[nodiscard]] std::variant<Launch, Complaint> launch() const override {
    Launch launch = scratch_.launch({installed_tool({"python3"}, "Python 3", "python3"), "-B", "-X", "utf8",
                                     scratch_.write_own("surroundings.py", python_surroundings),
                                     scratch_.place_of(submission_.main().name)},
                                    sandboxed_);
    // Or the order of a set would change from run to run.
    launch.environment = {"PYTHONHASHSEED=0", "OPENBLAS_NUM_THREADS=1"};
    launch.trial = {"-c", "pass"};
    return launch;
  }

  [[nodiscard]] const Scratch& scratch() const override { return scratch_; }

 private:
  Scratch scratch_;
  bool sandboxed_;
};

}  // namespace

std::unique_ptr<Runtime> python_runtime(const Submission& submission, const Allowance& allowance) {
  return std::make_unique<PythonRuntime>(submission, allowance);
}

}  // namespace recreo::grade
