#include "front/cli/command.hpp"

#include "grade/exercises/own/exam.hpp"

namespace recreo::cli {

const std::vector<Command>& commands() {
  static const std::vector<Command> list{
      menu_command(),     play_command(),    resume_command(), replay_command(), history_command(),
      puzzles_command(),  figure_command(),  review_command(), solve_command(),  simulate_command(),
      exercise_command(), handout_command(), grade_command(),  mark_command()};
  return list;
}

std::vector<Subject> game_subjects(std::optional<std::vector<Setting>> (*flags_of)(const About&)) {
  std::vector<Subject> subjects;
  for (const GameEntry& game : games()) {
    if (auto flags = flags_of(game.about))
      subjects.push_back({game.about.name, game.about.title, std::move(*flags), &game});
  }
  return subjects;
}

std::vector<Subject> exercise_subjects() {
  return mapped(grade::exercises(), [](const grade::Exercise& exercise) {
    Subject subject{exercise.name, exercise.title, exercise.settings, nullptr, &exercise};
    // It comes from the file that is named in place of the exercise.
    std::erase_if(subject.flags,
                  [](const Setting& flag) { return flag.key() == grade::own::definition_setting.key(); });
    return subject;
  });
}

std::vector<Setting> all_flags(const Command& command, const Subject* subject) {
  std::vector<Setting> flags = command.flags + flag::general;
  for (const Subject& one : command.subjects) {
    if (subject == nullptr || subject == &one) flags = std::move(flags) + one.flags;
  }
  return flags;
}

}  // namespace recreo::cli
