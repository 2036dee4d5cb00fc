#pragma once

#include "core/limits.hpp"
#include "core/settings.hpp"
#include "games/penalties/rules.hpp"

namespace recreo::penalties {
namespace setting {

inline const Setting kicks{.kind = Kind::number,
                           .name = say("kicks", "tiros"),
                           .help = say("the number of kicks, which in a shoot-out is for each team",
                                       "el número de tiros, que en una tanda es por equipo"),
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
    .offer = Offer::more_settings,
    .label = say("Fixed shots (such as 1, 3, 5)", "Disparos fijos (como 1, 3, 5)")};

inline const Setting keeper{
    .kind = Kind::choice,
    .name = say("keeper", "arquero"),
    .help = say("the computer picks its zones at random, or learns your habits",
                "la computadora elige sus zonas al azar, o aprende tus costumbres"),
    .usual = "random",
    .offer = Offer::form,
    .label = say("Keeper", "Arquero"),
    .choices = {{say("random", "azar"), say("Dives at random", "Se lanza al azar")},
                {say("learning", "aprende"), say("Learns your habits", "Aprende tus costumbres")}}};

inline const Setting shootout{.kind = Kind::toggle,
                              .name = say("shootout", "tanda"),
                              .help = say("a shoot-out: two teams take turns to kick and to keep goal",
                                          "una tanda de penales: dos equipos se turnan para patear y atajar"),
                              .offer = Offer::form,
                              .label = say("Shoot-out: kick and keep goal", "Tanda: patea y ataja"),
                              .excludes = {"shots"}};

inline const Setting players{.kind = Kind::number,
                             .name = say("players", "jugadores"),
                             .help = say("people in a shoot-out; one plays against the computer",
                                         "personas en la tanda; una sola juega contra la computadora"),
                             .range = {1, 2},
                             .usual = "1",
                             .offer = Offer::form,
                             .label = say("People in the shoot-out", "Personas en la tanda")};

inline const Setting dives{
    .kind = Kind::list,
    .name = say("dives", "estiradas"),
    .help = say("the keeper's first zones, as in 4,4,1; after those he chooses for himself",
                "las primeras zonas del arquero, como 4,4,1; después las elige él"),
    .range = shots.range,
    .offer = Offer::more_settings,
    .label = say("First dives (such as 4, 4, 1)", "Primeras estiradas (como 4, 4, 1)")};

}  // namespace setting

enum class Keeper { random, learning };

struct Setup {
  Series series;  // in a shoot-out, each team's
  Keeper keeper = Keeper::random;
  bool shootout = false;
  int people = 1;  // a lone one is the first team, and the computer the second

  [[nodiscard]] int teams() const { return shootout ? 2 : 1; }
};

// These throw BadInput.
Series series_from(const Settings& settings);
Setup setup_from(const Settings& settings);
void check_setup(const Setup& setup);

}  // namespace recreo::penalties
