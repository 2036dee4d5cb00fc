#include "grade/exercises/own/statement.hpp"

#include <numeric>

#include "grade/exercises/own/markdown.hpp"
#include "grade/exercises/own/wording.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"

namespace recreo::grade::own {
namespace {

constexpr std::size_t cases_in_key = 12;

Report distributions_of(const Reading& reading) {
  const std::vector<const RecordedGame*> games = reading.samples().front();
  const RecordedGame& first = *games.front();
  std::vector<std::string> answers = reading.answers_in(first);
  const bool asks_later = answers.size() > first.opening();
  answers.resize(first.opening());
  const Text sample = answers.empty()
                          ? say("These are the results of {} games.",
                                "Estos son los resultados de {} partidas.", whole(std::ssize(games)))
                          : say("These are the results of {} games with {}.",
                                "Estos son los resultados de {} partidas con {}.", whole(std::ssize(games)),
                                the_answers(answers));
  Report report{Paragraph{
      joined({sample, asks_later ? say("Later questions got the same answers in all of them.",
                                       "Las preguntas posteriores tuvieron las mismas respuestas en todas.")
                                 : Text{}},
             " ")}};
  for (std::size_t i = 0; i < reading.results.size(); ++i) {
    const Result& result = reading.results[i];
    std::vector<double> values = mapped(games, [&](const RecordedGame* game) { return game->values[i]; });
    std::erase_if(values, [](double value) { return std::isnan(value); });
    if (values.empty()) continue;
    Chart chart = chart_of(result, values);
    const double mean =
        std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
    if (result.scale != Scale::words)
      chart.x_title = say("The mean is {}", "La media es {}", decimal(mean, 2));
    report.emplace_back(Picture(std::move(chart)));
  }
  return report;
}

Report cases_of(const Reading& reading) {
  Table table{std::vector{say("Answers", "Respuestas")} + mapped(reading.results, &Result::name), {}};
  for (const RecordedGame& game : reading.games) {
    if (game.is_chosen || game.steps.size() > cases_in_key || table.rows.size() == cases_in_key) continue;
    std::vector<Text>& row =
        table.rows.emplace_back(1, joined(mapped(reading.answers_in(game), verbatim), ", "));
    for (std::size_t i = 0; i < game.values.size(); ++i)
      row.push_back(std::isnan(game.values[i]) ? Text{} : value_in_words(reading.results[i], game.values[i]));
  }
  return {table};
}

Report key_to(const Definition& definition) {
  Report report;
  for (std::size_t i = 0; i < definition.readings.size(); ++i) {
    const Reading& reading = definition.readings[i];
    if (i > 0)
      report.emplace_back(Heading{say("The results of model {}", "Los resultados del modelo {}", i + 1)});
    report = std::move(report) + (reading.has_chance() ? distributions_of(reading) : cases_of(reading));
  }
  return report;
}

}  // namespace

Text title_of(std::string_view statement) {
  constexpr std::size_t longest = 120;
  std::string_view rest = trimmed(statement);
  const std::u32string letters = code_points(heading_in(take_word(rest, "\n")));
  return verbatim(utf8(letters.substr(0, longest)) + (letters.size() > longest ? "…" : ""));
}

Statement statement_of(const Definition& definition) {
  std::string_view rest = trimmed(definition.statement);
  // A first line that is too long for a title is also the first paragraph.
  if (!title_of(rest).key().ends_with("…")) rest.remove_prefix(std::min(rest.find('\n'), rest.size()));
  const Reading& reading = definition.readings.front();
  const Text languages =
      reading.has_chance()
          ? on_languages()
          : say("Write it in {}, as a console program. The wording of its questions and of its report is up to you.",
                "Escríbelo en {}, como un programa de consola. Las preguntas y el informe puedes redactarlos a tu manera.",
                one_of(language_titles()));
  return {title_of(definition.statement),
          report_of_markdown(rest) + Report{program_heading(), Paragraph{languages}}, definition.example,
          [&definition](const Work& /*work*/) { return key_to(definition); },
          say("The model's results", "Los resultados del modelo")};
}

}  // namespace recreo::grade::own
