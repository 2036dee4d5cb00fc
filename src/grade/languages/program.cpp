#include "grade/languages/program.hpp"

#include <fmt/format.h>

#include "system/files.hpp"
#include "system/process/search_path.hpp"
#include "text/strings.hpp"

namespace recreo::grade {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t source_bytes = std::size_t{1} << 20;

const Adapter* adapter_for(const std::string& path) {
  const std::string extension = folded(fs::path(path).extension().native());
  return extension == ".m" ? &matlab_adapter : extension == ".py" ? &python_adapter : nullptr;
}

void require_file(const std::string& path) {
  std::error_code error;
  const fs::file_status status = fs::status(path, error);
  if (error) {
    throw BadInput(
        say("Cannot read \"{}\": {}.", "No se puede leer «{}»: {}.", path, reason_for(error.value())));
  }
  if (!fs::is_regular_file(status)) {
    throw BadInput(
        say("\"{}\" is not a file. To grade a folder, name its files, as in class/*.m",
            "«{}» no es un archivo. Para evaluar una carpeta, nombra sus archivos, como en curso/*.m", path));
  }
}

std::string program_path(const std::string& name) {
  if (adapter_for(name) != nullptr && !is_executable(name) && !on_search_path(name)) {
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
  require_file(name);
  if (is_executable(name)) return name;
  throw BadInput(say(
      "\"{}\" is not a .m or .py file, nor a program that can be run. Compile it first, or give the command that runs it after --",
      "«{}» no es un archivo .m o .py, ni un programa ejecutable. Compílalo primero, o escribe después de -- el comando que lo ejecuta.",
      name));
}

}  // namespace

std::string interpreter(std::initializer_list<std::string_view> names, std::string_view title,
                        std::string_view package) {
  for (const std::string_view name : names) {
    if (const auto path = on_search_path(name)) return *path;
  }
  throw Error(say("This file needs {}, which is not installed. On Debian or Ubuntu: sudo apt install {}",
                  "Este archivo necesita {}, que no está instalado. En Debian o Ubuntu: sudo apt install {}",
                  title, package));
}

Program program_in(const std::string& path) {
  const Adapter* const adapter = adapter_for(path);
  const bool looks_like_command = adapter == nullptr && path.find('/') == std::string::npos;
  return {{looks_like_command ? "./" + path : path}, adapter};
}

bool could_be_program(const std::string& path) { return adapter_for(path) != nullptr || is_executable(path); }

PreparedProgram::PreparedProgram(const Program& program, const Terms& terms)
    : adapter_(program.adapter), function_(terms.function), plan_(Launch{program.words}) {
  const std::string& path = program.words.front();
  if (adapter_ == nullptr) {
    std::get<Launch>(plan_).command.front() = program_path(path);
    return;
  }
  require_file(path);
  source_ = read_text(path, source_bytes).value_or("");
  if (trimmed(source_).empty()) throw BadInput(say("\"{}\" is empty.", "«{}» está vacío.", path));
  folder_.emplace();
  // The scripts look here for helpers that the student keeps in other files.
  std::error_code ignored;
  fs::create_directory_symlink(fs::absolute(path).parent_path(), folder_->path() / "origin", ignored);
  plan_ = adapter_->prepare(source_, terms, *folder_);
  if (auto* const launch = std::get_if<Launch>(&plan_)) {
    launch->folder = folder_->path();
    launch->side_channel = true;  // so that what the function prints or reads cannot disturb the script
  }
}

std::string PreparedProgram::arguments(const Question& question) const {
  return fmt::to_string(fmt::join(mapped(question, adapter_->literal), ", "));
}

Problem PreparedProgram::in_context(Problem problem) const {
  constexpr std::size_t longest = 200;
  const std::string& name = function_.names.front();
  const std::vector<std::string_view> lines = split(source_, "\n");
  if (problem.line >= 1 && problem.line <= std::ssize(lines))
    problem.source_line = trimmed(lines[problem.line - 1]).substr(0, longest);
  if (problem.question) problem.as_asked = name + '(' + arguments(*problem.question) + ')';
  if (problem.fault == Fault::script || problem.fault == Fault::signature) {
    problem.signature =
        fmt::format(fmt::runtime(adapter_->signature), name, fmt::join(function_.parameters, ", "));
    problem.reason = adapter_->advice;
  }
  return problem;
}

}  // namespace recreo::grade
