#pragma once

#include "core/limits.hpp"
#include "core/settings.hpp"
#include "games/cops/maps.hpp"
#include "games/cops/puzzles/puzzles.hpp"
#include "games/cops/words.hpp"

namespace recreo::cops::setting {

inline const Setting rows{.kind = Kind::number,
                          .name = say("rows", "filas"),
                          .help = say("rows", "filas"),
                          .range = {1, limits::board_side},
                          .usual = "8",
                          .offer = Offer::menu,
                          .label = say("Rows, M", "Filas, M"),
                          .placeholder = verbatim("M")};

inline const Setting cols{.kind = Kind::number,
                          .name = say("cols", "columnas"),
                          .help = say("columns", "columnas"),
                          .range = rows.range,
                          .usual = rows.usual,
                          .offer = Offer::menu,
                          .label = say("Columns, N", "Columnas, N")};

inline const Setting cops{.kind = Kind::number,
                          .name = say("cops", "policias"),
                          .help = say("cops", "policías"),
                          .range = {1, 2},
                          .usual = "2",
                          .offer = Offer::menu,
                          .label = say("Cops, P", "Policías, P"),
                          .placeholder = verbatim("P")};

inline const Setting map{
    .kind = Kind::file,
    .name = say("map", "mapa"),
    .help = say("a board with walls, built in or as a grid of . and # or of 0 and 1",
                "un tablero con muros, incorporado o como cuadrícula de . y # o de 0 y 1"),
    .offer = Offer::form,
    .label = say("Board", "Tablero"),
    .choices = built_in_maps(),
    .unchosen = say("Open", "Sin muros"),
    .excludes = {rows.key(), cols.key()}};

inline const Setting wait{.kind = Kind::toggle,
                          .name = say("wait", "esperar"),
                          .help = say("any piece may stand still", "cualquier pieza puede quedarse quieta"),
                          .offer = Offer::more_settings,
                          .label = say("Pieces may stand still", "Las piezas pueden quedarse quietas")};

inline const Setting any_start{
    .kind = Kind::toggle,
    .name = say("any-start", "cualquier-inicio"),
    .help = say("take any legal start, even one that cannot be won",
                "acepta cualquier inicio legal, aunque no se pueda ganar"),
    .offer = Offer::more_settings,
    .label = say("Allow a start that cannot be won", "Permitir un inicio que no se pueda ganar")};

inline const Setting start{.kind = Kind::list,
                           .name = say("start", "inicio"),
                           .help = say("the cells of the cops, then of the robber",
                                       "las casillas de los policías y luego la del ladrón"),
                           .range = rows.range,
                           .offer = Offer::more_settings,
                           .label = say("Start (row,column of each cop, then of the robber)",
                                        "Inicio (fila,columna de cada policía y luego del ladrón)"),
                           .placeholder = say("\"r,c r,c r,c\"", "\"f,c f,c f,c\""),
                           .excludes = {any_start.key()}};

inline const Setting memory{.kind = Kind::number,
                            .name = say("memory", "memoria"),
                            .help = say("the most memory for the table of perfect play",
                                        "memoria máxima para la tabla de juego perfecto"),
                            .range = {1, limits::mebibytes},
                            .usual = "1024",
                            .offer = Offer::flag,
                            .placeholder = verbatim("MIB")};

inline const Setting robber{.kind = Kind::file,
                            .name = say("robber", "ladron"),
                            .help = say("how the robber plays, or the file of your own robber",
                                        "cómo juega el ladrón, o el archivo de tu propio ladrón"),
                            .usual = "perfect",
                            .offer = Offer::form,
                            .label = say("Robber", "Ladrón"),
                            .choices = {{say("perfect", "perfecto"), name_of(Level::perfect)},
                                        {say("lookahead", "previsor"), name_of(Level::lookahead)},
                                        {say("greedy", "impulsivo"), name_of(Level::greedy)},
                                        {say("random", "azar"), name_of(Level::random)}}};

inline const Setting play_as{
    .kind = Kind::choice,
    .name = say("play-as", "jugar-como"),
    .help = say("the side that you play; both is for two people",
                "el bando con el que juegas; ambos es para dos personas"),
    .usual = "cops",
    .offer = Offer::form,
    .label = say("You play", "Juegas como"),
    .placeholder = say("SIDE", "BANDO"),
    .choices = {{say("cops", "policias"), say("The cops", "Los policías")},
                {say("robber", "ladron"), say("The robber", "El ladrón")},
                {say("both", "ambos"), say("Both: two people", "Ambos: dos personas")},
                {say("nobody", "nadie"), say("Nobody: just watch", "Nadie: solo mirar")}}};

inline const Setting look{.kind = Kind::choice,
                          .name = say("look", "aspecto"),
                          .help = say("how a game of cops is drawn; puzzles use street",
                                      "cómo se dibuja una partida de policía; los retos usan calle"),
                          .usual = "matrix",
                          .offer = Offer::more_settings,
                          .label = say("Look", "Aspecto"),
                          .choices = {{say("matrix", "matriz"), say("Matrix", "Matriz")},
                                      {say("street", "calle"), say("Street", "Calle")}}};

inline const Setting puzzle{.kind = Kind::number,
                            .name = say("puzzle", "reto"),
                            .help = say("play one of the puzzles", "juega uno de los retos"),
                            .range = {1, std::ssize(puzzles())},
                            .excludes = {rows.key(), cols.key(), cops.key(), map.key(), wait.key(),
                                         start.key(), any_start.key(), robber.key(), play_as.key()}};

}  // namespace recreo::cops::setting
