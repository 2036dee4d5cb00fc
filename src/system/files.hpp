#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/error.hpp"
#include "text/decoding.hpp"

namespace recreo {

// Closes its file descriptor.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  [[nodiscard]] int get() const { return number_; }
  explicit operator bool() const { return number_ >= 0; }

 private:
  int number_;
};

// While it lives, no other Recreo holds the lock of that file. Its own file, beside that one, goes with it.
class FileLock {
 public:
  // Waits its turn, and throws Interrupted at Ctrl-C. In a folder that cannot be written, it locks nothing.
  explicit FileLock(const std::string& path);
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;
  ~FileLock();

 private:
  std::filesystem::path path_;
  Descriptor file_;
};

// An errno value in words, in both languages, with no system locale.
Text reason_for(int error_number);

BadInput cannot_read(const std::string& path, int error_number);
BadInput too_large(std::string_view path, std::size_t limit);

// Absolute, and through any symbolic links, so that writing does not replace a link itself.
std::filesystem::path resolved(const std::string& path);

// Names each absolute path by its part below the folder that they all share, so that two ladron.m differ.
std::vector<std::string> short_names(const std::vector<std::filesystem::path>& paths);

// Nothing if there is no such file. Throws BadInput if it cannot be read or is longer than `limit`.
std::optional<std::string> read_file(const std::string& path, std::size_t limit);
// The same, decoded.
std::optional<std::string> read_text(const std::string& path, std::size_t limit);
// The same for a file that must be there. Otherwise it throws a BadInput that names the setting `key`.
std::string read_existing_text(const std::string& path, std::size_t limit, const std::string& key = {});
// Reads an open file to its end. `path` is only for messages.
std::string read_rest(const Descriptor& file, const std::string& path, std::size_t limit);

// Waits for room, also in a pipe that does not block. False, with errno set, if not all of it was written.
bool write_all(int descriptor, std::string_view bytes);

// All or nothing: a failure throws Error, leaves no partial file and does not harm an existing one.
void write_file(const std::string& path, std::string_view bytes);

// Writes with no fsync and no rename, for temporary files. A link at `path` is replaced, not followed. Throws
// Error.
void write_scratch_file(const std::string& path, std::string_view bytes);

// Creates a file that holds `bytes` from the moment it appears, and leaves it open for appending. On failure
// the descriptor is false and errno is set.
Descriptor create_file(const std::string& path, std::string_view bytes);

// Makes it, and any that are missing above it, for this user alone. False, with errno set, on failure.
bool make_private_folder(const std::filesystem::path& folder);

// Throws the Error that write_file would for a missing or forbidden place, before work is spent on the
// content.
void check_writable(const std::string& path);

// A file's name as UTF-8, with the accents that macOS keeps apart joined to their letters.
std::string decoded_name(std::string_view bytes, CodePage code_page = CodePage::windows_1252);

}  // namespace recreo
