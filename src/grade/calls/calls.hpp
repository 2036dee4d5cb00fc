// How a student's function is found, asked and understood, whatever runs it.
#pragma once

#include "grade/matlab/outline.hpp"
#include "grade/running/respondent.hpp"
#include "grade/running/submission.hpp"

namespace recreo::grade {

// How a function should begin, as formats of its name and parameters.
constexpr std::string_view python_signature = "def {}({}):";
constexpr std::string_view matlab_signature = "function d = {}({})";

// What goes between the brackets of a call.
std::string python_arguments(const Question& question);
std::string matlab_arguments(const Question& question);

// The place of the function with one of the names sought, or else of the one that the file opens with.
std::variant<std::size_t, Problem> find_function(const matlab::Outline& outline, const Function& sought);

// A function that is part of a script may fail only because the script was not run.
void excuse_globals(Problem& problem, const matlab::Outline& outline);

// The scripts that call a function write `KIND LINE WORDS`, where KIND is `value` or the name of a Fault, so
// that the diagnosis can be given in the user's language. Any bytes at all may come in.
Reply scripts_event(std::string_view line);

// The question in hand, and how the program was given it.
struct Asked {
  Question question;
  std::string line;
};

// With what the source and the question add to it. `signature` is empty for a program that is no function.
Problem located(Problem problem, const Submission& submission, const Function& function,
                std::string_view signature, const std::optional<Asked>& asked);

}  // namespace recreo::grade
