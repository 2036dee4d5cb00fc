// Chooses the dice of a game, so that it shows what is still to be seen. Nothing is judged by a plan: a
// program that strays from it gives as much evidence.
#pragma once

#include "grade/comparing/chance.hpp"
#include "grade/exercises/snakes/reading.hpp"

namespace recreo::grade::snakes_exam {

using Faces = std::vector<int>;

// One player's way across the board, as far as the program is known to have it.
class Route {
 public:
  Route(const snakes::Rules& rules, Faces faces)
      : rules_(rules), faces_(std::move(faces)), square_(rules.board().start) {}

  // Lands on one of those squares by the fewest throws, without winning before. False if none can be reached.
  bool land_on(const std::function<bool(int)>& is_wanted);
  void land_on_all(std::set<int> squares);
  // Low throws that do not win, up to that many in all.
  void crawl(std::size_t length, Chance& chance);
  // Throws for the square so far beyond the last, and then wins if that did not.
  void finish(int beyond);

  std::map<int, int> leads_to;  // where the program departs from the board
  std::set<int> fatal;          // squares on which it broke off
  Faces thrown;

 private:
  [[nodiscard]] int after(int square, int face) const;
  void take(int face);

  const snakes::Rules& rules_;
  Faces faces_;
  int square_;
};

// Plans the games with one opening, by what `reading` shows of it.
class Planner {
 public:
  Planner(const Reading& reading, double opening, int players);

  // Every player lands on the squares on which he has not yet been seen. Empty if none can be reached.
  [[nodiscard]] Faces tour(bool special_only, Chance& chance) const;
  // That seat idles for some throws, and then wins.
  [[nodiscard]] Faces victory(int seat, int idle, int beyond, Chance& chance) const;

 private:
  [[nodiscard]] Faces in_turn(std::vector<Route> routes, Chance& chance) const;

  const snakes::Rules& rules_;
  std::vector<Route> routes_;  // by seat
  std::vector<std::set<int>> seen_;
};

}  // namespace recreo::grade::snakes_exam
