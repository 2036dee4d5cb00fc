#include "grade/exercises/own/inputs.hpp"

#include <fmt/format.h>

#include <cmath>
#include <optional>

#include "core/dice.hpp"
#include "core/error.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"

namespace recreo::grade::own {
namespace {

constexpr std::size_t most_digits = 9;
constexpr std::size_t most_items = 100;
constexpr std::size_t longest_word = 100;

struct Typed {
  std::int64_t units;
  int decimals;
};

std::optional<Typed> number_in(std::string_view text) {
  text = trimmed(text);
  const bool is_negative = text.starts_with('-');
  const std::vector<std::string_view> parts = split(text.substr(is_negative ? 1 : 0), ".");
  if (parts.size() > 2 || !std::all_of(parts.begin(), parts.end(), is_digits)) return std::nullopt;
  const std::string_view decimals = parts.size() == 2 ? parts[1] : "";
  if (parts[0].size() > most_digits || decimals.size() > most_digits - 3) return std::nullopt;
  return Typed{(is_negative ? -1 : 1) * std::stoll(std::string(parts[0]) += decimals),
               static_cast<int>(decimals.size())};
}

std::int64_t power_of_ten(int exponent) { return std::llround(std::pow(10.0, exponent)); }

[[noreturn]] void refuse_range(std::string_view typed) {
  throw BadInput(
      say("{} is not a range. Write the lower end first, two dots and the upper end, with a point for any decimals, as in 1..6 or 0.5..2.5",
          "{} no es un rango. Escribe el extremo menor, dos puntos seguidos y el extremo mayor, con punto si llevan decimales, como en 1..6 o 0.5..2.5",
          quote(typed)),
      inputs_setting.key());
}

// As in "1-6", "1 a 6" or "1…6".
bool seems_a_range(std::string_view item) {
  return has_any(words("-| a | to |…|–", "|"), [&](std::string_view sign) {
    const std::size_t place = item.find(sign, 1);
    return place != item.npos && number_in(item.substr(0, place)) &&
           number_in(item.substr(place + sign.size()));
  });
}

}  // namespace

Answers::Item Answers::item_of(std::string_view typed) {
  const std::size_t dots = typed.find("..");
  const std::optional<Typed> least = number_in(typed.substr(0, dots));
  const std::optional<Typed> most = dots == typed.npos ? least : number_in(typed.substr(dots + 2));
  if (!least || !most) {
    if (dots != typed.npos || seems_a_range(typed) || typed.size() > longest_word) refuse_range(typed);
    return {printable(typed)};
  }
  const int decimals = std::max(least->decimals, most->decimals);
  const Item range{{},
                   least->units * power_of_ten(decimals - least->decimals),
                   most->units * power_of_ten(decimals - most->decimals),
                   decimals};
  if (range.least > range.most) refuse_range(typed);
  return range;
}

std::string Answers::Item::at(std::int64_t units) const {
  if (!word.empty()) return word;
  return fmt::format("{:.{}f}", static_cast<double>(units) / static_cast<double>(power_of_ten(decimals)),
                     decimals);
}

Answers::Answers(std::string_view typed) : text_(printable(trimmed(typed))) {
  const std::vector<std::string_view> parts = recreo::words(text_, ",");
  // "1,5..7,5" may have decimal commas.
  if (parts.size() == 3 && number_in(parts[0]) && contains(parts[1], "..") && is_digits(parts[2]) &&
      !contains(text_, " "))
    refuse_range(text_);
  if (parts.size() > most_items) {
    throw BadInput(
        say("A list has at most {} items.", "Una lista tiene como máximo {} elementos.", most_items),
        inputs_setting.key());
  }
  for (const std::string_view part : parts) {
    if (!trimmed(part).empty()) items_.push_back(item_of(trimmed(part)));
  }
}

std::int64_t Answers::size() const {
  std::int64_t size = 0;
  for (const Item& item : items_) size += item.most - item.least + 1;
  return size;
}

std::vector<std::string> Answers::words() const {
  std::vector<std::string> all = mapped(items_, &Item::word);
  std::erase(all, "");
  return all;
}

std::string Answers::at(std::int64_t index) const {
  for (const Item& item : items_) {
    if (index <= item.most - item.least) return item.at(item.least + index);
    index -= item.most - item.least + 1;
  }
  return {};
}

std::string Answers::in(int setup, int stream, int number) const {
  if (items_.empty()) return {};
  const std::int64_t last = size() - 1;
  if (setup == 0 && number == 0) return at((last + 1) / 2);
  // Later answers of a loop are free, as one of them may be what ends it.
  if (setup >= 1 && setup <= 4 && number < 3)
    return at((setup + (setup > 2 ? stream : 0)) % 2 == 1 ? 0 : last);

  std::uint64_t next =
      (static_cast<std::uint64_t>(stream + 1) << 40) + 8 * static_cast<std::uint64_t>(number);
  const auto below = [&](std::int64_t bound) {
    return static_cast<std::int64_t>(draw(static_cast<Seed>(setup), Purpose::grading, next++, bound));
  };
  // Equal answers show a tie that is mishandled, or a draw that is made only once.
  if (setup % 4 == 3 && number > 0 && number < 8 && below(6) > 0) return in(setup, stream, 0);
  const std::int64_t way = below(20);
  if (way < 2) return at(way * last);
  if (way >= 8) return at(below(last + 1));
  // A rule's limits tend to be round numbers, and a short item may be the one that ends a loop.
  const Item& item = items_[below(std::ssize(items_))];
  const std::int64_t span = item.most - item.least;
  std::int64_t step = 1;
  for (std::int64_t round = 1 + below(4); round > 0 && 20 * step <= span; --round)
    step *= std::to_string(step)[0] == '1' ? 5 : 2;
  const std::int64_t units = item.least + below(span + 1);
  return item.at(std::clamp(units - units % step, item.least, item.most));
}

std::vector<Answers> parse_inputs(std::string_view typed) {
  std::vector<std::string_view> entries = split(typed, ";");
  while (!entries.empty() && trimmed(entries.back()).empty()) entries.pop_back();
  if (entries.size() > most_questions) {
    throw BadInput(say("An exercise has at most {} questions.",
                       "Un ejercicio tiene como máximo {} preguntas.", most_questions),
                   inputs_setting.key());
  }
  return mapped(entries, [](std::string_view entry) { return Answers(entry); });
}

double quantile_of(int game, Lean lean, std::size_t number) {
  constexpr std::uint64_t steps = 1 << 20;
  constexpr std::size_t bent = 30;  // with more, a game that needs some luck might never end
  const std::uint64_t step = draw(static_cast<Seed>(game), Purpose::grading, number, steps);
  const double fair = (static_cast<double>(step) + 0.5) / steps;
  if (number >= bent || step % 8 == 0) return fair;
  switch (lean) {
    case Lean::low: return fair * fair / 3;
    case Lean::high: return 1 - std::max(fair * fair / 3, 1e-6);
    case Lean::ends: return fair < 0.5 ? 0.0005 : 0.9995;
    case Lean::alike: return quantile_of(game, Lean::none, 0);
    case Lean::none: break;
  }
  return fair;
}

}  // namespace recreo::grade::own
