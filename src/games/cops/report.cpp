#include "games/cops/game.hpp"
#include "games/cops/histogram.hpp"
#include "games/cops/notation.hpp"
#include "games/cops/picture.hpp"
#include "games/cops/review.hpp"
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

Text cops_against_par(int turns, Turns par) {
  if (turns == par)
    return say("That is par: as fast as perfect play!",
               "¡Objetivo logrado: tan rápido como el juego perfecto!");
  if (turns < par) {
    return say("That is {} under par: this robber made mistakes.",
               "Eso es {} menos que el objetivo: este ladrón cometió errores.", counted_turns(par - turns));
  }
  return say("That is {} over par: perfect play needs {}.",
             "Eso es {} más que el objetivo: el juego perfecto necesita {}.", counted_turns(turns - par),
             whole(par));
}

Text against_par(Sides sides, int turns, Turns par) {
  if (par == never)
    return say("A perfect robber would have got away.", "Un ladrón perfecto se habría escapado.");
  if (sides != Sides::robber || turns > par) return cops_against_par(turns, par);
  if (turns == par)
    return say("You lasted until par: no robber could do better!",
               "¡Aguantaste hasta el objetivo: ningún ladrón lo haría mejor!");
  return say("That is {} short of par: a perfect robber lasts until turn {}.",
             "Eso es {} menos que el objetivo: un ladrón perfecto aguanta hasta el turno {}.",
             counted_turns(par - turns), whole(par));
}

Text stars_earned(int stars) {
  const std::array advice{
      say("Last until par to solve this puzzle.", "Aguanta hasta el objetivo para resolver este reto."),
      say("Solved. Reach par to earn more stars.", "Resuelto. Logra el objetivo para ganar más estrellas."),
      say("Solved. Do it without a hint for the third star.",
          "Resuelto. Hazlo sin pistas para ganar la tercera estrella."),
      say("Solved, with all three stars.", "Resuelto, con las tres estrellas.")};
  return joined({stars_in_a_row(stars), advice.at(stars)}, " ");
}

}  // namespace

Text Game::result(Line line) const {
  const State& last = line.back().state;
  if (const auto cop = caught_by(last.position)) {
    return say("{} caught the robber in {}.", "{} atrapó al ladrón en {}.",
               played_by(name_of(rules_, static_cast<Mover>(*cop - 1)), players_.name(Mover::cop1)),
               counted_turns(last.turns));
  }
  return say("{} is still free after {}.", "{} sigue libre tras {}.",
             played_by(name_of(rules_, Mover::robber), players_.name(Mover::robber)),
             counted_turns(last.turns));
}

Chart Game::chart(Line line) const { return histogram_chart(histogram_of(distances_in(rules_.board, line))); }

Report Game::report(Line line, const HelpTaken& help) const {
  const State& last = line.back().state;
  Report report;
  if (is_over(last) && par_) report.emplace_back(Paragraph{against_par(players_.sides, last.turns, *par_)});
  if (is_over(last) && puzzle_ != nullptr)
    report.emplace_back(Paragraph{stars_earned(puzzle(line, help)->stars)});
  Table facts{.rows = std::vector<std::vector<Text>>{{say("Set-up", "Partida"), describe(rules_)}} +
                      player_rows(line)};
  if (par()) facts.rows.push_back({say("Par", "Objetivo"), counted_turns(*par_)});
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
          {"robber_level", players_in(line).robber_key()},
          {"par", or_null(par())},
          {"caught_by", or_null(caught_by(last.position))},
          {"turns", last.turns},
          {"histogram", histogram_of(distances)},
          {"matrix", matrix_of(rules_, last)},
          {"distances", distances},
          {"positions", mapped(positions_in(line), position_json)}};
}

std::optional<PuzzleResult> Game::puzzle(Line line, const HelpTaken& help) const {
  if (puzzle_ == nullptr) return std::nullopt;
  const State& last = line.back().state;
  return PuzzleResult{puzzle_->number, last.turns, is_over(last) ? stars_for(*puzzle_, last.turns, help) : 0};
}

Review Game::review(Line line) const {
  Review found = cops::review(rules_, oracle_, line, players_in(line), look_);
  if (!oracle_) found.json["par"] = or_null(par());  // the game may have been played with a table
  return found;
}

}  // namespace recreo::cops
