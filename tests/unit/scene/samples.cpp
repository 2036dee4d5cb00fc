#include "samples.hpp"

#include <algorithm>
#include <cmath>

#include "games/cops/histogram.hpp"
#include "games/cops/picture.hpp"
#include "games/findings.hpp"
#include "games/penalties/art.hpp"
#include "match/games.hpp"

namespace recreo::samples {
namespace {

using Gallery = std::map<std::string, Drawing>;

std::unique_ptr<Match> match_of(const std::string& game, Settings::Values settings) {
  settings["seed"] = "1";
  return game_named(game).create(Settings(std::move(settings)), {}, "");
}

Grid review(int side) {
  Grid grid = chase(side, side);
  grid.title = say("Turn 3: cop 1 went east, but south was better and would have saved 4 turns",
                   "Turno 3: el policía 1 fue al este, pero el sur era mejor y habría ahorrado 4 turnos");
  const Spot corner{side - 1, side - 1};
  grid.arrows = {{{0, 0}, {0, 1}, false}, {{0, 0}, {1, 0}, true}, {corner, corner}};
  return grid;
}

std::string scattered_jumps(int squares, int count) {
  std::string jumps;
  for (int i = 1; i <= count; ++i) {
    const int from = i * (squares / (count + 1)) + i * i % 7;
    const int reach = (i % 2 == 0 ? 1 : -1) * (3 + i * 7919 % (squares / 5));
    jumps += (i > 1 ? "," : "") + std::to_string(from) + ":" +
             std::to_string(std::clamp(from + reach, 1, squares));
  }
  return jumps;
}

void add_chases(Gallery& gallery, Language language) {
  for (const auto& [rows, cols] : {std::pair{8, 8}, {2, 3}, {30, 30}, {100, 100}, {1, 30}, {100, 1}}) {
    gallery["chase_" + std::to_string(rows) + "x" + std::to_string(cols)] = draw(chase(rows, cols), language);
  }
  gallery["chase_plaza"] = match_of("cops", {{"map", "plaza"}})->drawing(0, language);
  gallery["review_8x8"] = draw(review(8), language);
  gallery["review_40x40"] = draw(review(40), language);
  gallery["histogram"] = draw(histogram({4, 5, 4, 1, 2, 3}), language);
  gallery["histogram_zeros"] = draw(histogram({0, 0, 0, 0, 0, 0}), language);
  gallery["histogram_long"] = draw(histogram({1, 0, 99999, 0, 0, 100000}), language);
}

void add_races(Gallery& gallery, Language language) {
  gallery["race_espol"] = race({}, 11, language);
  gallery["race_classic"] = race({{"board", "classic"}, {"players", "6"}}, 40, language);
  gallery["race_2"] = race({{"squares", "2"}, {"players", "6"}}, 0, language);
  gallery["race_400"] = race({{"squares", "400"}, {"jumps", scattered_jumps(400, 30)}}, 50, language);
  gallery["race_10000"] =
      race({{"squares", "10000"}, {"jumps", scattered_jumps(10000, 60)}, {"players", "6"}}, 999, language);
}

void add_kicks(Gallery& gallery, Language language) {
  const auto match = match_of("penalties", {{"shots", "1,1,3,1,5,2"}, {"dives", "1,2,3,4,5,6"}});
  while (!match->is_over()) match->advance();
  for (int kick = 0; kick <= match->turns(); ++kick) {
    gallery["kick_" + std::to_string(kick)] = match->drawing(kick, language);
  }
  gallery["kick_999"] = goal({999, {1, 6}}, 1000, true, language);
  gallery["kick_sides"] = draw(*match->chart(), language);
}

void add_streets(Gallery& gallery, Language language) {
  const std::vector<Settings::Values> streets{{{"map", "plaza"}},
                                              {{"rows", "1"}, {"cols", "40"}},
                                              {{"rows", "9"}, {"cols", "1"}},
                                              {{"rows", "40"}, {"cols", "40"}, {"memory", "1"}}};
  for (std::size_t i = 0; i < streets.size(); ++i) {
    Settings::Values settings = streets[i];
    settings.insert({{"look", "street"}, {"play-as", "nobody"}});
    const auto match = match_of("cops", settings);
    while (!match->is_over()) match->advance();
    gallery["street_" + std::to_string(i)] = match->drawing(0, language);
    gallery["street_caught_" + std::to_string(i)] = match->drawing(match->turns(), language);
  }
  gallery["street_puzzle"] = match_of("cops", {{"puzzle", "19"}})->drawing(0, language);
}

void add_studies(Gallery& gallery, Language language) {
  const auto add = [&](const std::string& name, const Study& study, Settings::Values settings) {
    for (const NamedPicture& picture : study.run(Settings(std::move(settings)), {}).pictures) {
      gallery[name + "_" + picture.name] = draw(picture.picture, language);
    }
  };
  add("solve_plaza", game_named("cops").about.solve, {{"map", "plaza"}});
  add("solve_one_cop", game_named("cops").about.solve, {{"rows", "20"}, {"cols", "20"}, {"cops", "1"}});
  add("solve_classic", game_named("snakes").about.solve, {{"board", "classic"}});
  add("solve_penalties", game_named("penalties").about.solve, {});
  for (const std::string game : {"snakes", "penalties"}) {
    add("simulate_" + game, game_named(game).about.simulate, {{"games", "5000"}, {"seed", "1"}});
  }
}

}  // namespace

Grid chase(int rows, int cols) {
  const cops::Position position{{{{1, 1}, {rows, cols}}}, {rows / 2 + 1, (cols + 1) / 2}};
  return cops::grid_of({cops::Board(rows, cols)}, {position});
}

Grid mosaic(int rows, int cols) {
  Grid grid{.rows = rows, .cols = cols};
  for (int i = 0; i < rows * cols; ++i) {
    grid.tiles.push_back({.fill = rgb(i * 7919), .answer = std::to_string(i)});
  }
  return grid;
}

Chart histogram(std::vector<double> counts) {
  Chart chart = cops::histogram_chart({});
  chart.bars = std::move(counts);
  return chart;
}

Chart bell(int bars, double total) {
  Chart chart{say("Length of a game", "Duración de una partida"), say("Throws", "Tiradas"),
              say("Games", "Partidas")};
  for (int i = 0; i < bars; ++i) {
    const double away = (i - bars / 3.0) / (bars / 6.0);
    chart.curve.push_back(total * std::exp(-away * away / 2) * 2.4 / bars);
    chart.bars.push_back(std::round(chart.curve.back() * (0.97 + 0.01 * (i * i % 7))));
  }
  chart.bars_name = say("Simulated", "Simulado");
  chart.curve_name = say("Exact", "Exacto");
  return chart;
}

Drawing goal(const std::vector<penalties::Kick>& kicks, int kicks_in_all, bool takes_kick,
             Language language) {
  Sheet sheet({}, language);
  penalties::add_scene(sheet, kicks.empty() ? std::nullopt : std::optional(kicks.back()), takes_kick);
  penalties::add_score(sheet, kicks, kicks_in_all);
  return std::move(sheet).finish();
}

Drawing race(Settings::Values settings, int throws, Language language) {
  settings["first"] = "1";
  const auto match = match_of("snakes", std::move(settings));
  for (int i = 0; i < throws; ++i) match->answer("", language);
  return match->drawing(match->last_moment(), language);
}

Gallery gallery(Language language) {
  Gallery gallery;
  for (const auto add : {add_chases, add_streets, add_races, add_kicks, add_studies}) add(gallery, language);
  return gallery;
}

}  // namespace recreo::samples
