#include "text/phrases.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "text/strings.hpp"

namespace recreo {
namespace {

std::string grouped(std::int64_t number, char separator) {
  std::string digits = std::to_string(number);
  const int first = number < 0 ? 1 : 0;
  for (int at = static_cast<int>(digits.size()) - 3; at > first; at -= 3) digits.insert(at, 1, separator);
  return digits;
}

Text listed(std::vector<Text> items, const Text& conjunction) {
  if (items.size() < 2) return joined(items, "");
  const Text last = items.back();
  items.pop_back();
  return joined({joined(items, ", "), conjunction, last}, " ");
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j < row.size(); ++j) {
      const std::size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
      diagonal = row[j];
      row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

Text whole(std::int64_t number) {
  // Spanish writes four digits without a gap.
  const bool short_number = number > -10'000 && number < 10'000;
  return {grouped(number, ','), short_number ? std::to_string(number) : grouped(number, ' ')};
}

Text decimal(double number, int places) { return verbatim(fmt::format("{:.{}f}", number, places)); }

Text percent(double share, int places) { return say("{}%", "{} %", decimal(100 * share, places)); }

Text mebibytes(std::uint64_t bytes) {
  constexpr std::uint64_t mebibyte = 1 << 20;
  return say("{} MiB", "{} MiB", whole(static_cast<std::int64_t>((bytes + mebibyte - 1) / mebibyte)));
}

Text counted(std::int64_t number, const Text& one, const Text& many) {
  if (number != 0 && number % 1'000'000 == 0) return say("{} {}", "{} de {}", whole(number), many);
  return joined({whole(number), number == 1 ? one : many}, " ");
}

Text counted_turns(std::int64_t number) {
  return counted(number, say("turn", "turno"), say("turns", "turnos"));
}

Text all_of(const std::vector<Text>& items) {
  // Spanish "y" becomes "e" before the sound of i.
  const bool before_i = !items.empty() && items.back().in(Language::spanish).starts_with('i');
  return listed(items, before_i ? say("and", "e") : say("and", "y"));
}

Text one_of(const std::vector<Text>& items) { return listed(items, say("or", "o")); }

Text one_of(const std::vector<std::string>& names) { return one_of(mapped(names, verbatim)); }

Text quote(std::string_view words) {
  constexpr std::size_t longest = 40;
  const std::u32string letters = code_points(words);
  const std::string shown = utf8(letters.substr(0, longest)) + (letters.size() > longest ? "…" : "");
  return say("\"{}\"", "«{}»", shown);
}

Text suggestion(std::string_view typed, const std::vector<std::string>& names) {
  const std::string word = folded(typed);
  const std::string* nearest = nullptr;
  std::size_t least = std::min<std::size_t>(word.size() / 2, 3) + 1;
  for (const std::string& name : names) {
    const std::size_t distance = edit_distance(word, name);
    if (distance >= least) continue;
    least = distance;
    nearest = &name;
  }
  return nearest != nullptr ? say("Did you mean {}?", "¿Quisiste decir {}?", quote(*nearest)) : Text{};
}

}  // namespace recreo
