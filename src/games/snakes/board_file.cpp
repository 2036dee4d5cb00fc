#include "games/snakes/board_file.hpp"

#include <algorithm>
#include <map>
#include <string>

#include "games/snakes/written.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"

namespace recreo::snakes {
namespace {

using Form = WrittenValue::Form;

// Only files have these two keys. Both add to the jumps.
const Setting ladders_key{Kind::list, say("ladders", "escaleras"), {}, setting::jumps.range};
const Setting snakes_key{Kind::list, say("snakes", "serpientes"), {}, setting::jumps.range};

bool is_one_of(const std::string& word, std::string_view spellings) {
  return has_item(words(spellings), folded(word));
}

void read(const WrittenValue& value, const Setting& key, int& number) try {
  number = static_cast<int>(parse_whole(value.text, key.range));
} catch (const BadInput&) {
  value.refuse(say("{} takes whole numbers from {} to {}, not {}.",
                   "{} admite números enteros de {} a {}, no {}.", quote(file_key(key)), key.range.least,
                   key.range.most,
                   value.form == Form::single ? quote(value.text) : say("a list", "una lista")));
}

void read(const WrittenValue& value, const Setting& key, std::optional<int>& number) {
  read(value, key, number.emplace());
}

void read(const WrittenValue& value, const Setting& key, bool& is_on) {
  is_on = is_one_of(value.text, "true yes si verdadero 1");
  if (!is_on && !is_one_of(value.text, "false no falso 0"))
    value.refuse(say("{} must be true or false.", "{} debe ser true o false.", quote(file_key(key))));
}

void read(const WrittenValue& value, const Setting& key, Finish& finish) try {
  finish = static_cast<Finish>(parse_name(value.text, key.names()));
} catch (const BadInput& error) {
  value.refuse(joined({quote(key.key()), error.message()}, ": "));
}

void read(const WrittenValue& value, const Setting& key, std::vector<int>& squares) {
  if (value.form != Form::list) {
    value.refuse(
        say("{} must be a list, as in [4, 9].", "{} debe ser una lista, como [4, 9].", quote(key.key())));
  }
  for (const WrittenValue& item : value.items) read(item, key, squares.emplace_back());
}

[[noreturn]] void refuse_jumps(const WrittenValue& value, const Setting& key) {
  value.refuse(
      say("{} must be a list of pairs, as in [[1, 38], [16, 6]], or a map from squares to squares.",
          "{} debe ser una lista de pares, como [[1, 38], [16, 6]], o un mapa de casillas a casillas.",
          quote(key.key())));
}

// A pair, or a map that names the two ends.
Jump jump_in(const WrittenValue& item, const Setting& key) {
  if (item.items.size() != 2) refuse_jumps(item, key);
  const auto runs = [&](const WrittenValue& from, const WrittenValue& to) {
    const bool is_snake = &key == &snakes_key;
    return item.form == Form::list ||
           (is_one_of(from.key, "from start head desde inicio origen cabeza") &&
            is_one_of(to.key, "to end tail hasta fin destino cola")) ||
           (is_one_of(from.key, is_snake ? "top" : "bottom") &&
            is_one_of(to.key, is_snake ? "bottom" : "top"));
  };
  const std::size_t first = runs(item.items[0], item.items[1]) ? 0 : 1;
  if (!runs(item.items[first], item.items[1 - first])) refuse_jumps(item, key);
  Jump jump;
  read(item.items[first], key, jump.from);
  read(item.items[1 - first], key, jump.to);
  return jump;
}

// Refuses a ladder that goes down or a snake that goes up. Its ends may be swapped, or it may be in the wrong
// list, so it is not corrected.
void check_direction(const WrittenValue& item, const Setting& key, Jump jump) {
  if (&key == &ladders_key && jump.to <= jump.from) {
    item.refuse(
        say("The ladder from {} to {} does not go up. Write its foot first, or list it as a snake.",
            "La escalera de la {} a la {} no sube. Escribe primero su pie, o ponla con las serpientes.",
            jump.from, jump.to));
  }
  if (&key == &snakes_key && jump.to >= jump.from) {
    item.refuse(
        say("The snake from {} to {} does not go down. Write its head first, or list it as a ladder.",
            "La serpiente de la {} a la {} no baja. Escribe primero su cabeza, o ponla con las escaleras.",
            jump.from, jump.to));
  }
}

void read(const WrittenValue& value, const Setting& key, std::vector<Jump>& jumps) {
  if (value.form == Form::single) refuse_jumps(value, key);
  for (const WrittenValue& item : value.items) {
    Jump& jump = jumps.emplace_back();
    if (value.form == Form::list) {
      jump = jump_in(item, key);
    } else {
      read({.text = item.key, .line = item.line}, key, jump.from);
      read(item, key, jump.to);
    }
    check_direction(item, key, jump);
  }
  // A map has no order of its own.
  if (value.form == Form::map)
    std::sort(jumps.end() - std::ssize(value.items), jumps.end(),
              [](Jump a, Jump b) { return a.from < b.from; });
}

// By the key of the setting that each one names, in either language.
std::map<std::string, const WrittenValue*> values_in(const WrittenValue& file) {
  const std::vector<Setting> keys = board_keys() + std::vector{ladders_key, snakes_key};
  std::map<std::string, const WrittenValue*> values;
  for (const WrittenValue& value : file.items) {
    if (is_one_of(value.key, "name title description nombre titulo descripcion")) continue;
    std::string spelling = folded(value.key);
    std::replace(spelling.begin(), spelling.end(), '_', '-');
    const Setting* const key = setting_named(keys, spelling);
    if (key == nullptr) {
      const std::vector<std::string> known = mapped(keys, file_key);
      value.refuse(
          joined({say("{} is not a key of a board.", "{} no es una clave de un tablero.", quote(value.key)),
                  suggestion(value.key, known), say("Use {}.", "Usa {}.", one_of(known))},
                 " "));
    }
    if (!values.emplace(key->key(), &value).second) {
      value.refuse(say("{} is given twice. Keep only one.", "{} aparece dos veces. Deja solo una.",
                       quote(file_key(*key))));
    }
  }
  return values;
}

}  // namespace

Board parse_board(std::string_view text) {
  const WrittenValue file = parse_written(text);
  if (file.form != Form::map) {
    throw BadInput(say("A board in JSON is an object, such as {{\"squares\": 30, \"jumps\": [[3, 22]]}}.",
                       "Un tablero en JSON es un objeto, como {{\"squares\": 30, \"jumps\": [[3, 22]]}}."));
  }
  const std::map<std::string, const WrittenValue*> values = values_in(file);
  if (!values.contains(setting::squares.key())) {
    throw BadInput(
        say("\"squares\" is missing. It gives the number of squares, as in squares = 64, or "
            "\"squares\": 64 in JSON.",
            "Falta «squares». Indica el número de casillas, como en squares = 64, o "
            "\"squares\": 64 en JSON."));
  }
  const auto read_if_given = [&](const Setting& key, auto& member) {
    if (const auto value = values.find(key.key()); value != values.end()) read(*value->second, key, member);
  };
  Board board;
  for_each_key(board, read_if_given);
  read_if_given(ladders_key, board.jumps);
  read_if_given(snakes_key, board.jumps);
  return board;
}

bool has_key(std::string_view text, const Setting& key) {
  return values_in(parse_written(text)).contains(key.key());
}

}  // namespace recreo::snakes
