#include "grade/classroom/class_report.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "grade/classroom/student_report.hpp"
#include "text/phrases.hpp"

namespace recreo::grade {
namespace {

using TextRow = std::vector<Text>;

// For each, from 1, by score, with those that failed after all the others. Equals share a rank.
std::vector<int> ranks_of(const std::vector<Verdict>& verdicts) {
  // A program that fails after three right answers has not earned 100%.
  const auto merits = mapped(verdicts, [](const Verdict& one) {
    return is_failure(one.status) ? std::pair(0, static_cast<double>(one.right_answers))
                                  : std::pair(1, one.score.value_or(-1));
  });
  auto sorted = merits;
  std::sort(sorted.begin(), sorted.end());
  return mapped(merits, [&](const auto& merit) {
    return 1 + static_cast<int>(sorted.end() - std::upper_bound(sorted.begin(), sorted.end(), merit));
  });
}

// In English always, as JSON does not depend on the language.
Json check_json(const Criterion& criterion, const Check& check) {
  Json json{{"name", criterion.name.key()},
            {"verdict", name_of(check.outcome).key()},
            {"message", (check.message.empty() ? criterion.rule : check.message).in(Language::english)},
            {"weight", criterion.weight},
            {"skipped", standing_of(check) == Standing::skipped}};
  if (check.outcome == Outcome::pass) json["share"] = check.share;
  if (!check.site.file.empty()) json["file"] = check.site.file;
  if (check.site.line > 0) json["source_line"] = check.site.line_as_seen();
  if (check.site.cell > 0) json["source_cell"] = check.site.cell;
  return json;
}

Json class_json(const Gradebook& book, const std::vector<int>& ranks) {
  Json json = book.verdicts.json;
  json["out_of"] = book.rubric.out_of;
  json["notes"] = mapped(book.roll.notes, &Text::key);
  for (std::size_t i = 0; i < book.size(); ++i) {
    const HandIn& work = book.roll.students[i];
    const Verdict& verdict = book.verdicts.programs[i];
    Json result{{"name", work.author.name}};
    if (!work.author.id.empty()) result["id"] = work.author.id;
    if (!work.file.empty()) result["file"] = work.file;
    if (book.is_ranked()) {
      result.update({{"status", in_words(verdict.status).key()},
                     {"rank", verdict.is_ranked ? Json(ranks[i]) : Json(nullptr)}});
      result.update(verdict.json);
      result["stderr"] = verdict.usage.stderr_tail;
      json["timing"]["seconds_by_result"].push_back(verdict.usage.elapsed.count());
    }
    for (std::size_t check = 0; check < verdict.checks.size(); ++check)
      result["checks"].push_back(check_json(book.rubric.criteria[check], verdict.checks[check]));
    const MarkRange range = book.range(i);
    result["mark"] = or_null(range.mark());
    result["mark_range"] = Json::array({range.low, range.high});
    result["notes"] = mapped(book.remarks(i), &Text::key);
    json["results"].push_back(std::move(result));
  }
  return json;
}

TextRow only_if(bool wanted, TextRow cells) { return wanted ? std::move(cells) : TextRow{}; }

Text mark_cell(const MarkRange& range) {
  const Text low = decimal(range.low, 2);
  return range.mark() ? low : say("{} to {}", "{} a {}", low, decimal(range.high, 2));
}

// Other programs read a ranked class's first columns by position, so their order must not change.
std::vector<TextRow> spreadsheet_of(const Gradebook& book, const std::vector<std::size_t>& order,
                                    const std::vector<int>& ranks) {
  const bool ranked = book.is_ranked();
  std::vector<TextRow> rows{only_if(ranked, {say("rank", "puesto")}) + TextRow{say("name", "nombre")} +
                            only_if(ranked, {say("status", "estado")}) + book.verdicts.sheet_headings +
                            TextRow{verbatim("id"), say("file", "archivo"), say("mark", "nota")} +
                            mapped(book.rubric.criteria, &Criterion::name) +
                            TextRow{say("comment", "comentario"), say("points so far", "puntos por ahora"),
                                    say("may reach", "puede llegar a")}};
  for (const std::size_t i : order) {
    const HandIn& work = book.roll.students[i];
    const Verdict& verdict = book.verdicts.programs[i];
    const MarkRange range = book.range(i);
    const bool is_marked = range.mark().has_value();
    rows.push_back(
        only_if(ranked, {verbatim(verdict.is_ranked ? std::to_string(ranks[i]) : "")}) +
        TextRow{verbatim(work.author.name)} + only_if(ranked, {in_words(verdict.status)}) +
        verdict.sheet_cells +
        TextRow{verbatim(work.author.id), verbatim(work.file), is_marked ? decimal(range.low, 2) : Text{}} +
        mapped(verdict.checks, [](const Check& check) { return name_of(check.outcome); }) +
        TextRow{joined(only_if(is_marked, {short_comment(book, i)}) + book.remarks(i), " "),
                decimal(range.low, 2), decimal(range.high, 2)});
  }
  return rows;
}

Text checks_in_brief(const Gradebook& book, std::size_t student) {
  const std::size_t skipped = book.names_of_checks(student, Standing::skipped).size();
  const std::size_t all = book.rubric.criteria.size() - skipped;
  const std::vector<Text> failed = book.names_of_checks(student, Standing::fail);
  const std::vector<Text> unknown = book.names_of_checks(student, Standing::unknown);
  if (failed.empty() && unknown.empty())
    return skipped == 0 ? say("all pass", "cumple todas")
                        : say("all required pass", "cumple las obligatorias");
  if (failed.size() == all) return say("all fail", "fallan todas");
  if (unknown.size() == all) return say("not checked", "sin comprobar");
  return joined({failed.empty() ? Text{} : say("fails {}", "falla {}", joined(failed, ", ")),
                 unknown.empty() ? Text{} : say("{} not checked", "{} sin comprobar", unknown.size())},
                "; ");
}

Table class_table(const Gradebook& book, const std::vector<std::size_t>& order,
                  const std::vector<int>& ranks) {
  const std::vector<HandIn>& students = book.roll.students;
  const bool ranked = book.is_ranked();
  const bool ids = has_any(students, [](const HandIn& work) { return !work.author.id.empty(); });
  const bool files = has_any(students, [](const HandIn& work) { return !work.file.empty(); });
  // Beside the names of students and files there is room only for the first figure. The spreadsheet has all.
  const auto figures = [&](const TextRow& all) { return files && ranked ? TextRow{all.front()} : all; };
  Table table{only_if(ranked, {verbatim("#")}) +
                  TextRow{files ? say("Student", "Estudiante") : say("Submission", "Entrega")} +
                  only_if(ids, {verbatim("ID")}) + only_if(files, {say("File", "Archivo")}) +
                  figures(book.verdicts.headings) + only_if(ranked, {say("Status", "Estado")}) +
                  TextRow{say("Mark", "Nota"), say("Checks", "Comprobaciones")},
              {}};
  for (const std::size_t i : order) {
    const Verdict& verdict = book.verdicts.programs[i];
    const Text rank = verdict.is_ranked ? whole(ranks[i]) : verbatim("-");
    table.rows.push_back(only_if(ranked, {rank}) + TextRow{verbatim(students[i].author.name)} +
                         only_if(ids, {verbatim(students[i].author.id)}) +
                         only_if(files, {verbatim(students[i].file)}) + figures(verdict.figures) +
                         only_if(ranked, {in_words(verdict.status)}) +
                         TextRow{mark_cell(book.range(i)), checks_in_brief(book, i)});
  }
  return table;
}

Text summary_of(const Gradebook& book) {
  int marked = 0;
  double sum = 0;
  for (std::size_t i = 0; i < book.size(); ++i) {
    marked += book.mark(i) ? 1 : 0;
    sum += book.mark(i).value_or(0);
  }
  Text count =
      marked == 0
          ? say("None of the {} has a mark.", "Ninguna de las {} entregas tiene nota.", whole(book.size()))
          : say("Submissions with a mark: {} of {}. Their mean is {} out of {}.",
                "Entregas con nota: {} de {}. Su promedio es {} sobre {}.", whole(marked), whole(book.size()),
                decimal(sum / marked, 2), points_in_words(book.rubric.out_of));
  if (marked == std::ssize(book.roll.students)) return count;
  return say("{} Work with no mark shows its points so far, and how high the mark may go.",
             "{} Los trabajos sin nota muestran sus puntos por ahora y hasta dónde puede llegar la nota.",
             count);
}

Report remarks_on(const Gradebook& book, bool marked, const Text& heading) {
  Table table;
  for (std::size_t i = 0; i < book.size(); ++i) {
    const Text remarks = joined(book.remarks(i), " ");
    if (book.mark(i).has_value() == marked && !remarks.empty())
      table.rows.push_back({verbatim(book.roll.students[i].author.in_full()), remarks});
  }
  return table.rows.empty() ? Report{} : Report{Heading{heading}, table};
}

Report commonest_mistakes(const Gradebook& book) {
  constexpr std::size_t most = 10;
  struct CommonMistake {
    Text words;
    std::set<std::size_t> students;
  };
  std::map<std::string, CommonMistake> by_words;
  for (std::size_t i = 0; i < book.size(); ++i) {
    for (std::size_t at = 0; at < book.rubric.criteria.size(); ++at) {
      const Check& check = book.checks(i)[at];
      if (standing_of(check) != Standing::fail) continue;
      const Text words =
          check.mistake.empty() ? say("fails {}", "falla {}", book.rubric.criteria[at].name) : check.mistake;
      by_words.try_emplace(words.key(), CommonMistake{words, {}}).first->second.students.insert(i);
    }
  }
  if (by_words.empty()) return {};
  std::vector<CommonMistake> mistakes = mapped(by_words, [](const auto& entry) { return entry.second; });
  std::stable_sort(mistakes.begin(), mistakes.end(), [](const CommonMistake& a, const CommonMistake& b) {
    return a.students.size() > b.students.size();
  });
  mistakes.resize(std::min(most, mistakes.size()));
  return {Heading{say("The most common mistakes", "Los errores más comunes")},
          Table{{say("Students", "Estudiantes"), say("Mistake", "Error")},
                mapped(mistakes, [](const CommonMistake& mistake) {
                  return TextRow{whole(mistake.students.size()), mistake.words};
                })}};
}

Report notes_on(const Roll& roll) {
  return mapped(roll.notes, [](const Text& note) { return Block(Paragraph{note}); });
}

Report class_report(const Gradebook& book, const std::vector<std::size_t>& order,
                    const std::vector<int>& ranks) {
  Report report = Report{Heading{book.verdicts.title}, Paragraph{book.verdicts.scope},
                         class_table(book, order, ranks), Paragraph{summary_of(book)}} +
                  book.verdicts.notes + notes_on(book.roll);
  for (const std::size_t i : order) {
    const HandIn& work = book.roll.students[i];
    const Report& problems = book.verdicts.programs[i].problems;
    if (!problems.empty() && work.obstacle.empty())
      report = std::move(report) + Report{Heading{verbatim(work.author.name)}} + problems;
  }
  return std::move(report) + remarks_on(book, false, say("To look at by hand", "Para revisar a mano")) +
         remarks_on(book, true, say("Marked, with a remark", "Con nota y una observación")) +
         commonest_mistakes(book);
}

}  // namespace

Findings findings_of(const Gradebook& book) {
  const std::vector<int> ranks = ranks_of(book.verdicts.programs);
  std::vector<std::size_t> order(book.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(),
                   [&](std::size_t a, std::size_t b) { return ranks[a] < ranks[b]; });
  Report report =
      book.size() == 1 ? notes_on(book.roll) + student_report(book, 0) : class_report(book, order, ranks);
  return {class_json(book, ranks), std::move(report), {}, spreadsheet_of(book, order, ranks)};
}

}  // namespace recreo::grade
