#include "games/cops/game.hpp"

#include "games/cops/heat_map.hpp"
#include "games/cops/notation.hpp"
#include "games/cops/setup.hpp"
#include "games/cops/solver/table.hpp"
#include "games/cops/words.hpp"
#include "games/findings.hpp"
#include "text/phrases.hpp"

namespace recreo::cops {
namespace {

// The start and then the end of each turn. Only the start, where the robber is never caught.
std::vector<Position> perfect_line(const Rules& rules, const Oracle& oracle, const Position& start) {
  std::vector<Position> line{start};
  if (oracle(start) == never) return line;
  for (State state{start}; !caught_by(state.position);) {
    state = play(state, perfect_move(rules, oracle, state));
    if (state.mover == Mover::cop1) line.push_back(state.position);
  }
  return line;
}

Text names_of(std::span<const Cell> cells) {
  return all_of(mapped(cells, [](Cell cell) { return name_of(cell); }));
}

// Says "under 0.1%" or "over 99.9%" where rounding would give 0% or 100%.
Text share_in_words(std::int64_t part, std::int64_t all) {
  constexpr double least = 0.001;
  const double share = static_cast<double>(part) / all;
  if (part == 0) return say("none", "ninguno");
  if (part == all) return say("all", "todos");
  if (share < least) return say("under {}", "menos del {}", percent(least));
  if (share > 1 - least) return say("over {}", "más del {}", percent(1 - least));
  return percent(share);
}

Table totals_table(const Solution& solution) {
  Table table{.rows = {{say("Legal starts", "Inicios legales"), whole(solution.starts)}}};
  const std::int64_t winnable = solution.winnable();
  if (solution.starts == 0) return table;
  table.rows.push_back(
      {say("Starts that can be won", "Inicios que se pueden ganar"),
       say("{} ({})", "{} ({})", whole(winnable), share_in_words(winnable, solution.starts))});
  if (winnable == 0) return table;
  const double mean = static_cast<double>(solution.sum_of_turns()) / winnable;
  table.rows.push_back({say("Longest catch", "Partida más larga"), counted_turns(*solution.longest())});
  table.rows.push_back({say("Mean catch", "Duración media"), say("{} turns", "{} turnos", decimal(mean, 2))});
  table.rows.push_back({say("Sum of turns", "Suma de turnos"), whole(solution.sum_of_turns())});
  return table;
}

Text capture_time_in_words(const Rules& rules, const Solution& solution) {
  const Text order = rules.cops == 2 ? say("If the cops choose their cells before the robber chooses his",
                                           "Si los policías eligen casilla antes que el ladrón")
                                     : say("If the cop chooses his cell before the robber does",
                                           "Si el policía elige casilla antes que el ladrón");
  if (solution.capture_time == never) {
    return say("{}, the robber can always get away.", "{}, este siempre puede escapar.", order);
  }
  return say("{}, the catch takes {}, from {}.", "{}, la captura requiere {} desde {}.", order,
             counted_turns(solution.capture_time), names_of(Position{solution.best_cops}.cops_in_play()));
}

Text step_in_words(Cell from, Cell to) {
  for (const Direction direction : compass) {
    if (moved(from, direction) == to) return joined({name_of(to), name_of(direction)}, " ");
  }
  return name_of(to);
}

Table line_table(const Rules& rules, const std::vector<Position>& line) {
  const std::vector<Mover> movers = cops_of(rules) + std::vector{Mover::robber};
  Table table{.header = {say("Turn", "Turno")}};
  for (const Mover mover : movers) table.header.push_back(label_of(mover));
  for (std::size_t turn = 0; turn < line.size(); ++turn) {
    const Position& before = line[turn == 0 ? 0 : turn - 1];
    std::vector<Text>& row = table.rows.emplace_back(1, whole(turn));
    for (const Mover mover : movers)
      row.push_back(step_in_words(cell_of(before, mover), cell_of(line[turn], mover)));
  }
  table.rows.back().back() = say("caught", "atrapado");
  return table;
}

void add_start(Findings& findings, const Rules& rules, const Oracle& oracle, const Position& start) {
  const Turns par = oracle(start);
  const std::vector<Position> line = perfect_line(rules, oracle, start);
  findings.json["par"] = turns_json(par);
  findings.json["line"] = mapped(line, position_json);

  Report& report = findings.report;
  report.emplace_back(Heading{say("From {}, with the robber on {}", "Desde {}, con el ladrón en {}",
                                  names_of(start.cops_in_play()), name_of(start.robber))});
  if (par == never) {
    report.emplace_back(Paragraph{say("There is no par: a perfect robber is never caught.",
                                      "No hay objetivo: a un ladrón perfecto no se le atrapa nunca.")});
    return;
  }
  report.emplace_back(Paragraph{say("Par is {}. Perfect play goes like this:",
                                    "El objetivo es de {}. El juego perfecto es así:", counted_turns(par))});
  report.emplace_back(line_table(rules, line));
}

// A maze can have thousands of lengths, so one bar may stand for several.
Chart turns_chart(const Solution& solution) {
  constexpr int most_bars = 100;
  constexpr int fewest_turns = 2;
  const int lengths = *solution.longest() - fewest_turns + 1;
  Chart chart{.title = say("Starts by the length of the catch", "Inicios según lo que dura la captura"),
              .x_title = say("Turns under perfect play", "Turnos con juego perfecto"),
              .y_title = say("Starts", "Inicios"),
              .first_x = fewest_turns,
              .x_step = (lengths + most_bars - 1) / most_bars};
  chart.bars.resize((lengths + chart.x_step - 1) / chart.x_step);
  for (int i = 0; i < lengths; ++i)
    chart.bars[i / chart.x_step] += solution.starts_by_turns[fewest_turns + i];
  return chart;
}

Findings run_solve(const Settings& settings, const Work& work) {
  const Rules rules = rules_from(settings);
  const std::optional<Position> start = start_from(settings, rules);
  const Solution solution = solve_within_memory(rules, settings, work);

  Findings findings{.json = {{"game", "cops"},
                             {"rows", rules.board.rows()},
                             {"cols", rules.board.cols()},
                             {"starts", solution.starts},
                             {"winnable", solution.winnable()},
                             {"longest", or_null(solution.longest())},
                             {"sum_of_turns", solution.sum_of_turns()},
                             {"capture_time", turns_json(solution.capture_time)}},
                    .report = {Heading{joined({game_title(), describe(rules)}, ": ")}, totals_table(solution),
                               Paragraph{capture_time_in_words(rules, solution)}}};
  if (start) add_start(findings, rules, solution.oracle, *start);
  findings.pictures.push_back(
      {"heat", heat_map(rules, solution.oracle, start ? start->cops : solution.best_cops)});
  if (solution.longest()) findings.pictures.push_back({"turns", turns_chart(solution)});
  return findings;
}

}  // namespace

Study solve_study() {
  return {.charts = {{say("heat", "calor")}, {say("turns", "turnos")}}, .run = run_solve};
}

}  // namespace recreo::cops
