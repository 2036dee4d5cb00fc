// Every word that the checker knows, in Spanish and English. A word suggests what to type first, or chooses
// between two readings that the values allow. None passes or fails a check by itself.
#pragma once

#include <array>

#include "grade/comparing/lines.hpp"

namespace recreo::grade::vocabulary {

// Questions and menus
inline constexpr Cues how_many = "cuant* many much numero number cantidad num nro total tamano size";
inline constexpr Cues a_key = "enter intro tecla key return presion* press pulsa* pulse oprim* hit";
inline constexpr Cues any_key = "intro tecla key";
inline constexpr Cues space_bar = "espacio espaciadora space spacebar";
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

// A teacher's statement
inline constexpr Cues linking =
    "pero para como cada entre desde hasta sobre tras este esta estos estas unos unas solo cuando donde porque "
    "that this these those with from into over each than then when which your have were";
inline constexpr Cues showing =
    "muestr* mostr* imprim* inform* indic* indiq* diga decir saber visuali* present* anunci* pantalla salida "
    "print* show* display* report* output* tell*";
inline constexpr Cues before_a_thing =
    "el la los las su sus cuant* cual* quien si the its how which who whether";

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
inline constexpr Cues kicks =
    "tiros penales penaltis penaltys disparos lanzamientos intentos kicks shots penalties";
inline constexpr Cues shootouts = "partida* juego* game* tandas jugadores players";
inline constexpr Cues a_zone = "zona* zone* donde where aim sector* lugar spot posicion cuadrante direcc*";
inline constexpr Cues pressing = "press presion* puls*";
inline constexpr Cues scoring =
    "gol goles goal goals anot* convert* convirt* acert* aciert* marcad* marcaste scored hits metid*";
inline constexpr Cues missing =
    "fall* errad* erraste atajad* atajo parad* miss* saved saves perdid* tapad* detenid*";
inline constexpr Cues a_keeper = "arquer* porter* goler* guardameta keeper goalkeeper goalie";
inline constexpr Cues denial = "no not sin";
inline constexpr Cues the_most = "mas mayor* most best mejor favorit* max* more preferid*";
inline constexpr Cues the_least =
    "ningun* sin no none zero cero menos nunca never without not t vacio empty least";
// The left, the center and the right.
inline constexpr std::array<Cues, 3> sides{"izq* izd* left esquer*",
                                           "centr* center* cen cent medio middle mid",
                                           "derech* der dch* right direit* dreta"};
inline constexpr std::array<Cues, 3> initials_of_sides{"i l", "c", "d r"};
inline constexpr std::array<Cues, 6> numerals{"cero zero",  "un uno una one", "dos two",
                                              "tres three", "cuatro four",    "cinco five"};

// Cops and Robber
inline constexpr Cues rows = "fila* fil row* nrow* nfil* alto altura height renglon*";
inline constexpr Cues columns = "col cols colum* ncol* ancho anchura width";
inline constexpr Cues police = "poli* npol* cop cops ncop* agente*";
inline constexpr Cues a_cop = "poli* pol p cop c agente* officer jugador player numero number nro n no";
inline constexpr Cues first_cop = "primer* first";
inline constexpr Cues second_cop = "segund* second";
inline constexpr Cues a_list = "vector separad* separated";
inline constexpr Cues no_size = "press presion* puls* tecla key";
inline constexpr Cues a_menu = "opcion option";
inline constexpr Cues a_heading = "norte north nseo nsew direcc* direction";
inline constexpr Cues headings =
    "norte sur este oeste north south east west arriba abajo derecha izquierda up down right left";
inline constexpr Cues west_as_w = "w west nsew";
inline constexpr Cues moving = "mov* muev* jugada";
inline constexpr Cues replaying =
    "repet* repit* replay reviv* reprodu* review revisar watch ver recrea* rewatch";
inline constexpr Cues another = "otra nuevo nueva again another revancha volver";
inline constexpr Cues a_game = "jugar partida play game";
inline constexpr Cues confirming = "segur* sure confirm*";

}  // namespace recreo::grade::vocabulary
