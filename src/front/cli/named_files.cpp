#include "front/cli/named_files.hpp"

#include <map>

#include "core/error.hpp"
#include "grade/classroom/conversion.hpp"
#include "grade/classroom/file_names.hpp"
#include "grade/classroom/linked_files.hpp"
#include "grade/classroom/shared_folder.hpp"
#include "system/files.hpp"
#include "system/unpack.hpp"

namespace recreo::cli {
namespace {

namespace fs = std::filesystem;

std::string file_name(const fs::path& file) { return decoded_name(file.filename().native()); }

// A file, or all that is in a folder, under the name that its author gave it.
std::vector<Unpacked> files_at(const fs::path& place, const std::string& name, ReadModeOf mode_of) {
  try {
    std::vector<Unpacked> files = unpack(place, mode_of, grade::converted);
    for (Unpacked& file : files) {
      const bool is_typed = grade::is_online_text(file_name(place)) && extension_of(file.path) != ".html";
      file.path.replace(0, file.path.find('/'),
                        is_typed ? grade::typed_program_path(name, extension_of(file.path)) : name);
    }
    return files;
  } catch (const BadInput& error) {
    return {{.path = name, .refusal = error.message()}};
  }
}

bool is_c_file(const fs::path& file) {
  const grade::ProgrammingLanguage* const language =
      grade::language_of(grade::original_name(file_name(file)));
  return language != nullptr && language->is_compiled;
}

bool needs_project(const grade::Preview& program) {
  return program.is_compiled() && grade::may_need_others(program);
}

bool is_code_folder(const fs::path& folder) {
  return has_item(words("src source sources include includes inc headers cabeceras"),
                  folded(file_name(folder)));
}

// What lies directly in a folder, but for links.
std::vector<fs::path> things_in(const fs::path& folder) {
  std::vector<fs::path> things;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
    if (std::error_code ignored; !entry->is_symlink(ignored)) things.push_back(entry->path());
  }
  std::ranges::sort(things);
  return things;
}

// A folder in which files were named. It may be the teacher's home, so any other file in it is read only when
// a program names it.
class NamedFolder {
 public:
  NamedFolder(const std::vector<NamedFile*>& files, const std::vector<fs::path>& left_out)
      : folder_(resolved(files.front()->path.parent_path())), skipped_(left_out.begin(), left_out.end()) {
    const std::vector<std::string> names =
        mapped(files, [](NamedFile* file) { return file_name(file->path); });
    if (const auto download = grade::download_in({names.begin(), names.end()}))
      platform_ = download->platform;
    for (NamedFile* file : files) {
      named_[upload_at(file->path).owner()].push_back(file);
      skipped_.insert(resolved(file->path));
    }
    for (const fs::path& thing : things_in(folder_)) {
      const grade::Upload upload = upload_at(thing);
      const ReadMode mode = grade::read_mode_of("./" + upload.path);
      if (skipped_.contains(thing)) continue;
      if (mode == ReadMode::nothing || mode == ReadMode::glance || mode == ReadMode::unpacking) continue;
      std::error_code error;
      const std::string name = fs::is_directory(thing, error) ? upload.path + '/' : upload.path;
      unread_[upload.owner()].emplace(grade::called_as(name), thing);
    }
  }

  void read(const grade::WantedProgram& wanted, bool is_own) {
    for (const auto& [owner, files] : named_) {
      Unread& unread = unread_[owner];
      const auto beside = [&](const std::string& name) {
        std::vector<Unpacked> found;
        for (auto [one, end] = unread.equal_range(name); one != end; ++one)
          found = std::move(found) + files_at(one->second, upload_at(one->second).path, grade::read_mode_of);
        unread.erase(name);
        return found;
      };
      const bool has_author = !upload_at(files.front()->path).author.name.empty();
      const auto holds_others = [&] {
        return !is_own && !has_author && (platform_ != nullptr || has_classmate(unread, wanted));
      };
      grade::LooseFiles loose{mapped(files, [&](NamedFile* file) { return program_in(*file); }), beside,
                              holds_others, true};
      if (has_any(loose.programs, needs_project)) loose.project = take_project(unread, has_author);
      auto hand_ins = grade::hand_ins_among(std::move(loose), wanted);
      for (std::size_t i = 0; i < files.size(); ++i) {
        if (hand_ins[i]) hand_ins[i]->author = author_of(files[i]->path);
        files[i]->hand_in = std::move(hand_ins[i]);
      }
    }
  }

 private:
  using Unread = std::multimap<std::string, fs::path>;  // by what a program would call them

  // With no author if no platform named it.
  [[nodiscard]] grade::Upload upload_at(const fs::path& file) const {
    const std::string name = file_name(file);
    const std::optional<grade::Upload> upload = platform_ != nullptr ? platform_->read(name) : std::nullopt;
    return upload && !upload->path.empty() ? *upload : grade::Upload{{}, name};
  }

  // Moodle may have put the name on a folder above.
  [[nodiscard]] grade::Author author_of(const fs::path& file) const {
    for (const fs::path& folder : file.parent_path()) {
      const auto download = grade::download_in({decoded_name(folder.native()) + '/'});
      if (download && download->uploads.front()->author.is_from_moodle)
        return download->uploads.front()->author;
    }
    return upload_at(file).author;
  }

  // The C and C++ files of the folder and of its `src` and `include`, or of the `include` beside it if it is
  // `src`. Those with a `main` also stay unread, since they may be classmates'.
  std::vector<grade::Preview> take_project(Unread& unread, bool has_author) const {
    std::vector<grade::Preview> project;
    const auto add = [&](const fs::path& file, const std::string& name) {
      std::error_code error;
      if (!is_c_file(file) || skipped_.contains(file) || !fs::is_regular_file(file, error)) return false;
      project.push_back(std::move(grade::previews_of(files_at(file, name, grade::read_mode_of)).front()));
      return !project.back().outline.runs;
    };
    std::erase_if(unread, [&](const auto& entry) { return add(entry.second, upload_at(entry.second).path); });
    if (has_author) return project;
    for (const fs::path& folder :
         things_in(folder_) +
             (is_code_folder(folder_) ? things_in(folder_.parent_path()) : std::vector<fs::path>{})) {
      if (folder == folder_ || !is_code_folder(folder) || skipped_.contains(folder)) continue;
      for (const fs::path& file : things_in(folder)) add(file, file_name(folder) + '/' + file_name(file));
    }
    return project;
  }

  static bool has_classmate(const Unread& unread, const grade::WantedProgram& wanted) {
    return std::ranges::any_of(unread, [&](const auto& entry) {
      const std::string name = file_name(entry.second);
      return grade::may_be_work(name) && !grade::owner_words_in(stem_of(name), wanted.title).empty();
    });
  }

  grade::Preview program_in(NamedFile& file) const {
    const ReadModeOf as_bytes = [](std::string_view /*path*/) { return ReadMode::bytes; };
    std::vector<Unpacked> read =
        files_at(file.path, upload_at(file.path).path, file.is_executable ? as_bytes : grade::read_mode_of);
    grade::Preview program = std::move(grade::previews_of(std::move(read)).front());
    program.outline.runs = program.outline.runs || file.is_executable;
    file.refusal = program.refusal;
    return program;
  }

  fs::path folder_;
  std::set<fs::path> skipped_;
  const grade::Platform* platform_ = nullptr;
  // Both by owner.
  std::map<std::string, std::vector<NamedFile*>> named_;
  std::map<std::string, Unread> unread_;
};

}  // namespace

void read_named_files(const std::vector<NamedFile*>& files, const grade::WantedProgram& wanted,
                      const std::vector<fs::path>& left_out, bool is_own) {
  std::map<fs::path, std::vector<NamedFile*>> by_folder;
  for (NamedFile* file : files) by_folder[file->path.parent_path()].push_back(file);
  for (const auto& [folder, named] : by_folder) NamedFolder(named, left_out).read(wanted, is_own);
}

}  // namespace recreo::cli
