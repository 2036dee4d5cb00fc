// The commands as data: parsing, the help, the manual page and the shell's completion all read this.
#pragma once

#include <vector>

#include "front/cli/flags.hpp"
#include "match/games.hpp"

namespace recreo::grade {
struct Exercise;
}

namespace recreo::cli {

struct Invocation;

// A game or an exercise, as the first operand of a command.
struct Subject {
  Text name;
  Text title;
  std::vector<Setting> flags;  // those that it adds to the command's
  const GameEntry* game = nullptr;
  const grade::Exercise* exercise = nullptr;
};

struct Command {
  Text name;      // empty for the menu
  Text operands;  // as the help shows them
  Text summary;
  Text details{};
  std::vector<Text> examples{};  // without the program's name
  std::vector<Setting> flags{};
  std::vector<Subject> subjects{};
  std::size_t most_operands = 1;  // after any subject
  bool writes_document = false;   // its --out is no picture
  bool takes_program = false;     // after `--`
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
Command exercise_command();
Command handout_command();
Command grade_command();
Command mark_command();

// The menu comes first.
const std::vector<Command>& commands();

// The games for which `flags_of` gives flags.
std::vector<Subject> game_subjects(std::optional<std::vector<Setting>> (*flags_of)(const About&));
std::vector<Subject> exercise_subjects();

// The command's flags, the general ones, and those of `subject`, or of every subject if that is null. A name
// may come twice.
std::vector<Setting> all_flags(const Command& command, const Subject* subject = nullptr);

}  // namespace recreo::cli
