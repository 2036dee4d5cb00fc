#include "text/numbers.hpp"

#include <algorithm>
#include <cstdlib>
#include <string>

#include "text/strings.hpp"

namespace recreo {
namespace {

// The page's compiler has no std::from_chars for doubles.
std::optional<double> decimal_in(std::string text) {
  std::replace(text.begin(), text.end(), ',', '.');
  char* end = nullptr;
  const double number = std::strtod(text.c_str(), &end);
  if (text.empty() || *end != '\0' || text.find_first_not_of("0123456789.e+-") != text.npos)
    return std::nullopt;
  return number;
}

std::optional<double> grouped_in(std::string text) {
  constexpr std::size_t group = 3;
  const std::size_t first = text.find_first_of(",. _");
  if (first == 0 || first > group || text.front() == '0') return std::nullopt;
  const char mark = text[first];
  const std::vector<std::string_view> groups = split(text, {&mark, 1});
  if (!std::all_of(groups.begin() + 1, groups.end(), [](auto digits) { return digits.size() == group; }))
    return std::nullopt;
  std::erase(text, mark);
  return text.find_first_not_of("0123456789") == text.npos ? decimal_in(text) : std::nullopt;
}

}  // namespace

Readings readings_of(std::string_view text) { return {grouped_in(folded(text)), decimal_in(folded(text))}; }

}  // namespace recreo
