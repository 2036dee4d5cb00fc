// How the exam moves the cops, with the keys as they really work. Every move is legal whether the cops go in
// order or together.
#pragma once

#include "games/cops/perfect.hpp"
#include "grade/comparing/chance.hpp"
#include "grade/exercises/cops/dialogue.hpp"

namespace recreo::grade::cops_exam {

class MovePlanner {
 public:
  MovePlanner(Seed seed, const Conventions& conventions) : chance_(seed, 0), conventions_(conventions) {}

  // Later plans keep clear of a move that the program got wrong.
  void learn_from(const PlayedGame& game);

  // Moves in every direction and catches nobody.
  MovePlan wander(const cops::Rules& rules, int turns);
  MovePlan chase(const cops::Rules& rules, const cops::Oracle& oracle);
  // A chase that stops once the robber's choice cannot matter: just before the catch, or if none can be
  // forced.
  MovePlan corner(const cops::Rules& rules, const cops::Oracle& oracle);

  // Each of these ends in an answer that the program must refuse.
  MovePlan off_the_edge(const cops::Rules& rules, int cop, const Key& key);
  MovePlan mistype(const cops::Rules& rules, int cop, const std::string& word, int turns);
  MovePlan meet(const cops::Rules& rules);             // both go to one cell; needs an even distance
  MovePlan step_on_partner(const cops::Rules& rules);  // cop 1 goes to cop 2's; needs an odd one

  MovePlan quit(const cops::Rules& rules, int cop, int turns);

 private:
  // The board's rows, the cop, his shift, and the row or column that it leads to.
  using Move = std::array<int, 5>;
  static Move move_of(const cops::Rules& rules, int cop, Cell from, Cell to);
  using Cost = std::function<int(const Position& after, const std::vector<Key>& keys)>;

  [[nodiscard]] const std::vector<Key>& keys_of(const cops::Rules& rules, int cop) const {
    return conventions_.keys[rules.cops - 1][cop];
  }

  TurnInput cheapest(const cops::Rules& rules, const Position& position, const Cost& cost);
  TurnInput without_catch(const cops::Rules& rules, const Position& position, const Cost& cost);
  TurnInput with_key(const cops::Rules& rules, const Position& position, int cop, const Key& wrong);
  TurnInput come_together(const cops::Rules& rules, const Position& position);

  Chance chance_;
  const Conventions& conventions_;
  std::map<Move, int> failures_;
  std::set<Move> successes_;
  std::array<std::map<std::string, int>, 2> uses_{};
};

}  // namespace recreo::grade::cops_exam
