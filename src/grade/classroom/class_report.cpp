#include "grade/classroom/class_report.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "grade/classroom/student_report.hpp"
#include "text/phrases.hpp"

namespace recreo::grade {
namespace {

using TextRow = std::vector<Text>;

// For each, from 1, by score, with those that failed after all the others. Equals share a rank.
std::vector<int> ranks_of(const std::vector<Ranking>& rankings) {
  // A program that fails after three right answers has not earned 100%.
  const auto merits = mapped(rankings, [](const Ranking& one) {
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

// A student's row in the class's table.
struct Placed {
  const Result* result;
  Ranking ranking;
  int rank;

  [[nodiscard]] Text rank_cell(const char* none) const {
    return verbatim(ranking.has_place ? std::to_string(rank) : none);
  }
};

std::vector<Placed> placed_in(const Gradebook& book) {
  std::vector<Ranking> rankings = mapped(book.results, [&](const Result& result) {
    Ranking ranking = result.attempt.ranking.value_or(Ranking{});
    ranking.figures.resize(book.overview.headings.size());
    ranking.sheet_cells.resize(book.overview.sheet_headings.size());
    return ranking;
  });
  const std::vector<int> ranks = ranks_of(rankings);
  std::vector<Placed> all;
  all.reserve(ranks.size());
  for (std::size_t i = 0; i < ranks.size(); ++i)
    all.push_back({&book.results[i], std::move(rankings[i]), ranks[i]});
  return all;
}

std::vector<Placed> by_rank(std::vector<Placed> students) {
  std::stable_sort(students.begin(), students.end(),
                   [](const Placed& a, const Placed& b) { return a.rank < b.rank; });
  return students;
}

Json class_json(const Gradebook& book, const std::vector<Placed>& students) {
  Json json = book.overview.json;
  json["out_of"] = book.rubric.out_of;
  json["notes"] = mapped(book.notes, &Text::key);
  for (const auto& [result, ranking, rank] : students) {
    const HandIn& work = result->work;
    Json one{{"name", work.author.name}};
    if (!work.author.id.empty()) one["id"] = work.author.id;
    if (!work.file.empty()) one["file"] = work.file;
    if (book.is_ranked()) {
      one.update({{"status", in_words(ranking.status).key()},
                  {"rank", ranking.has_place ? Json(rank) : Json(nullptr)}});
      one.update(ranking.json);
      json["timing"]["seconds_by_result"].push_back(ranking.seconds);
    }
    Json& checks = one["checks"] = Json::array();
    for (std::size_t i = 0; i < result->checks.size(); ++i) {
      Json check = check_json(book.rubric.criteria[i], result->checks[i]);
      if (result->decision.checks.contains(result->checks[i].name))
        check["automatic_verdict"] = name_of(result->attempt.checks[i].outcome).key();
      checks.push_back(std::move(check));
    }
    const MarkRange range = result->range();
    const std::string& comment = result->decision.comment;
    one["mark"] = or_null(range.mark());
    one["mark_range"] = Json::array({range.low, range.high});
    one["automatic_range"] = Json::array({result->automatic.low, result->automatic.high});
    one["decided"] = result->is_decided();
    one["comment"] = comment.empty() ? Json(nullptr) : Json(comment);
    one["needs_another_look"] = result->is_outdated();
    one["notes"] = mapped(result->remarks(), &Text::key);
    json["results"].push_back(std::move(one));
  }
  return json;
}

TextRow only_if(bool wanted, TextRow cells) { return wanted ? std::move(cells) : TextRow{}; }

Text mark_cell(const MarkRange& range) {
  const Text low = decimal(range.low, 2);
  return range.mark() ? low : say("{} to {}", "{} a {}", low, decimal(range.high, 2));
}

// Other programs read a ranked class's first columns by position, so their order must not change.
std::vector<TextRow> spreadsheet_of(const Gradebook& book, const std::vector<Placed>& students) {
  const bool ranked = book.is_ranked();
  std::vector<TextRow> rows{only_if(ranked, {say("rank", "puesto")}) + TextRow{say("name", "nombre")} +
                            only_if(ranked, {say("status", "estado")}) + book.overview.sheet_headings +
                            TextRow{verbatim("id"), say("file", "archivo"), say("mark", "nota")} +
                            mapped(book.rubric.criteria, &Criterion::name) +
                            TextRow{say("comment", "comentario"), say("points so far", "puntos por ahora"),
                                    say("may reach", "puede llegar a")}};
  for (const Placed& student : students) {
    const Result& result = *student.result;
    const HandIn& work = result.work;
    const MarkRange range = result.range();
    const bool is_marked = range.mark().has_value();
    rows.push_back(
        only_if(ranked, {student.rank_cell("")}) + TextRow{verbatim(work.author.name)} +
        only_if(ranked, {in_words(student.ranking.status)}) + student.ranking.sheet_cells +
        TextRow{verbatim(work.author.id), verbatim(work.file), is_marked ? decimal(range.low, 2) : Text{}} +
        mapped(result.checks, [](const Check& check) { return name_of(check.outcome); }) +
        TextRow{after_comment(result, only_if(is_marked, {short_comment(result)}) + result.remarks()),
                decimal(range.low, 2), decimal(range.high, 2)});
  }
  return rows;
}

Text checks_in_brief(const Result& result) {
  const std::size_t skipped = result.names_of_checks(Standing::skipped).size();
  const std::size_t all = result.checks.size() - skipped;
  const std::vector<Text> failed = result.names_of_checks(Standing::fail);
  const std::vector<Text> unknown = result.names_of_checks(Standing::unknown);
  if (failed.empty() && unknown.empty())
    return skipped == 0 ? say("all pass", "cumple todas")
                        : say("all required pass", "cumple las obligatorias");
  if (failed.size() == all) return say("all fail", "fallan todas");
  if (unknown.size() == all) return say("not checked", "sin comprobar");
  return joined({failed.empty() ? Text{} : say("fails {}", "falla {}", joined(failed, ", ")),
                 unknown.empty() ? Text{} : say("{} not checked", "{} sin comprobar", unknown.size())},
                "; ");
}

Text how_it_was_marked(const Result& result) {
  if (result.is_outdated()) return say("needs another look", "hay que revisarlo otra vez");
  if (result.sheet_mark) return say("from the worksheet", "tomada de la hoja");
  if (result.set_mark()) return say("set by the teacher", "puesta por el docente");
  if (!result.is_decided()) return checks_in_brief(result);
  return say("{} ({})", "{} ({})", checks_in_brief(result),
             result.decision.mend ? say("mended", "corregido") : say("decided", "decidido"));
}

Table class_table(const Gradebook& book, const std::vector<Placed>& students) {
  const bool ranked = book.is_ranked();
  const bool ids = has_any(book.results, [](const Result& one) { return !one.work.author.id.empty(); });
  const bool files = has_any(book.results, [](const Result& one) { return !one.work.file.empty(); });
  // Beside the names of students and files there is room only for the first figure. The spreadsheet has all.
  const auto figures = [&](const TextRow& all) { return files && ranked ? TextRow{all.front()} : all; };
  Table table{only_if(ranked, {verbatim("#")}) +
                  TextRow{files ? say("Student", "Estudiante") : say("Submission", "Entrega")} +
                  only_if(ids, {verbatim("ID")}) + only_if(files, {say("File", "Archivo")}) +
                  figures(book.overview.headings) + only_if(ranked, {say("Status", "Estado")}) +
                  TextRow{say("Mark", "Nota"), say("Checks", "Comprobaciones")},
              {}};
  for (const Placed& student : students) {
    const Result& result = *student.result;
    const HandIn& work = result.work;
    table.rows.push_back(only_if(ranked, {student.rank_cell("-")}) + TextRow{verbatim(work.author.name)} +
                         only_if(ids, {verbatim(work.author.id)}) + only_if(files, {verbatim(work.file)}) +
                         figures(student.ranking.figures) +
                         only_if(ranked, {in_words(student.ranking.status)}) +
                         TextRow{mark_cell(result.range()), how_it_was_marked(result)});
  }
  return table;
}

Text summary_of(const Gradebook& book) {
  const std::int64_t size = std::ssize(book.results);
  int marked = 0;
  double sum = 0;
  for (const Result& result : book.results) {
    marked += result.mark() ? 1 : 0;
    sum += result.mark().value_or(0);
  }
  Text count = marked == 0
                   ? say("None of the {} has a mark.", "Ninguna de las {} entregas tiene nota.", whole(size))
                   : say("Submissions with a mark: {} of {}. Their mean is {} out of {}.",
                         "Entregas con nota: {} de {}. Su promedio es {} sobre {}.", whole(marked),
                         whole(size), decimal(sum / marked, 2), points_in_words(book.rubric.out_of));
  if (marked == size) return count;
  return say("{} Work with no mark shows its points so far, and how high the mark may go.",
             "{} Los trabajos sin nota muestran sus puntos por ahora y hasta dónde puede llegar la nota.",
             count);
}

Report remarks_on(const Gradebook& book, bool is_finished, const Text& heading) {
  Table table;
  for (const Result& result : book.results) {
    const Text remarks = after_comment(result, result.remarks());
    if ((result.mark() && !result.is_outdated()) == is_finished && !remarks.empty())
      table.rows.push_back({verbatim(result.work.author.in_full()), remarks});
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
  for (std::size_t i = 0; i < book.results.size(); ++i) {
    for (std::size_t at = 0; at < book.rubric.criteria.size(); ++at) {
      const Check& check = book.results[i].checks[at];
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

Report class_report(const Gradebook& book, const std::vector<Placed>& students) {
  Report report = Report{Heading{book.overview.title}, Paragraph{book.overview.scope},
                         class_table(book, students), Paragraph{summary_of(book)}} +
                  book.overview.notes + paragraphs_of(book.notes);
  for (const auto& [result, ranking, rank] : students) {
    if (!ranking.problems.empty() && result->attempt.obstacle.empty())
      report = std::move(report) + Report{Heading{verbatim(result->work.author.name)}} + ranking.problems;
  }
  return std::move(report) + remarks_on(book, false, say("To look at by hand", "Para revisar a mano")) +
         remarks_on(book, true, say("Marked, with a remark", "Con nota y una observación")) +
         commonest_mistakes(book);
}

}  // namespace

Report class_summary(const Gradebook& book) {
  if (book.results.size() <= 1) return paragraphs_of(book.notes);
  Report report{Paragraph{book.overview.scope}};
  if (book.is_ranked()) report.emplace_back(class_table(book, by_rank(placed_in(book))));
  return std::move(report) + Report{Paragraph{summary_of(book)}} + book.overview.notes +
         paragraphs_of(book.notes) + commonest_mistakes(book);
}

Findings findings_of(const Gradebook& book, bool suggests_case) {
  std::vector<Placed> students = placed_in(book);
  Json json = class_json(book, students);
  students = by_rank(std::move(students));
  Report report = students.size() == 1
                      ? paragraphs_of(book.notes) +
                            student_report(book.results.front(), book.overview.scope, suggests_case)
                      : class_report(book, students);
  return {std::move(json), std::move(report), {}, spreadsheet_of(book, students)};
}

}  // namespace recreo::grade
