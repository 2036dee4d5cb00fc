#include "grade/computer/host.hpp"

#include "grade/computer/process_connection.hpp"
#include "grade/languages/language.hpp"
#include "system/process/search_path.hpp"
#include "text/phrases.hpp"

namespace recreo::grade {
namespace {

std::string program_path(const std::string& name) {
  const ProgrammingLanguage* const language = language_of(name);
  if (language != nullptr && !language->is_compiled && !is_executable(name) && !on_search_path(name)) {
    throw BadInput(say(
        "\"{}\" cannot run by itself. If it holds a function, leave out the --. If it speaks the protocol, put its interpreter before it, as in: -- python3 FILE",
        "«{}» no se ejecuta por sí solo. Si contiene una función, quita el --. Si usa el protocolo, antepón su intérprete, como en: -- python3 ARCHIVO",
        name));
  }
  if (name.find('/') == std::string::npos) {
    if (const auto path = on_search_path(name)) return *path;
    throw BadInput(say("There is no command \"{0}\". For a program in this folder, write ./{0}",
                       "No existe el comando «{0}». Para un programa de esta carpeta, escribe ./{0}", name));
  }
  require_executable(name);
  return name;
}

Adapter executable_adapter(const Submission& submission, const Task& /*task*/, Workspace& workspace) {
  // On a Windows disk every file may be run, and bubblewrap would hand a spreadsheet to the shell.
  const SubmittedFile& main = submission.main();
  if (!main.content.starts_with("#!") && !main.content.starts_with("\177ELF")) {
    throw BadInput(say("\"{}\" is neither a program for Linux nor a script whose first line begins with #!",
                       "«{}» no es un programa para Linux ni un script cuya primera línea empiece por #!",
                       main.name));
  }
  workspace.copy(submission);
  const std::filesystem::path folder = workspace.path();
  // A script may start any of the files that go with it.
  for (const SubmittedFile& file : submission.files) {
    std::error_code ignored;
    std::filesystem::permissions(folder / file.name, std::filesystem::perms::owner_all, ignored);
  }
  return line_by_line(workspace.launch({folder / main.name}));
}

}  // namespace

Host computer_host(std::function<bool()> go_on) {
  return [go_on = std::move(go_on)](const Submission& submission, const Task& task) {
    if (const Text reason = submission.emptiness(); !reason.empty()) throw BadInput(reason);
    const ProgrammingLanguage* const language = language_of(submission.main().name);
    auto scratch = std::make_unique<Scratch>(task.allowance.sandboxed, go_on);
    Adapter adapter =
        (language != nullptr ? language->for_computer : executable_adapter)(submission, task, *scratch);
    return std::make_unique<ProcessConnection>(std::move(adapter), task, std::move(scratch), go_on);
  };
}

Host command_host(std::vector<std::string> command, std::function<bool()> go_on) {
  return [command = std::move(command), go_on = std::move(go_on)](const Submission&, const Task& task) {
    Launch launch{command};
    launch.command.front() = program_path(command.front());
    return std::make_unique<ProcessConnection>(line_by_line(std::move(launch)), task, nullptr, go_on);
  };
}

void require_executable(const std::string& path) {
  if (is_executable(path)) return;
  if (std::error_code error; !std::filesystem::exists(std::filesystem::status(path, error)))
    throw cannot_read(path, error.value());
  throw BadInput(say(
      "\"{}\" is not a program that can be run. Name a {} file, or give the command that runs it after --",
      "«{}» no es un programa ejecutable. Indica un archivo {}, o escribe después de -- el comando que lo ejecuta.",
      path, one_of(program_extensions())));
}

}  // namespace recreo::grade
