#include "front/wasm/summary.hpp"

#include "core/json.hpp"
#include "front/wasm/board_editor.hpp"
#include "games/snakes/boards.hpp"
#include "text/phrases.hpp"

namespace recreo::wasm {
namespace {

Text cops_in_words(const Json& setup) {
  const Json& rows = setup["map"];
  const bool walled = dump_json(rows).find('#') != std::string::npos;
  const Text size = say("{}×{}", "{}×{}", rows.size(), rows[0].get<std::string>().size());
  return joined({walled ? say("{} with walls", "{} con muros", size) : size,
                 counted(setup["start"]["cops"].size(), say("cop", "policía"), say("cops", "policías"))},
                ", ");
}

Text snakes_in_words(const Json& setup) {
  return joined({counted(setup["board"]["squares"], say("square", "casilla"), say("squares", "casillas")),
                 counted(setup["players"], say("player", "jugador"), say("players", "jugadores"))},
                ", ");
}

Text penalties_in_words(const Json& setup) {
  return counted(setup["kick_count"], say("kick", "tiro"), say("kicks", "tiros"));
}

}  // namespace

Text board_in_words(const Match& match) {
  const std::string& game = match.about().key();
  if (game == "cops") return cops_in_words(match.setup());
  if (game == "snakes") return snakes_in_words(match.setup());
  return game == "penalties" ? penalties_in_words(match.setup()) : Text{};
}

Settings::Values odds_settings(const Match& match) {
  const std::string& game = match.about().key();
  const Json setup = match.setup();
  Settings::Values values;
  if (game == "snakes") {
    values = board_values(snakes::load_board(setup["board"]));
    // In a link, a house rule with no value would be in force.
    for (const Setting& key : snakes::board_keys()) {
      if (key.kind != Kind::list && values[key.key()].empty()) values.erase(key.key());
    }
    values["players"] = dump_json(setup["players"]);
  }
  if (game == "penalties") values["kicks"] = dump_json(setup["kick_count"]);
  return values;
}

}  // namespace recreo::wasm
