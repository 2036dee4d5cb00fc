#include "front/lab/interpreter.hpp"

#include <utility>

namespace recreo::lab {
namespace {

using grade::Listener;
using grade::Seconds;

class InterpreterConnection final : public grade::Connection {
 public:
  InterpreterConnection(grade::Adapter prepared, const grade::Task& task, Interpreter interpreter)
      : interpreter_(std::move(interpreter)), calls_function_(task.function.has_value()) {
    adapter = std::move(prepared);
  }

  [[nodiscard]] bool is_running() const override { return is_running_; }

  void start(Seconds patience, Listener& listener) override {
    carry_out({{"do", "start"}, {"setup", adapter.setup}}, patience, listener);
    is_running_ = listener.parameters().has_value();
    if (!is_running_) require_end(listener);
  }

  void send(const grade::Order& order, Listener& listener) override {
    const auto plain = [](const grade::Argument& argument) {
      return std::visit([](const auto& value) { return Json(value); }, argument);
    };
    carry_out({{"do", calls_function_ ? "call" : "play"},
               {"watch", static_cast<int>(order.watch)},
               {"arguments", mapped(order.arguments, plain)}},
              order.patience, listener);
    require_end(listener);
  }

  [[nodiscard]] Seconds time_used() const override { return time_used_; }

  grade::Usage stop(Listener* /*listener*/) override {
    is_running_ = false;
    return {std::exchange(time_used_, {})};
  }

  [[nodiscard]] Text how_to_allow_more_time() const override {
    return say("The teacher can allow more time in the settings.",
               "El docente puede dar más tiempo en los ajustes.");
  }

 private:
  void carry_out(Json order, Seconds patience, Listener& listener) {
    order["patience"] = patience.count();
    time_used_ += interpreter_(order, [&](std::string_view line) {
      return listener.is_over() ? std::nullopt : listener.hear(line);
    });
  }

  // An interpreter that comes back without an ending has broken down, which is not the program's fault.
  static void require_end(Listener& listener) {
    if (!listener.is_over()) listener.end({grade::Ending::Cause::unsupported});
  }

  Interpreter interpreter_;
  bool calls_function_;
  bool is_running_ = false;
  Seconds time_used_{};
};

Text why_no_interpreter(const grade::Submission& submission) {
  const std::string& name = submission.main().name;
  const grade::ProgrammingLanguage* const language = grade::language_of(name);
  if (language != nullptr && language->for_lab != nullptr) return {};
  std::vector<Text> here;
  std::vector<Text> elsewhere;
  for (const grade::ProgrammingLanguage& one : grade::languages()) {
    std::vector<Text>& titles = one.for_lab != nullptr ? here : elsewhere;
    titles = std::move(titles) + one.titles;
  }
  return say(
      "The lab runs {}, and cannot run {}. The command line, recreo grade, checks {}.",
      "El laboratorio ejecuta {}, y no puede ejecutar {}. La línea de comandos, recreo evaluar, comprueba {}.",
      all_of(here), quote(name), all_of(elsewhere));
}

}  // namespace

grade::Host lab_host(Interpreter interpreter) {
  return
      [interpreter = std::move(interpreter)](const grade::Submission& submission, const grade::Task& task) {
        return std::make_unique<InterpreterConnection>(language_in_lab(submission).for_lab(submission, task),
                                                       task, interpreter);
      };
}

Text why_not_here(const grade::Submission& submission) {
  for (const Text& reason : {submission.emptiness(), why_no_interpreter(submission)}) {
    if (!reason.empty()) return reason;
  }
  const auto why_not = language_in_lab(submission).why_not_in_lab;
  return why_not != nullptr ? why_not(submission) : Text{};
}

const grade::ProgrammingLanguage& language_in_lab(const grade::Submission& submission) {
  if (submission.files.empty()) throw BadInput(say("There is no program.", "No hay ningún programa."));
  if (const Text reason = why_no_interpreter(submission); !reason.empty()) throw BadInput(reason);
  return *grade::language_of(submission.main().name);
}

}  // namespace recreo::lab
