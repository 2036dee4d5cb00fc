// Kickers to try the learning keeper against. Each is a formula for a fault that people are thought to have
// when they try to be random. No person's kicks were recorded.
#pragma once

#include <functional>
#include <random>
#include <string>
#include <vector>

#include "games/penalties/habits.hpp"

namespace recreo::reference {

// Gives how much it likes a zone for its next kick.
using Kicker = std::function<double(const std::vector<penalties::Pick>& so_far, int zone)>;

struct ModelKicker {
  std::string name;
  Kicker likes;
};

std::vector<ModelKicker> kickers_who_try_to_be_random();
Kicker random_kicker();
Kicker repeating(std::vector<int> pattern);

// The share of the kicks that the learning keeper saves, over so many games.
double share_saved(const Kicker& kicker, int kicks, int games, std::mt19937& random);

}  // namespace recreo::reference
