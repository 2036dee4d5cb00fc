// Reads numbers as people type them in either language, and as programs write them.
#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace recreo {

// The two ways to read a typed number. "1,200" has both (1200 and 1.2), "12" only `plain`, and "abc" neither.
struct Readings {
  std::optional<double> grouped;  // with its marks between the thousands: 1,000,000, 1.000.000 or 1 000
  std::optional<double> plain;    // with at most a decimal mark, and any exponent: 12, 0.5, 0,5 or 2.5e6
};

Readings readings_of(std::string_view text);

// The whole number that a program's output begins with, or 0 if there is none or it does not fit.
template <class Number>
Number digits_as(std::string_view digits) {
  Number number = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), number);
  return number;
}

}  // namespace recreo
