// A game of Snakes and Ladders as a program really played it, throw by throw.
#pragma once

#include "games/snakes/rules.hpp"
#include "grade/comparing/driver.hpp"
#include "text/lists.hpp"

namespace recreo::grade::snakes_exam {

// What the teacher asked for. What was left open, a student may read either way.
struct Course {
  std::vector<snakes::Rules> readings;
  int players = 2;

  [[nodiscard]] const snakes::Board& board() const { return readings[0].board(); }
};

// As the rules have it, from any square and with any face that a program may come up with.
inline snakes::Landing landing(const snakes::Rules& rules, int from, int face) {
  return from + face < 0 ? snakes::Landing{} : rules.throw_from(from, face);
}

struct Game : Played {
  double opening = 0.5;  // what its other draws were given, such as the one for who begins
  bool is_random = false;
  bool is_watched = true;
};

struct Move {
  int player = 0;
  int from = 0;
  int to = 0;
};

struct Throw : Move {
  int face = 0;
  std::size_t draw = 0;  // among the game's
  bool is_seen = false;  // otherwise `to` is no evidence, and mostly just what the rules give
  bool is_in_turn = true;
  std::optional<Move> other{};  // of a player whose throw it was not
};

struct Race {
  const Game* game = nullptr;
  std::vector<int> starts{};
  std::vector<Throw> throws{};
  std::optional<std::size_t> win{};  // the first throw that reached the goal

  bool is_doubtful = false;  // some throw may have been another player's

  [[nodiscard]] bool goes_on() const { return win && *win + 1 < throws.size(); }
  // A seat is a place in the order of play, from 0.
  [[nodiscard]] int seat_of(int player) const {
    std::vector<int> order;
    for (std::size_t i = 0; i < throws.size() && throws[i].player != player; ++i) {
      if (!has_item(order, throws[i].player)) order.push_back(throws[i].player);
    }
    return static_cast<int>(order.size());
  }
};

}  // namespace recreo::grade::snakes_exam
