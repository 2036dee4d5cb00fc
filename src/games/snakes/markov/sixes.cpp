#include "games/snakes/markov/sixes.hpp"

namespace recreo::snakes {

Sixes::Sixes(const Chain& chain) {
  const auto after_six = [&](int square) { return chain.next(square).back(); };
  constexpr int nobody = -1;
  std::vector<int> reached_from(chain.goal(), nobody);
  std::vector<int> solved{chain.goal()};
  std::vector<std::vector<int>> before_six(chain.goal() + 1);
  for (int first = 0; first < chain.goal(); ++first) {
    int square = first;
    for (; square != chain.goal() && reached_from[square] == nobody; square = after_six(square)) {
      reached_from[square] = first;
      before_six[after_six(square)].push_back(square);
    }
    if (square == chain.goal() || reached_from[square] != first) continue;
    std::vector<int>& circle = circles_.emplace_back(1, square);
    while (after_six(circle.back()) != square) circle.push_back(after_six(circle.back()));
    std::erase(before_six[after_six(square)], square);
    solved.push_back(square);
  }
  for (std::size_t i = 0; i < solved.size(); ++i) {
    for (const int square : before_six[solved[i]]) {
      others_.push_back({square, solved[i]});
      solved.push_back(square);
    }
  }
}

}  // namespace recreo::snakes
