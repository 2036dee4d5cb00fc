// The commands as data: parsing, the help, the manual page and the shell's completion all read this.
#pragma once

#include <vector>

#include "front/cli/flags.hpp"
#include "match/games.hpp"

namespace recreo::cli {

struct Invocation;

struct Command {
  Text name;      // empty for the menu
  Text operands;  // as the help shows them
  Text summary;
  Text details{};
  std::vector<Text> examples{};  // without the program's name
  std::vector<Setting> flags{};
  // For a command whose first operand is a game: that game's own flags, or nothing if it is not for it.
  std::optional<std::vector<Setting>> (*game_flags)(const About&) = nullptr;
  std::size_t most_operands = 1;  // after any game
  Text subject{};                 // a word that may stand in place of the game
  std::vector<Setting> subject_flags{};
  bool writes_pages = false;   // its --out is HTML, and no picture
  bool takes_program = false;  // after `--`
  void (*run)(const Invocation&) = nullptr;
};

Command menu_command();
Command play_command();
Command resume_command();
Command replay_command();
Command history_command();
Command puzzles_command();
Command figure_command();
Command review_command();
Command solve_command();
Command simulate_command();
Command handout_command();
Command grade_command();

// The menu comes first.
const std::vector<Command>& commands();

struct GameFlags {
  const GameEntry& game;
  std::vector<Setting> flags;
};

// The games that `command` takes; none if its operand is no game.
std::vector<GameFlags> games_of(const Command& command);

// With those of every game and the subject, or only of `game`. A name may come twice.
std::vector<Setting> all_flags(const Command& command, const GameEntry* game = nullptr);
std::vector<Setting> flags_with_subject(const Command& command);

}  // namespace recreo::cli
