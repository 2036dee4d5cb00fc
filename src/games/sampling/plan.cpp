#include "games/sampling/plan.hpp"

#include "games/sampling/words.hpp"
#include "text/phrases.hpp"

namespace recreo::sampling {

Plan plan_from(const Settings& settings) { return {settings.seed(), settings.count(games_setting)}; }

void check_length(const Plan& plan, double draws_per_game, const Text& draws) {
  const double expected = static_cast<double>(plan.games) * draws_per_game;
  if (expected <= limits::simulated_draws) return;
  const auto most_games = static_cast<std::int64_t>(limits::simulated_draws / draws_per_game);
  throw BadInput(
      say("This run would take about {} {}, and the limit is {}. Ask for {} games at most.",
          "Esta simulación necesitaría cerca de {} {}, y el límite es {}. Pide {} partidas como máximo.",
          figure(expected, 0), draws, figure(limits::simulated_draws, 0), whole(most_games)),
      games_setting.key());
}

}  // namespace recreo::sampling
