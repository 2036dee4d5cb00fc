#pragma once

#include <algorithm>

#include "core/limits.hpp"
#include "core/settings.hpp"
#include "games/snakes/rules.hpp"

namespace recreo::snakes {
namespace setting {

inline const Setting players{.kind = Kind::number,
                             .name = say("players", "jugadores"),
                             .help = say("the number of players", "el número de jugadores"),
                             .range = {1, limits::players},
                             .usual = "2",
                             .offer = Offer::menu,
                             .label = say("Players", "Jugadores")};

inline const Setting board{.kind = Kind::file,
                           .name = say("board", "tablero"),
                           .help = say("a built-in board, or a TOML or JSON file",
                                       "un tablero incorporado o un archivo TOML o JSON"),
                           .usual = "espol",
                           .offer = Offer::form,
                           .label = say("Board", "Tablero"),
                           .choices = {{verbatim("espol"), say("64 squares", "64 casillas")},
                                       {say("classic", "clasico"), say("Classic, 100", "Clásico, 100")}}};

inline const Setting squares{.kind = Kind::number,
                             .name = say("squares", "casillas"),
                             .help = say("the number of squares; jumps that no longer fit are left out",
                                         "el número de casillas; se quitan los saltos que ya no caben"),
                             .range = {2, limits::squares},
                             .offer = Offer::more_settings,
                             .label = say("Squares", "Casillas")};

inline const Setting start{.kind = Kind::number,
                           .name = say("start", "inicio"),
                           .help = say("the square where the players start; 0 is off the board",
                                       "la casilla de salida; 0 queda fuera del tablero"),
                           .range = {0, limits::squares},
                           .usual = std::to_string(Board{}.start),
                           .offer = Offer::more_settings,
                           .label = say("Starting square", "Casilla de salida")};

inline const Setting finish{
    .kind = Kind::choice,
    .name = say("finish", "final"),
    .help = say(
        "whether a player must reach the goal, pass it or land on it exactly; with bounce, a throw that is too high comes back",
        "si hay que llegar a la meta, pasarla o caer justo en ella; con rebote, una tirada que se pasa vuelve atrás"),
    .offer = Offer::more_settings,
    .label = say("Finish", "Final"),
    .choices = {{say("reach", "llegar"), say("Reach the goal", "Llegar a la meta")},
                {say("pass", "pasar"), say("Pass the goal", "Pasar la meta")},
                {say("exact", "exacto"), say("Exact throw", "Tirada exacta")},
                {say("bounce", "rebote"), say("Bounce back", "Con rebote")}}};

inline const Setting prizes{
    .kind = Kind::list,
    .name = say("prizes", "premios"),
    .help = say("squares that move a player forward, as in 4,9", "casillas que hacen avanzar, como 4,9"),
    .range = {1, limits::squares},
    .offer = Offer::more_settings,
    .label = say("Prize squares", "Casillas de premio")};

inline const Setting setbacks{
    .kind = Kind::list,
    .name = say("setbacks", "castigos"),
    .help = say("squares that move a player back, as in 8,19", "casillas que hacen retroceder, como 8,19"),
    .range = prizes.range,
    .offer = Offer::more_settings,
    .label = say("Setback squares", "Casillas de castigo")};

inline const Setting step{.kind = Kind::number,
                          .name = say("step", "paso"),
                          .help = say("how far a prize or a setback moves a player",
                                      "cuántas casillas mueve un premio o un castigo"),
                          .range = {1, limits::squares},
                          .usual = std::to_string(Board{}.step),
                          .offer = Offer::more_settings,
                          .label = say("Step (±)", "Paso (±)")};

inline const Setting jumps{
    .kind = Kind::list,
    .name = say("jumps", "saltos"),
    .help = say(
        "ladders and snakes, as in 1:38,16:6; they replace the board's jumps, prizes and setbacks",
        "escaleras y serpientes, como 1:38,16:6; sustituyen a los saltos, premios y castigos del tablero"),
    .range = prizes.range,
    .offer = Offer::more_settings,
    .label = say("Ladders and snakes (from:to)", "Escaleras y serpientes (desde:hasta)")};

inline const Setting setback_step{
    .kind = Kind::number,
    .name = say("setback-step", "paso-castigo"),
    .help = say("how far a setback moves a player, if that differs from a prize",
                "cuántas casillas mueve un castigo, si no son las mismas que un premio"),
    .range = step.range,
    .offer = Offer::more_settings,
    .label = say("Setback step (empty if it is the same)", "Paso del castigo (vacío si es igual)")};

inline const Setting six_again{
    .kind = Kind::toggle,
    .name = say("six-again", "seis-repite"),
    .help = say("whoever throws a six throws again", "quien saca un seis vuelve a lanzar"),
    .offer = Offer::more_settings,
    .label = say("A six earns another throw", "Con un seis se vuelve a lanzar")};

inline const Setting chain{
    .kind = Kind::toggle,
    .name = say("chain", "encadenar"),
    .help = say("jumps, prizes and setbacks follow one another until a plain square",
                "los saltos, premios y castigos se encadenan hasta llegar a una casilla normal"),
    .offer = Offer::more_settings,
    .label = say("One jump can lead to another", "Un salto puede llevar a otro")};

inline const Setting automatic{.kind = Kind::toggle,
                               .name = say("auto", "automatico"),
                               .help = say("in Snakes and Ladders, throw without asking",
                                           "en Escaleras y Serpientes, lanza sin preguntar"),
                               .offer = Offer::flag};

inline const Setting first{
    .kind = Kind::number,
    .name = say("first", "primero"),
    .help = say("the player who begins, instead of a draw", "el jugador que empieza, en vez de sortearlo"),
    .range = players.range,
    .offer = Offer::more_settings,
    .label = say("Who begins", "Quién empieza"),
    .unchosen = say("By a draw", "Por sorteo")};

inline const Setting dice{.kind = Kind::list,
                          .name = say("dice", "dados"),
                          .help = say("the first throws, as in 3,6,1; the rest are drawn at random",
                                      "las primeras tiradas, como 3,6,1; las demás salen al azar"),
                          .range = {1, die_faces},
                          .offer = Offer::more_settings,
                          .label = say("First throws (such as 3, 6, 1)", "Primeras tiradas (como 3, 6, 1)")};

inline const Setting within{
    .kind = Kind::number,
    .name = say("within", "hasta"),
    .help = say("in Snakes and Ladders, also tell how many games are over within this many throws",
                "en Escaleras y Serpientes, dice también cuántas partidas terminan con esas tiradas o menos"),
    .range = {1, limits::simulated_game_throws},
    .offer = Offer::more_settings,
    .label = say("Also count the games that end by this throw",
                 "Contar también las partidas terminadas hasta esta tirada")};

}  // namespace setting

// The settings that make up a board, each with its member. A line here makes one a flag, a key of the board
// file and a part of the saved game.
void for_each_key(auto&& board, const auto& visit) {
  visit(setting::squares, board.squares);
  visit(setting::start, board.start);
  visit(setting::finish, board.finish);
  visit(setting::prizes, board.prizes);
  visit(setting::setbacks, board.setbacks);
  visit(setting::step, board.step);
  visit(setting::jumps, board.jumps);
  visit(setting::setback_step, board.setback_step);
  visit(setting::six_again, board.six_again);
  visit(setting::chain, board.chain);
}

// Files write with underscores what flags write with hyphens.
inline std::string file_key(const Setting& setting) {
  std::string key = setting.key();
  std::replace(key.begin(), key.end(), '-', '_');
  return key;
}

inline std::vector<Setting> board_keys() {
  std::vector<Setting> keys;
  for_each_key(Board{}, [&](const Setting& key, const auto&) { keys.push_back(key); });
  return keys;
}

}  // namespace recreo::snakes
