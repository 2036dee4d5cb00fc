#include "grade/languages/python/python.hpp"

#include <fmt/ranges.h>

#include "embedded/recreo_languages.hpp"

namespace recreo::grade {
namespace {

// A loop, a condition or a call at the margin.
bool is_python_action(std::string_view code, std::string_view first_word) {
  if (!code.starts_with(first_word)) return false;
  for (const std::string_view keyword : {"if", "while", "for", "try", "with"}) {
    if (first_word == keyword) return true;
  }
  const std::size_t sign = code.find_first_of(" =(");
  return sign != code.npos && code[sign] == '(';
}

Outline python_outline(std::string_view /*path*/, std::string_view source) {
  return outline_by_lines(source, "#", [](const CodeLine& line, Outline& outline) {
    const std::string_view first = line.names[0];
    if (first == "def" && line.names.size() > 1) outline.defines.emplace(line.names[1]);
    if (first == "import" || first == "from") add_words(outline.imports, line.code);
    outline.runs = outline.runs || is_python_action(line.code, first);
  });
}

std::string python_arguments(const Arguments& arguments) {
  const auto literal = [](const Argument& argument) {
    return std::visit([](const auto& value) { return fmt::format("{}", value); }, argument);
  };
  return fmt::to_string(fmt::join(mapped(arguments, literal), ", "));
}

// The adapter's module, and then its arguments.
std::vector<std::string> python_argv(const Submission& submission, const Task& task) {
  const std::string main = submission.place_of(submission.main().name);
  if (!task.function) return {"recreo_game.py", main};
  return std::vector<std::string>{"recreo_function.py", main, std::to_string(task.seed),
                                  std::to_string(task.function->parameters.size())} +
         task.function->names;
}

Adapter python_adapter(const Submission& submission, const Task& task) {
  Adapter adapter{.names = names_by_place(submission), .written = python_arguments};
  if (const auto& function = task.function)
    adapter.signature = fmt::format("def {}({}):", function->names[0], fmt::join(function->parameters, ", "));
  return adapter;
}

void explain_python_call(Trace& trace) {
  Ending& ending = trace.ending;
  if (ending.cause == Ending::Cause::unsupported) {
    ending.words =
        say("It may need a module, a file or a newer Python than there is here: {}",
            "Quizá necesita un módulo, un archivo o un Python más reciente que el de aquí: {}", ending.words);
  } else if (ending.cause == Ending::Cause::script || ending.cause == Ending::Cause::signature) {
    ending.words = say(
        "Other code goes under if __name__ == \"__main__\". A program that reads the positions by itself is graded with: -- python3 FILE",
        "El resto del código va bajo if __name__ == \"__main__\". Un programa que lee las posiciones por sí mismo se evalúa con: -- python3 ARCHIVO");
  }
}

Adapter python_for_computer(const Submission& submission, const Task& task, Workspace& workspace) {
  std::vector<std::string> argv = python_argv(submission, task);
  workspace.copy(submission);
  workspace.write_own("recreo_events.py", embedded::recreo_events_py);
  workspace.write_own("recreo_state.py", embedded::recreo_state_py);
  argv[0] =
      workspace.write_own(argv[0], task.function ? embedded::recreo_function_py : embedded::recreo_game_py);
  std::vector<std::string> python{workspace.tool({"Python 3", "python3", {"python3"}}), "-B", "-X", "utf8"};
  // What a function prints must not be lost in a buffer when it is killed.
  if (task.function) python.emplace_back("-u");

  Adapter adapter = python_adapter(submission, task);
  adapter.launch = workspace.launch(python + argv);
  adapter.launch.trial = {"-c", "pass"};
  // Without the first, the order of a set, and so a verdict, would change from run to run.
  adapter.launch.environment = {"PYTHONHASHSEED=0", "OPENBLAS_NUM_THREADS=1"};
  if (task.function) adapter.explain = explain_python_call;
  return adapter;
}

Adapter python_for_lab(const Submission& submission, const Task& task) {
  Adapter adapter = python_adapter(submission, task);
  adapter.setup = {{"argv", python_argv(submission, task)}};
  adapter.explain = [task](Trace& trace) {
    if (trace.ending.cause != Ending::Cause::unsupported || trace.ending.words.empty()) return;
    trace.ending.words = lack_in_lab(
        task, say("it needs a module, a file or something else that the lab's Python lacks ({})",
                  "necesita un módulo, un archivo u otra cosa que el Python del laboratorio no tiene ({})",
                  trace.ending.words));
  };
  return adapter;
}

}  // namespace

ProgrammingLanguage python_language() {
  return {.key = "python",
          .titles = {verbatim("Python")},
          .extensions = {".py", ".pyw", ".ipynb"},
          .outline_of = python_outline,
          .for_computer = python_for_computer,
          .for_lab = python_for_lab};
}

}  // namespace recreo::grade
