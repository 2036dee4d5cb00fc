// `solve` and `simulate`, which differ only in the Study that they run.
#include "front/cli/outputs.hpp"
#include "games/findings.hpp"

namespace recreo::cli {
namespace {

Setting chart_flag(const Study& study) {
  Setting chart = flag::chart;
  chart.choices = study.charts;
  chart.usual = chart.keys().front();
  return chart;
}

template <Study About::*Which>
std::optional<std::vector<Setting>> study_flags(const About& about) {
  const Study& study = about.*Which;
  if (study.run == nullptr) return std::nullopt;
  std::vector<Setting> flags = about.settings + study.settings;
  if (!study.charts.empty()) flags.push_back(chart_flag(study));
  return flags;
}

template <Study About::*Which>
void run_study(const Invocation& invocation) {
  const Study& study = invocation.subject->game->about.*Which;
  const Settings& settings = invocation.settings;
  const Choice* const chart =
      settings.has(flag::chart) ? &study.charts[settings.choice(chart_flag(study))] : nullptr;
  if (chart != nullptr && invocation.wants_json() && !settings.has(flag::out) &&
      !settings.has(flag::window)) {
    settings.report_unused(flag::chart.key(),
                           say("JSON has no picture. To get one, add --out or --window.",
                               "El JSON no lleva dibujos. Para tener uno, añade --out o --window."));
  }
  present(invocation, [&](const Work& work) {
    Findings findings = study.run(settings, work);
    std::erase_if(findings.pictures,
                  [&](const NamedPicture& one) { return chart != nullptr && one.name != chart->name.key(); });
    return findings;
  });
}

}  // namespace

Command solve_command() {
  return {.name = say("solve", "resolver"),
          .operands = say("GAME", "JUEGO"),
          .summary = say("Give a game's exact answers.", "Da las respuestas exactas de un juego."),
          .examples = {say("solve snakes --board classic", "resolver escaleras --tablero clasico"),
                       say("solve cops --start \"1,1 1,8 5,4\" --out heat.png",
                           "resolver policia --inicio \"1,1 1,8 5,4\" --imagen calor.png"),
                       say("solve penalties --kicks 10 --json", "resolver penales --tiros 10 --json")},
          .flags = {flag::window, flag::out, flag::json},
          .subjects = game_subjects(study_flags<&About::solve>),
          .most_operands = 0,
          .run = run_study<&About::solve>};
}

Command simulate_command() {
  return {.name = say("simulate", "simular"),
          .operands = say("GAME", "JUEGO"),
          .summary = say("Play a game of chance many times.", "Juega muchas veces un juego de azar."),
          .details = say(
              "Each estimate is shown beside its exact value. Ctrl-C reports the games played so far.",
              "Cada estimación aparece junto a su valor exacto. Ctrl-C informa de las partidas ya jugadas."),
          .examples = {say("simulate snakes --games 1e7", "simular escaleras --partidas 1e7"),
                       say("simulate penalties --seed 1 --csv goals.csv",
                           "simular penales --semilla 1 --csv goles.csv")},
          .flags = {seed_setting, flag::window, flag::out, flag::csv, flag::decimal_comma, flag::json},
          .subjects = game_subjects(study_flags<&About::simulate>),
          .most_operands = 0,
          .run = run_study<&About::simulate>};
}

}  // namespace recreo::cli
