// The rules that a program may be playing by, right or wrong. A theory is held to how many throws each game
// took, which needs no reading of words.
#pragma once

#include <memory>

#include "games/snakes/rules.hpp"

namespace recreo::grade::snakes_exam {

struct Die {
  int low = 1;
  int high = snakes::die_faces;
  bool is_rounded = false;
  int turned = 0;  // any order of the faces is fair
  bool is_reversed = false;

  [[nodiscard]] int face(double quantile) const;
};

// What a throw does that goes beyond the goal.
enum class Beyond { wins, stays, bounces, bounces_without_jump, wraps, runs_on };

enum class Timing { on_landing, moves_the_other, on_the_next_turn };

// Each player has his own, as a beginner often writes the turn out twice.
struct PlayerRules {
  Die die{};
  int start = 0;
  int goal = 0;
  Beyond beyond = Beyond::wins;
  int prize = 0;  // how far each moves
  int setback = 0;
  Timing timing = Timing::on_landing;
  bool chain = false;
  bool six_again = false;
  std::vector<snakes::Jump> changed{};  // squares that do not do what the board says; the last word stands
};

enum class Order { in_turn, prize_again, setback_waits, first_only, stuck, one_die, one_token, two_in_a_row };

enum class Stop { at_once, one_more, with_the_round, after_one_player, with_everybody, with_the_last };

enum class Square { plain, prize, setback, jump };

class Course {
 public:
  explicit Course(snakes::Board board);

  [[nodiscard]] const snakes::Board& board() const { return board_; }
  [[nodiscard]] Square kind_of(int square) const;
  [[nodiscard]] int jump_from(int square) const { return jumps_[square]; }
  [[nodiscard]] std::vector<int> squares_of(Square kind) const;

 private:
  snakes::Board board_;
  std::vector<Square> kinds_;
  std::vector<int> jumps_;
};

struct Theory {
  std::shared_ptr<const Course> course;
  std::vector<PlayerRules> players;
  Order order = Order::in_turn;
  Stop stop = Stop::at_once;
  int chosen = 0;  // the player whom `stuck` and `after_one_player` mean

  [[nodiscard]] int count() const { return static_cast<int>(players.size()); }
  // Where the square alone sends that player.
  [[nodiscard]] int leads_to(int player, int square) const;
  [[nodiscard]] snakes::Landing landing(int player, int square, int face) const;
  [[nodiscard]] bool has_won(int player, int square) const;
};

// The board's own rules.
Theory theory_of(const snakes::Board& board, int players);

struct Throw {
  int player = 0;
  int face = 0;
  int from = 0;
  int landed = 0;
  int to = 0;
};

// One game as a theory has it.
class Race {
 public:
  Race(const Theory& theory, int first);

  [[nodiscard]] bool is_over() const { return is_over_; }
  [[nodiscard]] int mover() const { return mover_; }
  [[nodiscard]] int square_of(int player) const { return squares_[token_of(player)]; }
  [[nodiscard]] int plays_of(int player) const { return plays_[player]; }
  [[nodiscard]] std::optional<int> winner() const { return winner_; }  // the first to the goal
  [[nodiscard]] int finishers() const;
  // One draw of the die.
  Throw draw(double quantile);

 private:
  [[nodiscard]] int token_of(int player) const { return theory_.order == Order::one_token ? 0 : player; }
  Throw move(double quantile);
  [[nodiscard]] bool stops(bool had_winner) const;
  void pass_the_turn(const Throw& last);

  const Theory& theory_;
  int first_;
  int mover_;
  std::array<int, limits::players> squares_{};
  std::array<int, limits::players> plays_{};
  std::array<bool, limits::players> waits_{};
  std::optional<int> winner_;
  bool is_over_ = false;
};

// What the exam serves in one game.
struct Script {
  int first = 0;  // the player who begins, by the place of this coin among those that differ
  std::vector<double> dice{};
};

// How many draws the game takes, or one more than the script has.
int length_of(const Theory& theory, const Script& script);
std::vector<Throw> throws_of(const Theory& theory, const Script& script);

}  // namespace recreo::grade::snakes_exam
