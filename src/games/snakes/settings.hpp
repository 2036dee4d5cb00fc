#pragma once

#include "core/limits.hpp"
#include "core/settings.hpp"
#include "games/snakes/rules.hpp"

namespace recreo::snakes {
namespace setting {

inline const Setting players{.kind = Kind::number,
                             .name = say("players", "jugadores"),
                             .help = say("players", "jugadores"),
                             .range = {1, limits::players},
                             .usual = "2",
                             .offer = Offer::menu,
                             .label = say("Players", "Jugadores")};

inline const Setting board{
    .kind = Kind::file,
    .name = say("board", "tablero"),
    .help = say("a built-in board, or a TOML file", "un tablero incorporado o un archivo TOML"),
    .usual = "espol",
    .offer = Offer::form,
    .label = say("Board", "Tablero"),
    .choices = {{verbatim("espol"), say("64 squares", "64 casillas")},
                {say("classic", "clasico"), say("Classic, 100", "Clásico, 100")}}};

inline const Setting squares{
    Kind::number,
    say("squares", "casillas"),
    say("squares; drops the jumps that no longer fit", "casillas; quita los saltos que ya no caben"),
    {2, limits::squares}};

inline const Setting start{Kind::number,
                           say("start", "inicio"),
                           say("the square where the players start; 0 is off the board",
                               "la casilla de salida; 0 queda fuera del tablero"),
                           {0, limits::squares},
                           std::to_string(Board{}.start)};

inline const Setting finish{
    .kind = Kind::choice,
    .name = say("finish", "final"),
    .help = say("how to win: reach the last square, pass it, land on it, or land on it or bounce back",
                "cómo se gana: llegar a la meta, pasar de ella, caer en ella o caer en ella con rebote"),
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
    Kind::list, say("jumps", "saltos"),
    say("ladders and snakes, as in 1:38,16:6; clears the board's prizes and setbacks",
        "escaleras y serpientes, como 1:38,16:6; borra los premios y castigos del tablero"),
    prizes.range};

inline const Setting automatic{.kind = Kind::toggle,
                               .name = say("auto", "automatico"),
                               .help = say("in Snakes and Ladders, throw without asking",
                                           "en Escaleras y Serpientes, lanza sin preguntar"),
                               .offer = Offer::flag};

inline const Setting first{
    Kind::number, say("first", "primero"),
    say("the player who begins, instead of a draw", "el jugador que empieza, en vez de sortearlo"),
    players.range};

inline const Setting dice{Kind::list,
                          say("dice", "dados"),
                          say("the first throws, as in 3,6,1; then the seed takes over",
                              "las primeras tiradas, como 3,6,1; después decide la semilla"),
                          {1, die_faces}};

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
}

inline std::vector<Setting> board_keys() {
  std::vector<Setting> keys;
  for_each_key(Board{}, [&](const Setting& key, const auto&) { keys.push_back(key); });
  return keys;
}

}  // namespace recreo::snakes
