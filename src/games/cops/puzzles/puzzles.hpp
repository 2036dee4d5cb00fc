// The puzzles: small set-ups that each teach one idea.
#pragma once

#include <vector>

#include "games/cops/perfect.hpp"
#include "games/cops/sides.hpp"
#include "games/game.hpp"

namespace recreo::cops {

enum class Chapter { cornering, parity, pincer, boxing_in, loops, escaping };

struct Puzzle {
  int number = 0;  // from 1. Saved games and results refer to it, so a puzzle never changes its number.
  Chapter chapter = Chapter::cornering;
  Text title;
  Text lesson;
  Rules rules;
  Position start;
  Turns par = 0;

  [[nodiscard]] Sides side() const { return chapter == Chapter::escaping ? Sides::robber : Sides::cops; }
};

// In the order of their numbers.
const std::vector<Puzzle>& puzzles();

Text title_of(Chapter chapter);

constexpr int most_stars = 3;

// For a game that ended in a catch after `turns`. With none, the puzzle is not solved.
int stars_for(const Puzzle& puzzle, int turns, const HelpTaken& help);
Text stars_rule();
Text stars_in_a_row(int stars);  // "★★☆"

}  // namespace recreo::cops
