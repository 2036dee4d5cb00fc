#include "games/snakes/simulator.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "games/snakes/small_simulator.hpp"
#include "games/snakes/throw_table.hpp"
#include "text/phrases.hpp"

// Highway compiles this file once for each instruction set, and picks one when the program runs.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "games/snakes/simulator.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace recreo::snakes::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

constexpr std::size_t word_bits = 64;
constexpr int ends_at_a_time = 8;

// One bit for each of 64 states: whether it ends a run.
HWY_INLINE std::uint64_t finish_bits(const std::uint16_t* states, std::uint16_t throws) {
  const hn::CappedTag<std::int16_t, word_bits> halves;
  std::uint64_t bits = 0;
  HWY_UNROLL(4)
  for (std::size_t at = 0; at < word_bits; at += hn::Lanes(halves)) {
    const auto some = hn::LoadU(halves, reinterpret_cast<const std::int16_t*>(states + at));
    std::uint64_t part = 0;
    hn::StoreMaskBits(halves, hn::Lt(some, hn::Set(halves, throws)), reinterpret_cast<std::uint8_t*>(&part));
    bits |= part << at;
  }
  return bits;
}

// Writes where in a stretch the runs end, and gives their number. Writing eight places whether they are there
// or not is quicker than a loop whose length the processor cannot guess, so `ends` needs that much to spare.
std::size_t find_ends(const std::uint16_t* states, std::uint16_t throws, std::uint16_t* ends) {
  constexpr std::uint64_t stopper = std::uint64_t{1} << (word_bits - 1);
  std::size_t found = 0;
  for (std::size_t at = 0; at < stretch; at += word_bits) {
    std::uint64_t bits = finish_bits(states + at, throws);
    std::uint16_t* out = ends + found;
    found += hwy::PopCount(bits);
    while (bits != 0) {
      HWY_UNROLL(8)
      for (int i = 0; i < ends_at_a_time; ++i, bits &= bits - 1) {
        *out++ = at + hwy::Num0BitsBelowLS1Bit_Nonzero64(bits | stopper);
      }
    }
  }
  return found;
}

}  // namespace recreo::snakes::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace recreo::snakes {

HWY_EXPORT(find_ends);

namespace {

using States = std::array<std::size_t, lane_count>;
using Stretches = std::array<std::uint16_t, lane_count * stretch>;

// Replaces each draw with the state that it leads to. There is no branch here: finding the ends comes later.
HWY_NOINLINE States walk(const std::uint16_t* next, States states, Stretches& stretches) {
  for (std::size_t step = 0; step < stretch; ++step) {
    HWY_UNROLL(8)
    for (std::size_t lane = 0; lane < lane_count; ++lane) {
      std::uint16_t& slot = stretches[lane * stretch + step];
      states[lane] = next[slot + states[lane]];
      slot = states[lane];
    }
  }
  return states;
}

// Each lane owes a fixed number of games. Taking the first games to end instead would favour short ones.
struct Lane {
  int games_left = 0;
  int thrown = 0;         // in the run under way, before this stretch
  std::vector<int> runs;  // the throws of each finished run that is not yet part of a game
};

// Gives false if the run under way is too long to matter, and so was ended here.
bool collect_runs(Lane& lane, const std::uint16_t* states, int throws) {
  std::array<std::uint16_t, stretch + 8> ends;
  const std::size_t found = HWY_DYNAMIC_DISPATCH(find_ends)(states, throws, ends.data());
  const std::size_t earlier = lane.runs.size();
  lane.runs.resize(earlier + found);
  int began = -lane.thrown;
  for (std::size_t i = 0; i < found; ++i) {
    const int before = ends[i] * throws;
    lane.runs[earlier + i] = before + states[ends[i]] + 1 - began;
    began = before + throws;
  }
  lane.thrown = static_cast<int>(stretch) * throws - began;
  if (lane.thrown <= limits::simulated_game_throws) return true;
  lane.runs.push_back(std::exchange(lane.thrown, 0));
  return false;
}

// The number of players is fixed at compile time, so that the loop over the seats disappears.
template <int Players>
void count_games(Lane& lane, sampling::Counts& counts) {
  const int games = std::min(lane.games_left, static_cast<int>(lane.runs.size()) / Players);
  constexpr TurnOrder order{Players};
  const int* runs = lane.runs.data();
  for (int game = 0; game < games; ++game, runs += Players) {
    int total = order.total_at(0, runs[0]);
    for (int seat = 1; seat < Players; ++seat) total = std::min(total, order.total_at(seat, runs[seat]));
    if (HWY_UNLIKELY(static_cast<std::size_t>(total) >= counts.size())) make_room(counts, total);
    ++counts[total];
  }
  lane.games_left -= games;
  lane.runs.erase(lane.runs.begin(), lane.runs.begin() + games * Players);
}

constexpr std::array game_counters{count_games<1>, count_games<2>, count_games<3>,
                                   count_games<4>, count_games<5>, count_games<6>};
static_assert(game_counters.size() == limits::players);

sampling::Counts play_games(const ThrowTable& table, int players, sampling::DiceStream& dice, int games) {
  std::array<Lane, lane_count> lanes;
  for (std::size_t i = 0; i < lane_count; ++i)
    lanes[i].games_left = (games + lane_count - 1 - i) / lane_count;
  States states{};
  alignas(64) Stretches stretches;
  sampling::Counts counts;
  while (std::any_of(lanes.begin(), lanes.end(), [](const Lane& lane) { return lane.games_left > 0; })) {
    dice.fill(stretches, table.draws, table.states);
    states = walk(table.next.data(), states, stretches);
    for (std::size_t i = 0; i < lane_count; ++i) {
      if (lanes[i].games_left == 0) continue;
      if (!collect_runs(lanes[i], &stretches[i * stretch], table.throws)) states[i] = 0;
      game_counters[players - 1](lanes[i], counts);
    }
  }
  return counts;
}

std::vector<sampling::Counts> with_wins(const sampling::Counts& totals, int players) {
  sampling::Counts wins(players);
  for (std::size_t total = 1; total < totals.size(); ++total)
    wins[TurnOrder{players}.seat_of(total)] += totals[total];
  return {totals, wins};
}

std::vector<sampling::Counts> play_with_sixes(const Chain& chain, int players, sampling::DiceStream& dice,
                                              int games) {
  sampling::Counts totals;
  sampling::Counts wins(players);
  alignas(64) Stretches faces;
  std::size_t used = faces.size();
  for (int game = 0; game < games; ++game) {
    std::array<int, limits::players> squares{};
    squares.fill(chain.start());
    int seat = 0;
    int total = 1;
    for (; total <= limits::simulated_game_throws; ++total) {
      if (used == faces.size()) {
        dice.fill(faces, die_faces);
        used = 0;
      }
      const int face = faces[used++];
      squares[seat] = chain.next(squares[seat])[face];
      if (squares[seat] == chain.goal()) break;
      seat += static_cast<int>(face != die_faces - 1);
      if (seat == players) seat = 0;
    }
    if (static_cast<std::size_t>(total) >= totals.size()) make_room(totals, total);
    ++totals[total];
    ++wins[seat];
  }
  return {totals, wins};
}

}  // namespace

void make_room(sampling::Counts& counts, int total) {
  if (total > limits::simulated_game_throws) {
    throw Error(
        say("A game went past the limit of {} throws. Try another seed, or a quicker board.",
            "Una partida superó el límite de {} tiradas. Prueba otra semilla o un tablero más rápido.",
            whole(limits::simulated_game_throws)));
  }
  counts.resize(total + 1);
}

sampling::Simulator simulator(const Rules& rules, int players, double mean_alone) {
  // Longer games come in blocks too small to keep the lanes of a small board busy.
  constexpr double longest_small_game = 250.5;
  const double throws = players * mean_alone;
  if (rules.board().six_again && players > 1) {
    return {throws, [chain = Chain(rules), players](sampling::DiceStream& dice, int games) {
              return play_with_sixes(chain, players, dice, games);
            }};
  }
  if (const auto small = SmallBoard::of(rules); small && mean_alone < longest_small_game) {
    return {throws, [board = *small, players](sampling::DiceStream& dice, int games) {
              return with_wins(play_small_board(board, players, dice, games), players);
            }};
  }
  return {throws, [table = ThrowTable(Chain(rules)), players](sampling::DiceStream& dice, int games) {
            return with_wins(play_games(table, players, dice, games), players);
          }};
}

}  // namespace recreo::snakes
#endif
