#include "games/sampling/comparison.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "games/sampling/words.hpp"
#include "text/phrases.hpp"

namespace recreo::sampling {
namespace {

Text counted_games(std::int64_t games) {
  return counted(games, say("game", "partida"), say("games", "partidas"));
}

Text games_played(const Sample& sample) {
  const Text games =
      sample.games == sample.plan.games
          ? counted_games(sample.games)
          : say("Only {} of {}", "Solo {} de {}", whole(sample.games), counted_games(sample.plan.games));
  return say("{}, with seed {}.", "{}, con la semilla {}.", games, sample.plan.seed);
}

// One more decimal for each hundredfold of games, as the interval narrows tenfold.
int places_for(const Comparison& comparison, std::int64_t games) {
  const int places = static_cast<int>(std::to_string(games).size()) / 2;
  return comparison.kind == Comparison::Kind::mean ? places + 1 : std::max(places, 1);
}

Table comparison_table(const std::vector<Comparison>& comparisons, std::int64_t games) {
  Table table{{Text{}, say("Simulated", "Simulado"), say("95% interval", "Intervalo del 95 %"),
               say("Exact", "Exacto")}};
  for (const Comparison& comparison : comparisons) {
    const bool is_mean = comparison.kind == Comparison::Kind::mean;
    const int places = places_for(comparison, games);
    const auto shown = [&](double value) { return is_mean ? figure(value, places) : chance(value, places); };
    const auto& interval = comparison.estimate.interval;
    const auto& exact = comparison.exact;
    table.rows.push_back(
        {comparison.name, shown(comparison.estimate.value),
         interval ? say("{} to {}", "{} a {}", shown(interval->low), shown(interval->high)) : verbatim("-"),
         exact ? shown(*exact) : not_computed()});
  }
  return table;
}

Json comparison_json(const std::vector<Comparison>& comparisons) {
  Json all = Json::array();
  for (const Comparison& comparison : comparisons) {
    const auto& interval = comparison.estimate.interval;
    all.push_back({{"name", comparison.key},
                   {"estimate", comparison.estimate.value},
                   {"interval", interval ? Json{interval->low, interval->high} : Json()},
                   {"exact", or_null(comparison.exact)}});
  }
  return all;
}

Text verdict(const std::optional<ChiSquare>& test, const Distribution& exact) {
  if (!test && exact.last_known != Distribution{}.last_known) {
    return say(
        "These games are too long to work out their exact distribution, so there is no chi-square test.",
        "Estas partidas son demasiado largas para calcular su distribución exacta, así que no hay prueba de chi cuadrado.");
  }
  if (!test) {
    return say("There are too few games, or too few possible results, for a chi-square test.",
               "Hay muy pocas partidas, o muy pocos resultados posibles, para una prueba de chi cuadrado.");
  }
  return say(
      "Chi-square {} with {}, p = {}. {}", "Chi cuadrado de {} con {}, p = {}. {}",
      decimal(test->statistic, 1),
      counted(test->degrees, say("degree of freedom", "grado de libertad"),
              say("degrees of freedom", "grados de libertad")),
      fmt::format("{:.3g}", test->p_value),
      test->p_value >= 0.01
          ? say("The counts agree with the exact distribution.",
                "Los conteos concuerdan con la distribución exacta.")
          : say("Chance alone gives p under 0.01 in one run of a hundred; try another seed.",
                "El azar por sí solo da p menor que 0.01 una de cada cien veces; prueba otra semilla."));
}

Json test_json(const std::optional<ChiSquare>& test) {
  if (!test) return nullptr;
  return {{"statistic", test->statistic}, {"degrees_of_freedom", test->degrees}, {"p_value", test->p_value}};
}

// The exact chart's bars become the curve, scaled to the games played.
Chart counts_over(Chart chart, const Sample& sample) {
  chart.curve = chart.bars;
  for (double& value : chart.curve) value *= static_cast<double>(sample.games);
  std::fill(chart.bars.begin(), chart.bars.end(), 0);
  const Counts& counts = sample.counts.front();
  for (auto value = static_cast<std::size_t>(chart.first_x); value < counts.size(); ++value) {
    const auto bar = static_cast<std::size_t>((value - chart.first_x) / chart.x_step);
    if (bar < chart.bars.size()) chart.bars[bar] += static_cast<double>(counts[value]);
  }
  chart.y_title = say("Games", "Partidas");
  chart.bars_name = say("Simulated", "Simulado");
  chart.curve_name = say("Exact", "Exacto");
  chart.shares = false;
  return chart;
}

std::vector<std::vector<Text>> spreadsheet_of(const Sample& sample, const Quantity& quantity) {
  std::vector<std::vector<Text>> rows{
      {quantity.unit, say("Games", "Partidas"), say("Exact chance", "Probabilidad exacta")}};
  const Counts& counts = sample.counts.front();
  // Very long games would give mostly empty rows, and more than a spreadsheet takes.
  const bool sparse = counts.size() > 100'000;
  for (std::int64_t value = 0; value < std::ssize(counts); ++value) {
    if (sparse && counts[value] == 0) continue;
    const bool known = value <= quantity.exact.last_known;
    rows.push_back({verbatim(std::to_string(value)), verbatim(std::to_string(counts[value])),
                    known ? verbatim(fmt::format("{:.10g}", quantity.exact.at(value))) : Text{}});
  }
  return rows;
}

Findings findings_of(const Experiment& experiment, const Sample& sample) {
  const Quantity& quantity = experiment.quantity;
  const Summary summary = experiment.summary(sample);
  const std::optional<ChiSquare> test = chi_square(sample.counts.front(), quantity.exact);
  Findings findings{
      {{"game", experiment.game}, {"seed", sample.plan.seed}, {"games", sample.games}},
      {Paragraph{experiment.setup}, Paragraph{games_played(sample)},
       comparison_table(summary.comparisons, sample.games), Paragraph{verdict(test, quantity.exact)}}};
  findings.json["games_asked"] = sample.plan.games;
  findings.json.update(summary.json);
  findings.json["estimates"] = comparison_json(summary.comparisons);
  findings.json["chi_square"] = test_json(test);
  findings.json["timing"] = {{"seconds", sample.seconds}};
  if (const auto chart = exact_chart(quantity)) findings.pictures = {{"counts", counts_over(*chart, sample)}};
  findings.spreadsheet = spreadsheet_of(sample, quantity);
  return findings;
}

}  // namespace

std::optional<Chart> exact_chart(const Quantity& quantity) {
  constexpr std::int64_t most_bars = 140;
  constexpr std::int64_t near_zero = 5;
  const Distribution& exact = quantity.exact;
  const auto most = upper_quantile(exact, 0.005);
  if (!most) return std::nullopt;
  std::int64_t first = *upper_quantile(exact, 1 - 1e-4);
  if (first <= near_zero) first = 0;
  // A short tail is shown to its end; a long one would squeeze the rest.
  const std::int64_t end = upper_quantile(exact, 1e-4).value_or(*most);
  const std::int64_t last = 3 * (end - *most) <= *most - first ? end : *most;
  const std::int64_t step = (last - first) / most_bars + 1;
  Chart chart{.title = quantity.title,
              .x_title = step == 1
                             ? quantity.unit
                             : say("{}, in groups of {}", "{}, en grupos de {}", quantity.unit, whole(step)),
              .y_title = say("Chance", "Probabilidad"),
              .first_x = first,
              .x_step = step,
              .shares = true};
  for (std::int64_t value = first; value <= last; value += step) {
    chart.bars.push_back(std::max(0.0, exact.above(value - 1) - exact.above(value + step - 1)));
  }
  return chart;
}

Findings run_experiment(const Experiment& experiment, const Plan& plan, const Work& work,
                        const Watcher& watch) {
  const auto watch_findings = [&](const std::function<Sample()>& so_far) {
    if (watch) watch([&] { return findings_of(experiment, so_far()); });
  };
  return findings_of(experiment, run(experiment.simulator, plan, work, watch_findings));
}

}  // namespace recreo::sampling
