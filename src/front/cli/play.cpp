// `play` and `resume`.
#include <algorithm>

#include "core/json.hpp"
#include "front/canvas/figure.hpp"
#include "front/cli/recorder.hpp"
#include "front/play/play.hpp"
#include "games/cops/settings.hpp"
#include "games/snakes/settings.hpp"
#include "scene/layout.hpp"

namespace recreo::cli {
namespace {

Text how_to_go_on(const Match& match, const std::string& path) {
  if (path.empty()) return {};
  const std::vector<std::string> files =
      path.starts_with(history_folder().string()) ? history_files() : std::vector<std::string>{};
  const auto found = std::ranges::find(files, path);
  if (found == files.end()) return say("Saved in \"{}\".", "Guardada en «{}».", path);
  const auto number = found - files.begin() + 1;
  return match.is_over() ? say("Saved. To see it again: recreo replay {}",
                               "Guardada. Para volver a verla: recreo repetir {}", number)
                         : say("Saved. To go on with it: recreo resume {}",
                               "Guardada. Para seguirla: recreo continuar {}", number);
}

void write_final_picture(const Match& match, const std::string& path, Language language) {
  const std::optional<Chart> chart = match.chart();
  write_figure(path, chart ? draw(*chart, language) : match.drawing(match.last_moment(), language));
}

// Until the game ends or the player leaves.
void play_and_report(Match& match, Recorder recorder, const Invocation& invocation) {
  Text warning;
  bool was_full_screen = false;
  {
    play::UserInterface ui(invocation.presentation());
    was_full_screen = ui.is_full_screen();
    play::take_turns(match, ui, [&] {
      if (const Text failure = recorder.record(match); !failure.empty()) ui.warn(warning = failure);
    });
    if (!invocation.wants_json()) play::finish(match, ui);
  }
  if (invocation.settings.has(flag::out))
    write_final_picture(match, invocation.settings.text(flag::out), invocation.language);
  if (invocation.wants_json()) invocation.print_json(match.json());
  // A full screen takes everything with it.
  if (was_full_screen) invocation.out().print(play::full_report(match));
  invocation.errors().print(was_full_screen && !warning.empty() ? warning
                                                                : how_to_go_on(match, recorder.saved_path()));
}

Recorder recorder_for(const Invocation& invocation) {
  const Settings& settings = invocation.settings;
  if (settings.has(flag::save)) return Recorder::into_new_file(settings.text(flag::save));
  const bool at_terminal = play::is_interactive() && !invocation.wants_json();
  return at_terminal && !settings.has(flag::no_save) ? Recorder::into_history() : Recorder{};
}

void play_game(const Invocation& invocation) {
  Recorder recorder = recorder_for(invocation);
  const std::unique_ptr<Match> match = invocation.with_progress(
      [&](const Work& work) { return invocation.game->create(invocation.settings, work, date_now()); });
  play_and_report(*match, std::move(recorder), invocation);
}

void resume_game(const Invocation& invocation) {
  const Save save = chosen_save(invocation, unfinished_game());
  Match& match = *save.match;
  if (match.is_over()) {
    throw BadInput(say("That game is over. {} To see it again, use recreo replay.",
                       "Esa partida ya terminó. {} Para volver a verla, usa recreo repetir.",
                       match.result()));
  }

  invocation.with_progress([&](const Work& work) { match.prepare(invocation.settings, work); });
  play_and_report(match, invocation.settings.has(flag::no_save) ? Recorder{} : Recorder::after(save),
                  invocation);
}

}  // namespace

Command play_command() {
  return {
      .name = say("play", "jugar"),
      .operands = say("GAME", "JUEGO"),
      .summary = say("Play a game.", "Juega una partida."),
      .details = say(
          "At any prompt, ? explains and q leaves. A game played at a terminal is saved move by move.",
          "En cualquier pregunta, ? explica y q sale. Una partida en la terminal se guarda jugada a jugada."),
      .examples = {say("play cops --rows 10 --cols 12", "jugar policia --rows 10 --cols 12"),
                   say("play cops --map maze --window", "jugar policia --map maze --window"),
                   say("play snakes --board classic --auto", "jugar escaleras --board classic --auto"),
                   say("play penalties --shots 1,3,5,2,2 --seed 7 --json",
                       "jugar penales --shots 1,3,5,2,2 --seed 7 --json")},
      .flags = {seed_setting, flag::window, flag::out, flag::json, flag::no_save, flag::save},
      .game_flags = [](const About& about) { return std::optional(about.settings + about.play_settings); },
      .most_operands = 0,
      .run = play_game};
}

Command resume_command() {
  return {.name = say("resume", "continuar"),
          .operands = say("[SAVE]", "[PARTIDA]"),
          .summary = say("Go on with a saved game.", "Sigue una partida guardada."),
          .details = what_save_means(),
          .examples = {say("resume", "continuar"), say("resume 3 --window", "continuar 3 --window")},
          .flags = {flag::window, flag::out, flag::json, flag::no_save, snakes::setting::automatic,
                    cops::setting::memory},
          .run = resume_game};
}

}  // namespace recreo::cli
