// Draws by the thousand, for simulations. They come from several SFC64 generators that vector instructions
// advance together, and are the same on every instruction set.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "core/dice.hpp"

namespace recreo::sampling {

class DiceStream {
 public:
  static constexpr std::size_t generators = 8;
  static constexpr std::size_t draws_at_once = generators * 4;  // each takes 16 of a generator's 64 bits

  // The words of each generator's state, side by side.
  struct State {
    std::array<std::uint64_t, generators> a{};
    std::array<std::uint64_t, generators> b{};
    std::array<std::uint64_t, generators> c{};
    std::uint64_t counter = 1;
  };

  // Each block of games has a stream of its own, so it does not matter which thread plays it.
  DiceStream(Seed seed, std::int64_t block);

  // Each draw is `scale` times a number that is exactly uniform over 0 .. bound-1, and must fit its 16 bits.
  // The number of draws must be a multiple of draws_at_once.
  void fill(std::span<std::uint16_t> draws, std::uint16_t bound, std::uint16_t scale = 1);

  // The same number of draws, as the generators give them.
  void fill_with_bits(std::span<std::uint16_t> draws);

  // A single exactly uniform draw, from one more generator. It replaces those that fill has to reject.
  std::uint16_t spare(std::uint16_t bound);

  [[nodiscard]] const State& state() const { return state_; }

 private:
  State state_;
  std::array<std::uint64_t, 3> spare_{};
  std::uint64_t spare_counter_ = 1;
};

// Dice from a stream, a byte each, every one exactly uniform over 1 .. faces.
class DiceCup {
 public:
  static constexpr std::size_t draws_in_a_refill = 2048;
  static constexpr std::size_t dice_in_a_draw = 3;
  static constexpr std::size_t most_at_once = 2048;

  // The dice of one draw share its 16 bits, so `faces` is at most 40.
  DiceCup(DiceStream& stream, std::uint16_t faces) : stream_(stream), faces_(faces) {}

  // The next `count` dice, which are there until the next call. `count` is even, and within most_at_once.
  const std::int8_t* take(std::size_t count);

 private:
  alignas(64) std::array<std::int8_t, most_at_once + dice_in_a_draw * draws_in_a_refill> dice_{};
  std::size_t first_ = 0;
  std::size_t end_ = 0;
  DiceStream& stream_;
  std::uint16_t faces_;
};

}  // namespace recreo::sampling
