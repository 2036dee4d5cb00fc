// What a cops program's questions ask for, and in what form it takes the answers.
#pragma once

#include "grade/comparing/keyboard.hpp"
#include "grade/exercises/cops/played_game.hpp"

namespace recreo::grade::cops_exam {

// The keys that move the cops, for each cop who is asked.
using Keys = std::array<std::vector<Key>, 2>;

// n, s, e and o, as the exercise has them.
Keys proper_keys();

// What has been learnt about one program.
struct Conventions {
  // The order in which to give M, N and P (0, 1 and 2) when the questions do not say which they ask for.
  std::array<int, 3> order{0, 1, 2};
  std::array<Keys, 2> keys{proper_keys(), proper_keys()};  // in a game with one cop, and with two
  bool takes_capitals = false;                             // and no small letters
  std::optional<std::string> separator{};                  // if one answer moves both cops, as in "n,e"
  std::size_t yes = 0;                                     // which of ways_to_accept starts the replay
  std::set<std::string> move_sites{};
  Palette palette{};
  bool prints_board = false;    // and draws none
  std::optional<int> margin{};  // above and left of the board, in a matrix that has cells to spare
  Cell excess{};                // the rows and columns that its board has beyond M and N

  [[nodiscard]] std::string spelt(std::string answer) const;
};

// Hands out M, N and P, to a function's parameters or to a script's questions.
class SizeGiver {
 public:
  SizeGiver(GameSize size, std::array<int, 3> order)
      : values_{size.rows, size.cols, size.cops}, order_(order) {}

  std::vector<int> arguments(const std::vector<std::string>& parameters);
  // Nothing if the question is about something else.
  std::optional<std::string> answer(const OutputLines& screen);

  [[nodiscard]] bool has_guessed() const { return has_guessed_; }
  [[nodiscard]] bool has_given(int which) const { return given_[which]; }

 private:
  [[nodiscard]] std::vector<int> named_in(const OutputLine& line) const;
  std::optional<int> next_unnamed();

  std::array<int, 3> values_;
  std::array<int, 3> order_;
  std::array<bool, 3> given_{};
  bool has_guessed_ = false;
};

// It lists the directions, or asks for one.
bool asks_for_move(const OutputLine& prompt);
bool asks_for_key(const OutputLines& screen);
bool offers_new_game(const OutputLine& prompt);
bool speaks_of_replay(const OutputLine& prompt);

// The answers that may accept a replay, the likeliest first.
std::vector<std::string> ways_to_accept(const OutputLines& screen);

}  // namespace recreo::grade::cops_exam
