// The languages that students' programs may be in. Each has a folder here, and a line in language.cpp.
#pragma once

#include "grade/languages/outline.hpp"
#include "grade/languages/workspace.hpp"
#include "grade/running/adapter.hpp"

namespace recreo::grade {

struct ProgrammingLanguage {
  std::string key;                               // the name of its folder, and of the lab's worker for it
  std::vector<Text> titles;                      // as people call it
  std::vector<std::string> extensions;           // of its programs, in lower case and with the dot
  std::vector<std::string> header_extensions{};  // of its files that are never programs
  bool is_compiled = false;      // its files are linked into one program, so only one of them may have a main
  std::string private_folder{};  // beside a program, where it finds functions without naming the folder
  Outline (*outline_of)(std::string_view path, std::string_view source);

  // Writes the work and its adapter into the workspace. Throws Error for a missing interpreter or compiler.
  Adapter (*for_computer)(const Submission&, const Task&, Workspace&);
  // Null where the lab has no interpreter.
  Adapter (*for_lab)(const Submission&, const Task&) = nullptr;
  // Says why the lab's interpreter cannot be trusted with this work, or nothing.
  Text (*why_not_in_lab)(const Submission&) = nullptr;
};

const std::vector<ProgrammingLanguage>& languages();

// By the file's extension. Null for a file in none of them.
const ProgrammingLanguage* language_of(std::string_view path);

// Both are of all the languages.
std::vector<Text> language_titles();
std::vector<std::string> program_extensions();

// A clause that says what the lab lacks. A game's diagnosis ends with it, and a call needs a whole sentence.
Text lack_in_lab(const Task& task, const Text& clause);

// A sentence with no full stop, for the lab.
Text how_to_add_a_file();

// The line that stands before each cell in the code of a notebook.
constexpr std::string_view cell_start = "# %%";

// Each file of the work under its place in the working folder, which is what most adapters report.
FileNames names_by_place(const Submission& submission);

}  // namespace recreo::grade
