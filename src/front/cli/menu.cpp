#include "front/play/menu.hpp"

#include "core/error.hpp"
#include "front/cli/puzzle_results.hpp"
#include "front/cli/saves.hpp"
#include "front/window/display.hpp"
#include "games/cops/settings.hpp"
#include "system/interrupt.hpp"

namespace recreo::cli {
namespace {

// Why the last choice could not be played.
struct Complaint {
  Text reason;
  const GameEntry* game = nullptr;
};

play::MenuChoice ask(const Invocation& invocation, bool can_resume, const Complaint& complaint) {
  play::UserInterface ui(invocation.presentation());
  ui.tell({complaint.reason}, terminal::styles::warning);
  const bool offers_window =
      play::is_interactive() && display::is_named() && !invocation.presentation().window;
  return play::ask_menu(ui, {can_resume, offers_window}, complaint.game);
}

void run_menu(const Invocation& given) {
  static_cast<void>(given.settings.seed());  // a bad seed is refused before any question
  Invocation invocation = given;
  Complaint complaint;
  while (interruption() == 0) {
    const std::optional<Save> unfinished = newest_save(unfinished_game());
    const play::MenuChoice choice = ask(invocation, unfinished.has_value(), std::exchange(complaint, {}));
    Invocation chosen = invocation;
    Subject subject{.game = choice.game};
    chosen.subject = &subject;
    for (const auto& [name, value] : choice.settings) chosen.settings.set(name, value);
    try {
      switch (choice.kind) {
        case play::MenuChoice::Kind::play: play_command().run(chosen); break;
        case play::MenuChoice::Kind::puzzles:
          subject.game = &game_named("cops");
          chosen.settings.set(cops::setting::puzzle.key(),
                              std::to_string(puzzle_to_play(best_results(invocation))));
          play_command().run(chosen);
          break;
        case play::MenuChoice::Kind::resume:
          chosen.operands = {unfinished->path};
          resume_command().run(chosen);
          break;
        case play::MenuChoice::Kind::other_language:
          invocation.language =
              invocation.language == Language::english ? Language::spanish : Language::english;
          break;
        case play::MenuChoice::Kind::quit: return;
      }
    } catch (const BadInput& error) {
      complaint = {error.message(), choice.game};
    }
  }
}

}  // namespace

Command menu_command() {
  return {.summary = say("Open a menu of the games.", "Abre un menú con los juegos."),
          .examples = {say("--lang es", "--idioma en")},
          .flags = {seed_setting, flag::window, flag::fullscreen, flag::no_save},
          .most_operands = 0,
          .run = run_menu};
}

}  // namespace recreo::cli
