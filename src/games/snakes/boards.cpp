#include "games/snakes/boards.hpp"

#include <array>

#include "core/json.hpp"
#include "games/snakes/board_file.hpp"
#include "games/snakes/jump_list.hpp"
#include "text/phrases.hpp"

namespace recreo::snakes {
namespace {

Board espol() { return {.squares = 64, .prizes = {4, 9, 29, 34, 46}, .setbacks = {8, 19, 38, 50, 60}}; }

Board classic() {
  Board board{.squares = 100, .finish = Finish::exact};
  board.jumps = {{1, 38},  {4, 14},   {9, 31},  {21, 42}, {28, 84}, {36, 44}, {51, 67},
                 {71, 91}, {80, 100}, {16, 6},  {47, 26}, {49, 11}, {56, 53}, {62, 19},
                 {64, 60}, {87, 24},  {93, 73}, {95, 75}, {98, 78}};
  return board;
}

Board named_board(const Settings& settings) {
  constexpr std::array built_in{espol, classic};
  const std::optional<std::size_t> number = settings.built_in(setting::board);
  return number ? built_in[*number]() : settings.parse_file(setting::board, parse_board);
}

void read(const Settings& settings, const Setting& key, auto& number) { number = settings.number(key); }
void read(const Settings& /*settings*/, const Setting& /*key*/, bool& value) { value = true; }
void read(const Settings& settings, const Setting& key, Finish& value) {
  value = static_cast<Finish>(settings.choice(key));
}
void read(const Settings& settings, const Setting& key, std::vector<int>& value) {
  value = settings.list(key);
}
void read(const Settings& settings, const Setting& key, std::vector<Jump>& jumps) {
  jumps = parse_jumps(settings.text(key));
}

void read(const Json& json, const Setting& key, int& value) { value = number_at(json, key.key(), key.range); }
void read(const Json& json, const Setting& key, std::optional<int>& value) {
  if (json.contains(file_key(key))) value = number_at(json, file_key(key), key.range);
}
void read(const Json& json, const Setting& key, bool& value) {
  value = json.contains(file_key(key)) && flag_at(json, file_key(key));
}
void read(const Json& json, const Setting& key, Finish& value) {
  value = static_cast<Finish>(choice_at(json, key.key(), key.keys()));
}
void read(const Json& json, const Setting& key, std::vector<int>& value) {
  value = numbers_at(json, key.key(), key.range);
}
void read(const Json& json, const Setting& key, std::vector<Jump>& jumps) {
  const std::string& name = key.key();
  const auto square = [&](const Json& end) { return static_cast<int>(whole_in(end, name, key.range)); };
  for (const Json& ends : list_at(json, name)) {
    if (!ends.is_array() || ends.size() != 2) {
      throw BadInput(say("Each of {} must be a pair of squares.",
                         "Cada elemento de {} debe ser un par de casillas.", quote(name)));
    }
    jumps.push_back({square(ends[0]), square(ends[1])});
  }
}

Json json_of(const auto& value) { return value; }
Json json_of(std::optional<int> value) { return or_null(value); }
Json json_of(bool value) { return value ? Json(true) : Json(); }
Json json_of(Finish finish) { return setting::finish.keys()[static_cast<int>(finish)]; }
Json json_of(const std::vector<Jump>& jumps) {
  return mapped(jumps, [](Jump jump) { return std::array{jump.from, jump.to}; });
}

}  // namespace

void resize(Board& board, int squares) {
  board.squares = squares;
  const auto too_far = [squares](int square) { return square >= squares; };
  std::erase_if(board.prizes, too_far);
  std::erase_if(board.setbacks, too_far);
  std::erase_if(board.jumps, [&](Jump jump) { return too_far(jump.from) || jump.to > squares; });
}

Board board_from(const Settings& settings) {
  Board board = named_board(settings);
  if (settings.has(setting::squares)) resize(board, settings.number(setting::squares));
  if (settings.has(setting::jumps)) board.prizes = board.setbacks = {};
  for_each_key(board, [&](const Setting& key, auto& value) {
    if (settings.has(key))
      read(settings, &key == &setting::start ? key.up_to(board.squares - 1) : key, value);
  });
  check_board(board);
  const bool steps_back = !board.setbacks.empty() && !settings.has(setting::setback_step);
  if (settings.has(setting::step) && board.prizes.empty() && !steps_back) {
    settings.report_unused(setting::step.key(), say("No square of this board uses that step.",
                                                    "Ninguna casilla de este tablero usa ese paso."));
  }
  if (settings.has(setting::setback_step) && board.setbacks.empty()) {
    settings.report_unused(setting::setback_step.key(),
                           say("This board has no setbacks.", "Este tablero no tiene castigos."));
  }
  return board;
}

bool is_given(const Settings& settings, const Setting& key) {
  if (settings.has(key)) return true;
  if (settings.built_in(setting::board))
    return board_json(named_board(settings))[file_key(key)] != board_json(espol())[file_key(key)];
  return settings.parse_file(setting::board, [&](std::string_view text) { return has_key(text, key); });
}

Json board_json(const Board& board) {
  Json json;
  for_each_key(board, [&](const Setting& key, const auto& value) {
    if (Json written = json_of(value); !written.is_null()) json[file_key(key)] = std::move(written);
  });
  return json;
}

Settings::Values board_values(const Board& board) {
  Settings::Values values;
  Json saved = board_json(board);
  for (const Setting& key : board_keys()) {
    Json& value = saved[file_key(key)];
    if (value.is_array()) std::sort(value.begin(), value.end());
    values[key.key()] = typed_form(value);
  }
  return values;
}

Board load_board(const Json& json) {
  Board board;
  for_each_key(board, [&](const Setting& key, auto& value) { read(json, key, value); });
  check_board(board);
  return board;
}

}  // namespace recreo::snakes
