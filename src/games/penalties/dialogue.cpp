#include <array>

#include "games/penalties/art.hpp"
#include "games/penalties/game.hpp"
#include "games/penalties/words.hpp"
#include "text/phrases.hpp"

namespace recreo::penalties {
namespace {

constexpr std::array net_colours{rgb(0x2E7D4F), rgb(0x23613D)};
constexpr Colour keeper_colour = rgb(0xFFB020);
constexpr Colour ball_colour = palette::paper;

Text describe(int zone) {
  const Text side = name_of(side_of(zone));
  return is_high(zone) ? say("{} (top {})", "{} (arriba, {})", zone, side)
                       : say("{} (bottom {})", "{} (abajo, {})", zone, side);
}

Text title_of(const Score& score, int kicks) {
  return joined(
      {Game::about().title,
       score.turns == 0 ? say("start", "inicio") : say("kick {} of {}", "tiro {} de {}", score.turns, kicks)},
      ": ");
}

}  // namespace

Text Game::mover(const Score& score) const {
  return say("Kick {} of {}", "Tiro {} de {}", score.turns + 1, series_.kicks);
}

std::vector<Control> Game::controls() {
  std::vector<Control> list;
  for (int zone = 1; zone <= zones; ++zone) {
    const Text height = is_high(zone) ? say("top", "arriba") : say("bottom", "abajo");
    list.push_back({std::to_string(zone),
                    joined({height, name_of(side_of(zone))}, " "),
                    {},
                    {whole(zone)},
                    spot_of(zone)});
  }
  return list;
}

Text Game::prompt(const Score& score) const {
  return say("{}, zone (1-6, q): ", "{}, zona (1-6, q): ", mover(score));
}

Meaning<Kick> Game::interpret(const Score& score, std::string_view typed, Language /*language*/) const {
  if (typed.size() == 1 && typed[0] >= '1' && typed[0] < '1' + zones) return kick_at(score, typed[0] - '0');
  if (typed == "?") return Remark{about().rules};
  return Refusal{
      joined({typed.empty() ? Text{} : say("{} is not a zone.", "{} no es una zona.", quote(typed)),
              say("Type a number from 1 to 6, or q to quit.", "Escribe un número de 1 a 6, o q para salir.")},
             " ")};
}

std::vector<Text> Game::narrate(Line line) const {
  if (line.size() == 1)
    return {say("Pick a zone, and beat the keeper.", "Elige una zona y vence al arquero.")};
  const Kick kick = line.back().move;
  if (!kick.is_goal()) {
    return {say("Saved! You shot at {}, and the keeper was there.",
                "¡Atajada! Pateaste a la {} y ahí estaba el arquero.", describe(kick.shot))};
  }
  return {say("Goal! You shot at {}; the keeper dived to {}.",
              "¡Gol! Pateaste a la {} y el arquero fue a la {}.", describe(kick.shot), describe(kick.dive))};
}

std::vector<Text> Game::status(Line line) const {
  const Score& score = line.back().state;
  return {say("Goals: {}", "Goles: {}", score.goals()), say("Missed: {}", "Fallados: {}", score.missed()),
          say("Kicks left: {}", "Tiros restantes: {}", series_.kicks - score.turns)};
}

Grid Game::grid(Line line) const {
  const auto& [kick, score] = line.back();
  const Text keeper = say("K", "A");
  const Text ball = say("B", "B");
  Grid grid{.kind = Grid::Kind::goal,
            .title = title_of(score, series_.kicks),
            .rows = 2,
            .cols = 3,
            .tiles = std::vector<Tile>(zones),
            .legend = {{keeper_colour, keeper, say("Keeper", "Arquero")},
                       {ball_colour, ball, say("Ball", "Balón")}}};
  for (int zone = 1; zone <= zones; ++zone)
    grid.at(spot_of(zone)) = {net_colours[zone % 2], std::to_string(zone)};
  constexpr int standing_zone = 5;
  grid.pieces.push_back({spot_of(score.turns == 0 ? standing_zone : kick.dive),
                         keeper,
                         keeper_colour,
                         {},
                         {"\\O/", " @ ", "/ \\"}});
  if (score.turns > 0) {
    grid.pieces.front().trail = {spot_of(standing_zone)};
    grid.pieces.push_back({spot_of(kick.shot), ball, ball_colour, {}, {"(@)"}});
  }
  return grid;
}

Drawing Game::drawing(Line line, const Grid& grid, Language language) const {
  const std::vector<Kick> kicks = mapped(line.subspan(1), &Step<State, Move>::move);
  return draw_goal(grid.title, kicks, series_.kicks, !is_over(line.back().state), language);
}

}  // namespace recreo::penalties
