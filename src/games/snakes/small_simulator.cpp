#include "games/snakes/small_simulator.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <span>
#include <utility>

#include "core/limits.hpp"
#include "games/snakes/simulator.hpp"

// Highway compiles this file once for each instruction set, and picks one when the program runs.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "games/snakes/small_simulator.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace recreo::snakes::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

constexpr std::size_t word_bits = 64;
constexpr std::int8_t no_end = INT8_MAX;

using Bytes = hn::CappedTag<std::int8_t, word_bits>;
using ByLane = std::array<std::int8_t, games_at_once>;

static_assert(throws_in_a_round * games_at_once <= sampling::DiceCup::most_at_once);
static_assert(throws_in_a_round < sizeof(Sixteen) && throws_in_a_round * limits::players < no_end);

// The entries at `places` modulo 16.
HWY_INLINE hn::Vec<Bytes> look_up(const Sixteen& sixteen, hn::Vec<Bytes> places) {
#if HWY_TARGET == HWY_SCALAR
  return hn::Set(Bytes(), sixteen[hn::GetLane(places) & 15]);
#elif HWY_ARCH_X86 && HWY_TARGET <= HWY_SSSE3  // its shuffle takes the low four bits by itself
  return hn::TableLookupBytes(hn::LoadDup128(Bytes(), sixteen.data()), places);
#else
  return hn::TableLookupBytes(hn::LoadDup128(Bytes(), sixteen.data()), hn::And(places, hn::Set(Bytes(), 15)));
#endif
}

// Moves one seat of every game, and lowers `ends` to the throw of the round with which that seat wins.
template <std::size_t Layers>
void move_seat(const SmallBoard& board, const std::int8_t* dice, const Sixteen& end_by_throws_won,
               ByLane& squares, ByLane& ends) {
  const Bytes bytes;
  std::array<SmallBoard::Layer, Layers> layers;
  std::copy_n(board.layers.begin(), Layers, layers.begin());
  const auto wins_above = hn::Set(bytes, board.wins_above);
  const auto stays_above = hn::Set(bytes, board.stays_above);
  const auto move = [&](hn::Vec<Bytes>& square, hn::Vec<Bytes>& won, const std::int8_t* die) HWY_ATTR {
    const auto landed = hn::Add(square, hn::LoadU(bytes, die));
    square = hn::IfThenElse(hn::Gt(landed, stays_above), square, landed);
    HWY_UNROLL(4)
    for (const SmallBoard::Layer& layer : layers)
      square = hn::IfThenElse(hn::Eq(landed, look_up(layer.from, landed)), look_up(layer.to, landed), square);
    won = hn::Sub(won, hn::VecFromMask(bytes, hn::Gt(square, wins_above)));
  };
  const auto keep = [&](hn::Vec<Bytes> square, hn::Vec<Bytes> won, std::size_t at) HWY_ATTR {
    hn::Store(square, bytes, &squares[at]);
    hn::Store(hn::Min(look_up(end_by_throws_won, won), hn::Load(bytes, &ends[at])), bytes, &ends[at]);
  };
  // A throw waits for the one before it, so two vectors go together.
  constexpr std::size_t half = games_at_once / 2;
  for (std::size_t at = 0; at < half; at += hn::Lanes(bytes)) {
    auto low = hn::Load(bytes, &squares[at]);
    auto high = hn::Load(bytes, &squares[half + at]);
    auto low_won = hn::Zero(bytes);
    auto high_won = hn::Zero(bytes);
    HWY_UNROLL(8)
    for (int thrown = 0; thrown < throws_in_a_round; ++thrown) {
      move(low, low_won, &dice[thrown * games_at_once + at]);
      move(high, high_won, &dice[thrown * games_at_once + half + at]);
    }
    keep(low, low_won, at);
    keep(high, high_won, half + at);
  }
}

// Puts the players of the games that ended back on the start.
HWY_INLINE void start_again(const SmallBoard& board, const ByLane& ends, ByLane& squares) {
  const Bytes bytes;
  const auto start = hn::Set(bytes, board.start);
  HWY_UNROLL(8)
  for (std::size_t at = 0; at < games_at_once; at += hn::Lanes(bytes)) {
    const auto goes_on = hn::Eq(hn::Load(bytes, &ends[at]), hn::Set(bytes, no_end));
    hn::Store(hn::IfThenElse(goes_on, hn::Load(bytes, &squares[at]), start), bytes, &squares[at]);
  }
}

// For each pattern of eight bits, the places of its ones, a byte each.
constexpr std::array<std::uint64_t, 256> places_of_ones = [] {
  std::array<std::uint64_t, 256> places{};
  for (std::size_t bits = 0; bits < places.size(); ++bits) {
    for (int place = 7; place >= 0; --place) {
      if ((bits >> place & 1) != 0) places[bits] = places[bits] << 8 | place;
    }
  }
  return places;
}();

// Writes the lanes whose games ended, with no branch for the processor to guess, and gives their number.
HWY_INLINE std::size_t list_ended(const ByLane& ends, const ByLane& ends_below, std::uint8_t* lanes) {
  const Bytes bytes;
  std::size_t found = 0;
  HWY_UNROLL(4)
  for (std::size_t first = 0; first < games_at_once; first += word_bits) {
    std::uint64_t bits = 0;
    HWY_UNROLL(4)
    for (std::size_t at = 0; at < word_bits; at += hn::Lanes(bytes)) {
      std::uint64_t part = 0;
      hn::StoreMaskBits(bytes,
                        hn::Lt(hn::Load(bytes, &ends[first + at]), hn::Load(bytes, &ends_below[first + at])),
                        reinterpret_cast<std::uint8_t*>(&part));
      bits |= part << at;
    }
    HWY_UNROLL(8)
    for (std::size_t at = first; at < first + word_bits; at += 8, bits >>= 8) {
      const std::uint64_t eight = places_of_ones[bits & 0xFF] + at * 0x0101'0101'0101'0101;
      std::memcpy(lanes + found, &eight, sizeof eight);
      found += hwy::PopCount(bits & 0xFF);
    }
  }
  return found;
}

// Which throw of the round wins, by the number of its throws that leave the seat on the goal.
Sixteen ends_of(TurnOrder order, int seat) {
  Sixteen ends{no_end};
  for (int won = 1; won <= throws_in_a_round; ++won)
    ends[won] = static_cast<std::int8_t>(order.total_at(seat, throws_in_a_round + 1 - won));
  return ends;
}

// Apart from the rounds, because a count that is found late holds up those after it.
HWY_NOINLINE void count_all(std::span<const int> totals, sampling::Counts& counts) {
  std::span room = counts;
  HWY_UNROLL(4)
  for (const unsigned total : totals) {
    if (HWY_UNLIKELY(total >= room.size())) {
      make_room(counts, total);
      room = counts;
    }
    ++room[total];
  }
}

// Every game that begins is played to its end. Taking the first games to end instead would favour short ones.
sampling::Counts play_in_lanes(const SmallBoard& board, int players, sampling::DiceStream& stream,
                               int games) {
  constexpr std::array movers{move_seat<1>, move_seat<2>, move_seat<3>, move_seat<4>};
  static_assert(movers.size() == SmallBoard::most_layers);
  alignas(64) std::array<ByLane, limits::players> squares;
  std::array<Sixteen, limits::players> ends_by_seat;
  for (int seat = 0; seat < players; ++seat) {
    squares[seat].fill(board.start);
    ends_by_seat[seat] = ends_of({players}, seat);
  }
  std::array<int, games_at_once> began{};  // the value of `thrown` when each lane's game began
  alignas(64) ByLane ends_below{};         // 0 where a lane has no game left to play, so that none ends there
  std::fill_n(ends_below.begin(), std::min<int>(games, games_at_once), no_end);

  sampling::Counts counts;
  std::array<int, 4 * games_at_once> totals;  // of the games that are yet to be counted
  std::size_t waiting = 0;
  sampling::DiceCup cup(stream, die_faces);
  alignas(64) ByLane ends;
  std::array<std::uint8_t, games_at_once + 8> ended;
  const int in_a_round = throws_in_a_round * players;
  for (int thrown = 0, last_end = 0; games > 0; thrown += in_a_round) {
    ends.fill(no_end);
    for (int seat = 0; seat < players; ++seat) {
      const std::int8_t* dice = cup.take(throws_in_a_round * games_at_once);
      movers[board.layers.size() - 1](board, dice, ends_by_seat[seat], squares[seat], ends);
    }
    const int found = list_ended(ends, ends_below, ended.data());
    for (int seat = 0; seat < players; ++seat) start_again(board, ends, squares[seat]);
    HWY_UNROLL(4)
    for (int i = 0; i < found; ++i) {
      const std::size_t lane = ended[i];
      totals[waiting + i] = thrown - began[lane] + ends[lane];
      began[lane] = thrown + in_a_round;
    }
    waiting += found;
    games -= found;
    const int to_stop = std::min(found, static_cast<int>(games_at_once) - games);
    for (int i = 1; i <= to_stop; ++i) ends_below[ended[found - i]] = 0;
    if (games == 0 || waiting + games_at_once > totals.size())
      count_all(std::span(totals).first(std::exchange(waiting, 0)), counts);
    if (found > 0) last_end = thrown;
    if (thrown - last_end > limits::simulated_game_throws) make_room(counts, thrown - last_end);
  }
  return counts;
}

}  // namespace recreo::snakes::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace recreo::snakes {

HWY_EXPORT(play_in_lanes);

sampling::Counts play_small_board(const SmallBoard& board, int players, sampling::DiceStream& dice,
                                  int games) {
  return HWY_DYNAMIC_DISPATCH(play_in_lanes)(board, players, dice, games);
}

}  // namespace recreo::snakes
#endif
