#include "games/snakes/throw_table.hpp"

#include "core/limits.hpp"

namespace recreo::snakes {
namespace {

constexpr int most_at_once = 3;
constexpr std::size_t most_entries = 0x10000;
static_assert(die_faces * (limits::squares + 2) <= most_entries);

}  // namespace

ThrowTable::ThrowTable(const Chain& chain) {
  std::vector<int> squares = chain.reachable_from({chain.start()});
  while (throws < most_at_once && draws * die_faces * (squares.size() + throws + 1) <= most_entries) {
    ++throws;
    draws *= die_faces;
  }
  squares.insert(squares.begin(), throws, chain.start());
  states = squares.size();
  std::vector<int> state_of(chain.goal());
  for (int state = throws; state < states; ++state) state_of[squares[state]] = state;

  const auto state_after = [&](int square, int dice) {
    for (int thrown = 0; thrown < throws; ++thrown, dice /= die_faces) {
      square = chain.next(square)[dice % die_faces];
      if (square == chain.goal()) return thrown;
    }
    return state_of[square];
  };
  for (int draw = 0; draw < draws; ++draw) {
    for (const int square : squares) next.push_back(state_after(square, draw));
  }
}

}  // namespace recreo::snakes
