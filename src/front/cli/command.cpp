#include "front/cli/command.hpp"

namespace recreo::cli {

const std::vector<Command>& commands() {
  static const std::vector<Command> list{menu_command(),     play_command(),    resume_command(),
                                         replay_command(),   history_command(), puzzles_command(),
                                         figure_command(),   review_command(),  solve_command(),
                                         simulate_command(), handout_command(), grade_command()};
  return list;
}

std::vector<GameFlags> games_of(const Command& command) {
  std::vector<GameFlags> taken;
  if (command.game_flags == nullptr) return taken;
  for (const GameEntry& game : games()) {
    if (auto flags = command.game_flags(game.about)) taken.push_back({game, std::move(*flags)});
  }
  return taken;
}

std::vector<Setting> all_flags(const Command& command, const GameEntry* game) {
  std::vector<Setting> flags = command.flags + flag::general;
  for (const GameFlags& taken : games_of(command)) {
    if (game == nullptr || game == &taken.game) flags = std::move(flags) + taken.flags;
  }
  return game == nullptr ? flags + command.subject_flags : flags;
}

std::vector<Setting> flags_with_subject(const Command& command) {
  return command.subject_flags + command.flags + flag::general;
}

}  // namespace recreo::cli
