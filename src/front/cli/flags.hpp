// The settings that belong to the command line, and not to a game or an exam.
#pragma once

#include "core/limits.hpp"
#include "core/setting.hpp"

namespace recreo::cli::flag {

inline const Setting lang{
    .kind = Kind::choice,
    .name = say("lang", "idioma"),
    .help = say("the language; by default that of LANGUAGE, LC_ALL, LC_MESSAGES or LANG",
                "el idioma; si se omite, el de LANGUAGE, LC_ALL, LC_MESSAGES o LANG"),
    .placeholder = verbatim("es|en"),
    .choices = {{verbatim("es")}, {verbatim("en")}}};

inline const Setting plain{
    Kind::toggle, say("plain", "simple"),
    say("line by line, with no cursor control", "línea a línea, sin control del cursor")};

inline const Setting threads{Kind::number,
                             say("threads", "hilos"),
                             say("how many cores long work may use; by default, all",
                                 "cuántos núcleos puede usar un cálculo largo; si se omite, todos"),
                             {1, limits::threads}};

inline const Setting help{Kind::toggle, say("help", "ayuda"), say("show this help", "muestra esta ayuda")};

inline const Setting version{Kind::toggle, say("version", "version"),
                             say("show the version", "muestra la versión")};

inline const Setting json{
    Kind::toggle, say("json", "json"),
    say("print the result as one JSON document", "escribe el resultado como un documento JSON")};

inline const Setting window{
    Kind::toggle, say("window", "ventana"),
    say("show the pictures in a window too", "muestra también los dibujos en una ventana")};

inline const Setting fullscreen{Kind::toggle, say("fullscreen", "pantalla-completa"),
                                say("open the window over the whole screen, as for a projector",
                                    "abre la ventana a pantalla completa, como para un proyector")};

inline const Setting out{Kind::file, say("out", "imagen"),
                         say("write the picture to a .png, .svg or .pdf file",
                             "guarda el dibujo en un archivo .png, .svg o .pdf")};

inline const Setting csv{
    Kind::file, say("csv", "csv"),
    say("write the results for a spreadsheet", "guarda los resultados para una hoja de cálculo")};

inline const Setting decimal_comma{Kind::toggle, say("decimal-comma", "coma-decimal"),
                                   say("write --csv with decimal commas, and semicolons between cells",
                                       "escribe --csv con coma decimal, y punto y coma entre celdas")};

inline const Setting worksheet{Kind::file, say("worksheet", "hoja"),
                               say("Moodle's grading worksheet; --csv is then that sheet, filled in",
                                   "la hoja de calificaciones de Moodle; --csv será esa hoja, ya rellena")};

inline const Setting replace_marks{Kind::toggle, say("replace-marks", "reemplazar-notas"),
                                   say("replace the marks and comments that the worksheet already has",
                                       "reemplaza las notas y los comentarios que ya tiene la hoja")};

inline const Setting record{Kind::file, say("record", "registro"),
                            say("keep the class, its settings and your decisions in this .json file",
                                "guarda el curso, sus ajustes y tus decisiones en este archivo .json")};

inline const Setting regrade{Kind::toggle, say("regrade", "reevaluar"),
                             say("run work again although the record has its result",
                                 "vuelve a ejecutar las entregas aunque el registro ya tenga su resultado")};

inline const Setting student{.kind = Kind::text,
                             .name = say("student", "estudiante"),
                             .help = say("whose work this is, where its file's name does not say",
                                         "de quién es la entrega, cuando el nombre de su archivo no lo dice"),
                             .placeholder = say("NAME", "NOMBRE")};

inline const Setting feedback{
    .kind = Kind::file,
    .name = say("feedback", "comentarios"),
    .help = say("write a report for each student; Moodle and Canvas take the zip",
                "guarda un informe para cada estudiante; Moodle y Canvas aceptan el zip"),
    .placeholder = say("FOLDER|FILE.zip", "CARPETA|ARCHIVO.zip")};

inline const Setting give{
    .kind = Kind::file,
    .name = say("give", "dar"),
    .help = say("give every program a copy of this file, or of the files in this folder",
                "da a cada programa una copia de este archivo, o de los de esta carpeta"),
    .placeholder = say("FILE|FOLDER", "ARCHIVO|CARPETA")};

inline const Setting run_case{
    .kind = Kind::text,
    .name = say("case", "caso"),
    .help = say("run the case that fails this check step by step, beside the rules",
                "ejecuta paso a paso, junto a las reglas, el caso que falla esta comprobación"),
    .placeholder = say("CHECK", "NOMBRE"),
    .excludes = {record.key(), csv.key(), worksheet.key(), feedback.key(), json.key()}};

inline const Setting key{
    Kind::file, say("key", "solucionario"),
    say("write the answer key to this .html file", "guarda el solucionario en este archivo .html")};

inline const Setting no_save{Kind::toggle, say("no-save", "no-guardar"),
                             say("do not save the moves", "no guarda las jugadas")};

inline const Setting save{.kind = Kind::file,
                          .name = say("save", "guardar"),
                          .help = say("save to this new file, instead of the history",
                                      "guarda en este archivo nuevo, en vez del historial"),
                          .excludes = {no_save.key()}};

inline const Setting histogram{Kind::toggle, say("histogram", "histograma"),
                               say("draw the game's chart instead", "dibuja el gráfico de la partida")};

inline const Setting turn{.kind = Kind::number,
                          .name = say("turn", "turno"),
                          .help = say("the turn to draw; 0 is the start, and the default is the last",
                                      "el turno que se dibuja; 0 es el inicio y, si se omite, es el último"),
                          .excludes = {histogram.key()}};

// Each study gives it its own choices.
inline const Setting chart{Kind::choice, say("chart", "grafico"),
                           say("the picture to show", "el dibujo que se muestra")};

// Every command takes these.
inline const std::vector<Setting> general{lang, plain, threads, help, version};

}  // namespace recreo::cli::flag
