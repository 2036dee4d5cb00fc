// Weighs the candidates of each result. A result is wrong only if every place that may hold it is.
#pragma once

#include "grade/exercises/own/candidates.hpp"

namespace recreo::grade::own {

constexpr int usual_samples = 900;  // games with draws of their own, unless they leave a doubt

struct Verdict {
  enum class Kind { right, wrong, missing, doubtful };

  Kind kind = Kind::missing;
  Candidate candidate{};     // the one that is right, or the one to blame
  Difference difference{};   // of that candidate, in the games that are not paired
  bool wants_pairs = false;  // more games with the model's draws may change it
  bool wants_samples = false;
};

// Without `trusts_pairs`, a game that differs on the same draws is no evidence.
std::vector<Verdict> verdicts_on(const Season& season, const std::vector<Expected>& results,
                                 bool trusts_pairs);

}  // namespace recreo::grade::own
