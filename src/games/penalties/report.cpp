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

}  // namespace

Text Game::result(Line line) const {
  const Score& score = line.back().state;
  return say("You scored {} from {}.", "Anotaste {} en {}.", counted_goals(score.goals()),
             counted_kicks(score.turns));
}

Chart Game::chart(Line line) const {
  Chart chart{.title = say("Goals by side", "Goles por lado"),
              .x_title = say("Side", "Lado"),
              .y_title = say("Goals", "Goles")};
  for (const Side side : sides) {
    chart.bars.push_back(line.back().state.on(side));
    chart.labels.push_back(name_of(side));
  }
  return chart;
}

Report Game::report(Line line, const Help& /*help*/) const {
  const Score& score = line.back().state;
  return {Table{.rows = {{say("Goals", "Goles"), whole(score.goals())},
                         {say("Missed", "Fallados"), whole(score.missed())},
                         {say("Goals on the right", "Goles por la derecha"), whole(score.on(Side::right))},
                         {say("Goals in the center", "Goles por el centro"), whole(score.on(Side::center))},
                         {say("Goals on the left", "Goles por la izquierda"), whole(score.on(Side::left))}}},
          Paragraph{tell_best_sides(score)}, Paragraph{tell_empty_sides(score)}};
}

Json Game::report_json(Line line) const {
  const Score& score = line.back().state;
  Json json{{"goals", score.goals()},
            {"missed", score.missed()},
            {"by_side", Json::object()},
            {"most", sides_json(best_sides(score))},
            {"none", sides_json(empty_sides(score))},
            {"kicks", Json::array()}};
  for (const Side side : sides) json["by_side"][side_names[static_cast<int>(side)]] = score.on(side);
  for (const auto& step : line.subspan(1)) {
    Json kick = move_json(step.state, step.move);
    kick["goal"] = step.move.is_goal();
    json["kicks"].push_back(std::move(kick));
  }
  return json;
}

}  // namespace recreo::penalties
