// How the examiner moves the cops. Every move is legal whether the cops go in order or together.
#pragma once

#include "games/cops/perfect.hpp"
#include "grade/comparing/chance.hpp"
#include "grade/exercises/cops/game.hpp"

namespace recreo::grade::cops_exam {

class Planner {
 public:
  explicit Planner(Seed seed) : chance_(seed, 0) {}

  // Later plans keep clear of a move that the program got wrong.
  void learn_from(const Game& game);

  // Moves in every direction and catches nobody.
  Plan wander(const cops::Rules& rules, int turns);
  Plan chase(const cops::Rules& rules, const cops::Oracle& oracle);
  // The same for as long as the robber's choice can matter: it stops before the catch, or where none can be
  // forced.
  Plan corner(const cops::Rules& rules, const cops::Oracle& oracle);

  // Each of these ends in a trial.
  Plan off_the_edge(const cops::Rules& rules, int cop, Direction direction);
  Plan mistype(const cops::Rules& rules, int cop, const std::string& word);
  Plan meet(const cops::Rules& rules);   // both cops go to one cell; they must start an even distance apart
  Plan tread(const cops::Rules& rules);  // the first goes to the second's; an odd distance

  Plan quit(const cops::Rules& rules, int cop, int turns);

 private:
  struct Step {
    int cop;
    Direction direction;
    Cell to;
  };
  using Cost = std::function<int(const Position& after)>;

  Orders cheapest(const cops::Rules& rules, const Position& position, const Cost& cost);
  Orders without_catch(const cops::Rules& rules, const Position& position, const Cost& cost);
  Orders with_word(const cops::Rules& rules, const Position& position, Orders orders, int cop, Direction odd);

  Chance chance_;
  std::vector<Step> avoided_;
  std::array<std::array<int, 4>, 2> uses_{};
};

}  // namespace recreo::grade::cops_exam
