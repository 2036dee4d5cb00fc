#include "games/penalties/game.hpp"

#include "games/penalties/analysis.hpp"
#include "games/penalties/shootout_study.hpp"
#include "games/penalties/simulator.hpp"
#include "games/penalties/words.hpp"
#include "games/sampling/comparison.hpp"
#include "games/sampling/words.hpp"
#include "text/phrases.hpp"

namespace recreo::penalties {
namespace {

using sampling::chance;
using sampling::Comparison;

constexpr int places = 4;
constexpr int most_listed_kicks = 20;

Text described(const Series& series) {
  const Text kicks = counted_kicks(series.kicks);
  if (series.shots.empty()) return say("Penalties: {} at random.", "Penales: {} al azar.", kicks);
  if (series.kicks > most_listed_kicks)
    return say("Penalties: {} to the given zones.", "Penales: {} a las zonas indicadas.", kicks);
  return say("Penalties: {} to {} {}.", "Penales: {} a {} {}.", kicks,
             series.kicks == 1 ? say("zone", "la zona") : say("zones", "las zonas"),
             all_of(mapped(series.shots, whole)));
}

sampling::Quantity goals_of(const Analysis& analysis) {
  return {say("Goals in a game", "Goles en una partida"), say("Goals", "Goles"),
          sampling::distribution_of(analysis.total.chances)};
}

Text by_way_of(Side side) {
  return side == Side::center ? say("in the center", "por el centro")
                              : say("on the {}", "por la {}", name_of(side));
}

// The exercise assumes that just one side has the most goals, and just one has none. This is one such chance.
struct Uniqueness {
  std::string key;
  Text name;
  Measure measure;
  double exact;
};

std::vector<Uniqueness> uniqueness_of(const Analysis& analysis) {
  return {{"unique_most", say("Just one side has the most goals", "Un único lado tiene más goles"), one_best,
           analysis.unique_most},
          {"unique_none", say("Just one side has no goals", "Un único lado queda sin goles"), one_empty,
           analysis.unique_none},
          {"unique_both",
           say("Just one side has the most, and just one has none",
               "Un único lado tiene más goles y un único lado ninguno"),
           one_of_each, analysis.unique_both}};
}

// A long game would give hundreds of rows, and the chart shows it better.
Table goals_table(const Analysis& analysis, int kicks) {
  Table table{{say("Goals", "Goles"), say("total", "total")}};
  for (const Side side : sides) table.header.push_back(name_of(side));
  const auto add_row = [&](const Text& name, const auto& cell) {
    table.rows.push_back({name, cell(analysis.total)});
    for (const Goals& side : analysis.by_side) table.rows.back().push_back(cell(side));
  };
  for (int count = 0; kicks <= most_listed_kicks && count <= kicks; ++count) {
    add_row(whole(count), [&](const Goals& scored) { return chance(scored.chances[count], places); });
  }
  add_row(say("Mean", "Media"), [](const Goals& scored) { return decimal(scored.mean, places); });
  return table;
}

Setup setup_of_chance(const Settings& settings) {
  Setup setup = setup_from(settings);
  if (setup.keeper == Keeper::random) return setup;
  throw BadInput(
      say("Against the keeper who learns, the chances depend on your habits. He saves one in six of truly random "
          "kicks. Choose the random keeper for the other figures.",
          "Contra el arquero que aprende, las probabilidades dependen de tus costumbres. Ataja uno de cada seis "
          "tiros si son de verdad al azar. Elige el arquero al azar para ver las demás cifras."),
      setting::keeper.key());
}

Findings solve(const Settings& settings, const Work& /*work*/) {
  const Setup setup = setup_of_chance(settings);
  const Series& series = setup.series;
  if (setup.shootout) return solve_shootout(series.kicks);
  const Analysis analysis = analyse(series);
  Json json{
      {"game", "penalties"}, {"goal_chances", analysis.total.chances}, {"mean_goals", analysis.total.mean}};
  Table unique;
  for (const Uniqueness& each : uniqueness_of(analysis)) {
    json[each.key] = each.exact;
    unique.rows.push_back({each.name, chance(each.exact, places)});
  }
  for (std::size_t side = 0; side < sides.size(); ++side) {
    json["sides"].push_back({{"side", side_names[side]},
                             {"goal_chances", analysis.by_side[side].chances},
                             {"mean_goals", analysis.by_side[side].mean}});
  }
  return {std::move(json),
          {Paragraph{described(series)}, goals_table(analysis, series.kicks), unique},
          {{"goals", *sampling::exact_chart(goals_of(analysis))}}};
}

sampling::Summary summary_of(const sampling::Sample& sample, const Analysis& exact) {
  sampling::Summary summary{{{"goal_counts", sample.counts[goals]}},
                            {{"mean_goals", say("Mean goals", "Media de goles"), Comparison::Kind::mean,
                              sampling::estimate_mean(sample.counts[goals]), exact.total.mean}}};
  for (std::size_t side = 0; side < sides.size(); ++side) {
    summary.comparisons.push_back({"mean_" + side_names[side],
                                   say("Mean {}", "Media {}", by_way_of(sides[side])), Comparison::Kind::mean,
                                   sampling::estimate_mean(sample.counts[goals_on_a_side + side]),
                                   exact.by_side[side].mean});
  }
  for (const Uniqueness& each : uniqueness_of(exact)) {
    summary.comparisons.push_back({each.key, each.name, Comparison::Kind::share,
                                   sampling::estimate_share(sample.counts[each.measure][1], sample.games),
                                   each.exact});
  }
  return summary;
}

Findings simulate(const Settings& settings, const Work& work, const Watcher& watch) {
  const Setup setup = setup_of_chance(settings);
  const Series& series = setup.series;
  const sampling::Plan plan = sampling::plan_from(settings);
  sampling::check_length(plan, setup.teams() * series.kicks, say("kicks", "tiros"));
  if (setup.shootout) return sampling::run_experiment(shootout_experiment(series.kicks), plan, work, watch);
  const Analysis exact = analyse(series);
  return sampling::run_experiment(
      {.game = "penalties",
       .setup = described(series),
       .simulator = simulator(series),
       .quantity = goals_of(exact),
       .summary = [&](const sampling::Sample& sample) { return summary_of(sample, exact); }},
      plan, work, watch);
}

}  // namespace

Study solve_study() { return {.run = solve}; }

Study simulate_study() { return sampling::study_of<simulate>(); }

}  // namespace recreo::penalties
