// Programs that read their questions by themselves: a command, an executable, or C and C++ once they are
// compiled.
#include <fmt/ranges.h>

#include "core/error.hpp"
#include "grade/languages/adapter.hpp"
#include "grade/languages/compiler.hpp"
#include "grade/languages/runner.hpp"
#include "system/files.hpp"
#include "system/process/search_path.hpp"

namespace recreo::grade {
namespace {

constexpr std::string_view seeded_sources =
#include "embedded/seeded.c.inc"
    ;

std::string program_path(const std::string& name) {
  if (is_source(name) && !is_c_or_cpp(name) && !is_executable(name) && !on_search_path(name)) {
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

// A list of lists begins with their count.
std::string protocol_words(const Argument& argument) {
  if (const int* number = std::get_if<int>(&argument)) return std::to_string(*number);
  if (const auto* list = std::get_if<std::vector<int>>(&argument))
    return fmt::to_string(fmt::join(*list, " "));
  std::string text = std::to_string(std::get<2>(argument).size());
  for (const auto& row : std::get<2>(argument)) text += fmt::format(" {}", fmt::join(row, " "));
  return text;
}

class ProtocolAdapter final : public Adapter {
 public:
  explicit ProtocolAdapter(std::vector<std::string> command) : plan_(Launch{std::move(command)}) {}

  ProtocolAdapter(const Submission& submission, const Allowance& allowance)
      : scratch_(std::in_place, submission) {
    // A script may start any of the files that go with it.
    for (const SubmittedFile& file : submission.files) {
      std::error_code ignored;
      std::filesystem::permissions(scratch_->path() / file.name, std::filesystem::perms::owner_all, ignored);
    }
    plan_ = scratch_->launch({scratch_->path() / submission.main().name}, allowance.sandboxed);
  }

  ProtocolAdapter(const Submission& submission, const Terms& terms, const std::function<bool()>& go_on)
      : scratch_(std::in_place, submission) {
    const Additions additions{{fmt::format("-DRECREO_SEED={}U", terms.seed % 1'000'000'000),
                               "-Wl,--wrap=time,--wrap=_ZNSt13random_device9_M_getvalEv"},
                              {{"seeded.c", std::string(seeded_sources)}}};
    const auto built = compile(*scratch_, submission, additions, terms.allowance, go_on);
    if (const auto* complaint = std::get_if<Complaint>(&built)) {
      plan_ = problem_of(*complaint);
    } else {
      plan_ = std::get<Launch>(built);
    }
  }

  [[nodiscard]] std::variant<Launch, Problem> plan() const override { return plan_; }
  [[nodiscard]] std::string line_of(const Question& question) const override {
    return fmt::to_string(fmt::join(mapped(question, protocol_words), " "));
  }
  [[nodiscard]] Reply event_in(std::string_view line) const override { return std::string(line); }

 private:
  std::optional<Scratch> scratch_;
  std::variant<Launch, Problem> plan_;
};

}  // namespace

void require_executable(const std::string& name) {
  if (is_executable(name)) return;
  if (std::error_code error; !std::filesystem::exists(std::filesystem::status(name, error))) {
    throw BadInput(
        say("Cannot read \"{}\": {}.", "No se puede leer «{}»: {}.", name, reason_for(error.value())));
  }
  throw BadInput(say(
      "\"{}\" is not a program that can be run. Name a .m, .py, .c or .cpp file, or give the command that runs it after --",
      "«{}» no es un programa ejecutable. Indica un archivo .m, .py, .c o .cpp, o escribe después de -- el comando que lo ejecuta.",
      name));
}

std::unique_ptr<Adapter> executable_adapter(const Submission& submission, const Terms& terms) {
  // On a Windows disk every file may be run, and bubblewrap would hand a spreadsheet to the shell.
  const SubmittedFile& main = submission.main();
  if (!main.content.starts_with("#!") && !main.content.starts_with("\177ELF")) {
    throw BadInput(say("\"{}\" is neither a program for Linux nor a script whose first line begins with #!",
                       "«{}» no es un programa para Linux ni un script cuya primera línea empiece por #!",
                       main.name));
  }
  return std::make_unique<ProtocolAdapter>(submission, terms.allowance);
}

std::unique_ptr<Adapter> compiled_adapter(const Submission& submission, const Terms& terms,
                                          const std::function<bool()>& go_on) {
  return std::make_unique<ProtocolAdapter>(submission, terms, go_on);
}

std::unique_ptr<Adapter> command_adapter(std::vector<std::string> command) {
  command.front() = program_path(command.front());
  return std::make_unique<ProtocolAdapter>(std::move(command));
}

}  // namespace recreo::grade
