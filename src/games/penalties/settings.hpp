#pragma once

#include "core/limits.hpp"
#include "core/settings.hpp"
#include "games/penalties/rules.hpp"

namespace recreo::penalties {
namespace setting {

inline const Setting kicks{.kind = Kind::number,
                           .name = say("kicks", "tiros"),
                           .help = say("kicks", "tiros"),
                           .range = {1, limits::kicks},
                           .usual = std::to_string(Series{}.kicks),
                           .offer = Offer::menu,
                           .label = say("Kicks", "Tiros")};

inline const Setting shots{
    .kind = Kind::list,
    .name = say("shots", "disparos"),
    .help = say("the zone of each kick, as in 1,3,5,2,2, instead of asking or drawing it",
                "la zona de cada tiro, como 1,3,5,2,2, en vez de preguntarla o sortearla"),
    .range = {1, zones},
    .label = say("Fixed shots (such as 1, 3, 5)", "Disparos fijos (como 1, 3, 5)")};

inline const Setting dives{
    .kind = Kind::list,
    .name = say("dives", "estiradas"),
    .help = say("the keeper's first zones, as in 4,4,1; then the seed takes over",
                "las primeras zonas del arquero, como 4,4,1; después decide la semilla"),
    .range = shots.range,
    .label = say("First dives (such as 4, 4, 1)", "Primeras estiradas (como 4, 4, 1)")};

}  // namespace setting

Series series_from(const Settings& settings);

}  // namespace recreo::penalties
