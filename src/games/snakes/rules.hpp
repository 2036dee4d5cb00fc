// Snakes and Ladders. Players take turns to throw one die and move on. A square may send whoever lands on it
// elsewhere, once a throw unless jumps chain. The finish rule says what happens at and beyond the last
// square.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/limits.hpp"

namespace recreo::snakes {

constexpr int die_faces = 6;

enum class Finish { reach, pass, exact, bounce };

struct Jump {
  int from = 0;
  int to = 0;
  bool operator==(const Jump&) const = default;
};

// A board as its file gives it.
struct Board {
  int squares = 0;
  int start = 0;
  Finish finish = Finish::reach;
  std::vector<int> prizes{};
  std::vector<int> setbacks{};
  int step = 3;
  std::vector<Jump> jumps{};
  std::optional<int> setback_step{};  // where it is not `step`
  bool six_again = false;             // a six that does not win earns another throw
  bool chain = false;                 // jumps, prizes and setbacks follow one another until a plain square

  [[nodiscard]] int step_back() const { return setback_step.value_or(step); }
  bool operator==(const Board&) const = default;
};

// Where one throw takes a player.
struct Landing {
  int landed = 0;       // by the die alone, after any bounce
  int to = 0;           // after any jumps; past the last square if that wins
  bool stayed = false;  // the throw was too high for an exact finish
};

// The order of play, shared by the rules, the analysis and the simulator. A seat is a place in it, from 0,
// and throws are numbered from 1. Where a six throws again, read "turn" for "throw".
struct TurnOrder {
  int players = 1;

  [[nodiscard]] constexpr int after(int seat) const { return (seat + 1) % players; }
  // Who makes the game's `total`th throw.
  [[nodiscard]] constexpr int seat_of(std::int64_t total) const {
    return static_cast<int>((total - 1) % players);
  }
  // How many of the game's first `total` throws are that seat's.
  [[nodiscard]] constexpr std::int64_t throws_by(int seat, std::int64_t total) const {
    return (total - seat + players - 1) / players;
  }
  // Which throw of the game is that seat's `own`th.
  [[nodiscard]] constexpr auto total_at(int seat, auto own) const { return (own - 1) * players + seat + 1; }
};

// A game under way. Players count from 0.
struct Race {
  std::array<int, limits::players> squares{};
  std::array<int, limits::players> plays{};
  int mover = 0;  // once somebody has won, the winner
  int turns = 0;
};

class Rules {
 public:
  // Every prize, setback and jump must start on the board: see check_board.
  explicit Rules(Board board);

  [[nodiscard]] const Board& board() const { return board_; }
  [[nodiscard]] bool has_won(int square) const {
    return board_.finish == Finish::pass ? square > board_.squares : square >= board_.squares;
  }
  // Where landing on `square`, from 0 to the last, leaves a player.
  [[nodiscard]] int after_jump(int square) const { return after_jump_[square]; }
  // Where the prize, setback or jump on that square alone leads. Nothing if it has none, or a prize that is
  // too high for an exact finish.
  [[nodiscard]] std::optional<int> one_jump(int square) const {
    return square < board_.squares ? one_jump_[square] : std::nullopt;
  }
  // The jumps that landing on `square` sets off, in order.
  [[nodiscard]] std::vector<Jump> jumps_from(int square) const;
  // A square from which chained jumps come back to it. Such a board cannot be played.
  [[nodiscard]] std::optional<int> loop() const { return loop_; }
  // How far beyond the last square so many steps would go.
  [[nodiscard]] int excess(int square, int steps) const { return square + steps - board_.squares; }
  [[nodiscard]] Landing throw_from(int square, int die) const;
  // Whether `die` earns another throw, provided that it did not win.
  [[nodiscard]] bool throws_again(int die) const { return board_.six_again && die == die_faces; }

  [[nodiscard]] bool is_over(const Race& race) const { return has_won(race.squares[race.mover]); }
  [[nodiscard]] Race play(Race race, TurnOrder order, int die) const;

 private:
  [[nodiscard]] int advance(int square, int steps) const;
  void chain_jumps();

  Board board_;
  std::vector<std::optional<int>> one_jump_;
  std::vector<int> after_jump_;
  std::optional<int> loop_;
};

}  // namespace recreo::snakes
