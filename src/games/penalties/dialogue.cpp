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

// "o o x - -" for two goals, a miss and two kicks to come. Of a long series, the latest.
Text marks_of(const std::vector<Kick>& kicks, int kicks_in_all) {
  constexpr int most_shown = 7;
  const int taken = static_cast<int>(kicks.size());
  const int end = std::min(kicks_in_all, std::max(taken + 1, most_shown));
  std::string marks = end > most_shown ? "… " : "";
  for (int i = std::max(0, end - most_shown); i < end; ++i)
    marks += i >= taken ? "- " : kicks[i].is_goal() ? "o " : "x ";
  marks.pop_back();
  return verbatim(marks);
}

// While a hidden shot waits for its dive, the ball is on the spot as it is at the start.
std::optional<Kick> kick_on_show(Game::Line line) {
  return line.back().move.dive == 0 ? std::nullopt : std::optional(line.back().move);
}

}  // namespace

Text Game::team_label(int team) const {
  if (setup_.people == 2) return names_.of(team, say("Team {}", "Equipo {}", team + 1));
  return names_.of(team, team == 0 ? say("Your team", "Tu equipo") : say("Computer", "Computadora"));
}

Text Game::team_subject(int team) const {
  if (setup_.people == 2) return names_.of(team, say("Team {}", "El equipo {}", team + 1));
  return team == 0 ? team_label(team) : names_.of(team, say("The computer", "La computadora"));
}

Text Game::round_of(int turn) const {
  const int round = turn / setup_.teams() + 1;
  return round > setup_.series.kicks ? say("Sudden death", "Muerte súbita")
                                     : say("Kick {} of {}", "Tiro {} de {}", round, setup_.series.kicks);
}

Text Game::rules() const {
  const bool learns = setup_.keeper == Keeper::learning;
  if (!setup_.shootout) {
    return !learns
               ? about().rules
               : say("Pick a zone for each kick. The keeper learns your habits, so try not to be predictable.",
                     "Elige una zona para cada tiro. El arquero aprende tus costumbres, así que intenta no ser predecible.");
  }
  return joined(
      {say("Each team has {}, and a tie goes to sudden death. The zones are as the kicker sees them.",
           "Cada equipo tiene {}, y si hay empate se va a muerte súbita. Las zonas son como las ve quien patea.",
           counted_kicks(setup_.series.kicks)),
       learns ? say("The computer learns your habits.", "La computadora aprende tus costumbres.") : Text{},
       setup_.people == 2 ? say("The keeper must look away while the kicker chooses.",
                                "Quien ataja debe mirar a otro lado mientras su rival elige.")
                          : Text{}},
      " ");
}

Text Game::mover(const Position& position) const {
  Text round = round_of(position.turns);
  if (!setup_.shootout) return round;
  const bool dives = asks_for_dive(position);
  if (setup_.people == 1)
    return joined({round, dives ? say("you keep goal", "te toca atajar") : say("you kick", "te toca patear")},
                  ": ");
  const Text who = team_label(seat(position).number);
  return joined({round, dives ? say("{} keeps goal", "ataja {}", who)
                              : say("{} kicks in secret", "patea {} en secreto", who)},
                ": ");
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

Text Game::prompt(const Position& position) const {
  return say("{}, zone (1-6, q): ", "{}, zona (1-6, q): ", mover(position));
}

Meaning<Kick> Game::interpret(const Position& position, std::string_view typed, Language /*language*/) const {
  if (typed.size() == 1 && typed[0] >= '1' && typed[0] < '1' + zones)
    return move_with(position, typed[0] - '0');
  if (typed == "?") return Remark{rules()};
  // A slip such as "33" would give a secret shot away.
  const Text slip = seat(position).secret ? say("That", "Eso") : quote(typed);
  return Refusal{
      joined({typed.empty() ? Text{} : say("{} is not a zone.", "{} no es una zona.", slip),
              say("Type a number from 1 to 6, or q to quit.", "Escribe un número de 1 a 6, o q para salir.")},
             " ")};
}

std::vector<Text> Game::narrate(Line line) const {
  if (line.size() == 1) {
    const bool is_plain = !setup_.shootout && setup_.keeper == Keeper::random;
    return {is_plain ? say("Pick a zone, and beat the keeper.", "Elige una zona y vence al arquero.")
                     : rules()};
  }
  const auto& [kick, position] = line.back();
  const int team = kicker(line[line.size() - 2].state);
  if (kick.dive == 0)
    return {say("{} has chosen where to kick.", "{} ya eligió adónde patear.", team_subject(team))};

  const Text shot = setup_.people == 1 && team == 0
                        ? say("You shot at {}", "Pateaste a la {}", describe(kick.shot))
                        : say("{} shot at {}", "{} pateó a la {}", team_subject(team), describe(kick.shot));
  const bool you_dive = setup_.people == 1 && team == 1;
  std::vector<Text> told{
      kick.is_goal()
          ? say("Goal! {}; {} to {}.", "¡Gol! {} y {} a la {}.", shot,
                you_dive ? say("you dived", "te lanzaste") : say("the keeper dived", "el arquero fue"),
                describe(kick.dive))
          : say("Saved! {}, and {} there.", "¡Atajada! {} y ahí {}.", shot,
                you_dive ? say("you were", "estabas tú") : say("the keeper was", "estaba el arquero"))};
  if (!setup_.shootout) return told;
  if (const std::optional<int> won = winner(position.teams, setup_.series.kicks)) {
    told.push_back(say("{} wins!", "¡{} gana!", team_subject(*won)));
  } else if (position.turns == 2 * setup_.series.kicks) {
    told.push_back(say("The teams are level, so it goes to sudden death.",
                       "Hay empate, así que empieza la muerte súbita."));
  }
  return told;
}

// A row of the scoreboard shows the kicks of sudden death a pair at a time.
std::vector<ScoreRow> Game::scoreboard(Line line) const {
  const Position& position = line.back().state;
  const int due = std::max(setup_.series.kicks, (position.turns + (is_over(position) ? 1 : 2)) / 2);
  std::vector<ScoreRow> rows;
  for (const int team : {0, 1})
    rows.push_back(
        {team_label(team), kicks_by(team, line), due, !is_over(position) && kicker(position) == team});
  return rows;
}

std::vector<Text> Game::status(Line line) const {
  if (setup_.shootout) {
    return mapped(scoreboard(line), [](const ScoreRow& row) {
      return say("{}: {} [{}]", "{}: {} [{}]", row.name, row.goals(), marks_of(row.kicks, row.due));
    });
  }
  const Score& score = line.back().state.teams[0];
  return {say("Goals: {}", "Goles: {}", score.goals()), say("Missed: {}", "Fallados: {}", score.missed()),
          say("Kicks left: {}", "Tiros restantes: {}", setup_.series.kicks - score.turns)};
}

Text Game::title_of(const Position& position) const {
  if (setup_.shootout)
    return say("Shoot-out: {}-{}", "Tanda de penales: {}-{}", position.teams[0].goals(),
               position.teams[1].goals());
  const Text moment = position.turns == 0
                          ? say("start", "inicio")
                          : say("kick {} of {}", "tiro {} de {}", position.turns, setup_.series.kicks);
  return joined({about().title, moment}, ": ");
}

Grid Game::grid(Line line) const { return goal_grid(title_of(line.back().state), kick_on_show(line)); }

Grid goal_grid(const Text& title, std::optional<Kick> kick) {
  const Text keeper = say("K", "A");
  const Text ball = say("B", "B");
  Grid grid{.kind = Grid::Kind::goal,
            .title = title,
            .rows = 2,
            .cols = 3,
            .tiles = std::vector<Tile>(zones),
            .legend = {{keeper_colour, keeper, say("Keeper", "Arquero")},
                       {ball_colour, ball, say("Ball", "Balón")}}};
  for (int zone = 1; zone <= zones; ++zone)
    grid.at(spot_of(zone)) = {net_colours[zone % 2], std::to_string(zone)};
  constexpr int standing_zone = 5;
  grid.pieces.push_back(
      {spot_of(kick ? kick->dive : standing_zone), keeper, keeper_colour, {}, {"\\O/", " @ ", "/ \\"}});
  if (kick) {
    grid.pieces.front().trail = {spot_of(standing_zone)};
    grid.pieces.push_back({spot_of(kick->shot), ball, ball_colour, {}, {"(@)"}});
  }
  return grid;
}

Drawing Game::drawing(Line line, const Grid& grid, Language language) const {
  const Position& position = line.back().state;
  Sheet sheet(grid.title, language);
  add_scene(sheet, kick_on_show(line), !is_over(position));
  if (setup_.shootout) {
    add_scoreboard(sheet, scoreboard(line), is_over(position) ? result(line) : mover(position));
  } else {
    add_score(sheet, kicks_by(0, line), setup_.series.kicks);
  }
  return std::move(sheet).finish();
}

}  // namespace recreo::penalties
