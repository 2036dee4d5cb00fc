#include "grade/computer/kept_folder.hpp"

#include "grade/languages/workspace.hpp"

namespace recreo::grade {
namespace {

// Whatever cannot be listed, copied or removed is the program's own doing, and costs only that program.
std::vector<std::filesystem::path> students_entries(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> entries;
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
    if (entry.path().filename() != Workspace::own_folder) entries.push_back(entry.path());
  }
  return entries;
}

void copy_entries(const std::filesystem::path& from, const std::filesystem::path& to) {
  using enum std::filesystem::copy_options;
  std::error_code ignored;
  for (const std::filesystem::path& entry : students_entries(from))
    std::filesystem::copy(entry, to / entry.filename(), recursive | copy_symlinks, ignored);
}

}  // namespace

KeptFolder::KeptFolder(std::filesystem::path folder) : folder_(std::move(folder)), as_it_was_(listing()) {
  copy_entries(folder_, copy_.path());
}

KeptFolder::Listing KeptFolder::listing() const {
  Listing all;
  std::error_code error;
  for (std::filesystem::recursive_directory_iterator entry(folder_, error), end; entry != end && !error;
       entry.increment(error)) {
    std::error_code ignored;
    if (entry->path().filename() == Workspace::own_folder) {
      entry.disable_recursion_pending();
    } else {
      all[entry->path()] = entry->last_write_time(ignored);
    }
  }
  return all;
}

void KeptFolder::restore() {
  if (listing() == as_it_was_) return;
  std::error_code ignored;
  for (const std::filesystem::path& entry : students_entries(folder_))
    std::filesystem::remove_all(entry, ignored);
  copy_entries(copy_.path(), folder_);
  as_it_was_ = listing();
}

}  // namespace recreo::grade
