// Makes an exercise from a teacher's solution.
#pragma once

#include "core/work.hpp"
#include "grade/exercises/own/definition.hpp"
#include "grade/running/connection.hpp"

namespace recreo::grade::own {

struct Draft {
  std::vector<Submission> models;  // each is a fair reading of the statement
  std::string statement;
  std::string inputs;
  Settings settings;  // the weights, the highest mark and an Allowance
};

struct Made {
  std::string file;
  Report found;  // for the teacher
};

// The words of each question that needs an entry of the inputs. Those that `inputs` lacks are guessed.
std::vector<Text> questions_of(const Submission& model, std::string_view inputs, const Host& host);

// Throws BadInput for a draft that cannot be used, and Interrupted.
Made make_exercise(const Draft& draft, const Host& host, const Work& work);

}  // namespace recreo::grade::own
