#include "grade/classroom/hand_in.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <tuple>

#include "core/seal.hpp"
#include "grade/classroom/file_names.hpp"
#include "grade/classroom/notebook.hpp"
#include "grade/classroom/notebook_parts.hpp"
#include "grade/classroom/unrunnable.hpp"
#include "text/decoding.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"

namespace recreo::grade {
namespace {

// Undoes renamings such as `dado (1).m`, so that the other files can call each one, unless the old name is
// taken.
void restore_names(std::vector<Preview>& files) {
  Outline::Words taken;
  Outline::Words used;
  for (const Preview& file : files) {
    taken.insert(file.path);
    used.insert(file.outline.calls.begin(), file.outline.calls.end());
    used.insert(file.outline.quoted.begin(), file.outline.quoted.end());
  }
  for (Preview& file : files) {
    std::string name = original_name(file.path);
    const std::string& function = file.outline.function;
    if (used.count(function) > 0 && used.count(stem_of(name)) == 0)
      name = fmt::format("{}{}{}", folder_of(name), function, extension_of(name));
    const auto names_it = [&](const Preview& other) {
      return !other.outline.quoted.empty() && other.content.find(base_name(file.path)) != name.npos;
    };
    if (taken.count(name) > 0) continue;
    if (is_source(kind_of(name)) || (used.count(stem_of(name)) > 0 && !has_any(files, names_it)))
      taken.insert(file.path = name);
  }
}

// What the first few are, with programs before documents.
std::vector<Text> reasons_not_to_run(const std::vector<Preview>& files, FileKind last_kind) {
  constexpr std::size_t most = 3;
  std::vector<Text> reasons;
  for (const FileKind kind :
       {FileKind::other_program, FileKind::other_archive, FileKind::document, FileKind::data}) {
    for (const Preview& file : files) {
      if (kind > last_kind || reasons.size() == most || kind_of(file.path) != kind) continue;
      if (Text reason = why_not_run(file.path); !reason.empty()) reasons.push_back(std::move(reason));
    }
  }
  return reasons;
}

Text why_no_program(const std::vector<Preview>& files) {
  if (files.empty()) return say("Nothing was handed in.", "No se entregó ningún archivo.");
  for (const FileKind last_kind : {FileKind::other_archive, FileKind::data}) {
    if (const std::vector<Text> reasons = reasons_not_to_run(files, last_kind); !reasons.empty())
      return joined(reasons, " ");
  }
  return say("There is no {} program here, only {}.", "Aquí no hay ningún programa de {}; solo {}.",
             one_of(language_titles()), names_in_words(mapped(files, &Preview::path)));
}

bool writes_files(const Preview& file) {
  return extension_of(file.path) == ".ipynb" && (file.content.find("%%writefile") != std::string::npos ||
                                                 file.content.find("%%file") != std::string::npos);
}

void set_aside_unread(std::vector<Preview>& files, HandIn& hand_in) {
  for (const Preview& file : files) {
    if (!file.refusal.empty()) hand_in.notes.push_back(file.refusal);
  }
  hand_in.is_in_doubt = !hand_in.notes.empty();
  std::erase_if(files,
                [](const Preview& file) { return !file.refusal.empty() || base_name(file.path).empty(); });
}

// A screenshot is left out unless a program names it, as a class's would outweigh all the rest of its record.
bool is_needed_to_run(const Preview& file, const std::vector<Preview>& files) {
  constexpr std::size_t small = 64 << 10;
  const FileKind kind = kind_of(file.path);
  if (kind != FileKind::data) return is_source(kind);
  if (file.content.size() <= small || !is_picture(file.path)) return true;
  return has_any(files, [&](const Preview& other) {
    return other.language != nullptr && contains(other.content, stem_of(file.path));
  });
}

// What a teacher may need of files that are not run.
void note_files(const std::vector<Preview>& files, HandIn& hand_in) {
  constexpr std::size_t most_others = 20;
  const bool has_source =
      has_any(files, [](const Preview& file) { return kind_of(file.path) <= FileKind::other_program; });
  std::vector<std::string> checksums;
  for (const Preview& file : files) {
    if (file.refusal.empty() && base_name(file.path).empty()) continue;
    checksums.push_back(file.checksum.empty() ? checksum_of(file.content) : file.checksum);
    const bool may_be_code =
        is_in_other_language(file.path) || (!has_source && extension_of(file.path) == ".txt");
    if (may_be_code && !file.content.empty() && std::ssize(file.content) <= limits::source_bytes &&
        hand_in.others.size() < most_others)
      hand_in.others.push_back({file.path, decoded(file.content)});
  }
  std::sort(checksums.begin(), checksums.end());
  if (!checksums.empty()) hand_in.checksum = checksum_of(fmt::to_string(fmt::join(checksums, "")));
}

// The program runs in the folder that it is in. Helpers that lie outside it, as beside a zip, are brought in.
Submission submission_of(const Preview& program, const std::vector<Preview>& files) {
  const std::string_view folder = folder_of(program.path);
  Submission submission;
  Outline::Words names;
  const auto add = [&](std::string_view name, const Preview& file) {
    // Taking a platform's prefix off a name can leave `..`.
    if (has_any(split(name, "/"),
                [](std::string_view part) { return part.find_first_not_of('.') == part.npos; }))
      return;
    // A zip can hold both a file and a folder of one name.
    const auto below = names.lower_bound(std::string(name) + '/');
    bool clashes = below != names.end() && below->starts_with(std::string(name) + '/');
    for (std::size_t slash = name.find('/'); slash != name.npos; slash = name.find('/', slash + 1))
      clashes = clashes || names.count(name.substr(0, slash)) > 0;
    if (!clashes && names.emplace(name).second) submission.files.push_back({std::string(name), file.content});
  };
  add(base_name(program.path), program);
  for (const Preview& file : files) {
    const bool is_other_main = file.is_compiled() && stands_alone(file);  // the two would not link
    if (file.path.starts_with(folder) && is_needed_to_run(file, files) && !is_other_main)
      add(file.path.substr(folder.size()), file);
  }
  for (const Preview& file : files) {
    if (!file.path.starts_with(folder) && is_needed_to_run(file, files) && !stands_alone(file))
      add(base_name(file.path), file);
  }
  return submission;
}

// The indices of the files to try, the likeliest first. If none can run, just the likeliest, so that the exam
// says what is wrong with it.
std::vector<std::size_t> programs_among(const std::vector<Preview>& files, const WantedProgram& wanted) {
  struct Rank {
    bool can_run;
    int likeness;
    bool is_no_test;
    std::size_t number;
  };
  std::vector<Rank> ranks;
  for (std::size_t i = 0; i < files.size(); ++i) {
    const Preview& file = files[i];
    if (kind_of(file.path) < FileKind::header)
      ranks.push_back({can_run(file, wanted), likeness_of(file, wanted), !is_test(file.path), i});
  }
  std::stable_sort(ranks.begin(), ranks.end(), [](const Rank& a, const Rank& b) {
    return std::tie(a.can_run, a.likeness, a.is_no_test) > std::tie(b.can_run, b.likeness, b.is_no_test);
  });
  std::vector<std::size_t> programs;
  std::set<std::pair<std::string_view, std::string_view>> seen;  // a copy elsewhere may have other helpers
  for (const Rank& rank : ranks) {
    const Preview& file = files[rank.number];
    const bool lacks_function = !wanted.functions.empty() && rank.likeness < ranks.front().likeness;
    if (!programs.empty() && (!rank.can_run || lacks_function)) break;
    if (seen.emplace(folder_of(file.path), file.content).second) programs.push_back(rank.number);
  }
  return programs;
}

// The files with the name that the teacher gave, which are programs even if another file uses them.
std::vector<std::size_t> programs_named(const std::vector<Preview>& files,
                                        const std::vector<std::string>& as_handed_in,
                                        const WantedProgram& wanted) {
  std::vector<std::size_t> named;
  for (std::size_t i = 0; i < files.size() && !wanted.main.empty(); ++i) {
    if (can_run_alone(files[i], wanted) && is_called(as_handed_in[i], wanted.main)) named.push_back(i);
  }
  return named;
}

// Below that of any file, so that a pasted copy which lost its indentation casts no doubt on the file.
constexpr int typed_likeness = -1;

// The whole of such a notebook comes last, in case its parts need each other after all.
std::vector<Candidate> with_notebooks_in_parts(std::vector<Candidate> candidates,
                                               const WantedProgram& wanted) {
  std::vector<Candidate> programs;
  std::vector<Candidate> wholes;
  for (Candidate& whole : candidates) {
    const SubmittedFile& main = whole.submission.main();
    const std::vector<NotebookPart> parts =
        extension_of(main.name) == ".ipynb" ? parts_of_notebook(main.content) : std::vector<NotebookPart>{};
    for (const NotebookPart& part : parts) {
      const int likeness = likeness_of(previews_of({{main.name, part.own_code}})[0], wanted);
      programs.push_back({whole.file, whole.submission, likeness, Role::program, part.cells, main.content});
      programs.back().submission.files.front().content = part.code;
    }
    if (!parts.empty()) whole.role = Role::whole_notebook;
    (parts.empty() ? programs : wholes).push_back(std::move(whole));
  }
  return std::move(programs) + wholes;
}

// One student's files that could be read, and the choice of programs among them.
class ProgramChoice {
 public:
  ProgramChoice(std::vector<Preview> files, const WantedProgram& wanted, HandIn& hand_in)
      : files_(std::move(files)), wanted_(wanted), hand_in_(hand_in) {
    note_files(files_, hand_in_);
    set_aside_unread(files_, hand_in_);
    as_handed_in_ = mapped(files_, &Preview::path);
    restore_names(files_);
    mark_helpers(files_, wanted_);
  }

  void among_all() {
    if (take_named()) return;
    const std::vector<std::size_t> programs = programs_among(files_, wanted_);
    if (programs.empty()) {
      hand_in_.obstacle = hand_in_.notes.empty() ? why_no_program(files_) : joined(hand_in_.notes, " ");
      hand_in_.notes.clear();
      return;
    }
    take_usual(programs);
    const Preview& likeliest = files_[programs.front()];
    const bool is_likely = likeness_of(likeliest, wanted_) > 0 && can_run(likeliest, wanted_);
    for (const Preview& file : files_) {
      const FileKind kind = kind_of(file.path);
      if (kind == FileKind::other_archive || (kind == FileKind::other_program && !is_likely))
        hand_in_.is_in_doubt = true;
    }
    hand_in_.notes = std::move(hand_in_.notes) + reasons_not_to_run(files_, FileKind::other_archive);
  }

  void with_first() {
    if (!take_named()) take_usual({0});
  }

 private:
  bool take_named() {
    const std::vector<std::size_t> named = programs_named(files_, as_handed_in_, wanted_);
    if (!named.empty()) take(named, {});
    return !named.empty();
  }

  void take_usual(const std::vector<std::size_t>& programs) {
    if (!wanted_.main.empty()) {
      hand_in_.notes.push_back(
          say("No program is called {}, so the file to grade was chosen as usual.",
              "Ningún programa se llama {}, así que el archivo que se evalúa se eligió como de costumbre.",
              quote(wanted_.main)));
    }
    std::vector<CalledGame> games = called_games_among(files_, wanted_);
    std::erase_if(games, [&](const CalledGame& game) { return has_item(programs, game.number); });
    take(programs, games);
  }

  void take(const std::vector<std::size_t>& programs, const std::vector<CalledGame>& games) {
    constexpr std::size_t most_tried = 6;
    std::vector<Candidate>& candidates = hand_in_.candidates;
    std::vector<std::string> untried;
    const int likeliest = likeness_of(files_[programs.front()], wanted_);
    for (const std::size_t i : programs) {
      if (candidates.size() < most_tried) {
        candidates.push_back(candidate(i, Role::program));
      } else {
        untried.push_back(as_handed_in_[i]);
        hand_in_.is_in_doubt = hand_in_.is_in_doubt || likeness_of(files_[i], wanted_) >= likeliest;
      }
    }
    hand_in_.file = candidates.front().file;
    hand_in_.submission = candidates.front().submission;
    if (wanted_.functions.empty()) candidates = with_notebooks_in_parts(std::move(candidates), wanted_);
    for (const CalledGame& game : games) candidates.push_back(candidate(game.number, game.role));
    if (candidates.size() == 1) candidates.clear();
    if (untried.empty()) return;
    hand_in_.notes.push_back(say("There is more than one program, and this was not tried: {}.",
                                 "Hay más de un programa, y esto no se probó: {}.", names_in_words(untried)));
  }

  [[nodiscard]] Candidate candidate(std::size_t number, Role role) const {
    const Preview& file = files_[number];
    const int likeness = likeness_of(file, wanted_);
    const bool is_second_copy =
        is_typed_program(file.path) && has_any(files_, [&](const Preview& other) {
          return &other != &file && can_run(other, wanted_) && likeness_of(other, wanted_) > 0;
        });
    return {as_handed_in_[number], submission_of(file, files_), is_second_copy ? typed_likeness : likeness,
            role};
  }

  std::vector<Preview> files_;
  std::vector<std::string> as_handed_in_;  // their paths
  const WantedProgram& wanted_;
  HandIn& hand_in_;
};

}  // namespace

Text names_in_words(const std::vector<std::string>& paths) {
  constexpr std::size_t most = 4;
  std::vector<Text> names;
  for (std::size_t i = 0; i < std::min(most, paths.size()); ++i) names.push_back(quote(paths[i]));
  if (paths.size() > most) names.push_back(say("{} more", "{} más", paths.size() - most));
  return all_of(names);
}

Text note_on_helpers(const std::vector<std::string>& paths) {
  return say("Another program uses this, so it is not graded separately: {}.",
             "Otro programa lo usa, así que no se evalúa aparte: {}.", names_in_words(paths));
}

HandIn hand_in_with(std::vector<Preview> files, const WantedProgram& wanted) {
  HandIn hand_in;
  const Preview& program = files.front();
  if (!program.refusal.empty() || !(is_source(kind_of(program.path)) || program.outline.runs)) {
    hand_in.obstacle = program.refusal.empty() ? why_no_program({program}) : program.refusal;
    note_files({program}, hand_in);
    return hand_in;
  }
  if (has_any(files, writes_files)) return hand_in_of({}, std::move(files), wanted);
  const std::string first = program.path;
  ProgramChoice(std::move(files), wanted, hand_in).with_first();
  if (hand_in.file == first) hand_in.file.clear();
  return hand_in;
}

HandIn hand_in_of(Author author, std::vector<Preview> files, const WantedProgram& wanted) {
  if (has_any(files, writes_files)) files = previews_of(with_written_files({files.begin(), files.end()}));
  HandIn hand_in{std::move(author)};
  ProgramChoice(std::move(files), wanted, hand_in).among_all();
  return hand_in;
}

void add_typed_program(HandIn typed, HandIn& work) {
  work.checksum = checksum_of(work.checksum + typed.checksum);
  std::vector<Candidate>& candidates = work.candidates;
  if (candidates.empty()) candidates.push_back({work.submission.main().name, work.submission, 0});
  candidates.insert(candidates.begin() + 1,
                    {typed.submission.main().name, std::move(typed.submission), typed_likeness});
}

}  // namespace recreo::grade
