#include "system/files.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <climits>
#include <cstring>

#include "system/interrupt.hpp"
#include "text/phrases.hpp"

namespace recreo {
namespace {

namespace fs = std::filesystem;

Error cannot_write(const std::string& path, int error_number) {
  return Error(
      say("Cannot write \"{}\": {}.", "No se puede escribir «{}»: {}.", path, reason_for(error_number)));
}

// A new file beside `target`, which may then take its place.
struct PendingFile {
  explicit PendingFile(const fs::path& target)
      : path(target.parent_path() / (".recreo-" + std::to_string(::getpid()) + ".tmp")) {
    ::unlink(path.c_str());  // left by a killed process that had our number
    file = Descriptor(::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_APPEND | O_CLOEXEC, 0666));
  }
  ~PendingFile() {
    const int error_number = errno;
    ::unlink(path.c_str());
    errno = error_number;
  }

  fs::path path;
  Descriptor file;
};

// Waits until the descriptor can be written. After Ctrl-C or a similar signal, it gives up within a second.
bool wait_for_room(int descriptor) {
  constexpr int patience_milliseconds = 1000;
  for (pollfd sign{descriptor, POLLOUT, 0};;) {
    const int ready = ::poll(&sign, 1, patience_milliseconds);
    if (ready > 0) return true;
    if (ready < 0 || interruption() == 0) continue;
    errno = EINTR;
    return false;
  }
}

}  // namespace

Descriptor::~Descriptor() {
  if (number_ >= 0) ::close(number_);
}

FileLock::FileLock(const std::string& path) {
  const fs::path target = resolved(path);
  path_ = target.parent_path() / ('.' + target.filename().native() + ".lock");
  for (;;) {
    file_ = Descriptor(::open(path_.c_str(), O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0666));
    if (!file_ && ::access(target.parent_path().c_str(), W_OK) != 0) return;
    if (!file_ || ::flock(file_.get(), LOCK_EX) != 0) {
      if (errno == EINTR) throw Interrupted();
      throw cannot_write(path, errno);
    }
    // Whoever held it before has removed that file.
    struct stat held {};
    struct stat named {};
    if (::fstat(file_.get(), &held) == 0 && ::stat(path_.c_str(), &named) == 0 && held.st_ino == named.st_ino)
      return;
  }
}

FileLock::~FileLock() {
  if (!file_) return;
  ::unlink(path_.c_str());
  // Closing is not enough, as a child that was started meanwhile may share the descriptor.
  ::flock(file_.get(), LOCK_UN);
}

fs::path resolved(const std::string& path) {
  std::error_code error;
  const fs::path target = fs::weakly_canonical(fs::absolute(path, error), error);
  return error ? fs::path(path) : target;
}

std::vector<std::string> short_names(const std::vector<fs::path>& paths) {
  fs::path shared = paths.front().parent_path();
  for (const fs::path& path : paths) {
    const fs::path folder = path.parent_path();
    while (std::mismatch(shared.begin(), shared.end(), folder.begin(), folder.end()).first != shared.end())
      shared = shared.has_relative_path() ? shared.parent_path() : "";
  }
  return mapped(paths, [&](const auto& path) { return path.lexically_relative(shared).string(); });
}

Text reason_for(int error_number) {
  switch (error_number) {
    case ENOENT: return say("no such file or folder", "no existe el archivo o la carpeta");
    case EACCES:
    case EPERM: return say("permission denied", "permiso denegado");
    case EROFS: return say("the disk is read-only", "el disco es de solo lectura");
    case ENOSPC:
    case EDQUOT: return say("the disk is full", "el disco está lleno");
    case EISDIR: return say("it is a folder", "es una carpeta");
    case ENOTDIR: return say("part of the path is not a folder", "parte de la ruta no es una carpeta");
    case EEXIST: return say("it already exists", "ya existe");
    case EFBIG: return say("the file is too large", "el archivo es demasiado grande");
    case ENAMETOOLONG: return say("the name is too long", "el nombre es demasiado largo");
    case EINTR: return say("it was interrupted", "se interrumpió");
    case EPIPE: return say("the reader has closed the pipe", "el lector cerró la tubería");
    default: return say("system error \"{}\"", "error del sistema «{}»", std::strerror(error_number));
  }
}

BadInput cannot_read(const std::string& path, int error_number) {
  return BadInput(
      say("Cannot read \"{}\": {}.", "No se puede leer «{}»: {}.", path, reason_for(error_number)));
}

BadInput too_large(std::string_view path, std::size_t limit) {
  return BadInput(
      say("\"{}\" is larger than the limit of {}.", "«{}» supera el límite de {}.", path, mebibytes(limit)));
}

std::optional<std::string> read_file(const std::string& path, std::size_t limit) {
  const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file && errno == ENOENT) return std::nullopt;
  if (!file) throw cannot_read(path, errno);
  // A plain file is refused before any of it is read.
  if (std::error_code error; fs::file_size(path, error) > limit && !error) throw too_large(path, limit);
  return read_rest(file, path, limit);
}

std::string read_rest(const Descriptor& file, const std::string& path, std::size_t limit) {
  std::string bytes;
  std::array<char, 1 << 16> buffer;
  while (true) {
    const ssize_t count = ::read(file.get(), buffer.data(), buffer.size());
    if (count < 0) throw cannot_read(path, errno);
    if (count == 0) return bytes;
    if (bytes.size() + count > limit) throw too_large(path, limit);
    bytes.append(buffer.data(), count);
  }
}

std::string read_existing_text(const std::string& path, std::size_t limit, const std::string& key) {
  std::optional<std::string> text = read_text(path, limit);
  if (!text) throw BadInput(say("There is no file \"{}\".", "No existe el archivo «{}».", path), key);
  return std::move(*text);
}

std::optional<std::string> read_text(const std::string& path, std::size_t limit) {
  const std::optional<std::string> bytes = read_file(path, limit);
  return bytes ? std::optional(decoded(*bytes)) : std::nullopt;
}

bool write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    // After Ctrl-C, nothing would interrupt a blocked write. So wait for room, and write only PIPE_BUF bytes,
    // which cannot block.
    const bool is_stopping = interruption() != 0;
    if (is_stopping && !wait_for_room(descriptor)) return false;
    const std::string_view part = is_stopping ? bytes.substr(0, PIPE_BUF) : bytes;
    const ssize_t count = ::write(descriptor, part.data(), part.size());
    if (count < 0 && errno != EINTR && (errno != EAGAIN || !wait_for_room(descriptor))) return false;
    if (count > 0) bytes.remove_prefix(count);
  }
  return true;
}

void check_writable(const std::string& path) {
  struct stat status {};
  const bool exists = ::stat(path.c_str(), &status) == 0;
  if (!exists && (errno != ENOENT || path.empty())) throw cannot_write(path, errno);
  if (exists && S_ISDIR(status.st_mode)) throw cannot_write(path, EISDIR);
  if (exists && ::access(path.c_str(), W_OK) != 0) throw cannot_write(path, errno);
  if (exists && !S_ISREG(status.st_mode)) return;
  if (::access(resolved(path).parent_path().c_str(), W_OK) != 0) throw cannot_write(path, errno);
}

void write_file(const std::string& path, std::string_view bytes) {
  check_writable(path);
  struct stat status {};
  const bool exists = ::stat(path.c_str(), &status) == 0;
  if (exists && !S_ISREG(status.st_mode)) {  // a device or a pipe must not be replaced
    const Descriptor device(::open(path.c_str(), O_WRONLY | O_CLOEXEC));
    if (!device || !write_all(device.get(), bytes)) throw cannot_write(path, errno);
    return;
  }
  const fs::path target = resolved(path);
  const PendingFile draft(target);
  const int file = draft.file.get();
  if (draft.file && exists) ::fchmod(file, status.st_mode & 0777);
  if (!draft.file || !write_all(file, bytes) || ::fsync(file) != 0 ||
      ::rename(draft.path.c_str(), target.c_str()) != 0) {
    throw cannot_write(path, errno);
  }
}

void write_scratch_file(const std::string& path, std::string_view bytes) {
  ::unlink(path.c_str());
  const Descriptor file(::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  if (!file || !write_all(file.get(), bytes)) throw cannot_write(path, errno);
}

bool make_private_folder(const fs::path& folder) {
  fs::path made;
  for (const fs::path& part : folder) {
    made /= part;
    if (::access(made.c_str(), F_OK) != 0 && ::mkdir(made.c_str(), 0700) != 0 && errno != EEXIST)
      return false;
  }
  return true;
}

Descriptor create_file(const std::string& path, std::string_view bytes) {
  PendingFile draft(path);
  // link() fails if `path` exists, which rename() does not. The rename is for disks with no hard links, such
  // as FAT.
  const bool placed = draft.file && write_all(draft.file.get(), bytes) &&
                      (::link(draft.path.c_str(), path.c_str()) == 0 ||
                       (errno != EEXIST && ::rename(draft.path.c_str(), path.c_str()) == 0));
  return placed ? std::move(draft.file) : Descriptor();
}

std::string decoded_name(std::string_view bytes, CodePage code_page) {
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> name(
      utf8proc_NFC(reinterpret_cast<const utf8proc_uint8_t*>(as_utf8(bytes, code_page).c_str())), std::free);
  if (!name) throw std::bad_alloc();
  return reinterpret_cast<const char*>(name.get());
}

}  // namespace recreo
