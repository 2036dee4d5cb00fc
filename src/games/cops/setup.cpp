#include "games/cops/setup.hpp"

#include <algorithm>

#include "games/cops/words.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"

namespace recreo::cops {
namespace {

Board board_from(const Settings& settings) {
  if (!settings.has(setting::map)) return {settings.number(setting::rows), settings.number(setting::cols)};
  const std::optional<std::size_t> built_in = settings.built_in(setting::map);
  if (built_in) return built_in_map(*built_in);
  const std::string& typed = settings.text(setting::map);
  if (!is_map_code(typed) || (settings.read_text && settings.read_text(typed)))
    return settings.parse_file(setting::map, parse_map);
  try {
    return parse_map_code(typed);
  } catch (const BadInput& error) {
    throw BadInput(error.message(), setting::map.key());
  }
}

std::vector<Cell> start_cells(const Settings& settings) {
  const std::string& typed = settings.text(setting::start);
  const std::vector<std::string_view> numbers = words(typed, ",; \t\r\n()[]");
  if (numbers.size() != 4 && numbers.size() != 6) {
    throw BadInput(
        say("{} is not valid. Give the row and column of each cop, then of the robber: \"1,1 1,8 5,4\".",
            "{} no es válido. Escribe fila y columna de cada policía y luego del ladrón: \"1,1 1,8 5,4\".",
            quote(typed)),
        setting::start.key());
  }
  const auto number = [&](std::size_t at) {
    return static_cast<int>(parse_whole(numbers[at], setting::start.range, setting::start.key()));
  };
  std::vector<Cell> cells;
  for (std::size_t at = 0; at < numbers.size(); at += 2) cells.push_back({number(at), number(at + 1)});
  return cells;
}

Text room_needed(const Rules& rules) {
  if (!rules.board.is_open()) return say("Give the map more floor.", "Añade casillas libres al mapa.");
  return rules.cops == 2
             ? say("Two cops need at least 1×4 or 2×3.", "Dos policías necesitan al menos 1×4 o 2×3.")
             : say("One cop needs at least 1×3 or 2×2.", "Un policía necesita al menos 1×3 o 2×2.");
}

std::uint64_t allowed_bytes(const Settings& settings) {
  return std::min(static_cast<std::uint64_t>(settings.number(setting::memory)) << 20, settings.free_bytes);
}

NoRoomForTable no_room_for_table(const Rules& rules, const Settings& settings, std::uint64_t bytes) {
  const Text memory = settings.name_of(setting::memory.key());
  const Text needed =
      rules.board.is_open() ? mebibytes(bytes) : say("{} or more", "{} o más", mebibytes(bytes));
  if (allowed_bytes(settings) == settings.free_bytes) {
    return NoRoomForTable(say(
        "The table of perfect play ({}) needs {}, and this machine has {} free. Choose a smaller board.",
        "La tabla de juego perfecto ({}) necesita {} y este equipo tiene {} libres. Elige un tablero más pequeño.",
        describe(rules), needed, mebibytes(settings.free_bytes)));
  }
  return NoRoomForTable(say("The table of perfect play ({}) needs {}, and the limit is {}. {}",
                            "La tabla de juego perfecto ({}) necesita {} y el límite es {}. {}",
                            describe(rules), needed, mebibytes(allowed_bytes(settings)),
                            memory.empty() ? say("Choose a smaller board.", "Elige un tablero más pequeño.")
                                           : say("Raise {}, or choose a smaller board.",
                                                 "Aumenta {} o elige un tablero más pequeño.", memory)));
}

}  // namespace

void require_room(const Rules& rules) {
  if (has_legal_start(rules)) return;
  throw BadInput(
      say("There is no room to start ({}): the robber must be at least 2 steps from each cop. {}",
          "No hay sitio para empezar ({}): el ladrón debe estar a 2 pasos o más de cada policía. {}",
          describe(rules), room_needed(rules)));
}

Rules rules_from(const Settings& settings) { return rules_on(board_from(settings), settings); }

Rules rules_on(Board board, const Settings& settings) {
  Rules rules{std::move(board), settings.number(setting::cops), settings.has(setting::wait)};
  if (settings.has(setting::start)) {
    const int placed = static_cast<int>(start_cells(settings).size()) - 1;
    if (placed != rules.cops) settings.refuse_together(setting::start.key(), setting::cops.key());
    rules.cops = placed;
  } else {
    require_room(rules);
  }
  return rules;
}

std::optional<Position> start_from(const Settings& settings, const Rules& rules) {
  if (!settings.has(setting::start)) return std::nullopt;
  return checked_position(rules, start_cells(settings), setting::start.key());
}

Position checked_position(const Rules& rules, const std::vector<Cell>& cells, const std::string& key) {
  const Board& board = rules.board;
  for (const Cell cell : cells) {
    if (!board.contains(cell)) {
      throw BadInput(say("{} is off the board, which has rows 1 to {} and columns 1 to {}.",
                         "{} está fuera del tablero, que tiene filas de 1 a {} y columnas de 1 a {}.",
                         name_of(cell), board.rows(), board.cols()),
                     key);
    }
    if (!board.is_floor(cell)) {
      throw BadInput(
          say("{} is a wall. Choose a floor cell.", "{} es un muro. Elige una casilla libre.", name_of(cell)),
          key);
    }
    if (std::count(cells.begin(), cells.end(), cell) > 1) {
      throw BadInput(say("Two pieces are on {}. Give each its own cell.",
                         "Hay dos piezas en {}. Dale a cada una su casilla.", name_of(cell)),
                     key);
    }
  }
  return {{cells.front(), cells.size() == 3 ? cells[1] : Cell{}}, cells.back()};
}

void require_table(const Rules& rules, const Settings& settings) {
  if (const std::uint64_t bytes = table_bytes(rules); bytes > allowed_bytes(settings))
    throw no_room_for_table(rules, settings, bytes);
}

Solution solve_within_memory(const Rules& rules, const Settings& settings, const Work& work) {
  try {
    return solve_with_totals(rules, work, allowed_bytes(settings));
  } catch (const OverLimit& over) {
    throw no_room_for_table(rules, settings, over.bytes);
  }
}

BadInput no_such_robber(const Settings& settings) {
  const std::string& typed = settings.text(setting::robber);
  return BadInput(joined({say("{} is not valid. Choose {}, or give the file of a robber.",
                              "{} no es válido. Elige {}, o indica el archivo de un ladrón.", quote(typed),
                              one_of(setting::robber.names())),
                          suggestion(typed, setting::robber.keys())},
                         " "),
                  setting::robber.key());
}

}  // namespace recreo::cops
