#include "front/cli/recorder.hpp"

#include <fcntl.h>
#include <fmt/chrono.h>
#include <sys/file.h>

#include <cerrno>
#include <chrono>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "system/files.hpp"
#include "text/phrases.hpp"

namespace recreo::cli {
namespace {

namespace fs = std::filesystem;

// Names sort by the time of a game's first move.
std::string new_file_name(const About& about) {
  const auto now = std::chrono::system_clock::now();
  const auto microseconds = now.time_since_epoch() / std::chrono::microseconds(1) % 1'000'000;
  return fmt::format("{:%Y%m%d-%H%M%S}-{:06}-{}.jsonl",
                     fmt::gmtime(std::chrono::system_clock::to_time_t(now)), microseconds, about.key());
}

// False only if another process holds the lock: a file system may have no locks.
bool lock(const Descriptor& file) {
  return ::flock(file.get(), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

Descriptor open_to_append(const std::string& path) {
  return Descriptor(::open(path.c_str(), O_RDWR | O_APPEND | O_NONBLOCK | O_CLOEXEC));
}

Text cannot_write(const std::string& path) {
  return say("cannot write \"{}\": {}", "no se puede escribir «{}»: {}", path, reason_for(errno));
}

}  // namespace

std::string date_now() { return fmt::format("{:%Y-%m-%dT%H:%M:%SZ}", fmt::gmtime(std::time(nullptr))); }

Recorder Recorder::into_history() {
  Recorder recorder(Destination::history);
  if (history_folder().empty())
    recorder.failure_ =
        say("neither HOME nor XDG_DATA_HOME is set", "no están definidas HOME ni XDG_DATA_HOME");
  return recorder;
}

Recorder Recorder::into_new_file(const std::string& path) {
  std::error_code error;
  if (path.empty())
    throw BadInput(say("It needs the name of a file.", "Necesita el nombre de un archivo."),
                   flag::save.key());
  if (fs::exists(fs::symlink_status(path, error))) {
    throw BadInput(say("\"{}\" already exists. Choose another name, or go on with it using recreo resume.",
                       "«{}» ya existe. Elige otro nombre o sigue esa partida con recreo continuar.", path),
                   flag::save.key());
  }
  return Recorder(Destination::new_file, path);
}

Recorder Recorder::after(const Save& save) {
  Recorder recorder(Destination::open_file, save.path);
  recorder.size_ = save.text.size();
  std::error_code error;
  if (!fs::is_regular_file(save.path, error)) {
    recorder.failure_ = say("\"{}\" is not an ordinary file", "«{}» no es un archivo normal", save.path);
    return recorder;
  }
  recorder.file_ = open_to_append(save.path);
  if (!recorder.file_) {
    recorder.failure_ = cannot_write(save.path);
    return recorder;
  }
  // On an SMB share, a locked file can be read only through the descriptor that holds the lock.
  std::optional<std::string> bytes;
  if (lock(recorder.file_)) bytes = read_rest(recorder.file_, save.path, limits::save_bytes);
  if (!bytes || (*bytes != save.text && load_match(decoded(*bytes)).text != save.text)) {
    throw Error(say("\"{}\" is being played somewhere else. Leave it there first.",
                    "«{}» se está jugando en otro lugar. Sal primero de esa partida.", save.path));
  }
  if (*bytes == save.text) return recorder;
  try {  // new lines cannot follow a torn one, or ones in another encoding
    write_file(save.path, save.text);
    recorder.file_ = open_to_append(save.path);
    lock(recorder.file_);
  } catch (const Error& failure) {
    recorder.failure_ = failure.message();
  }
  return recorder;
}

Text Recorder::record(Match& match) {
  const std::string lines = match.take_unsaved();
  if (destination_ == Destination::nowhere) return {};
  if (!failure_.empty()) return give_up(failure_);
  unwritten_ += lines;
  size_ += lines.size();
  if (size_ > limits::save_bytes) {
    return give_up(say("a saved game is at most {}", "una partida guardada ocupa como máximo {}",
                       mebibytes(limits::save_bytes)));
  }
  if (destination_ == Destination::history && !match.has_moves()) return {};
  if (!write(match.about())) return give_up(cannot_write(path_));
  unwritten_.clear();
  return {};
}

bool Recorder::write(const About& about) {
  if (destination_ == Destination::open_file) return write_all(file_.get(), unwritten_);
  if (destination_ == Destination::new_file) file_ = create_file(path_, unwritten_);
  if (destination_ == Destination::history ? !create_in_history(about) : !file_) return false;
  destination_ = Destination::open_file;
  lock(file_);
  return true;
}

bool Recorder::create_in_history(const About& about) {
  path_ = history_folder();
  if (!make_private_folder(path_)) return false;
  do {
    path_ = history_folder() / new_file_name(about);
    file_ = create_file(path_, unwritten_);
  } while (!file_ && errno == EEXIST);
  return static_cast<bool>(file_);
}

Text Recorder::give_up(const Text& reason) {
  Text warning = say("Warning: the game goes on unsaved ({}).",
                     "Aviso: la partida continúa, pero no se guarda ({}).", reason);
  *this = {};
  return warning;
}

}  // namespace recreo::cli
