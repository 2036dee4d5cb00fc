#include "front/wasm/summary.hpp"

#include "front/wasm/board_editor.hpp"
#include "front/wasm/map_editor.hpp"
#include "front/wasm/to_json.hpp"
#include "games/cops/notation.hpp"
#include "games/cops/players.hpp"
#include "games/cops/settings.hpp"
#include "games/snakes/boards.hpp"
#include "text/phrases.hpp"

namespace recreo::wasm {
namespace {

const cops::Puzzle* puzzle_of(const Match& match) {
  const std::optional<PuzzleResult> result = match.puzzle();
  return result ? &cops::puzzles()[result->number - 1] : nullptr;
}

Text sides_in_words(cops::Sides sides) {
  switch (sides) {
    case cops::Sides::robber: return say("as the robber", "como ladrón");
    case cops::Sides::both: return say("two people", "dos personas");
    case cops::Sides::nobody: return say("watched", "solo mirando");
    case cops::Sides::cops: break;
  }
  return {};
}

Text cops_in_words(const Json& setup) {
  const cops::Rules rules = cops::rules_in(setup);
  const cops::Players players = cops::Players::load(setup);
  const Text level = players.has_built_in_robber() ? cops::name_of(players.level) : verbatim(players.program);
  return joined(
      {map_in_words(rules.board), counted(rules.cops, say("cop", "policía"), say("cops", "policías")),
       sides_in_words(players.sides), level.empty() ? level : say("robber: {}", "ladrón: {}", level)},
      ", ");
}

Text snakes_in_words(const Json& setup) {
  return joined({board_in_words(snakes::load_board(setup["board"])),
                 counted(setup["players"], say("player", "jugador"), say("players", "jugadores"))},
                ", ");
}

Text penalties_in_words(const Json& setup) {
  const Text kicks = counted(setup["kick_count"], say("kick", "tiro"), say("kicks", "tiros"));
  return joined({setup.contains("shootout") ? say("Shoot-out of {}", "Tanda de {}", kicks) : kicks,
                 setup.contains("keeper") ? say("learning keeper", "arquero que aprende") : Text{}},
                ", ");
}

std::vector<Text> cops_guidance(const Match& match) {
  const About& about = match.about();
  if (const cops::Puzzle* const puzzle = puzzle_of(match)) return {puzzle->lesson, about.how_to_play};
  switch (cops::Players::load(match.setup()).sides) {
    case cops::Sides::robber:
      return {
          say("Each cop moves one cell, and then you do. Stay free for as many turns as you can.",
              "Cada policía se mueve una casilla, y después tú. Sigue libre todos los turnos que puedas."),
          about.how_to_play};
    case cops::Sides::both:
      return {
          say("One of you moves each cop one cell, and then the other moves the robber. A cop who steps onto him catches him.",
              "Una persona mueve cada policía una casilla, y después la otra mueve al ladrón. El policía que pisa su casilla lo atrapa."),
          about.how_to_play};
    case cops::Sides::nobody:
      return {say("The computer plays both sides. Tap Next turn, or press Enter.",
                  "La computadora mueve a los dos bandos. Toca Siguiente turno, o pulsa Enter.")};
    case cops::Sides::cops: break;
  }
  return {about.rules, about.how_to_play};
}

Settings::Values cops_odds(const Json& setup) {
  const cops::Rules rules = cops::rules_in(setup);
  Settings::Values values = map_values(rules, cops::start_in(setup, rules));
  std::erase_if(values, [](const auto& value) { return value.second.empty(); });
  if (!rules.board.is_open()) {
    for (const std::string& key : cops::setting::map.excludes) values.erase(key);
  }
  return values;
}

Settings::Values snakes_odds(const Json& setup) {
  Settings::Values values = board_values(snakes::load_board(setup["board"]));
  const std::string& jumps = snakes::setting::jumps.key();
  for (const std::string& name : snakes::setting::board.keys()) {
    const Settings::Values chosen{{snakes::setting::board.key(), name}};
    if (board_values(Settings(chosen))[jumps] == values[jumps]) values.insert(*chosen.begin());
  }
  // In a link, a house rule with no value would be in force.
  for (const Setting& key : snakes::board_keys()) {
    if (key.kind != Kind::list && values[key.key()].empty()) values.erase(key.key());
  }
  values["players"] = dump_json(setup["players"]);
  return values;
}

Settings::Values penalties_odds(const Json& setup) {
  Settings::Values values{{"kicks", dump_json(setup["kick_count"])}};
  if (!setup["shots"].empty()) values["shots"] = typed_form(setup["shots"]);
  for (const char* const key : {"keeper", "shootout"}) {
    if (setup.contains(key)) values[key] = typed_form(setup[key]);
  }
  return values;
}

}  // namespace

Text match_in_words(const Match& match) {
  if (const cops::Puzzle* const puzzle = puzzle_of(match))
    return say("Puzzle {}, {}", "Reto {}, {}", puzzle->number, puzzle->title);
  const std::string& game = match.about().key();
  if (game == "cops") return cops_in_words(match.setup());
  if (game == "snakes") return snakes_in_words(match.setup());
  return game == "penalties" ? penalties_in_words(match.setup()) : Text{};
}

std::vector<Text> guidance(const Match& match) {
  const About& about = match.about();
  if (about.key() == "cops") return cops_guidance(match);
  // A variant of Penalties opens with its own rules.
  const Json setup = match.setup();
  const bool is_variant = setup.contains("shootout") || setup.contains("keeper");
  return {is_variant ? joined(match.narration(0), " ") : about.rules, about.how_to_play};
}

Settings::Values odds_settings(const Match& match) {
  const std::string& game = match.about().key();
  if (game == "cops") return cops_odds(match.setup());
  if (game == "snakes") return snakes_odds(match.setup());
  return game == "penalties" ? penalties_odds(match.setup()) : Settings::Values{};
}

}  // namespace recreo::wasm
