#include "grade/classroom/own_pages.hpp"

#include <optional>
#include <set>

#include "grade/classroom/platforms.hpp"
#include "text/paths.hpp"
#include "text/phrases.hpp"

namespace recreo::grade {
namespace {

using FolderPaths = std::set<std::string_view>;

bool is_other_file(const Unpacked& file) {
  return !file.is_own_page && (!file.path.ends_with('/') || !file.refusal.empty());
}

// Each ends in a slash.
FolderPaths folders_with_other_files(const std::vector<Unpacked>& files) {
  FolderPaths folders;
  for (const Unpacked& file : files) {
    if (!is_other_file(file)) continue;
    std::string_view folder = folder_of(file.path);
    while (!folder.empty() && folders.insert(folder).second) folder = folder_of(parent_of(folder));
  }
  return folders;
}

// Of the folders round `path` that are not among `others`.
std::optional<std::string_view> outermost_folder(std::string_view path, const FolderPaths& others) {
  std::optional<std::string_view> outermost;
  for (std::string_view folder = folder_of(path); !folder.empty() && others.count(folder) == 0;
       folder = folder_of(parent_of(folder)))
    outermost = folder;
  return outermost;
}

}  // namespace

Text leave_out_own_pages(std::vector<Unpacked>& files) {
  if (!has_any(files, [](const Unpacked& file) { return file.is_own_page; })) return {};
  const FolderPaths others = folders_with_other_files(files);
  std::set<std::string> left_out;
  std::set<std::string> names;
  for (const Unpacked& file : files) {
    const auto folder = file.is_own_page ? outermost_folder(file.path, others) : std::nullopt;
    if (!folder) continue;
    const std::string_view above = folder_of(parent_of(*folder));
    if (download_in({std::string_view(file.path).substr(above.size())})) continue;
    left_out.emplace(*folder);
    names.emplace(base_name(parent_of(*folder)));
  }
  if (left_out.empty()) return {};
  // None is within another, so only the last that sorts before a path can hold it.
  std::erase_if(files, [&](const Unpacked& file) {
    const auto next = left_out.upper_bound(file.path);
    return next != left_out.begin() && file.path.starts_with(*std::prev(next));
  });
  return say("Left out, because it has only pages that Recreo wrote: {}.",
             "Se omitió, porque solo tiene páginas escritas por Recreo: {}.", all_of(mapped(names, quote)));
}

}  // namespace recreo::grade
