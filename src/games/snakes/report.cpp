#include "core/json.hpp"
#include "games/snakes/game.hpp"
#include "games/snakes/words.hpp"
#include "text/phrases.hpp"

namespace recreo::snakes {

Text Game::result(Line line) const {
  const Race& race = line.back().state;
  if (!is_over(race))
    return say("Nobody has won after {}.", "Nadie ha ganado tras {}.", counted_throws(race.turns));
  return say("{} won with {}.", "{} ganó con {}.", players_.subject(race.mover),
             counted_throws(race.plays[race.mover]));
}

Report Game::report(Line line, const HelpTaken& /*help*/) const {
  const Race& race = line.back().state;
  Table table{
      .header = {say("Player", "Jugador"), say("Times played", "Veces que jugó"), say("Square", "Casilla")}};
  for (int player = 0; player < players_.count(); ++player) {
    table.rows.push_back(
        {players_.label(player), whole(race.plays[player]), place_of(race.squares[player], rules_)});
  }
  return {std::move(table)};
}

Json Game::report_json(Line line) const {
  const Race& last = line.back().state;
  Json json{{"first", first_ + 1},
            {"winner", is_over(last) ? Json(last.mover + 1) : Json(nullptr)},
            {"plays", Json::array()},
            {"rolls", Json::array()}};
  for (int player = 0; player < players_.count(); ++player) json["plays"].push_back(last.plays[player]);
  for (std::size_t i = 1; i < line.size(); ++i) {
    const Race& before = line[i - 1].state;
    Json thrown = move_json(before, line[i].move);
    thrown["from"] = before.squares[before.mover];
    thrown["to"] = line[i].state.squares[before.mover];
    json["rolls"].push_back(std::move(thrown));
  }
  return json;
}

}  // namespace recreo::snakes
