// `play` and `resume`.
#include <algorithm>

#include "core/json.hpp"
#include "core/names.hpp"
#include "front/canvas/figure.hpp"
#include "front/cli/own_robber.hpp"
#include "front/cli/puzzle_results.hpp"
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

Recorder usual_recorder(const Invocation& invocation) {
  const bool at_terminal = play::is_interactive() && !invocation.wants_json();
  return at_terminal && !invocation.settings.has(flag::no_save) ? Recorder::into_history() : Recorder{};
}

// A match that is being played, and where it is saved.
struct GameInPlay {
  std::unique_ptr<Match> match;
  Recorder recorder;
  Text warning{};  // about saving
  Text failure{};  // why the user's own robber could not move

  // Gives the number of the puzzle that the player wants next, if any.
  std::optional<int> play(play::UserInterface& ui, const Invocation& invocation) {
    const auto warn = [&](const Text& trouble) {
      if (!trouble.empty()) ui.warn(warning = trouble);
    };
    failure = play::take_turns(*match, ui, [&] { warn(recorder.record(*match)); });
    const std::optional<PuzzleResult> puzzle = match->puzzle();
    if (puzzle && puzzle->stars > 0 && !invocation.settings.has(flag::no_save)) warn(keep_result(*puzzle));
    if (!failure.empty() && ui.is_animated()) {
      ui.tell({failure}, terminal::styles::warning);
      ui.ask(say("Press Enter. ", "Pulsa Enter. "));
    } else if (!failure.empty()) {
      ui.warn(failure);
    }
    if (invocation.wants_json()) return std::nullopt;
    if (!puzzle) play::finish(*match, ui);
    if (!puzzle || !match->is_over()) return std::nullopt;
    return play::finish_puzzle(*match, ui, static_cast<int>(cops::puzzles().size()));
  }
};

GameInPlay start_puzzle(int number, const Invocation& invocation) {
  Settings settings(Settings::Values{{cops::setting::puzzle.key(), std::to_string(number)}});
  for (const Setting& kept : {cops::setting::look, names_setting, seed_setting}) {
    if (invocation.settings.has(kept)) settings.set(kept.key(), invocation.settings.text(kept));
  }
  return {game_named("cops").create(settings, {}, date_now()), usual_recorder(invocation)};
}

// Until the game ends or the player leaves. One puzzle leads to another in the same screen and window.
void play_and_report(GameInPlay game, const Invocation& invocation) {
  bool was_full_screen = false;
  {
    play::UserInterface ui(invocation.presentation());
    was_full_screen = ui.is_full_screen();
    while (const std::optional<int> next = game.play(ui, invocation)) {
      game = start_puzzle(*next, invocation);
      ui.begin_game();
    }
  }
  const Match& match = *game.match;
  if (invocation.settings.has(flag::out))
    write_final_picture(match, invocation.settings.text(flag::out), invocation.language);
  if (invocation.wants_json()) invocation.print_json(match.json());
  // The full screen is wiped when it closes, so the report is printed again.
  if (was_full_screen) invocation.out().print(match.puzzle() ? match.report() : play::full_report(match));
  if (was_full_screen && !game.failure.empty()) invocation.errors().print(game.failure);
  invocation.errors().print(was_full_screen && !game.warning.empty()
                                ? game.warning
                                : how_to_go_on(match, game.recorder.saved_path()));
}

// `resume` takes the flags of every game, as only the save says which it is. Another game's flag gets a
// warning.
void report_flags_of_other_games(const Invocation& invocation, const About& about) {
  const auto has = [](const About& game, const Setting& flag) {
    return find_setting(game.settings + game.play_settings, flag.key()) != nullptr;
  };
  for (const Setting& flag : invocation.command->flags) {
    if (invocation.settings.has(flag) && !has(about, flag) &&
        std::ranges::any_of(games(), [&](const GameEntry& other) { return has(other.about, flag); })) {
      invocation.settings.report_unused(flag.key(), say("It does nothing in a game of {}.",
                                                        "No hace nada en una partida de {}.", about.title));
    }
  }
}

void play_game(const Invocation& invocation) {
  const Settings settings = with_own_robber(invocation);
  Recorder recorder = settings.has(flag::save) ? Recorder::into_new_file(settings.text(flag::save))
                                               : usual_recorder(invocation);
  std::unique_ptr<Match> match = invocation.with_progress(
      [&](const Work& work) { return invocation.subject->game->create(settings, work, date_now()); });
  play_and_report({std::move(match), std::move(recorder)}, invocation);
}

void resume_game(const Invocation& invocation) {
  Save save = chosen_save(invocation, unfinished_game());
  Match& match = *save.match;
  if (match.is_over()) {
    throw BadInput(say("That game is over. {} To see it again, use recreo replay.",
                       "Esa partida ya terminó. {} Para volver a verla, usa recreo repetir.",
                       match.result()));
  }
  report_flags_of_other_games(invocation, match.about());

  if (invocation.settings.has(cops::setting::robber) && !match.setup().contains("robber_program")) {
    throw BadInput(say("A game keeps the robber that it began with, and this one has no program.",
                       "Una partida conserva el ladrón con el que empezó, y esta no usa ningún programa."),
                   cops::setting::robber.key());
  }
  const Settings settings = with_own_robber(invocation);
  invocation.with_progress([&](const Work& work) { match.prepare(settings, work); });
  match.set_look(invocation.settings);
  Recorder recorder = invocation.settings.has(flag::no_save) ? Recorder{} : Recorder::after(save);
  play_and_report({std::move(save.match), std::move(recorder)}, invocation);
}

std::optional<std::vector<Setting>> flags_of_game(const About& about) {
  const bool has_robber = find_setting(about.play_settings, cops::setting::robber.key()) != nullptr;
  return about.settings + about.play_settings + (has_robber ? own_robber_flags() : std::vector<Setting>{});
}

const Setting same_robber{Kind::file, cops::setting::robber.name,
                          say("the file of your own robber, if the game has one",
                              "el archivo de tu propio ladrón, si la partida lo usa")};

}  // namespace

Command play_command() {
  return {
      .name = say("play", "jugar"),
      .operands = say("GAME", "JUEGO"),
      .summary = say("Play a game.", "Juega una partida."),
      .details = say(
          "At any prompt, ? explains and q leaves. A game played at a terminal is saved move by move.",
          "En cualquier pregunta, ? explica y q sale. Una partida en la terminal se guarda jugada a jugada."),
      .examples = {say("play cops --rows 10 --cols 12", "jugar policia --filas 10 --columnas 12"),
                   say("play cops --map maze --window", "jugar policia --mapa laberinto --ventana"),
                   say("play cops --play-as robber --look street",
                       "jugar policia --jugar-como ladron --aspecto calle"),
                   say("play snakes --board classic --auto",
                       "jugar escaleras --tablero clasico --automatico"),
                   say("play penalties --shots 1,3,5,2,2 --seed 7 --json",
                       "jugar penales --disparos 1,3,5,2,2 --semilla 7 --json")},
      .flags = {seed_setting, flag::window, flag::fullscreen, flag::out, flag::json, flag::no_save,
                flag::save},
      .subjects = game_subjects(flags_of_game),
      .most_operands = 0,
      .run = play_game};
}

Command resume_command() {
  return {.name = say("resume", "continuar"),
          .operands = say("[SAVE]", "[PARTIDA]"),
          .summary = say("Go on with a saved game.", "Sigue una partida guardada."),
          .details = what_save_means(),
          .examples = {say("resume", "continuar"), say("resume 3 --window", "continuar 3 --ventana")},
          .flags = std::vector{flag::window, flag::fullscreen, flag::out, flag::json, flag::no_save,
                               cops::setting::look, snakes::setting::automatic, cops::setting::memory,
                               same_robber} +
                   own_robber_flags(),
          .run = resume_game};
}

}  // namespace recreo::cli
