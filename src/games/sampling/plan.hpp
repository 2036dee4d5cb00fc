// How many games to play, and from which seed.
#pragma once

#include <cstdint>

#include "core/limits.hpp"
#include "core/settings.hpp"

namespace recreo::sampling {

inline const Setting games_setting{
    .kind = Kind::count,
    .name = say("games", "partidas"),
    .help = say("games to play, such as 5000 or 1e9", "partidas por jugar, como 5000 o 1e9"),
    .range = {1, limits::simulated_games},
    .usual = "1000000",
    .offer = Offer::form,
    .label = say("Games", "Partidas")};

struct Plan {
  Seed seed = 0;
  std::int64_t games = 0;
};

Plan plan_from(const Settings& settings);

// Refuses a run that would take too many `draws`, which are "throws" or "kicks".
void check_length(const Plan& plan, double draws_per_game, const Text& draws);

}  // namespace recreo::sampling
