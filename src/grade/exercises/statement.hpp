// Each exercise as a student is given it. All of these throw BadInput for a setting that is wrong.
#pragma once

#include "games/game.hpp"

namespace recreo::grade {

struct Statement {
  Text title;
  Report task;     // the rules for these settings, the board, and what the program must do
  Report example;  // worked out turn by turn
  // The exact answers, which `solve` gives for `answer_settings`.
  const Study* answers;
  Settings answer_settings;
};

// `exercise` is the key of a game, or "robber". The seed chooses the example.
Statement statement_of(const std::string& exercise, const Settings& settings, Seed seed, const Work& work);

}  // namespace recreo::grade
