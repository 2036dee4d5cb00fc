// Which face each of a program's draws stands for. That is learnt from how far it moves a player, since any
// order of the faces is fair, and a wrong die must not make every move look wrong.
#pragma once

#include "grade/comparing/checklist.hpp"
#include "grade/exercises/snakes/race.hpp"

namespace recreo::grade::snakes_exam {

// Only so many quantiles are served: the middle and both edges of each sixth.
constexpr int served_quantiles = 18;
double served_quantile(int number);

// The same for all the quantiles that a draw cannot tell apart.
int outcome_of(const Draw& draw);
// What a die is most likely to show for it.
int usual_face(const Draw& draw);

class Dice {
 public:
  void meet(const Draw& draw) { sources_.try_emplace(draw.key(), Source{draw}); }
  // A player went from one square to another after that draw. Nobody moved if they are the same.
  void note(const Draw& draw, int from, int to, const snakes::Rules& rules);
  // Call it after the last note.
  void settle(const snakes::Board& board);

  [[nodiscard]] int face(const Draw& draw) const;
  [[nodiscard]] std::size_t sources() const { return sources_.size(); }
  [[nodiscard]] bool is_usual() const { return is_usual_; }
  // Of an unusual die, a face that no move has borne out is only a guess.
  [[nodiscard]] bool is_sure(const Draw& draw) const;
  // The quantiles that give that face, or else the nearest one.
  [[nodiscard]] std::vector<double> quantiles_for(Draw draw, int wanted) const;
  // The faces above 0 that every draw has.
  [[nodiscard]] std::vector<int> common_faces() const;
  // The failure of `die`, if there is one.
  [[nodiscard]] std::optional<Check> fault() const;

  bool draws_again = false;  // where nobody moves, as in "while the die is 0"

 private:
  using Votes = std::map<int, double>;
  struct Source {
    Draw draw;
    std::map<int, Votes> votes{};  // for each outcome
    std::map<int, int> faces{};
    bool is_shifted = false;
  };

  [[nodiscard]] std::vector<int> faces_of(const Source& source) const;

  std::map<std::string, Source> sources_;
  std::set<std::tuple<std::string, int, int, int>> noted_;
  bool is_usual_ = true;
};

}  // namespace recreo::grade::snakes_exam
