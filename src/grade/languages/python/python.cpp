#include "grade/languages/python/python.hpp"

#include <fmt/ranges.h>

#include "embedded/recreo_languages.hpp"
#include "grade/languages/python/errors.hpp"

namespace recreo::grade {
namespace {

const std::pair<std::string_view, std::string_view> adapter_modules[] = {
    {"recreo_clock.py", embedded::recreo_clock_py},
    {"recreo_events.py", embedded::recreo_events_py},
    {"recreo_failure.py", embedded::recreo_failure_py},
    {"recreo_function.py", embedded::recreo_function_py},
    {"recreo_game.py", embedded::recreo_game_py},
    {"recreo_libraries.py", embedded::recreo_libraries_py},
    {"recreo_notebook.py", embedded::recreo_notebook_py},
    {"recreo_random.py", embedded::recreo_random_py},
    {"recreo_source.py", embedded::recreo_source_py},
    {"recreo_state.py", embedded::recreo_state_py},
    {"recreo_system.py", embedded::recreo_system_py},
};

// For each notebook, the lines that stand before its cells.
using CellMarks = std::map<std::string, std::vector<int>>;

CellMarks cell_marks_of(const Submission& submission) {
  CellMarks notebooks;
  for (const SubmittedFile& file : submission.files) {
    if (extension_of(file.name) != ".ipynb") continue;
    int number = 0;
    for (const std::string_view line : split(file.content, "\n")) {
      ++number;
      if (line == cell_start) notebooks[file.name].push_back(number);
    }
  }
  return notebooks;
}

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
  if (!task.function) {
    return {"recreo_game.py", main, task.needs_true_odds ? "true-odds" : "dice",
            std::to_string(task.is_live ? task.seed : 0)};
  }
  return std::vector<std::string>{"recreo_function.py", main, std::to_string(task.seed),
                                  std::to_string(task.function->parameters.size())} +
         task.function->names;
}

// Gives each site in a notebook its cell.
void find_cells(const CellMarks& notebooks, Trace& trace) {
  const auto locate = [&](Site& site) {
    const auto marks = notebooks.find(site.file);
    if (marks == notebooks.end()) return;
    const std::vector<int>& lines = marks->second;
    site.cell = static_cast<int>(std::lower_bound(lines.begin(), lines.end(), site.line) - lines.begin());
    site.lines_before_cell = site.cell > 0 ? lines[site.cell - 1] : 0;
  };
  locate(trace.ending.site);
  for (Event& event : trace.events) {
    if (auto* const prompt = std::get_if<Prompt>(&event)) locate(prompt->site);
    if (auto* const state = std::get_if<State>(&event)) locate(state->site);
    if (auto* const draw = std::get_if<Draw>(&event)) {
      locate(draw->site);
      locate(draw->origin.seeded_at);
    }
  }
}

Adapter python_adapter(const Submission& submission, const Task& task, bool is_in_lab) {
  Adapter adapter{.names = names_by_place(submission), .written = python_arguments};
  adapter.explain = [submission, notebooks = cell_marks_of(submission), is_in_lab,
                     is_live = task.is_live](Trace& trace) {
    explain_python(trace.ending, submission, is_in_lab, is_live);
    if (!notebooks.empty()) find_cells(notebooks, trace);
  };
  if (const auto& function = task.function)
    adapter.signature = fmt::format("def {}({}):", function->names[0], fmt::join(function->parameters, ", "));
  return adapter;
}

Adapter python_for_computer(const Submission& submission, const Task& task, Workspace& workspace) {
  std::vector<std::string> argv = python_argv(submission, task);
  workspace.copy(submission);
  for (const auto& [name, text] : adapter_modules) workspace.write_own(name, text);
  argv[0] = workspace.own(argv[0]);
  std::vector<std::string> python{workspace.tool({"Python 3", "python3", {"python3"}}), "-B", "-X", "utf8"};
  // What a function prints must not be lost in a buffer when it is killed.
  if (task.function) python.emplace_back("-u");

  Adapter adapter = python_adapter(submission, task, false);
  adapter.launch = workspace.launch(python + argv);
  adapter.launch.trial = {"-c", "pass"};
  // Without the first, the order of a set, and so a verdict, would change from run to run.
  adapter.launch.environment = {"PYTHONHASHSEED=0", "OPENBLAS_NUM_THREADS=1"};
  return adapter;
}

Adapter python_for_lab(const Submission& submission, const Task& task) {
  Adapter adapter = python_adapter(submission, task, true);
  adapter.setup = {{"argv", python_argv(submission, task)}};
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
