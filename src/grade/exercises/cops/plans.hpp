// How the examiner moves the cops. Every move is legal whether the cops go in order or together.
#pragma once

#include "games/cops/perfect.hpp"
#include "grade/comparing/chance.hpp"
#include "grade/exercises/cops/played_game.hpp"

namespace recreo::grade::cops_exam {

class MovePlanner {
 public:
  explicit MovePlanner(Seed seed) : chance_(seed, 0) {}

  // Later plans keep clear of a move that the program got wrong.
  void learn_from(const PlayedGame& game);

  // Moves in every direction and catches nobody.
  MovePlan wander(const cops::Rules& rules, int turns);
  MovePlan chase(const cops::Rules& rules, const cops::Oracle& oracle);
  // A chase that stops once the robber's choice cannot matter: just before the catch, or if none can be
  // forced.
  MovePlan corner(const cops::Rules& rules, const cops::Oracle& oracle);

  // Each of these ends in an answer that the program must refuse.
  MovePlan off_the_edge(const cops::Rules& rules, int cop, Direction direction);
  MovePlan mistype(const cops::Rules& rules, int cop, const std::string& word);
  MovePlan meet(const cops::Rules& rules);             // both go to one cell; needs an even distance
  MovePlan step_on_partner(const cops::Rules& rules);  // cop 1 goes to cop 2's; needs an odd one

  MovePlan quit(const cops::Rules& rules, int cop, int turns);

 private:
  struct FailedMove {
    int cop;
    Direction direction;
    Cell to;
  };
  using Cost = std::function<int(const Position& after)>;

  TurnInput cheapest(const cops::Rules& rules, const Position& position, const Cost& cost);
  TurnInput without_catch(const cops::Rules& rules, const Position& position, const Cost& cost);
  TurnInput with_word(const cops::Rules& rules, const Position& position, TurnInput input, int cop,
                      Direction odd);

  Chance chance_;
  std::vector<FailedMove> avoided_;
  std::array<std::array<int, 4>, 2> uses_{};
};

}  // namespace recreo::grade::cops_exam
