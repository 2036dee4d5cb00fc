#include <algorithm>
#include <set>

#include "games/sampling/words.hpp"
#include "games/snakes/boards.hpp"
#include "games/snakes/game.hpp"
#include "games/snakes/heat_map.hpp"
#include "games/snakes/markov/analysis.hpp"
#include "games/snakes/markov/total_throws.hpp"
#include "games/snakes/study.hpp"
#include "scene/axis.hpp"
#include "text/phrases.hpp"

namespace recreo::snakes {
namespace {

using sampling::Distribution;
using sampling::figure;
using sampling::not_computed;

constexpr int mean_places = 6;
// Below this, the error of a quantile that lies in the distribution's tail is well under one throw.
constexpr double countable = 1e10;

Json quantile_json(const std::optional<double>& throws) {
  return throws && *throws < countable ? Json(static_cast<std::int64_t>(*throws)) : or_null(throws);
}

Json finished_by_json(const Duration& duration) {
  constexpr double longest_list = 100'000;
  const std::optional<double> last = duration.quantile(0.999);
  if (!last || *last > longest_list) return nullptr;
  std::vector<double> finished{0};
  for (int throws = 1; throws <= *last; ++throws)
    finished.push_back(std::min(1.0, finished.back() + duration.finishes_on(throws)));
  return finished;
}

Json analysis_json(const Analysis& analysis) {
  const auto& [fewest, duration, alone, together] = analysis;
  return {{"game", "snakes"},
          {"solo",
           {{"mean", alone ? Json(alone->mean) : Json()},
            {"stddev", alone ? Json(alone->stddev) : Json()},
            {"median", quantile_json(duration.median())},
            {"percentile_90", quantile_json(duration.quantile(0.9))},
            {"percentile_99", quantile_json(duration.quantile(0.99))},
            {"mode", or_null(duration.mode())},
            {"min", fewest}}},
          {"finished_by", finished_by_json(duration)},
          {"chance_by_seat", together ? Json(together->chance_by_seat) : Json()},
          {"mean_total_rolls", together ? Json(together->mean_throws) : Json()},
          {"visits", alone ? Json(alone->visits) : Json()}};
}

Text quantile_text(const std::optional<double>& throws) {
  if (!throws) return not_computed();
  return *throws < countable ? whole(static_cast<std::int64_t>(*throws)) : figure(*throws, mean_places);
}

Table alone_table(const Analysis& analysis) {
  const auto& alone = analysis.alone;
  const std::optional<int> mode = analysis.duration.mode();
  return {{},
          {{say("Mean", "Media"), alone ? figure(alone->mean, mean_places) : not_computed()},
           {say("Standard deviation", "Desviación estándar"),
            alone ? figure(alone->stddev, mean_places) : not_computed()},
           {say("Median", "Mediana"), quantile_text(analysis.duration.median())},
           {say("Mode", "Moda"), mode ? whole(*mode) : not_computed()},
           {say("Fewest", "Mínimo"), whole(analysis.fewest_throws)},
           {say("Enough in 90% of games", "Bastan en el 90 % de las partidas"),
            quantile_text(analysis.duration.quantile(0.9))},
           {say("Enough in 99% of games", "Bastan en el 99 % de las partidas"),
            quantile_text(analysis.duration.quantile(0.99))}}};
}

Table together_table(const std::optional<Contest>& together, int players) {
  Table table;
  for (int seat = 0; seat < players; ++seat) {
    table.rows.push_back(
        {seat_wins(seat), together ? sampling::chance(together->chance_by_seat[seat], 4) : not_computed()});
  }
  table.rows.push_back(
      {mean_throws_name(players), together ? figure(together->mean_throws, mean_places) : not_computed()});
  return table;
}

// Round numbers of throws, from where games begin to end until nearly all have.
std::set<std::int64_t> round_throws(const std::vector<Distribution>& games) {
  constexpr double most_rows = 16;
  std::set<std::int64_t> ends;
  for (const Distribution& game : games) {
    const std::optional<std::int64_t> last = sampling::upper_quantile(game, 0.01);
    if (last && *last < countable) ends.insert({*sampling::upper_quantile(game, 0.99), *last});
  }
  if (ends.empty()) return {};
  const std::int64_t first = *ends.begin();
  const std::int64_t last = *ends.rbegin();
  const auto step = static_cast<std::int64_t>(round_step(std::max(1.0, (last - first) / most_rows)));
  std::set<std::int64_t> throws;
  for (std::int64_t row = (first + step - 1) / step * step; row < last + step; row += step)
    throws.insert(row);
  return throws;
}

// The chance that a game is over within `throws`. A small one is summed, as 1 - above() would leave rounding
// errors where it is 0.
std::optional<double> over_by(const Distribution& game, std::int64_t throws, int fewest) {
  if (throws > game.last_known) return std::nullopt;
  if (game.above(throws) < 0.999) return 1 - game.above(throws);
  double over = 0;
  for (std::int64_t last = fewest; last <= throws; ++last) over += game.at(last);
  return over;
}

// Shows a share under 0.01% as "<0.01%". The JSON has every digit.
Text share_text(double share) {
  constexpr double least = 1e-4;
  return share > 0 && share < least ? joined({verbatim("<"), percent(least, 2)}, "")
                                    : sampling::chance(share, 2);
}

void add_games_over(Findings& findings, const Chain& chain, const Analysis& analysis, int players,
                    const std::optional<int>& asked) {
  std::vector games{analysis.duration.total_steps(1)};
  Table table{{say("Throws", "Tiradas"), say("One player", "Un jugador")}};
  if (players > 1) {
    games.push_back(total_throws(chain, analysis.duration, players));
    table.header.push_back(say("{} players together", "Entre {} jugadores", players));
  }
  std::set<std::int64_t> rows = round_throws(games);
  if (asked) {
    rows.insert(*asked);
    findings.json["within"] = {
        {"throws", *asked},
        {"one_player", or_null(over_by(games.front(), *asked, analysis.fewest_throws))},
        {"all_players", or_null(over_by(games.back(), *asked, analysis.fewest_throws))}};
  }
  for (const std::int64_t throws : rows) {
    table.rows.push_back({whole(throws)});
    for (const Distribution& game : games) {
      const std::optional<double> over = over_by(game, throws, analysis.fewest_throws);
      table.rows.back().push_back(over ? share_text(*over) : not_computed());
    }
  }
  if (rows.empty()) return;
  findings.report.emplace_back(Heading{
      say("Games that end in that many throws or fewer", "Partidas que terminan con esas tiradas o menos")});
  findings.report.emplace_back(std::move(table));
}

void add_notes(Report& report, const Board& board) {
  constexpr std::size_t most_notes = 5;
  const std::vector<BoardNote> notes = board_notes(board);
  for (std::size_t i = 0; i < std::min(notes.size(), most_notes); ++i)
    report.emplace_back(Paragraph{notes[i].text});
  if (notes.size() <= most_notes) return;
  report.emplace_back(Paragraph{say("In all, {} squares lead to another jump.",
                                    "En total, {} casillas llevan a otro salto.", notes.size())});
}

Findings solve(const Settings& settings, const Work& work) {
  const Rules rules(board_from(settings));
  const int players = settings.number(setting::players);
  std::optional<int> asked;
  if (settings.has(setting::within)) asked = settings.number(setting::within);
  const Chain chain(rules);
  const Analysis analysis = analyse(chain, players, work);
  const Duration& duration = analysis.duration;

  Findings findings{analysis_json(analysis), {Paragraph{described(rules.board(), players)}}};
  add_notes(findings.report, rules.board());
  findings.report.emplace_back(Heading{say("One player's throws", "Tiradas de un solo jugador")});
  findings.report.emplace_back(alone_table(analysis));
  if (players > 1) {
    findings.report.emplace_back(
        Heading{say("A game of {} players", "Una partida de {} jugadores", players)});
    findings.report.emplace_back(together_table(analysis.together, players));
  }
  add_games_over(findings, chain, analysis, players, asked);
  const std::optional<Chart> chart = sampling::exact_chart(throws_of(duration.total_steps(1), 1));
  if (chart) findings.pictures.push_back({"throws", *chart});
  if (analysis.alone) findings.pictures.push_back({"visits", heat_map(rules, analysis.alone->visits)});
  if (!chart || !analysis.alone || !analysis.together || !duration.median() || !duration.mode()) {
    findings.report.emplace_back(Paragraph{say(
        "Games on this board are so long that some answers cannot be computed in reasonable time, and are "
        "left out. Those shown are exact. Remove some snakes or setbacks to get them all.",
        "Las partidas de este tablero son tan largas que algunos resultados no se pueden calcular en un tiempo "
        "razonable, y se omiten. Los que aparecen son exactos. Quita serpientes o castigos para obtenerlos todos.")});
  }
  return findings;
}

}  // namespace

Study solve_study() {
  return {.settings = {setting::within},
          .charts = {{say("throws", "tiradas")}, {say("visits", "visitas")}},
          .run = solve};
}

}  // namespace recreo::snakes
