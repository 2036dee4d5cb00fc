#include "games/cops/game.hpp"
#include "games/cops/histogram.hpp"
#include "games/cops/notation.hpp"
#include "games/cops/picture.hpp"
#include "games/cops/words.hpp"
#include "games/findings.hpp"
#include "text/phrases.hpp"

namespace recreo::cops {
namespace {

// The start, then the end of each turn.
std::vector<Position> positions_in(Line line) {
  std::vector<Position> positions;
  for (const auto& step : line) {
    if (step.state.mover == Mover::cop1) positions.push_back(step.state.position);
  }
  return positions;
}

Distances distances_in(const Board& board, Line line) {
  return mapped(positions_in(line.subspan(1)), [&](const Position& at) {
    return mapped(at.cops_in_play(), [&](Cell cop) { return board.distance(cop, at.robber); });
  });
}

Text against_par(int turns, Turns par) {
  if (par == never)
    return say("A perfect robber would have got away.", "Un ladrón perfecto se habría escapado.");
  if (turns == par)
    return say("That is par: as fast as perfect play!",
               "¡Lograste el par: tan rápido como el juego perfecto!");
  if (turns < par) {
    return say("That is {} under par: this robber made mistakes.",
               "Quedaste {} bajo el par: este ladrón cometió errores.", counted_turns(par - turns));
  }
  return say("That is {} over par: perfect play needs {}.",
             "Quedaste {} sobre el par: el juego perfecto necesita {}.", counted_turns(turns - par),
             whole(par));
}

}  // namespace

Text Game::result(Line line) const {
  const State& last = line.back().state;
  if (const auto cop = caught_by(last.position)) {
    return say("{} caught the robber in {}.", "{} atrapó al ladrón en {}.",
               name_of(rules_, static_cast<Mover>(*cop - 1)), counted_turns(last.turns));
  }
  return say("The robber is still free after {}.", "El ladrón sigue libre tras {}.",
             counted_turns(last.turns));
}

Chart Game::chart(Line line) const { return histogram_chart(histogram_of(distances_in(rules_.board, line))); }

Report Game::report(Line line, const Help& help) const {
  const State& last = line.back().state;
  Report report;
  if (is_over(last) && par_) report.emplace_back(Paragraph{against_par(last.turns, *par_)});
  Table facts{
      .rows = {{say("Set-up", "Partida"), describe(rules_)}, {say("Robber", "Ladrón"), name_of(level_)}}};
  if (par()) facts.rows.push_back({say("Par", "Par"), counted_turns(*par_)});
  if (help.hints > 0) facts.rows.push_back({say("Hints", "Pistas"), whole(help.hints)});
  if (help.undos > 0) facts.rows.push_back({say("Moves undone", "Jugadas deshechas"), whole(help.undos)});
  report.emplace_back(std::move(facts));
  return report;
}

Json Game::report_json(Line line) const {
  const State& last = line.back().state;
  const Distances distances = distances_in(rules_.board, line);
  return {{"rows", rules_.board.rows()},
          {"cols", rules_.board.cols()},
          {"robber_level", level_key()},
          {"par", or_null(par())},
          {"caught_by", or_null(caught_by(last.position))},
          {"turns", last.turns},
          {"histogram", histogram_of(distances)},
          {"matrix", matrix_of(rules_, last)},
          {"distances", distances},
          {"positions", mapped(positions_in(line), position_json)}};
}

Review Game::review(Line line) const {
  Review found = cops::review(rules_, oracle_, line);
  if (!oracle_) found.json["par"] = or_null(par());  // the game may have been played with a table
  return found;
}

}  // namespace recreo::cops
