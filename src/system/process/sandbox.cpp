#include "system/process/sandbox.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <mutex>
#include <set>

#include "core/error.hpp"
#include "system/environment.hpp"
#include "system/process/process.hpp"
#include "system/process/search_path.hpp"
#include "system/temporary_folder.hpp"
#include "text/strings.hpp"

namespace recreo {
namespace {

namespace fs = std::filesystem;

constexpr std::array system_folders{"/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store"};
constexpr std::array system_settings{"/etc/alternatives", "/etc/ld.so.cache", "/etc/localtime",
                                     "/etc/passwd",       "/etc/group",       "/etc/fonts",
                                     "/etc/octave.conf"};
constexpr std::array kept_variables{"PATH",          "HOME",         "USER",       "LANG",
                                    "LC_ALL",        "LC_CTYPE",     "TZ",         "LD_LIBRARY_PATH",
                                    "PYENV_VERSION", "CONDA_PREFIX", "OCTAVE_HOME"};

Text sandbox_forbidden(const std::string& complaint) {
  return joined(
      {say("This machine does not allow the sandbox that keeps students' programs away from your files, so nothing was run ({}). On Ubuntu 24.04 or later, AppArmor forbids it until you allow bubblewrap, once, with these lines:",
           "Este equipo no permite el aislamiento que protege tus archivos de los programas de los estudiantes, así que no se ejecutó nada ({}). En Ubuntu 24.04 o posterior, AppArmor lo prohíbe hasta que autorices a bubblewrap, una sola vez, con estas líneas:",
           complaint),
       // Short, since a line that is broken to fit the terminal could not be pasted.
       verbatim("echo 'abi <abi/4.0>,"),
       verbatim("profile bwrap /usr/bin/bwrap flags=(unconfined) { userns, }' |"),
       verbatim("sudo tee /etc/apparmor.d/bwrap"), verbatim("sudo apparmor_parser -r /etc/apparmor.d/bwrap"),
       say("Failing that, and only if you trust this work, --no-sandbox runs it with your own rights.",
           "Si no puedes, y solo si confías en estos trabajos, --no-sandbox los ejecuta con tus permisos.")},
      "\n");
}

bool is_below(const fs::path& path, const fs::path& folder) {
  return !folder.empty() && path.native().starts_with((folder / "").native());
}

bool is_in_system(const fs::path& path) {
  return std::ranges::any_of(system_folders, [&](const char* folder) { return is_below(path, folder); });
}

// Whether it starts an interpreter or a compiler, and not a program in its own folder.
bool is_installed_tool(const Launch& launch) {
  const fs::path program = launch.command.front();
  return program.is_absolute() && !is_below(program, launch.folder);
}

// What a program that is installed apart from the system needs to see. The folder above its `bin` may be the
// user's home, or hold the class's work, so only one that belongs to pyenv or conda is shown whole.
void add_installation(const fs::path& program, std::set<fs::path>& shown) {
  std::error_code error;
  if (is_in_system(program) || !shown.insert(program).second) return;
  const fs::path prefix = program.parent_path().parent_path();
  if (program.parent_path().filename() == "shims" || fs::exists(prefix / "conda-meta", error)) {
    shown.insert(prefix);
  } else {
    for (const char* part : {"lib", "lib64", "libexec", "include", "share/octave", "pyvenv.cfg"})
      shown.insert(prefix / part);
  }
  if (const fs::path target = fs::read_symlink(program, error); !error)
    add_installation((program.parent_path() / target).lexically_normal(), shown);
  // A virtual environment that was made with copies names its Python only here.
  const std::string settings = read_file(prefix / "pyvenv.cfg", 1 << 16).value_or("");
  for (std::string_view line : split(settings, "\n")) {
    if (trimmed(take_word(line, "=")) == "home") add_installation(fs::path(trimmed(line)) / "python3", shown);
  }
}

void append(std::vector<std::string>& command, std::initializer_list<std::string> words) {
  command.insert(command.end(), words);
}

void show_read_only(const std::set<fs::path>& paths, std::vector<std::string>& command) {
  std::vector<fs::path> folders;
  for (const fs::path& path : paths) {
    if (has_any(folders, [&](const fs::path& folder) { return is_below(path, folder); })) continue;
    std::error_code error;
    const fs::path target = fs::read_symlink(path, error);
    if (!error && fs::is_regular_file(path, error) && !is_below(path, "/etc")) {
      append(command, {"--symlink", target, path});  // an interpreter finds its library by following these
    } else {
      append(command, {"--ro-bind-try", path, path});
      folders.push_back(path);
    }
  }
}

// Runs a command in the sandbox. Gives nothing if it succeeds, and otherwise the first line of its stderr.
std::optional<std::string> complaint_of(std::vector<std::string> command,
                                        std::vector<std::string> settings = {}) {
  constexpr std::uint64_t memory_bytes = std::uint64_t{1} << 30;
  const TemporaryFolder folder;
  Process trial({sandbox_command({std::move(command), folder.path(), std::move(settings)})}, memory_bytes);
  const std::optional<ProcessExit> ending = trial.wait_for_end(Process::Seconds(30));
  if (ending && ending->cause == ProcessExit::Cause::exit && ending->number == 0) return std::nullopt;
  const std::string printed(trimmed(trial.stderr_tail()));
  return printed.substr(0, printed.find('\n'));
}

}  // namespace

void require_sandbox() {
  static std::mutex mutex;
  static bool works = false;
  const std::lock_guard lock(mutex);
  if (works) return;
  if (const auto complaint = complaint_of({"/bin/sh", "-c", ":"})) throw Error(sandbox_forbidden(*complaint));
  works = true;
}

void require_sandbox(const Launch& launch) {
  require_sandbox();
  static std::mutex mutex;
  static std::set<std::string> working;
  const std::lock_guard lock(mutex);
  const std::string& program = launch.command.front();
  if (!is_installed_tool(launch) || is_in_system(program) || working.contains(program)) return;
  if (const auto complaint = complaint_of(std::vector{program} + launch.trial, launch.environment)) {
    throw Error(say(
        "\"{}\" does not run inside the sandbox ({}). Put /usr/bin first in PATH to use the system's own. If it belongs to a conda environment, activate that first.",
        "«{}» no funciona aislado ({}). Pon /usr/bin al principio de PATH para usar el del sistema. Si pertenece a un entorno de conda, actívalo antes.",
        program, *complaint));
  }
  working.insert(program);
}

std::vector<std::string> sandbox_command(const Launch& launch) {
  const std::optional<std::string> bubblewrap = on_search_path("bwrap");
  if (!bubblewrap) {
    throw Error(say(
        "Students' programs run in a sandbox, which needs bubblewrap, and that is not installed. On Debian or Ubuntu: sudo apt install bubblewrap",
        "Los programas de los estudiantes se ejecutan aislados con bubblewrap, que no está instalado. En Debian o Ubuntu: sudo apt install bubblewrap"));
  }
  std::vector<std::string> command{*bubblewrap,  "--unshare-all", "--die-with-parent",
                                   "--cap-drop", "ALL",           "--clearenv"};
  for (const char* name : kept_variables) {
    if (const std::string value = environment({name}); !value.empty())
      append(command, {"--setenv", name, value});
  }
  append(command, {"--setenv", "TMPDIR", launch.folder});
  for (std::string_view setting : launch.environment) {
    const std::string name(take_word(setting, "="));
    append(command, {"--setenv", name, std::string(setting)});
  }

  std::set<fs::path> shown(system_folders.begin(), system_folders.end());
  shown.insert(system_settings.begin(), system_settings.end());
  if (const fs::path home = environment({"HOME"}); home.is_absolute())
    shown.insert(home / ".local/lib");  // where `pip install --user` puts numpy
  if (is_installed_tool(launch)) add_installation(launch.command.front(), shown);
  show_read_only(shown, command);
  append(command, {"--proc", "/proc", "--dev", "/dev", "--bind", launch.folder, launch.folder, "--chdir",
                   launch.folder, "--remount-ro", "/dev", "--remount-ro", "/", "--"});
  return command + launch.command;
}

}  // namespace recreo
