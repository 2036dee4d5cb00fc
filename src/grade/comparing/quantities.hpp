// Finds a quantity of the rules, such as a square or a count, among the numbers that a program holds or has
// just printed. It knows no game: the exam says how such a quantity behaves.
#pragma once

#include <functional>

#include "grade/comparing/driver.hpp"

namespace recreo::grade {

// A number at the start of each step of one game, and at its end. A variable is not seen at the end.
using Series = std::vector<std::optional<int>>;

struct Quantity {
  std::string scope;
  std::string name;  // of a variable. A printed number has none.
  std::vector<Series> games;

  // "`j1`", or "the number that you print".
  [[nodiscard]] Text called() const;
};

// Visits the game, the step, and the values before and after it.
void for_each_change(const Quantity& number, const auto& visit) {
  for (std::size_t game = 0; game < number.games.size(); ++game) {
    const Series& series = number.games[game];
    count_steps(series.size());
    for (std::size_t step = 0; step + 1 < series.size(); ++step) {
      if (series[step] && series[step + 1] && series[step] != series[step + 1])
        visit(game, step, *series[step], *series[step + 1]);
    }
  }
}

// The places in a game's trace at which its steps begin.
using StepsOf = std::function<std::vector<std::size_t>(const Played&)>;

// These leave out the numbers that never change. The games must have been watched for the first.
std::vector<Quantity> variables_in(const std::vector<const Played*>& games, const StepsOf& steps_of);
// A printed number is known by the words of its line, and keeps its value until that line comes again.
std::vector<Quantity> printed_in(const std::vector<const Played*>& games, const StepsOf& steps_of);

// Those whose `merit` is at least `least`, the best first. Among equals the shorter name goes first.
std::vector<Quantity> ranked(std::vector<Quantity> all, const std::function<double(const Quantity&)>& merit,
                             double least);

// The line that last changed a variable between two places of a game that was played with Watch::lines.
Site last_change(const Trace& trace, const Quantity& variable, std::size_t first, std::size_t last);

}  // namespace recreo::grade
