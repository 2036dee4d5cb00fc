// Which of several files are programs, which are helpers, and which look like the exercise.
#pragma once

#include "core/unpacked.hpp"
#include "grade/exercises/exercise.hpp"
#include "grade/languages/language.hpp"

namespace recreo::grade {

inline const Setting main_setting{
    .kind = Kind::text,
    .name = say("main", "principal"),
    .help = say("the name of the file to grade, for each student who has such a file",
                "el nombre del archivo que se evalúa, para cada estudiante que lo tenga"),
    .label = say("File to grade (optional)", "Archivo que se evalúa (opcional)"),
    .placeholder = say("NAME", "NOMBRE")};

// How to recognise the program that an exercise asks for.
struct WantedProgram {
  Text title;                             // of the game, whose words a student is likely to use
  std::vector<std::string> functions{};   // if it is a function, the names that it may have
  std::vector<std::string> extensions{};  // if only some languages are taken
  std::string main{};                     // the name that the teacher asked for, if any
};

WantedProgram wanted_by(const Exercise& exercise, const Exam& exam, const Settings& settings);

// A file, with what a quick reading shows.
struct Preview : Unpacked {
  const ProgrammingLanguage* language = nullptr;
  Outline outline{};
  bool is_helper = false;  // another of the files uses it

  [[nodiscard]] bool is_compiled() const { return language != nullptr && language->is_compiled; }
};

std::vector<Preview> previews_of(std::vector<Unpacked> files);

// Sets `is_helper` for each file that another of these uses.
void mark_helpers(const std::vector<Preview*>& files, const WantedProgram& wanted);
void mark_helpers(std::vector<Preview>& files, const WantedProgram& wanted);

// Whether it is a source file and no helper.
bool stands_alone(const Preview& file);

// In a language that the exercise takes, not empty, and no helper.
bool can_run(const Preview& file, const WantedProgram& wanted);

// As can_run, but it may be a helper.
bool can_run_alone(const Preview& file, const WantedProgram& wanted);

// How much the file looks like the exercise: 0 for not at all, and up to 3.
int likeness_of(const Preview& file, const WantedProgram& wanted);

}  // namespace recreo::grade
