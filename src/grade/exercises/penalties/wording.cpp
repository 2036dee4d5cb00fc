#include "grade/exercises/penalties/wording.hpp"

#include "grade/comparing/vocabulary.hpp"

namespace recreo::grade::penalties_exam {

std::optional<int> side_named(const OutputLine& line, std::size_t place) {
  const OutputWord& word = line.words[place];
  for (int side = 0; side < std::ssize(vocabulary::sides); ++side) {
    if (word.is(vocabulary::sides[side]) || (word.is_capital && word.is(vocabulary::initials_of_sides[side])))
      return side;
  }
  return std::nullopt;
}

// "Goles fallados" are misses, and "no atajados" are goals. What the keeper hits or misses may be either.
std::optional<int> outcome_named(const OutputLine& line, std::size_t place) {
  const std::vector<OutputWord>& all = line.words;
  const bool is_qualified =
      place + 1 < all.size() && !all[place + 1].follows_stop && all[place + 1].is(vocabulary::missing);
  const bool is_miss = all[place].is(vocabulary::missing);
  if ((!is_miss && (is_qualified || !all[place].is(vocabulary::scoring))) || line.has(vocabulary::a_keeper))
    return std::nullopt;
  bool is_denied = false;
  for (std::size_t i = place; i > 0 && !all[i].follows_stop && !all[i - 1].number; --i)
    is_denied = is_denied || all[i - 1].is(vocabulary::denial);
  return is_miss != is_denied ? 1 : 0;
}

}  // namespace recreo::grade::penalties_exam
