#include "samples.hpp"

#include <random>

#include "core/error.hpp"
#include "games/snakes/boards.hpp"

namespace recreo::snakes {

std::vector<Board> random_boards(int count) {
  std::mt19937 random(1);
  const auto from_one_to = [&](int most) { return 1 + static_cast<int>(random() % most); };
  std::vector<Board> boards;
  while (std::ssize(boards) < count) {
    Board board{.squares = 1 + from_one_to(39),
                .finish = static_cast<Finish>(boards.size() % 4),
                .step = from_one_to(8)};
    board.chain = boards.size() % 3 == 1;
    if (boards.size() % 5 == 2) board.setback_step = from_one_to(8);
    board.start = from_one_to(board.squares / 2) - 1;
    for (int square = 1; square < board.squares; ++square) {
      const int kind = from_one_to(12);
      if (kind == 1) board.prizes.push_back(square);
      if (kind == 2) board.setbacks.push_back(square);
      if (kind == 3) board.jumps.push_back({square, from_one_to(board.squares)});
    }
    try {
      check_board(board);
    } catch (const BadInput&) {
      continue;
    }
    boards.push_back(board);
  }
  return boards;
}

Board run_of_sixes(int squares) {
  Board board{.squares = squares};
  for (int square = 2; square < squares; ++square) {
    if (square % 6 != 0) board.jumps.push_back({square, 1});
  }
  return board;
}

}  // namespace recreo::snakes
