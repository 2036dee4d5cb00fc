// Finds the figures in a program's closing report by comparing the reports of several games. A slot is a
// place that recurs in them, such as "the number after 'goals'". It holds the goals if it matches them in
// every game.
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

  [[nodiscard]] bool always_is(const std::vector<int>& values) const;
  // The same, for a report that may leave out a line whose figure is 0.
  [[nodiscard]] bool is_or_omits(const std::vector<int>& values) const;
  // In how many reports it is so.
  [[nodiscard]] std::size_t agreement(const std::vector<int>& values) const;
  [[nodiscard]] std::size_t filled() const;
  [[nodiscard]] bool varies() const;
};

// The lines of a report, with a table of one row written out as a line for each heading and its value. A
// value on the line after its label is such a table.
OutputLines report_in(std::string_view text);

// Each number is looked for in several ways: by the words round it, by its line and by its order. So one
// number may fill several slots.
std::vector<Slot> number_slots(const std::vector<OutputLines>& reports);

// Says which side or player, from 0, a word of a line mentions, if any.
using Mention = std::function<std::optional<int>(const OutputLine& line, std::size_t word)>;

// For each word, the mentions that come just before and just after it on its line, or under it.
std::vector<Slot> mention_slots(const std::vector<OutputLines>& reports, const Mention& mention);

// The places of the mentions in a line, each with what it stands for. "Ana (Ana)" is one.
std::vector<std::pair<int, int>> mentions_in(const OutputLine& line, const Mention& mention);

// Whose a number is: the side or player mentioned in its clause, on its line, or at the head of its column.
std::optional<int> owner_of(const OutputLines& lines, const SlotValue& cell, const Mention& mention);

}  // namespace recreo::grade
