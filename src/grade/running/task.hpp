// What an exam wants of a program: whole games, or calls of one function.
#pragma once

#include <optional>
#include <variant>

#include "grade/running/allowance.hpp"

namespace recreo::grade {

// A number, a list, or a list of lists.
using Argument = std::variant<int, std::vector<int>, std::vector<std::vector<int>>>;
using Arguments = std::vector<Argument>;

struct Function {
  std::vector<std::string> names;  // any will do, and the first is the usual one
  std::vector<std::string> parameters;
};

struct Task {
  std::optional<Function> function{};  // none for whole games
  Seed seed = 0;                       // of a function's own random numbers; an exam serves those of a game
  Allowance allowance{Settings{}};
  bool is_second_reading = false;  // see Adapter::has_second_reading
  // Even quantiles must give every outcome its true chance: each place of a shuffle is then a draw of its
  // own, and C's rand() reports what it is divided by. Otherwise they are made to look like one die.
  bool needs_true_odds = false;
  // A person watches the game, so its waits and the words on its figures are reported too. The seed is then
  // the time at which it began, in seconds since 1970.
  bool is_live = false;
};

}  // namespace recreo::grade
