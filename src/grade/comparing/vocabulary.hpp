// Every word that the checker knows, in Spanish and English. A word suggests what to type first, or chooses
// between two readings that the values allow. None passes or fails a check by itself.
#pragma once

#include "grade/comparing/lines.hpp"

namespace recreo::grade::vocabulary {

// Questions and menus
inline constexpr Cues how_many = "cuant* many much numero number cantidad num nro total tamano size";
inline constexpr Cues a_key = "enter intro tecla key return presion* press pulsa* pulse oprim* hit";
inline constexpr Cues any_key = "intro tecla key";
inline constexpr Cues enter = "enter";
inline constexpr Cues in_order_to = "to para";
inline constexpr Cues either = "o or";
inline constexpr Cues a_name = "nombre* name* llama* apodo nick* alias";
inline constexpr Cues an_option = "opcion option choice elig* eleg* choose select* modo mode";
inline constexpr Cues yes = "s si y yes";
inline constexpr Cues no = "n no";
inline constexpr Cues heads = "cara heads";
inline constexpr Cues tails = "sello cruz tails escudo aguila sol";
inline constexpr Cues again = "otra nuevo again revancha repetir volver another replay seguir rematch";
inline constexpr Cues to_type = "escrib* digit* ingres* introdu* tecle* type write pon";
inline constexpr Cues to_play =
    "jugar juego play* start* inici* empez* comenz* comienz* nuev* new begin lanz* tir* roll* "
    "throw* patea* kick* shoot* cobra* dispar* chut* continu* partida";
inline constexpr Cues to_leave = "salir exit quit termin* finaliz* abandon* cerrar leave end rendir*";
inline constexpr Cues results = "result* estadistic* resumen report* stat* summary informe";
inline constexpr Cues other_pages =
    "regla* rule* instruc* ayuda help credit* como how acerca about ver view show";
inline constexpr Cues players = "jugador* player* particip*";
inline constexpr Cues games = "partida* juego* game* simula* veces ronda*";

// Reports
inline constexpr Cues times = "vez veces";
inline constexpr Cues conjunction = "y and";

// Snakes and Ladders
inline constexpr Cues squares = "casilla* square* meta tablero board goal celda*";
inline constexpr Cues a_player = "jugador jugadora player j p jug ficha participante equipo";
inline constexpr Cues numbered = "n no nro num numero number";
inline constexpr Cues after_a_preposition = "la el los las jugar casilla";
inline constexpr Cues one = "uno one";
inline constexpr Cues two = "dos two";
inline constexpr Cues beginning =
    "empie* empez* inici* comien* start* begin* first primer* sale arranca* parte";
inline constexpr Cues winning =
    "gana gano gan ganador* ganado ganaste win wins won winner vence* vencio campeon* "
    "champion victoria victory beat beats derroto felicid* felicit* congrat* triunf*";
inline constexpr Cues losing = "no not pierde perdi* perdedor* lose* lost t";
inline constexpr Cues beating = "beat beats vence vencio derroto";
inline constexpr Cues beaten_by = "by por";
inline constexpr Cues addressing = "ganaste has eres you felicid* felicit* congrat*";

// Penalties

// Cops and Robber

}  // namespace recreo::grade::vocabulary
