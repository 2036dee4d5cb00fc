#include "games/snakes/board_file.hpp"

#include <algorithm>
#include <set>
#include <string>

#include "games/snakes/settings.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"

// toml++ 3.3 asserts, or with NDEBUG assumes, things that a mistyped file makes false, such as that a key
// follows "[". Without the assertions it goes on to report the mistake.
#undef NDEBUG
#define TOML_ASSERT(condition) static_assert(true)
#define TOML_MAX_NESTED_VALUES 4
#define TOML_ENABLE_FORMATTERS 0
#include <toml++/toml.h>

namespace recreo::snakes {
namespace {

[[noreturn]] void refuse(std::size_t line, const Text& reason) {
  throw BadInput(say("Line {}: {}", "Línea {}: {}", line, reason));
}

[[noreturn]] void refuse(const toml::node& node, const Text& reason) {
  refuse(node.source().begin.line, reason);
}

// Each dot in a key nests a table, and toml++ recurses through those with no limit of its own.
void check_dots(const std::vector<std::string_view>& lines) {
  constexpr int most_dots = 128;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (std::count(lines[i].begin(), lines[i].end(), '.') <= most_dots) continue;
    refuse(i + 1, say("It has more than {} dots, which is the limit.",
                      "Tiene más de {} puntos, que es el límite.", most_dots));
  }
}

// The library explains itself only in English, so this shows the line and what a good one looks like.
Text syntax_advice(const toml::parse_error& error, std::string_view line) {
  if (error.description().find("cannot redefine") != std::string_view::npos) {
    return say("{} repeats a key. Keep only one.", "{} repite una clave. Deja solo una.", quote(line));
  }
  return say(
      "{} is not valid TOML. Close every bracket and quotation mark, and write lines such as "
      "squares = 64, finish = \"exact\" or jumps = [[1, 38], [16, 6]].",
      "{} no es TOML válido. Cierra cada corchete y cada comilla, y escribe líneas como "
      "squares = 64, finish = \"exact\" o jumps = [[1, 38], [16, 6]].",
      quote(line));
}

// Word processors and web pages slip these in, where they can hardly be told from the plain signs.
std::string with_plain_signs(std::string_view text) {
  std::u32string letters = code_points(text);
  for (char32_t& letter : letters) {
    if (letter == U'\u00A0') letter = U' ';
    if (letter == U'“' || letter == U'”') letter = U'"';
  }
  return utf8(letters);
}

toml::table parse_table(std::string_view text) {
  const std::vector<std::string_view> lines = split(text, "\n");
  check_dots(lines);
  try {
    return toml::parse(text);
  } catch (const toml::parse_error& error) {
    std::size_t line = std::clamp<std::size_t>(error.source().begin.line, 1, lines.size());
    while (line > 1 && trimmed(lines[line - 1]).empty()) --line;
    refuse(line, syntax_advice(error, trimmed(lines[line - 1])));
  }
}

void read(const toml::node& node, const Setting& key, int& number) {
  const auto value = node.value_exact<std::int64_t>();
  const Text rule = say("{} takes whole numbers from {} to {}", "{} admite números enteros de {} a {}",
                        quote(key.key()), key.range.least, key.range.most);
  if (!value) refuse(node, say("{}, with no quotation marks.", "{}, sin comillas.", rule));
  if (*value < key.range.least || *value > key.range.most)
    refuse(node, say("{}, not {}.", "{}, no {}.", rule, *value));
  number = static_cast<int>(*value);
}

void read(const toml::node& node, const Setting& key, std::optional<int>& number) {
  read(node, key, number.emplace());
}

void read(const toml::node& node, const Setting& key, bool& value) {
  if (!node.is_boolean())
    refuse(node, say("{} must be true or false.", "{} debe ser true o false.", quote(file_key(key))));
  value = node.value_or(false);
}

void read(const toml::node& node, const Setting& key, std::vector<int>& squares) {
  if (!node.is_array()) {
    refuse(node,
           say("{} must be a list, as in [4, 9].", "{} debe ser una lista, como [4, 9].", quote(key.key())));
  }
  for (const toml::node& item : *node.as_array()) read(item, key, squares.emplace_back());
}

void read(const toml::node& node, const Setting& key, std::vector<Jump>& jumps) {
  const Text advice = say("{} must be a list of pairs, as in [[1, 38], [16, 6]].",
                          "{} debe ser una lista de pares, como [[1, 38], [16, 6]].", quote(key.key()));
  if (!node.is_array()) refuse(node, advice);
  for (const toml::node& item : *node.as_array()) {
    if (!item.is_array() || item.as_array()->size() != 2) refuse(item, advice);
    std::vector<int> ends;
    read(item, key, ends);
    jumps.push_back({ends[0], ends[1]});
  }
}

void read(const toml::node& node, const Setting& key, Finish& finish) {
  const auto name = node.value_exact<std::string>();
  if (!name) {
    refuse(node, say("{} must be {}, in quotation marks.", "{} debe ser {}, entre comillas.",
                     quote(key.key()), one_of(key.names())));
  }
  try {
    finish = static_cast<Finish>(parse_name(*name, key.names()));
  } catch (const BadInput& error) {
    refuse(node, error.message());
  }
}

}  // namespace

Board parse_board(std::string_view toml) {
  const toml::table table = parse_table(with_plain_signs(toml));
  const std::vector<std::string> keys = mapped(board_keys(), file_key);
  Board board;
  std::set<std::string> seen;
  for (const auto& [written, value] : table) {
    const std::string key = folded(written.str());
    if (std::find(keys.begin(), keys.end(), key) == keys.end()) {
      refuse(value, joined({say("{} is not a key of a board.", "{} no es una clave de un tablero.",
                                quote(written.str())),
                            suggestion(key, keys), say("Use {}.", "Usa {}.", one_of(keys))},
                           " "));
    }
    if (!seen.insert(key).second) {
      refuse(value,
             say("{} is given twice. Keep only one.", "{} aparece dos veces. Deja solo una.", quote(key)));
    }
    for_each_key(board, [&, &node = value](const Setting& known, auto& member) {
      if (file_key(known) == key) read(node, known, member);
    });
  }
  if (!seen.contains(setting::squares.key())) {
    throw BadInput(say("\"squares\" is missing. Add a line such as squares = 64.",
                       "Falta «squares». Agrega una línea como squares = 64."));
  }
  return board;
}

}  // namespace recreo::snakes
