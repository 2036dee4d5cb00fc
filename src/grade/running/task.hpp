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
};

}  // namespace recreo::grade
