#include "games/snakes/game.hpp"

#include <array>
#include <cmath>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "games/sampling/comparison.hpp"
#include "games/sampling/words.hpp"
#include "games/snakes/boards.hpp"
#include "games/snakes/heat_map.hpp"
#include "games/snakes/markov/analysis.hpp"
#include "games/snakes/markov/elimination.hpp"
#include "games/snakes/simulator.hpp"
#include "games/snakes/words.hpp"
#include "text/phrases.hpp"

namespace recreo::snakes {
namespace {

using sampling::Comparison;
using sampling::figure;
using sampling::not_computed;

constexpr int mean_places = 6;
// Below this, the error of a median that lies in the distribution's tail is well under one throw.
constexpr double countable = 1e10;

Text described(const Board& board, int players) {
  const auto some = [](std::size_t count, const Text& one, const Text& many) {
    return count == 0 ? Text{} : counted(static_cast<std::int64_t>(count), one, many);
  };
  const Text parts =
      joined({counted(board.squares, say("square", "casilla"), say("squares", "casillas")),
              some(board.prizes.size(), say("prize", "premio"), say("prizes", "premios")),
              some(board.setbacks.size(), say("setback", "castigo"), say("setbacks", "castigos")),
              some(board.jumps.size(), say("jump", "salto"), say("jumps", "saltos")),
              board.start == 0 ? Text{} : say("start on {}", "salida en la {}", board.start)},
             ", ");
  return say("Snakes and Ladders for {}: {}. {}", "Escaleras y Serpientes para {}: {}. {}",
             counted(players, say("player", "jugador"), say("players", "jugadores")), parts,
             rules_in_force(board));
}

void refuse_six_again(const Board& board, int players) {
  if (!board.six_again || players == 1) return;
  throw BadInput(say("With this rule, only one player's game can be worked out.",
                     "Con esta regla solo se puede calcular la partida de un jugador."),
                 setting::six_again.key());
}

Text seat_wins(int seat) {
  const std::array<Text, limits::players> ordinals{say("First", "primero"), say("Second", "segundo"),
                                                   say("Third", "tercero"), say("Fourth", "cuarto"),
                                                   say("Fifth", "quinto"),  say("Sixth", "sexto")};
  return say("{} to throw wins", "Gana el {} en lanzar", ordinals[seat]);
}

Text mean_throws_name(int players) {
  return players == 1 ? say("Mean throws", "Media de tiradas")
                      : say("Mean throws in all", "Media de tiradas en total");
}

sampling::Quantity throws_of(const Duration& duration, int players) {
  return {players == 1
              ? say("Throws that one player needs", "Tiradas que necesita un jugador")
              : say("Throws in a game of {} players", "Tiradas en una partida de {} jugadores", players),
          say("Throws", "Tiradas"), duration.total_throws(players)};
}

Json median_json(const std::optional<double>& median) {
  return median && *median < countable ? Json(static_cast<std::int64_t>(*median)) : or_null(median);
}

Json analysis_json(const Analysis& analysis) {
  const auto& [fewest, duration, alone, together] = analysis;
  return {{"game", "snakes"},
          {"solo",
           {{"mean", alone ? Json(alone->mean) : Json()},
            {"stddev", alone ? Json(alone->stddev) : Json()},
            {"median", median_json(duration.median())},
            {"mode", or_null(duration.mode())},
            {"min", fewest}}},
          {"chance_by_seat", together ? Json(together->chance_by_seat) : Json()},
          {"mean_total_rolls", together ? Json(together->mean_throws) : Json()},
          {"visits", alone ? Json(alone->visits) : Json()}};
}

Text median_text(const std::optional<double>& median) {
  if (!median) return not_computed();
  return *median < countable ? whole(static_cast<std::int64_t>(*median)) : figure(*median, mean_places);
}

Table alone_table(const Analysis& analysis) {
  const auto& alone = analysis.alone;
  const std::optional<int> mode = analysis.duration.mode();
  return {{},
          {{say("Mean", "Media"), alone ? figure(alone->mean, mean_places) : not_computed()},
           {say("Standard deviation", "Desviación estándar"),
            alone ? figure(alone->stddev, mean_places) : not_computed()},
           {say("Median", "Mediana"), median_text(analysis.duration.median())},
           {say("Mode", "Moda"), mode ? whole(*mode) : not_computed()},
           {say("Fewest", "Mínimo"), whole(analysis.fewest_throws)}}};
}

Table together_table(const std::optional<Contest>& together, int players) {
  Table table;
  for (int seat = 0; seat < players; ++seat) {
    table.rows.push_back(
        {seat_wins(seat), together ? sampling::chance(together->chance_by_seat[seat], 4) : not_computed()});
  }
  table.rows.push_back(
      {mean_throws_name(players), together ? figure(together->mean_throws, mean_places) : not_computed()});
  return table;
}

Findings solve(const Settings& settings, const Work& work) {
  const Rules rules(board_from(settings));
  const int players = settings.number(setting::players);
  refuse_six_again(rules.board(), players);
  const Analysis analysis = analyse(Chain(rules), players, work);
  const Duration& duration = analysis.duration;

  Findings findings{
      analysis_json(analysis),
      {Paragraph{described(rules.board(), players)},
       Heading{say("One player's throws", "Tiradas de un solo jugador")}, alone_table(analysis)}};
  if (players > 1) {
    findings.report.emplace_back(
        Heading{say("A game of {} players", "Una partida de {} jugadores", players)});
    findings.report.emplace_back(together_table(analysis.together, players));
  }
  const std::optional<Chart> chart = sampling::exact_chart(throws_of(duration, 1));
  if (chart) findings.pictures.push_back({"throws", *chart});
  if (analysis.alone) findings.pictures.push_back({"visits", heat_map(rules, analysis.alone->visits)});
  if (!chart || !analysis.alone || !analysis.together || !duration.median() || !duration.mode()) {
    findings.report.emplace_back(Paragraph{say(
        "Games on this board are so long that some answers cannot be computed in reasonable time, and are "
        "left out. Those shown are exact. Remove some snakes or setbacks to get them all.",
        "Las partidas de este tablero son tan largas que algunos resultados no se pueden calcular en un tiempo "
        "razonable, y se omiten. Los que aparecen son exactos. Quita serpientes o castigos para obtenerlos todos.")});
  }
  return findings;
}

[[noreturn]] void refuse_as_too_slow() {
  throw BadInput(
      say("Games on this board are too long to simulate: the limit is {} throws in one game. Solve it "
          "instead, or remove some snakes or setbacks.",
          "Las partidas de este tablero son demasiado largas para simularlas: el límite es de {} tiradas "
          "por partida. Mejor resuélvelo, o quita serpientes o castigos.",
          whole(limits::simulated_game_throws)));
}

void check_length(const sampling::Plan& plan, int players, double mean_alone) {
  if (std::isnan(mean_alone) || mean_alone > limits::simulated_game_throws) refuse_as_too_slow();
  sampling::check_length(plan, players * mean_alone, say("throws", "tiradas"));
}

// That a game is past the limit. Where the distribution's tail is not known, it is taken to be exponential.
double risk_of_too_long(const Analysis& analysis, int players) {
  if (!analysis.duration.tail_rate()) return std::exp(-limits::simulated_game_throws / analysis.alone->mean);
  return analysis.duration.total_throws(players).above(limits::simulated_game_throws);
}

// The exact answers that a simulation is compared with. Throws BadInput for a run that is past a limit.
Analysis analysis_within_limits(const Chain& chain, int players, const sampling::Plan& plan,
                                const Work& work) {
  constexpr std::int64_t a_moment = 5'000'000;
  constexpr double tolerable_risk = 1e-3;
  // The progress shown, and so the time left, is that of the games alone.
  const Work before_the_games{.progress = [&](double) { return work.progress(0); }};
  // On most slow boards the mean is found far sooner than the rest.
  if (const auto equations = Elimination::of(chain, a_moment, before_the_games)) {
    check_length(plan, players,
                 equations->expected_sums(std::vector<double>(chain.goal(), 1))[chain.start()]);
  }
  Analysis analysis = analyse(chain, players, before_the_games);
  if (!analysis.alone) refuse_as_too_slow();
  check_length(plan, players, analysis.alone->mean);
  if (risk_of_too_long(analysis, players) * static_cast<double>(plan.games) > tolerable_risk)
    refuse_as_too_slow();
  return analysis;
}

sampling::Summary summary_of(const sampling::Sample& sample, int players,
                             const std::optional<Contest>& exact) {
  const sampling::Counts& totals = sample.counts.front();
  sampling::Counts wins(players);
  for (std::size_t total = 1; total < totals.size(); ++total)
    wins[TurnOrder{players}.seat_of(total)] += totals[total];
  const sampling::Estimate mean = sampling::estimate_mean(totals);

  sampling::Summary summary{
      {{"wins_by_seat", wins}, {"mean_total_rolls", mean.value}, {"roll_counts", totals}},
      {{"mean_total_rolls", mean_throws_name(players), Comparison::Kind::mean, mean,
        exact ? std::optional(exact->mean_throws) : std::nullopt}}};
  for (int seat = 0; players > 1 && seat < players; ++seat) {
    summary.comparisons.push_back({"seat_" + std::to_string(seat + 1), seat_wins(seat),
                                   Comparison::Kind::share,
                                   sampling::estimate_share(wins[seat], sample.games),
                                   exact ? std::optional(exact->chance_by_seat[seat]) : std::nullopt});
  }
  return summary;
}

Findings simulate(const Settings& settings, const Work& work, const Watcher& watch) {
  const Rules rules(board_from(settings));
  const int players = settings.number(setting::players);
  refuse_six_again(rules.board(), players);
  const sampling::Plan plan = sampling::plan_from(settings);
  const Chain chain(rules);
  const Analysis exact = analysis_within_limits(chain, players, plan, work);
  return sampling::conduct(
      {.game = "snakes",
       .setup = described(rules.board(), players),
       .simulator = simulator(chain, players, exact.alone->mean),
       .quantity = throws_of(exact.duration, players),
       .summary =
           [&](const sampling::Sample& sample) { return summary_of(sample, players, exact.together); }},
      plan, work, watch);
}

}  // namespace

Study solve_study() {
  return {.charts = {{say("throws", "tiradas")}, {say("visits", "visitas")}}, .run = solve};
}

Study simulate_study() { return sampling::study_of<simulate>(); }

}  // namespace recreo::snakes
