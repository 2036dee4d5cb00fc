#include "core/settings.hpp"

#include <algorithm>
#include <cmath>
#include <random>

#include "text/lists.hpp"
#include "text/numbers.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"

namespace recreo {
namespace {

[[noreturn]] void refuse_value(std::string_view typed, const Text& wanted, const std::string& key) {
  throw BadInput(say("{} is not valid. Give {}.", "{} no es válido. Escribe {}.", quote(typed), wanted), key);
}

// "1,000" is a thousand. "1.000" is refused: it is a thousand in Spanish, but also how a program prints 1.
std::optional<std::int64_t> whole_in(std::string_view text, Range range) {
  constexpr double largest_exact = 9e15;
  const auto [grouped, plain] = readings_of(text);
  const bool has_decimals = text.find_first_of(",.") != text.npos && text.find_first_of("eE") == text.npos;
  if (grouped && plain && text.find('.') != text.npos) return std::nullopt;
  const std::optional<double> number = grouped || has_decimals ? grouped : plain;
  if (!number || *number != std::floor(*number) || std::abs(*number) > largest_exact) return std::nullopt;
  const std::int64_t value = std::llround(*number);
  return value >= range.least && value <= range.most ? std::optional(value) : std::nullopt;
}

}  // namespace

std::int64_t parse_whole(std::string_view text, Range range, const std::string& key) {
  const auto [least, most] = range;
  if (const auto number = whole_in(text, range)) return *number;
  const Text valid = most == least ? whole(least)
                     : most == least + 1
                         ? one_of({whole(least), whole(most)})
                         : say("a whole number from {} to {}", "un número entero de {} a {}", least, most);
  refuse_value(trimmed(text), valid, key);
}

std::optional<double> parse_decimal(std::string_view text, const std::string& key) {
  const auto [grouped, plain] = readings_of(text);
  if (!grouped || !plain) return grouped ? grouped : plain;
  throw BadInput(
      say("{} can be read in two ways. Write {} or {}.", "{} se puede leer de dos maneras. Escribe {} o {}.",
          quote(text), std::llround(*grouped), decimal(*plain, 4)),
      key);
}

std::size_t parse_name(std::string_view text, const std::vector<Text>& names, const std::string& key) {
  std::vector<std::string> spellings;
  for (const Text& name : names)
    spellings.insert(spellings.end(), {name.in(Language::english), name.in(Language::spanish)});
  const auto found = std::find(spellings.begin(), spellings.end(), folded(text));
  if (found != spellings.end()) return (found - spellings.begin()) / 2;
  throw BadInput(
      joined({say("{} is not valid. Choose {}.", "{} no es válido. Elige {}.", quote(text), one_of(names)),
              suggestion(text, spellings)},
             " "),
      key);
}

bool Settings::has(const Setting& setting) const {
  for (const std::string& other : setting.excludes) refuse_together(setting.key(), other);
  return values_.contains(setting.key());
}

const std::string& Settings::text(const Setting& setting) const {
  return has(setting) ? values_.at(setting.key()) : setting.usual;
}

int Settings::number(const Setting& setting) const {
  return static_cast<int>(parse_whole(text(setting), setting.range, setting.key()));
}

std::int64_t Settings::count(const Setting& setting) const {
  const auto [least, most] = setting.range;
  if (const auto number = whole_in(text(setting), setting.range)) return *number;
  refuse_value(text(setting),
               say("a whole number from {} to {}, such as 5000 or 1e9",
                   "un número entero de {} a {}, como 5000 o 1e9", least, whole(most)),
               setting.key());
}

double Settings::seconds(const Setting& setting) const {
  const double number = parse_decimal(text(setting), setting.key()).value_or(0);
  if (number > 0 && number <= static_cast<double>(setting.range.most)) return number;
  refuse_value(
      text(setting),
      say("a number of seconds above 0 and up to {}, such as 2 or 0.5",
          "un número de segundos mayor que 0 y de hasta {}, como 2 o 0.5", whole(setting.range.most)),
      setting.key());
}

std::vector<int> Settings::list(const Setting& setting) const {
  return mapped(words(text(setting), ",; \t\r\n"), [&](std::string_view item) {
    return static_cast<int>(parse_whole(item, setting.range, setting.key()));
  });
}

std::size_t Settings::choice(const Setting& setting) const {
  return parse_name(text(setting), setting.names(), setting.key());
}

Seed Settings::seed() const {
  if (!has(seed_setting)) return std::random_device{}();
  return static_cast<Seed>(parse_whole(text(seed_setting), seed_setting.range, seed_setting.key()));
}

std::optional<std::size_t> Settings::built_in(const Setting& setting) const {
  for (std::size_t i = 0; i < setting.choices.size(); ++i) {
    if (setting.choices[i].name.is_spelled(folded(text(setting)))) return i;
  }
  return std::nullopt;
}

bool Settings::would_take(const Setting& setting) const {
  return !has_any(setting.excludes, [&](const std::string& other) { return values_.contains(other); });
}

void Settings::refuse_together(const std::string& key, const std::string& other) const {
  if (!values_.contains(key) || !values_.contains(other)) return;
  throw BadInput(say("It contradicts {}. Leave one of them out.",
                     "Contradice a {}. Quita una de las dos opciones.", name_of(other)),
                 key);
}

std::string Settings::file_text(const Setting& setting) const {
  const std::string& path = text(setting);
  if (!read_text) parse_name(path, setting.names(), setting.key());
  if (const auto content = read_text ? read_text(path) : std::nullopt) return *content;
  throw BadInput(joined({say("\"{}\" is neither a file nor a built-in name ({}).",
                             "«{}» no es un archivo ni uno de los nombres incluidos ({}).", path,
                             one_of(setting.names())),
                         suggestion(path, setting.keys())},
                        " "),
                 setting.key());
}

}  // namespace recreo
