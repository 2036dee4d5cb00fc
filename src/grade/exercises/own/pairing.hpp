// Looks for the way of giving a program the model's answers and draws that makes it play the model's games.
#pragma once

#include "grade/exercises/own/candidates.hpp"

namespace recreo::grade::own {

struct Way {
  Answering answering;
  Pairing pairing;
};

// Gives one way, or several where neither the results nor the words show which answer goes where. It stops
// trying once the session has spent `seconds`.
std::vector<Way> ways_to_play(Session& session, const std::vector<Expected>& results, double seconds);

}  // namespace recreo::grade::own
