#include "grade/classroom/hand_in.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "grade/classroom/file_names.hpp"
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
      name = fmt::format("{}{}.m", folder_of(name), function);
    const auto names_it = [&](const Preview& other) {
      return !other.outline.quoted.empty() && other.content.find(base_name(file.path)) != name.npos;
    };
    if (taken.count(name) > 0) continue;
    if (is_source(kind_of(name)) || (used.count(stem_of(name)) > 0 && !has_any(files, names_it)))
      taken.insert(file.path = name);
  }
}

Text why_no_program(const std::vector<Preview>& files) {
  if (files.empty()) return say("Nothing was handed in.", "No se entregó ningún archivo.");
  for (const Preview& file : files) {
    if (kind_of(file.path) != FileKind::other_archive) continue;
    return say("\"{}\" was not opened, because it is not a zip. Unpack it, and grade what it holds.",
               "No se abrió «{}» porque no es un zip. Descomprímelo y evalúa lo que contiene.", file.path);
  }
  return say("There is no {} program here, only {}.", "Aquí no hay ningún programa de {}; solo {}.",
             one_of(language_titles()), names_in_words(mapped(files, &Preview::path)));
}

void set_aside_unread(std::vector<Preview>& files, HandIn& hand_in) {
  for (const Preview& file : files) {
    if (!file.refusal.empty()) hand_in.notes.push_back(file.refusal);
  }
  hand_in.is_in_doubt = !hand_in.notes.empty();
  std::erase_if(files,
                [](const Preview& file) { return !file.refusal.empty() || base_name(file.path).empty(); });
}

bool is_needed_to_run(const Preview& file) {
  const FileKind kind = kind_of(file.path);
  return is_source(kind) || kind == FileKind::data;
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
    if (file.path.starts_with(folder) && is_needed_to_run(file) && !is_other_main)
      add(file.path.substr(folder.size()), file);
  }
  for (const Preview& file : files) {
    if (!file.path.starts_with(folder) && is_needed_to_run(file) && !stands_alone(file))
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

HandIn hand_in_with(std::vector<Preview> files) {
  HandIn hand_in;
  const Preview& program = files.front();
  if (!program.refusal.empty() || !(is_source(kind_of(program.path)) || program.outline.runs)) {
    hand_in.obstacle = program.refusal.empty() ? why_no_program({program}) : program.refusal;
    return hand_in;
  }
  set_aside_unread(files, hand_in);
  restore_names(files);
  hand_in.submission = submission_of(files.front(), files);
  return hand_in;
}

HandIn hand_in_of(Author author, std::vector<Preview> files, const WantedProgram& wanted) {
  constexpr std::size_t most_tried = 6;
  HandIn hand_in{std::move(author)};
  set_aside_unread(files, hand_in);
  const std::vector<std::string> as_handed_in = mapped(files, &Preview::path);
  restore_names(files);
  mark_helpers(files, wanted);
  const std::vector<std::size_t> programs = programs_among(files, wanted);
  if (programs.empty()) {
    hand_in.obstacle = hand_in.notes.empty() ? why_no_program(files) : joined(hand_in.notes, " ");
    hand_in.notes.clear();
    return hand_in;
  }

  std::vector<std::string> untried;
  const int likeliest = likeness_of(files[programs.front()], wanted);
  for (const std::size_t i : programs) {
    const int likeness = likeness_of(files[i], wanted);
    if (hand_in.candidates.size() < most_tried) {
      hand_in.candidates.push_back({as_handed_in[i], submission_of(files[i], files), likeness});
    } else {
      untried.push_back(as_handed_in[i]);
      hand_in.is_in_doubt = hand_in.is_in_doubt || likeness == likeliest;
    }
  }
  hand_in.file = hand_in.candidates.front().file;
  hand_in.submission = hand_in.candidates.front().submission;
  if (programs.size() == 1) hand_in.candidates.clear();

  const bool is_likely = likeliest > 0 && can_run(files[programs.front()], wanted);
  for (const Preview& file : files) {
    const bool is_unopened = kind_of(file.path) == FileKind::other_archive;
    if (kind_of(file.path) != FileKind::other_program && !is_unopened) continue;
    untried.push_back(file.path);
    hand_in.is_in_doubt = hand_in.is_in_doubt || is_unopened || !is_likely;
  }
  if (!untried.empty()) {
    hand_in.notes.push_back(say("There is more than one program, and this was not tried: {}.",
                                "Hay más de un programa, y esto no se probó: {}.", names_in_words(untried)));
  }
  return hand_in;
}

void give(const SubmittedFile& file, HandIn& work) {
  const auto add_to = [&](Submission& submission) {
    const auto is_namesake = [&](const SubmittedFile& own) { return own.name == file.name; };
    if (!submission.files.empty() && !has_any(submission.files, is_namesake))
      submission.files.push_back(file);
  };
  add_to(work.submission);
  for (Candidate& candidate : work.candidates) add_to(candidate.submission);
}

}  // namespace recreo::grade
