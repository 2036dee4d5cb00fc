#include "games/penalties/game.hpp"
#include "games/penalties/settings.hpp"
#include "games/penalties/words.hpp"
#include "grade/exercises/penalties/exam.hpp"
#include "text/phrases.hpp"

namespace recreo::grade::penalties_exam {
namespace {

Table zones_table() {
  Table table{{say("Zones", "Zonas")}, {{say("top", "arriba")}, {say("bottom", "abajo")}}};
  for (const penalties::Side side : penalties::sides) {
    table.header.push_back(penalties::name_of(side));
    for (int zone = 1; zone <= penalties::zones; ++zone) {
      if (penalties::side_of(zone) == side)
        table.rows[penalties::is_high(zone) ? 0 : 1].push_back(whole(zone));
    }
  }
  return table;
}

// A miss, and goals that leave one side with the most and one with none, as the exercise assumes.
Report kicks_example(int kicks, Seed seed) {
  constexpr int most_shown = 20;
  constexpr std::array<std::array<int, 2>, 3> zones_of_side{{{3, 4}, {2, 5}, {1, 6}}};
  const std::uint64_t best = draw(seed, Purpose::coin, 0, 3);
  Table table{{say("Kick", "Tiro"), say("Your zone", "Tu zona"), say("Side", "Lado"),
               say("Keeper's zone", "Zona del arquero"), say("Result", "Resultado")},
              {}};
  penalties::Score score;
  for (int number = 0; number < std::min(kicks, most_shown); ++number) {
    const int shot = zones_of_side[(best + (number % 3 == 2 ? 1 : 0)) % 3][number % 2];
    const auto away =
        number % 7 == 3 ? 0 : 1 + static_cast<int>(draw(seed, Purpose::dive, number, penalties::zones - 1));
    const penalties::Kick kick{shot, (shot - 1 + away) % penalties::zones + 1};
    score = penalties::play(score, kick);
    table.rows.push_back({whole(number + 1), whole(shot), penalties::name_of(penalties::side_of(shot)),
                          whole(kick.dive), kick.is_goal() ? say("goal", "gol") : say("missed", "fallado")});
  }
  const auto in_words = [](const std::vector<penalties::Side>& sides) {
    return all_of(mapped(sides, [](penalties::Side side) { return penalties::name_of(side); }));
  };
  Table report{
      {},
      {{say("Goals", "Goles"), whole(score.goals())}, {say("Missed", "Fallados"), whole(score.missed())}}};
  for (const penalties::Side side : penalties::sides)
    report.rows.push_back({say("Goals: {}", "Goles: {}", penalties::name_of(side)), whole(score.on(side))});
  report.rows.push_back(
      {say("The side with the most goals", "El lado con más goles"), in_words(penalties::best_sides(score))});
  report.rows.push_back(
      {say("The side with no goal", "El lado sin goles"), in_words(penalties::empty_sides(score))});
  return {table,
          Paragraph{kicks > most_shown ? say("If the game had only these kicks, its report would say:",
                                             "Si la partida tuviera solo estos tiros, su informe diría:")
                                       : say("The report then says:", "El informe dice entonces:")},
          report};
}

}  // namespace

Statement statement_of(const Settings& settings, Seed seed) {
  const About& about = penalties::Game::about();
  const int kicks = settings.number(penalties::setting::kicks);
  const Report task{
      rules_heading(),
      Paragraph{say(
          "A game has {}. For each kick, the user chooses one of the six zones of the goal, and the computer draws the keeper's zone at random, with all six equally likely. If the two zones are the same, the kick is missed. Otherwise it is a goal. Left and right are as the kicker sees them.",
          "Una partida tiene {}. En cada tiro, el usuario elige una de las seis zonas del arco y la computadora sortea la zona del arquero, con la misma probabilidad para las seis. Si las dos zonas coinciden, el tiro se falla. Si no, es gol. La izquierda y la derecha son las de quien patea.",
          penalties::counted_kicks(kicks))},
      zones_table(),
      program_heading(),
      Paragraph{say(
          "Write a program that asks for the zone of each kick, and at the end reports the goals, the kicks that were missed, the goals on each of the three sides, the side with the most goals, and the side with none. You may assume that there is just one side of each kind.",
          "Escribe un programa que pida la zona de cada tiro y al final informe de los goles, los tiros fallados, los goles por cada uno de los tres lados, el lado con más goles y el lado sin ninguno. Puedes suponer que hay un solo lado de cada clase.")},
      Paragraph{on_languages()}};
  return {about.title, task, kicks_example(kicks, seed), solved(about, settings)};
}

}  // namespace recreo::grade::penalties_exam
