#include "games/sampling/dice_stream.hpp"

#include <cstring>
#include <limits>
#include <utility>

// Highway compiles this file once for each instruction set, and picks one when the program runs.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "games/sampling/dice_stream.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace recreo::sampling::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

// One step of SFC64, in every lane.
template <class Vector>
HWY_INLINE Vector next_bits(Vector& a, Vector& b, Vector& c, Vector counter) {
  const Vector bits = hn::Add(hn::Add(a, b), counter);
  a = hn::Xor(b, hn::ShiftRight<11>(b));
  b = hn::Add(c, hn::ShiftLeft<3>(c));
  c = hn::Add(hn::RotateRight<40>(c), bits);
  return bits;
}

void generate(DiceStream::State& state, std::span<std::uint16_t> draws) {
  const hn::CappedTag<std::uint64_t, DiceStream::generators> words;
  auto* const out = reinterpret_cast<std::uint64_t*>(draws.data());
  const std::size_t steps = draws.size() / DiceStream::draws_at_once;
  for (std::size_t first = 0; first < DiceStream::generators; first += hn::Lanes(words)) {
    auto a = hn::LoadU(words, &state.a[first]);
    auto b = hn::LoadU(words, &state.b[first]);
    auto c = hn::LoadU(words, &state.c[first]);
    auto counter = hn::Set(words, state.counter);
    HWY_UNROLL(4)
    for (std::size_t step = 0; step < steps; ++step) {
      hn::StoreU(next_bits(a, b, c, counter), words, out + step * DiceStream::generators + first);
      counter = hn::Add(counter, hn::Set(words, 1));
    }
    hn::StoreU(a, words, &state.a[first]);
    hn::StoreU(b, words, &state.b[first]);
    hn::StoreU(c, words, &state.c[first]);
  }
  state.counter += steps;
}

// Lemire's method: the high half of bits × bound is uniform, once those products are rejected whose low half
// is under 2^16 mod bound.
void reduce(std::span<std::uint16_t> draws, std::uint16_t bound, std::uint16_t scale, DiceStream& stream) {
  const hn::CappedTag<std::uint16_t, DiceStream::draws_at_once> halves;
  const auto bounds = hn::Set(halves, bound);
  const auto scales = hn::Set(halves, scale);
  const auto uneven = hn::Set(halves, 0x10000 % bound);
  for (std::size_t at = 0; at < draws.size(); at += hn::Lanes(halves)) {
    const auto bits = hn::LoadU(halves, &draws[at]);
    hn::StoreU(hn::Mul(hn::MulHigh(bits, bounds), scales), halves, &draws[at]);
    const auto rejected = hn::Lt(hn::Mul(bits, bounds), uneven);
    if (HWY_LIKELY(hn::AllFalse(halves, rejected))) continue;
    std::uint64_t lanes = 0;
    hn::StoreMaskBits(halves, rejected, reinterpret_cast<std::uint8_t*>(&lanes));
    for (; lanes != 0; lanes &= lanes - 1) {
      draws[at + hwy::Num0BitsBelowLS1Bit_Nonzero64(lanes)] = stream.spare(bound) * scale;
    }
  }
}

// The same method a digit at a time: the high half of bits × faces is a die, and the low half holds the next
// ones. The first half of a group of draws gives the dice at even places, and the second half those at odd
// places. A group with a rejected draw is written over by the next, which is quicker than a branch that the
// processor cannot guess. Gives the number of dice.
std::size_t split_into_dice(std::span<const std::uint16_t> draws, std::uint16_t faces, std::int8_t* dice) {
  constexpr std::size_t half = DiceStream::draws_at_once / 2;
  const hn::CappedTag<std::uint16_t, half> halves;
  const auto factors = hn::Set(halves, faces);
  const auto uneven = hn::Set(halves, 0x10000 % (faces * faces * faces));
  std::size_t made = 0;
  for (std::size_t group = 0; group < draws.size(); group += 2 * half) {
    bool is_fair = true;
    for (std::size_t at = 0; at < half; at += hn::Lanes(halves)) {
      auto even = hn::LoadU(halves, &draws[group + at]);
      auto odd = hn::LoadU(halves, &draws[group + half + at]);
      HWY_UNROLL(3)
      for (std::size_t die = 0; die < DiceCup::dice_in_a_draw; ++die) {
        const auto both = hn::Or(hn::MulHigh(even, factors), hn::ShiftLeft<8>(hn::MulHigh(odd, factors)));
        hn::StoreU(hn::Add(both, hn::Set(halves, 0x0101)), halves,
                   reinterpret_cast<std::uint16_t*>(dice + made) + die * half + at);
        even = hn::Mul(even, factors);
        odd = hn::Mul(odd, factors);
      }
      is_fair &= hn::AllFalse(halves, hn::Lt(hn::Min(even, odd), uneven));
    }
    made += static_cast<std::size_t>(is_fair) * DiceCup::dice_in_a_draw * 2 * half;
  }
  return made;
}

}  // namespace recreo::sampling::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace recreo::sampling {

HWY_EXPORT(generate);
HWY_EXPORT(reduce);
HWY_EXPORT(split_into_dice);

DiceStream::DiceStream(Seed seed, std::int64_t block) {
  constexpr std::uint64_t words_in_a_block = 3 * (generators + 1);
  std::uint64_t number = static_cast<std::uint64_t>(block) * words_in_a_block;
  const auto word = [&] {
    return draw(seed, Purpose::simulation, number++, std::numeric_limits<std::uint64_t>::max());
  };
  for (std::size_t i = 0; i < generators; ++i) {
    state_.a[i] = word();
    state_.b[i] = word();
    state_.c[i] = word();
  }
  for (std::uint64_t& part : spare_) part = word();
}

void DiceStream::fill_with_bits(std::span<std::uint16_t> draws) {
  HWY_DYNAMIC_DISPATCH(generate)(state_, draws);
}

void DiceStream::fill(std::span<std::uint16_t> draws, std::uint16_t bound, std::uint16_t scale) {
  fill_with_bits(draws);
  HWY_DYNAMIC_DISPATCH(reduce)(draws, bound, scale, *this);
}

std::uint16_t DiceStream::spare(std::uint16_t bound) {
  auto& [a, b, c] = spare_;
  while (true) {
    const std::uint64_t bits = a + b + spare_counter_++;
    a = b ^ b >> 11;
    b = c + (c << 3);
    c = (c << 24 | c >> 40) + bits;
    const std::uint32_t product = static_cast<std::uint32_t>(bits >> 48) * bound;
    if ((product & 0xFFFF) >= 0x10000U % bound) return product >> 16;
  }
}

const std::int8_t* DiceCup::take(std::size_t count) {
  while (end_ - first_ < count) {
    end_ -= first_;
    std::memmove(dice_.data(), dice_.data() + std::exchange(first_, 0), end_);
    alignas(64) std::array<std::uint16_t, draws_in_a_refill> draws;
    stream_.fill_with_bits(draws);
    end_ += HWY_DYNAMIC_DISPATCH(split_into_dice)(draws, faces_, dice_.data() + end_);
  }
  first_ += count;
  return dice_.data() + first_ - count;
}

}  // namespace recreo::sampling
#endif
