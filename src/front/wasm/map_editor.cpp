#include "front/wasm/map_editor.hpp"

#include <algorithm>

#include "front/wasm/close_up.hpp"
#include "front/wasm/to_json.hpp"
#include "games/cops/game.hpp"
#include "games/cops/maps.hpp"
#include "games/cops/picture.hpp"
#include "games/cops/setup.hpp"
#include "games/cops/start.hpp"
#include "games/cops/words.hpp"
#include "scene/tiles.hpp"
#include "text/phrases.hpp"

namespace recreo::wasm {
namespace {

using cops::Cell;
using cops::Position;

// A map that is being edited. Unlike a playable one, its floor may be split into parts that do not touch.
struct DraftMap {
  cops::Rules rules;
  Position start;

  [[nodiscard]] bool has_piece_on(Cell cell) const {
    return cell == start.cops[0] || cell == start.cops[1] || cell == start.robber;
  }
};

std::string place_of(Cell cell) { return std::to_string(cell.row) + ',' + std::to_string(cell.col); }

Cell cell_at(const cops::Board& board, std::string_view place) {
  const std::size_t comma = place.find(',');
  return {static_cast<int>(parse_whole(place.substr(0, comma), {1, board.rows()})),
          static_cast<int>(parse_whole(place.substr(comma + 1), {1, board.cols()}))};
}

std::vector<Cell> cells_of(const Position& start) {
  const auto placed = start.cops_in_play();
  return std::vector(placed.begin(), placed.end()) + std::vector{start.robber};
}

std::string typed_start(const Position& start) {
  std::string typed;
  for (const Cell cell : cells_of(start)) typed += (typed.empty() ? "" : " ") + place_of(cell);
  return typed;
}

cops::Rules draft_rules(const Settings& settings) {
  std::string code = settings.text(cops::setting::map);
  if (!cops::is_map_code(code)) return cops::rules_from(settings);
  std::replace(code.begin(), code.end(), '-', '\n');
  return cops::rules_on(cops::parse_draft_map(code), settings);
}

// With no start given, it is drawn with seed 1, so that a link gives everyone the same figures.
DraftMap draft_of(const Settings& settings) {
  cops::Rules rules = draft_rules(settings);
  const std::optional<Position> given = cops::start_from(settings, rules);
  const Position start = given ? *given : cops::winnable_start(rules, {}, 1);
  return {std::move(rules), start};
}

const Choice* built_in_like(const cops::Board& board) {
  for (std::size_t number = 0; number < cops::setting::map.choices.size(); ++number) {
    if (cops::built_in_map(number).lines() == board.lines()) return &cops::setting::map.choices[number];
  }
  return nullptr;
}

Settings::Values board_fields(const cops::Board& board) {
  const Choice* const built_in = built_in_like(board);
  const std::string map = built_in != nullptr ? built_in->name.key()
                          : board.is_open()   ? ""
                                              : cops::map_code(board);
  return {{cops::setting::map.key(), map},
          {cops::setting::rows.key(), std::to_string(board.rows())},
          {cops::setting::cols.key(), std::to_string(board.cols())},
          {cops::setting::start.key(), ""}};
}

Settings::Values map_fields(const Settings& settings) {
  const cops::Rules rules = draft_rules(settings);
  return map_values(rules, cops::start_from(settings, rules));
}

void move_piece(DraftMap& draft, Cell from, Cell to) {
  if (!draft.has_piece_on(from)) {
    throw BadInput(say("There is no piece on {}. Tap a cop or the robber first.",
                       "No hay ninguna pieza en {}. Toca primero un policía o al ladrón.",
                       cops::name_of(from)));
  }
  std::vector<Cell> cells = cells_of(draft.start);
  std::replace(cells.begin(), cells.end(), from, to);
  draft.start = cops::checked_position(draft.rules, cells);
}

// A stroke that begins on a wall erases walls.
void paint(DraftMap& draft, const std::vector<Cell>& stroke) {
  std::vector<std::string> lines = draft.rules.board.lines();
  const char ink = draft.rules.board.is_floor(stroke.front()) ? '#' : '.';
  for (const Cell cell : stroke) {
    if (!draft.has_piece_on(cell)) lines[cell.row - 1][cell.col - 1] = ink;
  }
  draft.rules.board = cops::Board(lines);
}

// Rows and columns come and go at the bottom and on the right.
void resize(DraftMap& draft, int more_rows, int more_cols) {
  const cops::Board& board = draft.rules.board;
  const int rows = board.rows() + more_rows;
  const int cols = board.cols() + more_cols;
  if (std::min(rows, cols) < 1 || std::max(rows, cols) > limits::board_side) {
    throw BadInput(say("A map has from 1 to {} rows and columns.",
                       "Un mapa tiene de 1 a {} filas y columnas.", limits::board_side));
  }
  std::vector<std::string> lines = board.lines();
  lines.resize(rows);
  for (std::string& line : lines) line.resize(cols, '.');
  draft.rules.board = cops::Board(lines);
  const std::vector<Cell> cells = cells_of(draft.start);
  if (std::all_of(cells.begin(), cells.end(), [&](Cell cell) { return board.contains(cell); })) return;
  cops::require_room(draft.rules);
  draft.start = cops::winnable_start(draft.rules, {}, 1);
}

Settings::Values edit_map(const Settings& settings, const Edit& edit) {
  DraftMap draft = draft_of(settings);
  const std::vector<Cell> cells =
      mapped(edit.places, [&](const std::string& place) { return cell_at(draft.rules.board, place); });
  if (cells.empty()) {
    const auto change = [&](const std::string& side) {
      return edit.tool == '+' + side ? 1 : edit.tool == '-' + side ? -1 : 0;
    };
    resize(draft, change("row"), change("column"));
  } else if (edit.tool == "move" || draft.has_piece_on(cells.front())) {
    move_piece(draft, cells.front(), cells.back());
  } else {
    paint(draft, cells);
  }
  return map_values(draft.rules, draft.start);
}

// The glyph is set to match the note, or the matrix would frame the tile as a possible move (see
// offers_move).
void shade(Tile& tile, Colour fill, const std::string& note) {
  tile.fill = fill;
  tile.note = note;
  if (!note.empty()) tile.glyph = note.front();
}

Grid draft_grid(const DraftMap& draft) {
  constexpr Colour floor_colour = rgb(0xE9ECEF);
  constexpr Colour cut_off_colour = rgb(0xF6B8C8);
  const cops::Board& board = draft.rules.board;
  Grid grid{.title = say("Editing: {}", "Editando: {}", cops::describe(draft.rules)),
            .rows = board.rows(),
            .cols = board.cols(),
            .focus = cops::spot_of(draft.start.cops[0])};
  for (int index = 0; index < grid.rows * grid.cols; ++index) {
    const Cell cell = board.cell(index);
    const bool is_floor = board.is_floor(cell);
    grid.tiles.push_back({.fill = is_floor ? floor_colour : palette::wall,
                          .glyph = is_floor ? '.' : '#',
                          .answer = place_of(cell)});
  }
  for (const Cell cell : cops::cut_off_floor(board)) shade(grid.at(cops::spot_of(cell)), cut_off_colour, "×");
  for (const cops::Mover mover : cops::cops_of(draft.rules) + std::vector{cops::Mover::robber}) {
    const Piece& piece = grid.pieces.emplace_back(cops::piece_of(draft.start, mover));
    grid.legend.push_back({piece.colour, piece.mark, cops::label_of(mover)});
  }
  return grid;
}

BoardView map_view(const Settings& settings, std::optional<Spot> middle) {
  const DraftMap draft = draft_of(settings);
  return {map_figure(draft_grid(draft), middle),
          {},
          mapped(cells_of(draft.start), place_of),
          {{cops::setting::start.key(), typed_start(draft.start)}}};
}

Text map_gist(const Json& solved) {
  if (solved["par"].is_number())
    return say("Par is {}.", "El objetivo es de {}.", counted_turns(solved["par"].get<int>()));
  if (solved["winnable"] == 0) {
    return say("This map cannot be won: a perfect robber gets away from every start.",
               "Este mapa no se puede ganar: un ladrón perfecto se escapa desde cualquier inicio.");
  }
  return say("This start cannot be won, but others can. Move a piece.",
             "Este inicio no se puede ganar, pero otros sí. Mueve una pieza.");
}

Solved solve_map(const Settings& settings) {
  const DraftMap draft = draft_of(settings);
  if (const std::vector<Cell> cut_off = cops::cut_off_floor(draft.rules.board); !cut_off.empty()) {
    throw BadInput(say(
        "The map is split: the floor at {}, marked ×, is cut off. Open a way to it, or turn it into a wall.",
        "El mapa está partido: el piso de {}, marcado con ×, quedó aislado. Ábrele un paso o conviértelo en muro.",
        cops::name_of(cut_off.front())));
  }
  Settings placed = settings;
  placed.set(cops::setting::start.key(), typed_start(draft.start));
  Solved solved;
  try {
    solved.findings = cops::Game::about().solve.run(placed, {});
  } catch (const cops::NoRoomForTable& reason) {
    return {{Json::object(), {Paragraph{reason.message()}}},
            say("You can play this map, but it is too large to have figures.",
                "Puedes jugar este mapa, pero es demasiado grande para calcularlo.")};
  }
  solved.gist = map_gist(solved.findings.json);
  const Paragraph key{say(
      "Each cell shows how many turns the catch takes if the robber starts there. On ∞ he is never caught.",
      "Cada casilla muestra cuántos turnos tarda la captura si el ladrón empieza ahí. En ∞ nunca se le atrapa.")};
  solved.findings.report = Report{key} + solved.findings.report;
  Grid grid = draft_grid(draft);
  for_each_tile(std::get<Grid>(solved.findings.pictures.front().picture),
                [&](Spot spot, const Tile& heat) { shade(grid.at(spot), heat.fill, heat.note); });
  solved.grid = std::move(grid);
  return solved;
}

Text describe_map(const Settings& settings) {
  const cops::Rules rules = draft_rules(settings);
  const std::optional<Position> start = cops::start_from(settings, rules);
  return joined(
      {map_in_words(rules.board), start ? say("start {}", "inicio {}", typed_start(*start)) : Text{}}, ", ");
}

std::string map_text(const Settings& settings) {
  std::string text;
  for (const std::string& line : draft_rules(settings).board.lines()) text += line + '\n';
  return text;
}

Settings::Values map_in_file(std::string_view text) { return board_fields(cops::parse_draft_map(text)); }

}  // namespace

const Editor& map_editor() {
  const auto button = [](const char* key, const Text& label) {
    return Tool{.key = key, .label = label, .gesture = Tool::Gesture::none};
  };
  static const Editor editor{
      say("Map editor", "Editor de mapas"),
      {{.key = "draw",
        .label = say("Draw and drag", "Dibujar y arrastrar"),
        .help = say("Tap to build or erase a wall. Hold and drag to draw a line or to move a piece.",
                    "Toca para poner o borrar un muro. Mantén y arrastra para trazar o mover una pieza."),
        .gesture = Tool::Gesture::stroke},
       {"move", say("Move by taps", "Mover con toques"),
        say("Tap a cop or the robber.", "Toca un policía o al ladrón."),
        say("Now tap the cell to move him to.", "Ahora toca la casilla a la que quieres moverlo.")},
       button("+row", say("+ Row", "+ Fila")),
       button("-row", say("− Row", "− Fila")),
       button("+column", say("+ Column", "+ Columna")),
       button("-column", say("− Column", "− Columna"))},
      "map.txt",
      map_fields,
      describe_map,
      map_view,
      edit_map,
      solve_map,
      map_text,
      map_in_file};
  return editor;
}

Json map_figure(const Grid& grid, std::optional<Spot> middle) {
  Json figure = figure_json(grid);
  figure["closeUp"] = close_up_json(grid, middle.value_or(grid.focus));
  return figure;
}

Text map_in_words(const cops::Board& board) {
  if (const Choice* const built_in = built_in_like(board)) return built_in->label;
  Text size = say("{}×{}", "{}×{}", board.rows(), board.cols());
  int walls = 0;
  for (const std::string& line : board.lines())
    walls += static_cast<int>(std::count(line.begin(), line.end(), '#'));
  if (walls == 0) return size;
  return say("{} with {}", "{} con {}", size, counted(walls, say("wall", "muro"), say("walls", "muros")));
}

Settings::Values map_values(const cops::Rules& rules, const std::optional<Position>& start) {
  Settings::Values values = board_fields(rules.board);
  values[cops::setting::cops.key()] = std::to_string(rules.cops);
  values[cops::setting::wait.key()] = rules.wait ? "1" : "";
  if (start) values[cops::setting::start.key()] = typed_start(*start);
  return values;
}

}  // namespace recreo::wasm
