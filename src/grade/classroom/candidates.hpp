// Which of several files are programs, which are helpers, and which look like the exercise.
#pragma once

#include "core/unpacked.hpp"
#include "grade/exercises/exercise.hpp"
#include "grade/languages/language.hpp"

namespace recreo::grade {

// What an exercise's program is known by.
struct WantedProgram {
  Text title;                             // of the game, whose words a student is likely to use
  std::vector<std::string> functions{};   // where it is a function of one of these names
  std::vector<std::string> extensions{};  // where only some languages will do
};

WantedProgram wanted_by(const Exercise& exercise, const Exam& exam);

// A file, with what a quick reading shows.
struct Preview : Unpacked {
  const ProgrammingLanguage* language = nullptr;
  Outline outline{};
  bool is_helper = false;  // another of the files uses it

  [[nodiscard]] bool is_compiled() const { return language != nullptr && language->is_compiled; }
};

std::vector<Preview> previews_of(std::vector<Unpacked> files);

// Among these files alone.
void mark_helpers(const std::vector<Preview*>& files, const WantedProgram& wanted);
void mark_helpers(std::vector<Preview>& files, const WantedProgram& wanted);

// Whether it holds a program by itself, and so is another student's, or another version.
bool stands_alone(const Preview& file);

// In a language that the exercise takes, not empty, and no helper.
bool can_run(const Preview& file, const WantedProgram& wanted);

// From 0, for a file that shows no sign of being the exercise.
int likeness_of(const Preview& file, const WantedProgram& wanted);

}  // namespace recreo::grade
