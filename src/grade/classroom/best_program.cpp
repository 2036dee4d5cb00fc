#include "grade/classroom/best_program.hpp"

#include <utility>

#include "text/phrases.hpp"

namespace recreo::grade {
namespace {

// A die or a single turn keeps a few rules too, so a called file is the game only if it earns half the
// points.
bool is_in_the_running(const Candidate& candidate, const Rubric& rubric, const Attempt& attempt) {
  return candidate.role == Role::program || rubric.range(attempt.checks).low >= rubric.out_of / 2;
}

// Whether `other` holds the mark back if it may be better.
bool is_rival(const Candidate& other, const Candidate& best) {
  if (other.role == Role::whole_notebook) return false;
  // A program that calls the game once may add what the game lacks, such as the report.
  if (other.role == Role::program && best.role != Role::program) return best.role == Role::called_game;
  // A file that looks less like the exercise, such as a script that draws a chart, raises no doubt.
  return other.role != Role::program || other.likeness >= best.likeness;
}

Text title_of(const Candidate& candidate) {
  const auto cells = mapped(candidate.cells, [](int cell) { return verbatim(std::to_string(cell)); });
  if (cells.empty()) return quote(candidate.file);
  return cells.size() == 1
             ? say("{} (code cell {})", "{} (celda de código {})", quote(candidate.file), cells[0])
             : say("{} (code cells {})", "{} (celdas de código {})", quote(candidate.file), all_of(cells));
}

}  // namespace

std::size_t best_of(const std::vector<Candidate>& candidates, const Rubric& rubric,
                    const std::vector<Attempt>& attempts) {
  const auto merit = [&](std::size_t i) {
    const MarkRange range = rubric.range(attempts[i].checks);
    // Of two programs with no sure points, prefer one that could not be checked: one that fails everything
    // may not be this exercise at all.
    return std::pair(range.low, range.mark().has_value() == (range.low > 0));
  };
  std::size_t best = 0;
  for (std::size_t i = 1; i < attempts.size(); ++i) {
    if (is_in_the_running(candidates[i], rubric, attempts[i]) && merit(i) > merit(best)) best = i;
  }
  return best;
}

bool has_more_to_try(const HandIn& work, const Rubric& rubric, const std::vector<Attempt>& attempts) {
  if (attempts.size() >= work.programs()) return false;
  const Role next = attempts.empty() ? Role::program : work.candidates[attempts.size()].role;
  if (next == Role::program) return true;
  const std::vector<Check>& best = attempts[best_of(work.candidates, rubric, attempts)].checks;
  return rubric.has_required(Outcome::unknown, best) ||
         (next != Role::called_game && rubric.has_required(Outcome::fail, best));
}

Attempt count_best(HandIn& work, const Rubric& rubric, std::vector<Attempt> attempts) {
  if (work.candidates.empty()) return std::move(attempts.front());
  std::vector<Candidate> candidates = std::exchange(work.candidates, {});
  const std::size_t best = best_of(candidates, rubric, attempts);
  std::vector<Text> others;
  std::vector<Text> rivals;
  for (std::size_t i = 0; i < attempts.size(); ++i) {
    if (i == best || !is_in_the_running(candidates[i], rubric, attempts[i])) continue;
    if (candidates[i].role == Role::program) others.push_back(title_of(candidates[i]));
    const bool may_be_better =
        rubric.range(attempts[i].checks).high > rubric.range(attempts[best].checks).high;
    if (!may_be_better || !is_rival(candidates[i], candidates[best])) continue;
    rivals.push_back(title_of(candidates[i]));
    work.rivals.push_back(std::move(attempts[i].checks));
  }
  Candidate& chosen = candidates[best];
  for (const Candidate& other : candidates) {
    const auto is_it = [&](const SubmittedFile& file) { return file.name == other.file; };
    if (other.file == chosen.file || other.submission.files.empty() || has_any(work.others, is_it) ||
        has_any(chosen.submission.files, is_it))
      continue;
    work.others.push_back(
        {other.file, other.cells.empty() ? other.submission.main().content : other.notebook});
  }
  if (others.empty() && !chosen.cells.empty()) {
    work.notes.push_back(say("Only {} was run, as the other cells have no part in it.",
                             "Solo se ejecutó {}, porque las demás celdas no intervienen.",
                             title_of(chosen)));
  }
  if (!others.empty()) {
    work.file = chosen.file;
    work.submission = std::move(chosen.submission);
    if (!chosen.cells.empty()) work.submission.files.front().content = std::move(chosen.notebook);
    work.notes.push_back(
        say("There is more than one program, and the best counts: {} was graded, after trying {} too.",
            "Hay más de un programa y cuenta el mejor: se evaluó {}, tras probar también {}.",
            title_of(chosen), all_of(others)));
  }
  if (!rivals.empty()) {
    work.notes.push_back(say("Not everything could be checked in {}, which may be better.",
                             "No se pudo comprobar todo en {}, que puede ser mejor.", all_of(rivals)));
  }
  return std::move(attempts[best]);
}

}  // namespace recreo::grade
