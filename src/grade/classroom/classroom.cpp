#include "grade/classroom/classroom.hpp"

#include <algorithm>

#include "text/phrases.hpp"

namespace recreo::grade {
namespace {

Text in_words(Status status) {
  switch (status) {
    case Status::graded: return say("graded", "evaluado");
    case Status::partial: return say("partial", "parcial");
    case Status::timeout: return say("timeout", "no responde");
    case Status::crashed: return say("crashed", "falló");
    case Status::unknown: return say("unknown", "sin evaluar");
    case Status::garbled: break;
  }
  return say("garbled", "ilegible");
}

using Row = std::vector<Text>;

Json class_json(const std::vector<std::string>& names, const Verdicts& verdicts) {
  Json json = verdicts.json;
  for (std::size_t i = 0; i < names.size(); ++i) {
    const Verdict& verdict = verdicts.programs[i];
    Json result{{"name", names[i]},
                {"status", name_of(verdict.run.status())},
                {"rank", rank_of(verdict, verdicts.programs)}};
    result.update(verdict.json);
    result["stderr"] = verdict.run.stderr_tail;
    json["results"].push_back(std::move(result));
    json["timing"]["seconds_by_result"].push_back(verdict.run.elapsed.count());
  }
  return json;
}

}  // namespace

std::vector<std::string> names_of(const std::vector<std::filesystem::path>& paths) {
  std::filesystem::path shared = paths.front().parent_path();
  for (const std::filesystem::path& path : paths) {
    const std::filesystem::path folder = path.parent_path();
    while (std::mismatch(shared.begin(), shared.end(), folder.begin(), folder.end()).first != shared.end())
      shared = shared.has_relative_path() ? shared.parent_path() : "";
  }
  return mapped(paths, [&](const auto& path) { return path.lexically_relative(shared).string(); });
}

int rank_of(const Verdict& verdict, const std::vector<Verdict>& all) {
  // A program that fails after three right answers has not earned 100%.
  const auto merit = [](const Verdict& one) {
    return one.run.failed() ? std::pair(0, static_cast<double>(one.right_answers))
                            : std::pair(1, one.score.value_or(-1));
  };
  const auto is_better = [&](const Verdict& other) { return merit(other) > merit(verdict); };
  return 1 + static_cast<int>(std::count_if(all.begin(), all.end(), is_better));
}

Findings findings_of(const std::vector<std::string>& names, const Verdicts& verdicts) {
  std::vector<std::pair<int, std::size_t>> ranked(names.size());
  for (std::size_t i = 0; i < names.size(); ++i)
    ranked[i] = {rank_of(verdicts.programs[i], verdicts.programs), i};
  std::sort(ranked.begin(), ranked.end());

  Table table{Row{verbatim("#"), say("Submission", "Entrega")} + verdicts.headings +
              Row{say("Status", "Estado")}};
  Findings findings{.json = class_json(names, verdicts)};
  findings.spreadsheet.push_back(Row{say("rank", "puesto"), say("name", "nombre"), say("status", "estado")} +
                                 verdicts.sheet_headings);
  Report problems;
  for (const auto& [rank, i] : ranked) {
    const Verdict& verdict = verdicts.programs[i];
    const Text name = verbatim(names[i]);
    const Text status = in_words(verdict.run.status());
    table.rows.push_back(Row{whole(rank), name} + verdict.figures + Row{status});
    findings.spreadsheet.push_back(Row{verbatim(std::to_string(rank)), name, status} + verdict.sheet_cells);
    if (!verdict.problems.empty()) problems = std::move(problems) + Report{Heading{name}} + verdict.problems;
  }
  if (names.size() == 1) {
    const Text heading = joined({verbatim(names[0]), in_words(verdicts.programs[0].run.status())}, ": ");
    findings.report = Report{Heading{heading}, Paragraph{verdicts.scope}} + verdicts.feedback(0);
  } else {
    findings.report =
        Report{Heading{verdicts.title}, Paragraph{verdicts.scope}, table} + verdicts.notes + problems;
  }
  return findings;
}

}  // namespace recreo::grade
