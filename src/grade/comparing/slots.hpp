// Learns a closing report instead of parsing it. A slot is a place in the report that can be found again in
// other games, and it gives a quantity if it holds that quantity in all of them.
#pragma once

#include <functional>

#include "grade/comparing/lines.hpp"

namespace recreo::grade {

struct SlotValue {
  double value = 0;
  int line = 0;
  int word = 0;
};

struct Slot {
  std::vector<std::optional<SlotValue>> cells;  // one for each report
  std::string anchor{};                         // of a mention: the word that finds it

  [[nodiscard]] bool always_is(const std::vector<int>& values) const;
  // The same, for a report that may leave out a line whose figure is 0.
  [[nodiscard]] bool is_or_omits(const std::vector<int>& values) const;
  [[nodiscard]] std::size_t filled() const;
  [[nodiscard]] bool varies() const;
};

// Each number is looked for in several ways: by the words round it, by its line and by its order. So one
// number may fill several slots.
std::vector<Slot> number_slots(const std::vector<OutputLines>& reports);

// The thing that a word stands for, such as a side or a player, from 0.
using Mention = std::function<std::optional<int>(const OutputLine& line, std::size_t word)>;

// For each word, the mentions that come just before and just after it on its line, or under it.
std::vector<Slot> mention_slots(const std::vector<OutputLines>& reports, const Mention& mention);

// The places of the mentions in a line, each with what it stands for. "Ana (Ana)" is one.
std::vector<std::pair<int, int>> mentions_in(const OutputLine& line, const Mention& mention);

// What a number belongs to: the mention in its clause or on its line, or at the head of its column.
std::optional<int> owner_of(const OutputLines& lines, const SlotValue& cell, const Mention& mention);

}  // namespace recreo::grade
