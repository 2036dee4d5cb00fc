#include "grade/classroom/roll.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/seal.hpp"
#include "grade/classroom/folders.hpp"
#include "grade/classroom/own_pages.hpp"
#include "grade/classroom/shared_folder.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"

namespace recreo::grade {
namespace {

Preview taken(const FolderEntry& entry, std::string_view path) {
  Preview& file = *entry.file;  // its path is not moved, as entries point into it
  return {{std::string(path), std::move(file.content), file.refusal, file.checksum},
          file.language,
          std::move(file.outline)};
}

std::vector<Preview> taken(const Entries& entries) {
  return mapped(entries, [](const FolderEntry& entry) { return taken(entry, entry.path); });
}

bool has_work(const Entries& entries) {
  return has_any(entries, [](const FolderEntry& entry) { return may_be_work(entry.path); });
}

// As download_in, but refuses names that fit by chance and would make one student of several, as
// `tarea_12_1001_ana.py` and `tarea_12_1002_eva.py` would.
std::optional<Download> download_of(const Entries& entries, const WantedProgram& wanted) {
  std::optional<Download> download = download_in(mapped(entries, &FolderEntry::path));
  if (!download || !download->platform->may_match_by_chance || download->owners > 1) return download;
  std::vector<Preview> files;
  for (std::size_t i = 0; i < entries.size(); ++i) {
    const std::optional<Upload>& upload = download->uploads[i];
    if (!upload && may_be_work(entries[i].path)) return std::nullopt;
    if (upload && upload->version.empty())
      files.push_back({{upload->path}, entries[i].file->language, entries[i].file->outline});
  }
  mark_helpers(files, wanted);
  return std::count_if(files.begin(), files.end(), stands_alone) > 1 ? std::nullopt : download;
}

// A folder or a zip, seen from inside any folders that only wrap its work.
struct Folder {
  Folder(Entries all, const WantedProgram& wanted) : entries(std::move(all)) {
    // An archive may have an entry for the folder itself, which is not one of its files.
    std::erase_if(entries,
                  [](const FolderEntry& entry) { return entry.path.empty() && entry.file->refusal.empty(); });
    const auto is_loose_document = [](const FolderEntry& entry) {
      return !entry.path.empty() && entry.path.find('/') == entry.path.npos && !may_be_work(entry.path);
    };
    while (!(download = download_of(entries, wanted))) {
      Entries within;
      std::remove_copy_if(entries.begin(), entries.end(), std::back_inserter(within), is_loose_document);
      const std::optional<std::string_view> wrapper = unwrap(within);
      if (!wrapper || (within.empty() && entries.size() > 1)) break;
      std::copy_if(entries.begin(), entries.end(), std::back_inserter(beside), is_loose_document);
      entries = std::move(within);
      wrappers.push_back(without_archive_ending(*wrapper));
    }
  }

  Entries entries;
  Entries beside;  // the documents beside those folders, such as the worksheet
  std::vector<std::string_view> wrappers;
  std::optional<Download> download;
};

bool is_platforms_class(const Folder& folder) { return folder.download && folder.download->owners > 1; }

// Whether a subfolder is a class, as when the class lies beside the teacher's own solution.
bool has_folder(const FolderListing& listing, const WantedProgram& wanted, const auto& is_class) {
  return has_any(listing.folders, [&](const auto& named) {
    return !is_part_of_work(named.first) && is_class(Folder(named.second, wanted));
  });
}

BadInput partly_from(const Platform& platform, const std::vector<std::string>& misfits) {
  return BadInput(say(
      "Most of the work is named as {} names it, but not {}, so it is not clear whose each file is. Move that out of the download, and grade it by itself.",
      "Casi todas las entregas llevan los nombres que pone {}, pero no {}, así que no está claro de quién es cada archivo. Saca eso de la descarga y evalúalo aparte.",
      platform.name, names_in_words(misfits)));
}

BadInput one_or_several(const std::string& name, const std::vector<std::string>& within) {
  return BadInput(say(
      "\"{}\" holds {}, which may be one student's work or several students'. If it is a section, move what it holds out beside the other students, or put every student in a section. If it is one student's, rename those v1, v2 and so on, and the best will count.",
      "«{}» contiene {}, que pueden ser trabajos de un estudiante o de varios. Si es una sección, saca lo que contiene y ponlo junto a los demás estudiantes, o pon a todos en secciones. Si es de un estudiante, llámalos v1, v2, etc., y contará el mejor.",
      name, names_in_words(within)));
}

// As when one student's folder is dragged into another's.
void refuse_another_inside(const Platform& platform, const Upload& upload) {
  const std::optional<Upload> inner = platform.read(upload.path);
  if (!inner || !inner->author.feedback_prefix.ends_with('/') || inner->author.name == upload.author.name)
    return;
  throw BadInput(say("The folder of {} is inside that of {}. Move it out, beside the others.",
                     "La carpeta de {} está dentro de la de {}. Sácala y ponla junto a las demás.",
                     quote(inner->author.name), quote(upload.author.name)));
}

// One owner's files in a download.
struct StudentUploads {
  Author author;
  std::vector<std::pair<const Upload*, FolderEntry>> files;
};

// Of each item, the last version that has a program counts.
HandIn last_version_of(const StudentUploads& owned, const WantedProgram& wanted) {
  const auto lateness = [](const std::string& version) { return std::pair(version.size(), version); };
  std::map<std::string, std::pair<std::size_t, std::string>> last;
  for (const auto& [upload, entry] : owned.files) {
    if (may_be_work(upload->path))
      last[upload->item] = std::max(last[upload->item], lateness(upload->version));
  }
  std::vector<Preview> files;
  bool has_earlier = false;
  for (const auto& [upload, entry] : owned.files) {
    const bool is_earlier = lateness(upload->version) < last[upload->item];
    if (!is_earlier) files.push_back(taken(entry, upload->path));
    has_earlier = has_earlier || (is_earlier && may_be_work(upload->path));
  }
  HandIn work = hand_in_of(owned.author, std::move(files), wanted);
  if (has_earlier) {
    work.notes.push_back(say("The work was handed in more than once, and the last time counts.",
                             "El trabajo se entregó más de una vez, y cuenta la última."));
  }
  return work;
}

// Adds students to a roll. `section` is the folders that they are in, with a `/` after each.
class Enroller {
 public:
  Enroller(Roll& roll, const WantedProgram& wanted, std::string section = {})
      : roll_(roll), wanted_(wanted), section_(std::move(section)) {}

  void add_student(std::string_view name, const Entries& entries) {
    roll_.students.push_back(
        hand_in_of({section_ + std::string(without_archive_ending(name))}, taken(entries), wanted_));
  }

  void add_class(const Folder& folder) {
    note_strays(folder.beside);
    if (!folder.download) return add_plain(FolderListing(folder.entries, wanted_));
    const Download& download = *folder.download;
    std::map<std::string, StudentUploads> by_owner;
    Entries rest;
    std::vector<std::string> misfits;
    for (std::size_t i = 0; i < folder.entries.size(); ++i) {
      const FolderEntry& entry = folder.entries[i];
      if (const std::optional<Upload>& upload = download.uploads[i]) {
        refuse_another_inside(*download.platform, *upload);
        StudentUploads& owned = by_owner[upload->owner()];
        if (owned.author.feedback_prefix.empty()) owned.author = upload->author;
        owned.files.emplace_back(&*upload, entry);
      } else {
        rest.push_back(entry);
        if (may_be_work(entry.path)) misfits.emplace_back(entry.path);
      }
    }
    if (download.platform->may_match_by_chance && !misfits.empty())
      throw partly_from(*download.platform, misfits);
    require_class_size(by_owner.size());
    for (auto& [owner, owned] : by_owner) {
      if (owned.author.id.empty() && !owned.author.is_from_moodle) owned.author.name.insert(0, section_);
      roll_.students.push_back(last_version_of(owned, wanted_));
    }
    // In Teams, a student's folder is there even if nothing was handed in.
    std::erase_if(rest, [&](const FolderEntry& entry) {
      return by_owner.count('/' + std::string(first_part(entry.path))) > 0;
    });
    add_plain(FolderListing(rest, wanted_));
  }

  // Each folder, zip or program in a class is one student's. But a folder that holds several people's work is
  // a section, as long as no folder beside it is clearly one student's.
  void add_plain(const FolderListing& listing) {
    require_class_size(listing.folders.size());
    std::vector<Folder> folders;
    std::vector<FolderListing> insides;
    for (const auto& [name, entries] : listing.folders) {
      const Folder& folder = folders.emplace_back(entries, wanted_);
      insides.emplace_back(folder.entries, wanted_,
                           owner_words_in(without_archive_ending(name), wanted_.title));
    }
    drop_exercise_names(insides);
    const bool as_sections = are_sections(listing, folders, insides);
    std::size_t next = 0;
    for (const auto& [name, entries] : listing.folders) {
      const Folder& folder = folders[next];
      const FolderListing& inside = insides[next++];
      const std::string path = section_ + std::string(without_archive_ending(name));
      Enroller section(roll_, wanted_, path + '/');
      if ((may_nest() && (is_platforms_class(folder) || has_folder(inside, wanted_, is_platforms_class))) ||
          (as_sections && (folder.download || inside.has_people()))) {
        section.add_class(folder);
      } else if (as_sections && (has_work(entries) || !inside.folders.empty())) {
        section.add_plain(FolderListing(entries, wanted_));  // with one student
      } else if (inside.has_people()) {
        throw one_or_several(path, inside.names);
      } else {
        add_student(name, entries);
      }
    }
    add_loose(listing);
  }

 private:
  [[nodiscard]] bool may_nest() const {
    constexpr int deepest = 3;
    return std::count(section_.begin(), section_.end(), '/') < deepest;
  }

  [[nodiscard]] bool are_sections(const FolderListing& listing, const std::vector<Folder>& folders,
                                  const std::vector<FolderListing>& insides) const {
    bool has_people = false;
    std::size_t next = 0;
    for (const auto& [name, entries] : listing.folders) {
      const Folder& folder = folders[next];
      const FolderListing& inside = insides[next++];
      if (is_platforms_class(folder) || inside.has_people())
        has_people = true;
      else if (!folder.download && is_clearly_one_student(name, folder, inside))
        return false;
    }
    return has_people && may_nest();
  }

  // Whether it has a program, and no name in it suggests another person than the folder's name does.
  [[nodiscard]] bool is_clearly_one_student(std::string_view name, const Folder& folder,
                                            const FolderListing& inside) const {
    const OwnerWords own = owner_words_in(without_archive_ending(name), wanted_.title);
    const auto is_another = [&](std::string_view other) {
      const OwnerWords owner = owner_words_in(stem_of(other), wanted_.title);
      return !owner.empty() && !has_any(own, [&](const auto& word) { return owner.count(word) > 0; });
    };
    const auto names =
        inside.names + mapped(folder.wrappers, [](std::string_view wrapper) { return std::string(wrapper); });
    return has_work(folder.entries) && !has_any(names, is_another);
  }

  void add_loose(const FolderListing& listing) {
    const auto is_program = [](const FolderEntry& entry) { return stands_alone(*entry.file); };
    require_class_size(std::count_if(listing.programs.begin(), listing.programs.end(), is_program));
    std::multimap<std::string, FolderEntry> unused;
    for (const FolderEntry& entry : listing.others) {
      if (!entry.path.ends_with('/') || !entry.file->refusal.empty())
        unused.emplace(called_as(entry.path), entry);
    }
    const auto beside = [&](const std::string& name) {
      std::vector<Unpacked> found;
      for (auto [one, end] = unused.equal_range(name); one != end; ++one)
        found.push_back(taken(one->second, one->second.path));
      unused.erase(name);
      return found;
    };
    std::vector<std::optional<HandIn>> hand_ins =
        hand_ins_among({taken(listing.programs), beside, [] { return true; }}, wanted_);
    std::vector<std::string> helpers;
    for (std::size_t i = 0; i < hand_ins.size(); ++i) {
      const std::string_view path = listing.programs[i].path;
      if (std::optional<HandIn>& work = hand_ins[i]) {
        work->author.name = section_ + std::string(stem_of(path));
        if (work->file.empty()) work->file = path;
        roll_.students.push_back(std::move(*work));
      } else {
        helpers.push_back(section_ + std::string(path));
      }
    }
    if (!helpers.empty()) roll_.notes.push_back(note_on_helpers(helpers));
    note_strays(mapped(unused, [](const auto& one) { return one.second; }));
  }

  void note_strays(const Entries& entries) {
    std::vector<std::string> strays;
    for (const auto& [path, file] : entries) {
      if (file->refusal.empty())
        strays.push_back(section_ + std::string(path));
      else
        roll_.notes.push_back(file->refusal);
    }
    if (strays.empty()) return;
    roll_.notes.push_back(say("Left out, because it is not any student's program: {}.",
                              "Se omite, por no ser el programa de ningún estudiante: {}.",
                              names_in_words(strays)));
  }

  Roll& roll_;
  const WantedProgram& wanted_;
  std::string section_;
};

}  // namespace

Roll roll_of(std::vector<Unpacked> unpacked, const WantedProgram& wanted, bool is_one_of_several) {
  if (unpacked.empty()) throw BadInput(say("There is nothing to grade.", "No hay nada que evaluar."));
  Roll roll;
  if (const Text note = leave_out_own_pages(unpacked); !note.empty()) roll.notes.push_back(note);
  if (unpacked.empty()) return roll;
  std::stable_sort(unpacked.begin(), unpacked.end(),
                   [](const Unpacked& a, const Unpacked& b) { return a.path < b.path; });
  std::vector<Preview> files = previews_of(std::move(unpacked));
  Entries entries;
  entries.reserve(files.size());
  for (Preview& file : files) entries.push_back({file.path, &file});
  const std::string_view given = first_part(files.front().path);
  const Folder folder(entries, wanted);
  if (folder.entries.empty() && !is_one_of_several) {
    throw BadInput(say("There is nothing to grade in the folder or zip \"{}\".",
                       "No hay nada que evaluar en la carpeta o el zip «{}».", given));
  }

  const auto has_several = [&](const Folder& inner) {
    return is_platforms_class(inner) || FolderListing(inner.entries, wanted).has_people();
  };
  const auto is_class = [&] {
    const FolderListing listing(folder.entries, wanted,
                                owner_words_in(without_archive_ending(given), wanted.title));
    return listing.has_people() ||
           (!is_one_of_several && (listing.is_class || has_folder(listing, wanted, has_several)));
  };
  Enroller enroller(roll, wanted);
  if (folder.download || is_class()) {
    enroller.add_class(folder);
    for (HandIn& work : roll.students) work.author.folder = without_archive_ending(given);
  } else {
    std::vector<std::string_view> wrappers;  // unlike Folder's, these stop at a document
    while (const auto wrapper = unwrap(entries)) wrappers.push_back(without_archive_ending(*wrapper));
    // The inner folder names the student in `entregas/ana`, but not in `ana/tarea`.
    const bool names_student =
        !is_one_of_several && wrappers.size() > 1 && !owner_words_in(wrappers[1], wanted.title).empty();
    enroller.add_student(names_student ? wrappers[1] : given, entries);
    roll.students.front().author.came_alone = true;
  }
  for (HandIn& work : roll.students) work.author.origin = checksum_of(given);
  require_class_size(roll.students.size());
  std::stable_sort(roll.students.begin(), roll.students.end(), [](const HandIn& a, const HandIn& b) {
    return folded(a.author.name) < folded(b.author.name);
  });
  return roll;
}

void join_moodles_parts(const std::vector<Roll*>& rolls) {
  const auto worth = [](const HandIn& work) {
    return work.submission.files.empty() ? 0 : is_typed_program(work.submission.main().name) ? 1 : 2;
  };
  const auto is_online_text = [](const HandIn& work) {
    return work.author.feedback_prefix.find("_onlinetext") != std::string::npos;
  };
  const auto owner = [](const HandIn& work) {
    const std::string& prefix = work.author.feedback_prefix;
    return prefix.substr(0, prefix.find("_assignsubmission_"));
  };
  std::map<std::string, HandIn*> best;
  for (Roll* roll : rolls) {
    for (HandIn& work : roll->students) {
      if (!work.author.is_from_moodle) continue;
      HandIn*& first = best[owner(work)];
      if (first == nullptr ||
          std::pair(worth(work), !is_online_text(work)) > std::pair(worth(*first), !is_online_text(*first)))
        first = &work;
    }
  }
  std::set<const HandIn*> joined;
  for (Roll* roll : rolls) {
    for (HandIn& work : roll->students) {
      if (!work.author.is_from_moodle) continue;
      HandIn& kept = *best[owner(work)];
      if (&work == &kept || worth(work) == 2 || (worth(kept) == 0 && !is_online_text(work))) continue;
      joined.insert(&work);
      if (worth(work) == 1) add_typed_program(work, kept);
      if (worth(work) == 0 && work.is_in_doubt) {
        kept.notes.push_back(work.obstacle);
        kept.is_in_doubt = true;
      }
    }
  }
  for (Roll* roll : rolls) {
    std::vector<HandIn> left;
    for (HandIn& work : roll->students) {
      if (joined.count(&work) == 0) left.push_back(std::move(work));
    }
    roll->students = std::move(left);
  }
}

void require_class_size(std::size_t students) {
  if (students <= limits::submissions) return;
  throw BadInput(say("There are {} submissions, and the limit is {}. Grade the class in parts.",
                     "Hay {} entregas y el límite es de {}. Evalúa el curso por partes.", whole(students),
                     whole(limits::submissions)));
}

}  // namespace recreo::grade
