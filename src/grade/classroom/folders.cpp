#include "grade/classroom/folders.hpp"

#include <algorithm>

namespace recreo::grade {
namespace {

// A file that could not be read counts if its name may be a program's.
bool holds_program(const FolderEntry& entry) {
  const Preview& file = *entry.file;
  if (!file.refusal.empty()) return may_be_work(file.path);
  return kind_of(file.path) <= FileKind::other_archive && (!file.is_helper || file.outline.runs);
}

// Stricter than holds_program, since a project's own folders hold unused modules and scripts in other
// languages.
bool holds_exercise(const FolderEntry& entry, const WantedProgram& wanted) {
  const Preview& file = *entry.file;
  if (!file.refusal.empty() || kind_of(file.path) == FileKind::other_archive) return may_be_work(file.path);
  const bool may_be_function = !file.outline.function.empty() || !wanted.functions.empty();
  return file.outline.runs || (may_be_function && stands_alone(file));
}

// Whether a folder is part of a program: MATLAB's `+a`, `@a` and `private`, or `dado` after `import
// dado.caras`, unless it holds a program of its own and so is a classmate's.
bool is_package(std::string_view name, const Entries& within, const Outline::Words& imported) {
  const auto runs = [](const FolderEntry& entry) { return entry.file->outline.runs; };
  return name.find_first_of("+@") == 0 || name == "private" ||
         (imported.count(name) > 0 && !has_any(within, runs));
}

}  // namespace

std::optional<std::string_view> unwrap(Entries& entries) {
  const std::size_t slash = entries.empty() ? std::string_view::npos : entries.front().path.find('/');
  if (slash == std::string_view::npos) return std::nullopt;
  const std::string_view top = entries.front().path.substr(0, slash + 1);
  const auto is_inside = [&](const FolderEntry& entry) {
    return entry.path.starts_with(top) && (entry.path != top || entry.file->refusal.empty());
  };
  if (!std::all_of(entries.begin(), entries.end(), is_inside)) return std::nullopt;
  for (FolderEntry& entry : entries) entry.path.remove_prefix(top.size());
  std::erase_if(entries, [](const FolderEntry& entry) { return entry.path.empty(); });
  return top.substr(0, slash);
}

FolderListing::FolderListing(const Entries& entries, const WantedProgram& wanted, const OwnerWords& own) {
  Outline::Words imported;
  for (const FolderEntry& entry : entries) {
    std::string_view rest = entry.path;
    const std::string_view top = take_word(rest, "/");
    if (entry.path.empty() && entry.file->refusal.empty()) continue;  // the folder itself
    if (top == entry.path) {
      (kind_of(top) <= FileKind::other_archive && kind_of(top) != FileKind::header ? programs : others)
          .push_back(entry);
      imported.insert(entry.file->outline.imports.begin(), entry.file->outline.imports.end());
    } else {
      folders[top].push_back({rest, entry.file});
    }
  }

  mark_helpers(mapped(entries, &FolderEntry::file), wanted);
  std::set<std::string_view> parts;
  std::size_t separate = 0;  // folders that are no part of a program
  std::size_t with_program = 0;
  for (const auto& [name, within] : folders) {
    const bool has_program = has_any(within, holds_program);
    // A folder such as `src` is no sign of a class. But if this is a class, and it has a program, it is a
    // student's.
    if (is_package(name, within, imported) || (is_part_of_work(name) && !has_program)) parts.insert(name);
    if (parts.count(name) > 0 || is_part_of_work(name)) continue;
    ++separate;
    with_program += has_program ? 1 : 0;
    const auto is_exercise = [&](const FolderEntry& entry) { return holds_exercise(entry, wanted); };
    if (!has_any(within, is_exercise)) continue;
    if (owner_words_in(without_archive_ending(name), wanted.title).empty())
      has_usual_name = true;
    else
      names.emplace_back(name);
  }
  for (const std::string_view name : parts) folders.erase(name);
  for (const FolderEntry& entry : entries) {
    const std::size_t slash = entry.path.find('/');
    if (slash != entry.path.npos && parts.count(entry.path.substr(0, slash)) > 0) others.push_back(entry);
  }

  mark_helpers(mapped(programs, &FolderEntry::file), wanted);
  const bool has_named_folder = !names.empty();
  std::size_t loose = 0;
  std::size_t unnamed = 0;
  std::set<OwnerWords> owners;
  for (const FolderEntry& entry : programs) {
    if (entry.file->is_helper || is_test(entry.path)) continue;
    ++loose;
    const OwnerWords owner = owner_words_in(stem_of(original_name(entry.path)), wanted.title);
    // A file called like `juego.py` counts even if it does not look like the exercise, as a helper may do the
    // work.
    if (likeness_of(*entry.file, wanted) == 0 && !(owner.empty() && wanted.functions.empty())) continue;
    if (owner.empty()) {
      ++unnamed;
    } else if (owners.insert(owner).second && holds_exercise(entry, wanted) &&
               !std::includes(own.begin(), own.end(), owner.begin(), owner.end())) {
      names.emplace_back(entry.path);
    }
  }

  has_usual_name = has_usual_name || unnamed > 0;
  const bool has_one_main = unnamed == 1 && owners.empty();
  is_class = loose == 0     ? separate > 1
             : has_one_main ? has_named_folder || with_program > 1
                            : loose > 1 || with_program > 0;
}

void drop_exercise_names(std::vector<FolderListing>& listings) {
  std::map<std::string, int> times_seen;
  for (const FolderListing& listing : listings) {
    for (const std::string& name : listing.names) ++times_seen[folded(name)];
  }
  for (FolderListing& listing : listings) {
    const auto recurs = [&](const std::string& name) { return times_seen[folded(name)] > 1; };
    if (listing.has_usual_name) std::erase_if(listing.names, recurs);
  }
}

}  // namespace recreo::grade
