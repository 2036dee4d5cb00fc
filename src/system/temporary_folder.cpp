#include "system/temporary_folder.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <mutex>
#include <string>

#include "core/error.hpp"
#include "system/environment.hpp"

namespace recreo {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view temporary_prefix = "recreo-scratch.";

// If a program has removed permissions within the folder, this restores them and tries again.
void remove_folder(const fs::path& folder) {
  std::error_code error;
  fs::remove_all(folder, error);
  if (!error) return;
  fs::permissions(folder, fs::perms::owner_all, error);
  for (fs::recursive_directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
    if (fs::is_directory(entry->symlink_status(error))) fs::permissions(*entry, fs::perms::owner_all, error);
  }
  fs::remove_all(folder, error);
}

Descriptor open_folder(const fs::path& folder) {
  return Descriptor(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
}

// Removes this user's temporary folders that no run has locked. An empty one is kept, as another run may be
// just about to lock it.
void remove_abandoned(const fs::path& parent) {
  std::error_code error;
  for (fs::directory_iterator entry(parent, error), end; entry != end; entry.increment(error)) {
    if (!entry->path().filename().native().starts_with(temporary_prefix)) continue;
    const Descriptor folder = open_folder(*entry);
    struct stat status {};
    if (::fstat(folder.get(), &status) == 0 && status.st_uid == ::geteuid() && !fs::is_empty(*entry, error) &&
        ::flock(folder.get(), LOCK_EX | LOCK_NB) == 0)
      remove_folder(*entry);
  }
}

}  // namespace

TemporaryFolder::TemporaryFolder() {
  const std::string chosen = environment({"TMPDIR"});
  const std::string parent = chosen.empty() ? "/tmp" : chosen;
  static std::once_flag once;
  std::call_once(once, remove_abandoned, parent);
  std::string name = fs::absolute(parent) / (std::string(temporary_prefix) + "XXXXXX");
  if (::mkdtemp(name.data()) == nullptr) {
    throw Error(say("Cannot make a temporary folder in \"{}\": {}. Set TMPDIR to another place.",
                    "No se puede crear una carpeta temporal en «{}»: {}. Indica otro lugar en TMPDIR.",
                    parent, reason_for(errno)));
  }
  path_ = name;
  lock_ = open_folder(path_);
  ::flock(lock_.get(), LOCK_SH);
  start_cleaner();
}

TemporaryFolder::~TemporaryFolder() {
  remove_folder(path_);
  if (cleaner_ <= 0) return;
  ::kill(cleaner_, SIGKILL);
  while (::waitpid(cleaner_, nullptr, 0) < 0 && errno == EINTR) continue;
}

void TemporaryFolder::start_cleaner() {
  std::array<int, 2> ends{};
  if (::pipe2(ends.data(), O_CLOEXEC) != 0) return;
  const Descriptor waiting_end(ends[0]);
  cleaner_pipe_ = Descriptor(ends[1]);

  // It tries again, since the student's program may write once more before it is stopped.
  std::array<std::string, 5> words{
      "sh", "-c", R"(read -r _; for _ in 1 2 3; do chmod -R u+rwx "$1"; rm -rf "$1" && break; sleep 1; done)",
      "sh", path_};
  std::vector<char*> arguments;
  arguments.reserve(words.size() + 1);
  for (std::string& word : words) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  std::string search_path = "PATH=/usr/bin:/bin";
  const std::array<char*, 2> variables{search_path.data(), nullptr};

  posix_spawn_file_actions_t actions;
  ::posix_spawn_file_actions_init(&actions);
  ::posix_spawn_file_actions_adddup2(&actions, waiting_end.get(), STDIN_FILENO);
  for (const int output : {STDOUT_FILENO, STDERR_FILENO})
    ::posix_spawn_file_actions_addopen(&actions, output, "/dev/null", O_WRONLY, 0);
  posix_spawnattr_t attributes;
  ::posix_spawnattr_init(&attributes);
  ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);  // or what kills Recreo's group would kill it
  if (::posix_spawn(&cleaner_, "/bin/sh", &actions, &attributes, arguments.data(), variables.data()) != 0)
    cleaner_ = 0;
  ::posix_spawnattr_destroy(&attributes);
  ::posix_spawn_file_actions_destroy(&actions);
}

void TemporaryFolder::write(std::string_view name, std::string_view bytes) const {
  const fs::path file = path_ / name;
  std::error_code ignored;
  fs::create_directories(file.parent_path(), ignored);
  write_scratch_file(file, bytes);
}

}  // namespace recreo
