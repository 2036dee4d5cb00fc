#include <cmath>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "games/snakes/boards.hpp"
#include "games/snakes/game.hpp"
#include "games/snakes/markov/analysis.hpp"
#include "games/snakes/markov/elimination.hpp"
#include "games/snakes/markov/total_throws.hpp"
#include "games/snakes/simulator.hpp"
#include "games/snakes/study.hpp"
#include "text/phrases.hpp"

namespace recreo::snakes {
namespace {

using sampling::Comparison;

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

// The chance that a game takes more throws than the limit. An unknown tail is taken to be exponential.
double risk_of_too_long(const Analysis& analysis, int players) {
  if (!analysis.duration.tail_rate()) return std::exp(-limits::simulated_game_throws / analysis.alone->mean);
  return analysis.duration.total_steps(players).above(limits::simulated_game_throws);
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
  const sampling::Counts& wins = sample.counts.back();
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
  const sampling::Plan plan = sampling::plan_from(settings);
  const Chain chain(rules);
  const Analysis exact = analysis_within_limits(chain, players, plan, work);
  return sampling::run_experiment(
      {.game = "snakes",
       .setup = described(rules.board(), players),
       .simulator = simulator(rules, players, exact.alone->mean),
       .quantity = throws_of(total_throws(chain, exact.duration, players), players),
       .summary =
           [&](const sampling::Sample& sample) { return summary_of(sample, players, exact.together); }},
      plan, work, watch);
}

}  // namespace

Study simulate_study() { return sampling::study_of<simulate>(); }

}  // namespace recreo::snakes
