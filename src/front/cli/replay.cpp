#include "core/json.hpp"
#include "front/cli/saves.hpp"
#include "front/play/play.hpp"
#include "front/play/slides.hpp"
#include "games/cops/settings.hpp"

namespace recreo::cli {
namespace {

void replay_game(const Invocation& invocation) {
  const Save save = chosen_save(invocation);
  save.match->set_look(invocation.settings);
  if (invocation.wants_json()) return invocation.print_json(save.match->json());
  {
    play::UserInterface ui(invocation.presentation());
    play::replay(*save.match, ui);
  }
  invocation.out().print(play::full_report(*save.match));
}

}  // namespace

Command replay_command() {
  return {.name = say("replay", "repetir"),
          .operands = say("[SAVE]", "[PARTIDA]"),
          .summary = say("Step through a saved game.", "Repasa una partida guardada, turno a turno."),
          .details = what_save_means(),
          .examples = {say("replay 3", "repetir 3"),
                       say("replay game.jsonl --json", "repetir partida.jsonl --json")},
          .flags = {flag::window, flag::fullscreen, flag::json, cops::setting::look},
          .run = replay_game};
}

}  // namespace recreo::cli
