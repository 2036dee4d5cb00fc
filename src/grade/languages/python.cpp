#include "grade/languages/adapter.hpp"
#include "grade/languages/scratch.hpp"

namespace recreo::grade {
namespace {

constexpr std::string_view python_script =
#include "embedded/call_function.py.inc"
    ;

class PythonAdapter final : public Adapter {
 public:
  PythonAdapter(const Submission& submission, const Terms& terms) : scratch_(submission) {
    const Function& sought = terms.function;
    launch_ = scratch_.launch(
        std::vector<std::string>{installed_tool({"python3"}, "Python 3", "python3"), "-B", "-u", "-X", "utf8",
                                 scratch_.write_own("call_function.py", python_script),
                                 scratch_.place_of(submission.main().name), std::to_string(terms.seed),
                                 std::to_string(sought.parameters.size())} +
            sought.names,
        terms.allowance.sandboxed);
    launch_.trial = {"-c", "pass"};
    // Without the first, the order of a set, and so the score, would change from run to run.
    launch_.environment = {"PYTHONHASHSEED=0", "OPENBLAS_NUM_THREADS=1"};
  }

  [[nodiscard]] std::variant<Launch, Problem> plan() const override { return launch_; }

  [[nodiscard]] std::string line_of(const Question& question) const override {
    return python_arguments(question);
  }

  [[nodiscard]] Reply event_in(std::string_view line) const override {
    Reply event = scripts_event(line);
    auto* const problem = std::get_if<Problem>(&event);
    if (problem == nullptr) return event;
    if (problem->fault == Fault::unsupported) {
      problem->reason = say(
          "It may need a module, a file or a newer Python than there is here: {}",
          "Quizá necesita un módulo, un archivo o un Python más reciente que el de aquí: {}", problem->words);
    } else if (problem->fault == Fault::script || problem->fault == Fault::signature) {
      problem->reason = say(
          "Other code goes under if __name__ == \"__main__\". A program that reads the positions by itself is graded with: -- python3 FILE",
          "El resto del código va bajo if __name__ == \"__main__\". Un programa que lee las posiciones por sí mismo se evalúa con: -- python3 ARCHIVO");
    }
    return event;
  }

  [[nodiscard]] std::string_view signature() const override { return python_signature; }

 private:
  Scratch scratch_;
  Launch launch_;
};

}  // namespace

std::unique_ptr<Adapter> python_adapter(const Submission& submission, const Terms& terms) {
  return std::make_unique<PythonAdapter>(submission, terms);
}

}  // namespace recreo::grade
