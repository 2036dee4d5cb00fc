#include <cmath>

#include "core/json.hpp"
#include "games/penalties/game.hpp"
#include "games/penalties/words.hpp"
#include "text/phrases.hpp"

namespace recreo::penalties {
namespace {

Text names_of(const std::vector<Side>& listed) { return all_of(mapped(listed, name_of)); }

Text tell_best_sides(const Score& score) {
  const std::vector<Side> best = best_sides(score);
  if (best.empty())
    return say("There were no goals, so there is no best side.",
               "No hubo goles, así que no hay un mejor lado.");
  const Text goals = counted_goals(score.on(best.front()));
  if (best.size() == 1)
    return say("Side with the most goals: {}, with {}.", "Lado con más goles: {}, con {}.", names_of(best),
               goals);
  return say("Sides tied for the most goals: {}, with {} each.",
             "Lados empatados con más goles: {}, con {} cada uno.", names_of(best), goals);
}

Text tell_empty_sides(const Score& score) {
  const std::vector<Side> empty = empty_sides(score);
  if (empty.empty()) return say("Every side had a goal.", "Hubo goles por todos los lados.");
  if (empty.size() == 1) return say("Side with no goals: {}.", "Lado sin goles: {}.", names_of(empty));
  return say("Sides with no goals: {}.", "Lados sin goles: {}.", names_of(empty));
}

Json sides_json(const std::vector<Side>& listed) {
  return mapped(listed, [](Side side) { return side_names[static_cast<int>(side)]; });
}

Report tell_habits(const Text& heading, const std::vector<Tell>& tells) {
  Report report{Heading{heading}};
  for (const Tell& tell : tells) {
    report.emplace_back(Paragraph{say("{} {} times in {}. Chance alone would give about {}.",
                                      "{} {} veces de {}. Por puro azar serían alrededor de {}.", tell.text,
                                      tell.times, tell.out_of, whole(std::llround(tell.by_chance)))});
  }
  if (tells.empty()) {
    report.emplace_back(Paragraph{say("No habit stands out.", "No se nota ninguna costumbre.")});
  } else if (!tells.front().clear) {
    report.emplace_back(Paragraph{say("In a game of this length, that could also be luck.",
                                      "En una partida de esta duración, eso también puede ser casualidad.")});
  }
  return report;
}

Json tells_json(const std::vector<Tell>& tells) {
  return mapped(tells, [](const Tell& tell) {
    return Json{{"habit", tell.habit},   {"description", tell.text.key()}, {"times", tell.times},
                {"out_of", tell.out_of}, {"by_chance", tell.by_chance},    {"clear", tell.clear}};
  });
}

Report sides_report(const Score& score) {
  return {Table{.rows = {{say("Goals", "Goles"), whole(score.goals())},
                         {say("Missed", "Fallados"), whole(score.missed())},
                         {say("Goals on the right", "Goles por la derecha"), whole(score.on(Side::right))},
                         {say("Goals in the center", "Goles por el centro"), whole(score.on(Side::center))},
                         {say("Goals on the left", "Goles por la izquierda"), whole(score.on(Side::left))}}},
          Paragraph{tell_best_sides(score)}, Paragraph{tell_empty_sides(score)}};
}

}  // namespace

Text Game::result(Line line) const {
  const Teams& teams = line.back().state.teams;
  if (!setup_.shootout) {
    const Text scored =
        names_.has(0) ? say("{} scored", "{} anotó", team_label(0)) : say("You scored", "Anotaste");
    return say("{} {} from {}.", "{} {} en {}.", scored, counted_goals(teams[0].goals()),
               counted_kicks(teams[0].turns));
  }
  const std::optional<int> won = winner(teams, setup_.series.kicks);
  if (!won) {
    return say("Nobody has won yet, and the score is {}-{}.", "Nadie ha ganado aún, y el marcador va {}-{}.",
               teams[0].goals(), teams[1].goals());
  }
  return say("{} won {}-{}{}.", "{} ganó {}-{}{}.", team_subject(*won), teams[*won].goals(),
             teams[1 - *won].goals(),
             teams[0].turns > setup_.series.kicks ? say(" in sudden death", " en la muerte súbita") : Text{});
}

// A shoot-out ends on its scoreboard instead.
std::optional<Chart> Game::chart(Line line) const {
  if (setup_.shootout) return std::nullopt;
  Chart chart{.title = say("Goals by side", "Goles por lado"),
              .x_title = say("Side", "Lado"),
              .y_title = say("Goals", "Goles")};
  for (const Side side : sides) {
    chart.bars.push_back(line.back().state.teams[0].on(side));
    chart.labels.push_back(name_of(side));
  }
  return chart;
}

std::vector<Tell> Game::tells_while(int team_kicks, Line line) const {
  return tells_in(
      mapped(kicks_by(team_kicks, line), [&](Kick kick) { return persons_pick(team_kicks, kick); }));
}

Report Game::shootout_report(Line line) const {
  const Teams& teams = line.back().state.teams;
  Table table{
      {say("Team", "Equipo"), say("Kicks", "Tiros"), say("Goals", "Goles"), say("Saves", "Atajadas")}};
  for (const int team : {0, 1}) {
    table.rows.push_back({team_label(team), whole(teams[team].turns), whole(teams[team].goals()),
                          whole(teams[1 - team].missed())});
  }
  return {std::move(table)};
}

Report Game::report(Line line, const HelpTaken& /*help*/) const {
  Report report = setup_.shootout ? shootout_report(line) : sides_report(line.back().state.teams[0]);
  if (setup_.keeper == Keeper::random) return report;
  if (!setup_.shootout)
    return report + tell_habits(say("What gave you away", "Lo que te delató"), tells_while(0, line));
  return report +
         tell_habits(say("What gave your kicks away", "Lo que te delató al patear"), tells_while(0, line)) +
         tell_habits(say("What gave your dives away", "Lo que te delató al atajar"), tells_while(1, line));
}

Json Game::report_json(Line line) const {
  Score score;
  Json kicks = Json::array();
  for (const auto& [kick, position] : line.subspan(1)) {
    if (position.aimed != 0) continue;
    kicks.push_back({{"shot", kick.shot}, {"dive", kick.dive}, {"goal", kick.is_goal()}});
    if (setup_.shootout) kicks.back()["team"] = 1 + score.turns % 2;
    score = penalties::play(score, kick);
  }
  Json json{{"goals", score.goals()},
            {"missed", score.missed()},
            {"by_side", Json::object()},
            {"most", sides_json(best_sides(score))},
            {"none", sides_json(empty_sides(score))},
            {"kicks", std::move(kicks)}};
  for (const Side side : sides) json["by_side"][side_names[static_cast<int>(side)]] = score.on(side);
  if (setup_.shootout) {
    const Teams& teams = line.back().state.teams;
    const std::optional<int> won = winner(teams, setup_.series.kicks);
    json["team_goals"] = mapped(teams, &Score::goals);
    json["winner"] = won ? Json(*won + 1) : Json();
  }
  if (setup_.keeper == Keeper::learning) {
    json["tells"] = tells_json(tells_while(0, line));
    if (setup_.shootout) json["dive_tells"] = tells_json(tells_while(1, line));
  }
  return json;
}

}  // namespace recreo::penalties
