// Sets of robber cells, one bit for each cell.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

namespace recreo::cops::solver {

using Word = std::uint64_t;
constexpr int word_bits = 64;
constexpr std::size_t cache_line = 64;
// A set is a whole number of the widest vectors in use, on every platform.
constexpr int block_words = 4;

constexpr int words_for(int bits) {
  constexpr int block_bits = block_words * word_bits;
  return (bits + block_bits - 1) / block_bits * block_words;
}

inline bool contains(const Word* set, unsigned bit) {
  return (set[bit / word_bits] >> bit % word_bits & 1) != 0;
}
inline void insert(Word* set, unsigned bit) { set[bit / word_bits] |= Word{1} << bit % word_bits; }

// Sets of one size, side by side. A shifted read may stray a set's length beyond either end.
class Sets {
 public:
  static std::uint64_t bytes(std::uint64_t count, int words);

  // Each set must be cleared before use, which lets many threads share the cost of fresh memory.
  Sets(std::size_t count, int words);

  void clear(std::size_t first, std::size_t count);

  Word* operator[](std::size_t index) { return first_ + index * words_; }
  const Word* operator[](std::size_t index) const { return first_ + index * words_; }

 private:
  struct Free {
    void operator()(Word* memory) const { std::free(memory); }
  };

  std::size_t words_;
  std::unique_ptr<Word, Free> memory_;
  Word* first_;
};

}  // namespace recreo::cops::solver
