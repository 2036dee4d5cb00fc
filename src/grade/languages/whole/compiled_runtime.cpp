#include <cstdlib>

#include "grade/languages/compiler.hpp"
#include "grade/languages/whole/runtime.hpp"
#include "system/process/process.hpp"

namespace recreo::grade {
namespace {

constexpr const char* c_surroundings =
#include "embedded/surroundings.c.inc"
    ;
constexpr const char* random_header =
#include "embedded/surroundings_random.h.inc"
    ;
constexpr const char* stdlib_header =
#include "embedded/surroundings_stdlib.h.inc"
    ;

Additions additions_in(const Scratch& scratch) {
  // A variable that is never set is 0, so that the same seed gives the same verdicts.
  return {
      {"-g1", "-ftrivial-auto-var-init=zero", "-U_FORTIFY_SOURCE", "-I", scratch.own("first"), "-lbacktrace"},
      {{"surroundings.c", c_surroundings},
       {"first/random", random_header},
       {"first/stdlib.h", stdlib_header},
       {"first/cstdlib", "#include_next <cstdlib>\n#include <stdlib.h>\n"}}};
}

class CompiledRuntime : public Runtime {
 public:
  CompiledRuntime(const Submission& submission, const Allowance& allowance,
                  const std::function<bool()>& go_on)
      : Runtime(submission),
        scratch_(submission),
        launch_(compile(scratch_, submission, additions_in(scratch_), allowance, go_on)) {}

  [[nodiscard]] std::variant<Launch, Complaint> launch() const override { return launch_; }
  [[nodiscard]] const Scratch& scratch() const override { return scratch_; }

  // The adapter gives the signal's number.
  void complete(Ending& ending) const override {
    if (ending.cause != Ending::Cause::crashed) return;
    ending.words = describe_signal(static_cast<int>(std::strtol(ending.words.key().c_str(), nullptr, 10)));
  }

 private:
  Scratch scratch_;
  std::variant<Launch, Complaint> launch_;
};

}  // namespace

std::unique_ptr<Runtime> compiled_runtime(const Submission& submission, const Allowance& allowance,
                                          const std::function<bool()>& go_on) {
  return std::make_unique<CompiledRuntime>(submission, allowance, go_on);
}

}  // namespace recreo::grade
