#include "grade/classroom/roll.hpp"

#include <algorithm>
#include <map>

#include "core/error.hpp"
#include "grade/classroom/file_names.hpp"
#include "grade/classroom/shared_folder.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"

namespace recreo::grade {
namespace {

using Files = std::vector<Glanced>;

std::string_view first_part(std::string_view path) { return take_word(path, "/"); }

std::string without_zip_ending(std::string_view name) {
  return std::string(kind_of(name) == FileKind::zip ? stem_of(name) : name);
}

void note_strays(const std::vector<std::string>& paths, Roll& roll) {
  if (paths.empty()) return;
  roll.notes.push_back(say("Left out, because it is not any student's program: {}.",
                           "Se omite, por no ser el programa de ningún estudiante: {}.",
                           names_in_words(paths)));
}

using Platform = std::optional<Attribution> (*)(std::string_view path);

Roll by_platform(Files files, Platform platform, const Sought& sought) {
  std::map<std::string, std::pair<Author, Files>> by_author;
  std::vector<std::string> strays;
  Roll roll;
  for (Glanced& file : files) {
    if (std::optional<Attribution> found = platform(file.path)) {
      auto& [author, own] = by_author[found->author.id + '/' + found->author.name];
      if (own.empty()) author = found->author;
      file.path = found->path;
      own.push_back(std::move(file));
    } else if (!file.refusal.empty()) {
      roll.notes.push_back(file.refusal);
    } else if (!file.path.ends_with('/')) {
      strays.push_back(file.path.substr(file.path.find('/') + 1));
    }
  }
  require_class_size(by_author.size());
  for (auto& [key, work] : by_author)
    roll.students.push_back(hand_in_of(work.first, std::move(work.second), sought));
  note_strays(strays, roll);
  return roll;
}

// A student may well call a file `datos_2030_01_a.py`, so most of the files must look like Canvas's.
bool is_from_canvas(const Files& files) {
  std::int64_t lead = 0;
  for (const Glanced& file : files) {
    if (!file.path.ends_with('/') || !file.refusal.empty())
      lead += from_canvas(file.path) ? 1 : kind_of(file.path) <= FileKind::other_archive ? -1 : 0;
  }
  return lead > 0;
}

// What lies directly in a folder that follows no platform's naming.
struct Level {
  Files programs;                        // source files, and programs in other languages
  Files others;                          // data, documents, and the folders that are parts of a program
  std::map<std::string, Files> folders;  // which may be students', with paths from there on
};

Level level_of(const Files& files) {
  Level level;
  Outline::Words imported;
  for (const Glanced& file : files) {
    if (file.path.find('/') == file.path.npos)
      imported.insert(file.outline.imports.begin(), file.outline.imports.end());
  }
  for (Glanced file : files) {
    const std::string top(first_part(file.path));
    if (top == file.path) {
      (kind_of(top) <= FileKind::other_archive && kind_of(top) != FileKind::header ? level.programs
                                                                                   : level.others)
          .push_back(std::move(file));
    } else if (is_part_of_work(top) || imported.count(top) > 0) {
      level.others.push_back(std::move(file));
    } else {
      file.path.erase(0, top.size() + 1);
      level.folders[top].push_back(std::move(file));
    }
  }
  return level;
}

// A student's second version as a row of its own is plain to see, but a classmate taken for a second version
// loses a mark. So where it could be either, it is a class.
bool is_one_students(const Level& level, const Sought& sought, bool is_one_of_several) {
  int folders = 0;
  for (const auto& [name, files] : level.folders) {
    const auto is_work = [](const Glanced& file) { return stands_alone(file) || !file.refusal.empty(); };
    folders += !is_set_aside(name) && std::any_of(files.begin(), files.end(), is_work) ? 1 : 0;
  }
  int programs = 0;
  int fitting = 0;
  bool is_named = false;
  for (const Glanced& file : level.programs) {
    const Likelihood likelihood = likelihood_of(file, sought);
    if (file.is_helper || is_set_aside(file.path)) continue;
    ++programs;
    fitting += likelihood.fits ? 1 : 0;
    is_named = is_named || (likelihood.fits && likelihood.is_named());
  }
  if (is_one_of_several && folders <= 1 && (fitting <= 1 || (is_named && fitting <= 3))) return true;
  if (programs == 0) return level.folders.size() <= 1;
  return folders == 0 && (programs == 1 || (is_named && fitting == 1));
}

Roll class_in(Level level, const Sought& sought) {
  require_class_size(level.folders.size() +
                     std::count_if(level.programs.begin(), level.programs.end(), stands_alone));
  Roll roll;
  for (auto& [name, files] : level.folders)
    roll.students.push_back(hand_in_of({without_zip_ending(name)}, std::move(files), sought));

  std::multimap<std::string, const Glanced*> unused;
  for (const Glanced& file : level.others) {
    if (!file.path.ends_with('/') || !file.refusal.empty()) unused.emplace(called_as(file.path), &file);
  }
  const Beside beside = [&](const std::string& name) {
    std::vector<Unpacked> found;
    for (auto file = unused.lower_bound(name); file != unused.upper_bound(name); ++file)
      found.push_back(*file->second);
    unused.erase(name);
    return found;
  };
  std::vector<std::optional<HandIn>> loose =
      hand_ins_among({level.programs.begin(), level.programs.end()}, beside, sought);
  std::vector<std::string> helpers;
  for (std::size_t i = 0; i < loose.size(); ++i) {
    const std::string& path = level.programs[i].path;
    if (!loose[i]) {
      helpers.push_back(path);
      continue;
    }
    loose[i]->author.name = stem_of(path);
    loose[i]->file = path;
    roll.students.push_back(std::move(*loose[i]));
  }
  if (!helpers.empty()) roll.notes.push_back(note_on_helpers(helpers));
  std::vector<std::string> strays;
  for (const auto& [name, file] : unused) {
    if (file->refusal.empty())
      strays.push_back(file->path);
    else
      roll.notes.push_back(file->refusal);
  }
  note_strays(strays, roll);
  return roll;
}

// Takes off the folders that hold everything, and gives their names.
std::vector<std::string> unwrap(Files& files) {
  std::vector<std::string> wrappers;
  while (!files.empty()) {
    const std::string top = std::string(first_part(files.front().path)) + '/';
    const auto is_within = [&](const Glanced& file) {
      return file.path.starts_with(top) && (file.path != top || file.refusal.empty());
    };
    if (!std::all_of(files.begin(), files.end(), is_within)) break;
    for (Glanced& file : files) file.path.erase(0, top.size());
    std::erase_if(files, [](const Glanced& file) { return file.path.empty(); });
    wrappers.push_back(without_zip_ending(first_part(top)));
  }
  return wrappers;
}

Roll by_folders(Files files, const Sought& sought, bool is_one_of_several) {
  const std::string given(first_part(files.front().path));
  const std::vector<std::string> wrappers = unwrap(files);
  if (files.empty() && !is_one_of_several) {
    throw BadInput(say("There is nothing to grade in the folder or zip \"{}\".",
                       "No hay nada que evaluar en la carpeta o el zip «{}».", given));
  }
  mark_helpers(files, sought);
  Level level = level_of(files);
  if (!is_one_students(level, sought, is_one_of_several)) return class_in(std::move(level), sought);
  // As in a class of one, `entregas/ana`, but not `ana/tarea`.
  const bool names_student = !is_one_of_several && wrappers.size() > 1 && !is_part_of_work(wrappers[1]) &&
                             !is_usual_for_program(wrappers[1]) && !speaks_of(sought.title, wrappers[1]);
  return {{hand_in_of({names_student ? wrappers[1] : without_zip_ending(given)}, std::move(files), sought)}};
}

}  // namespace

Roll roll_of(std::vector<Unpacked> unpacked, const Sought& sought, bool is_one_of_several) {
  if (unpacked.empty()) throw BadInput(say("There is nothing to grade.", "No hay nada que evaluar."));
  std::stable_sort(unpacked.begin(), unpacked.end(),
                   [](const Unpacked& a, const Unpacked& b) { return a.path < b.path; });
  Files files = glance_at(std::move(unpacked));
  const bool is_from_moodle = std::any_of(
      files.begin(), files.end(), [](const Glanced& file) { return from_moodle(file.path).has_value(); });
  const Platform platform = is_from_moodle ? from_moodle : is_from_canvas(files) ? from_canvas : nullptr;
  Roll roll = platform != nullptr ? by_platform(std::move(files), platform, sought)
                                  : by_folders(std::move(files), sought, is_one_of_several);
  std::stable_sort(roll.students.begin(), roll.students.end(), [](const HandIn& a, const HandIn& b) {
    return folded(a.author.name) < folded(b.author.name);
  });
  return roll;
}

void require_class_size(std::size_t students) {
  if (students <= limits::submissions) return;
  throw BadInput(say("There are {} submissions, and the limit is {}. Grade the class in parts.",
                     "Hay {} entregas y el límite es de {}. Evalúa el curso por partes.", whole(students),
                     whole(limits::submissions)));
}

}  // namespace recreo::grade
