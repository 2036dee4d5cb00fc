// Every message is written in both languages at the place where it is used, and travels in both until a
// front end shows it. So nothing below a front end needs to know the language.
#pragma once

#include <concepts>
#include <cstddef>
#include <initializer_list>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "text/lists.hpp"

namespace recreo {

enum class Language { english, spanish };

class Text {
 public:
  // None of these is inline, as thousands of messages would each have them compiled again.
  Text() noexcept;
  Text(std::string english, std::string spanish);
  Text(const Text& other);
  Text(Text&& other) noexcept;
  Text& operator=(const Text& other);
  Text& operator=(Text&& other) noexcept;
  ~Text();

  [[nodiscard]] const std::string& in(Language language) const {
    return language == Language::spanish ? spanish_ : english_;
  }
  // The English spelling, by which files, links and JSON refer to a name.
  [[nodiscard]] const std::string& key() const { return english_; }
  [[nodiscard]] bool is_spelled(std::string_view word) const { return word == english_ || word == spanish_; }
  [[nodiscard]] bool empty() const { return english_.empty(); }
  bool operator==(const Text&) const = default;

 private:
  std::string english_;
  std::string spanish_;
};

// The same in both languages: a name, a number or a user's own words, with control characters defused.
Text verbatim(std::string_view words);

// The parts that are not empty, with `separator` between them.
Text joined(const std::vector<Text>& parts, std::string_view separator);

namespace detail {

void wording_is_empty_or_does_not_use_every_argument();

// A format string that does not compile unless it has a `{}` or `{N}` for each of its arguments.
template <std::size_t Arguments>
struct Wording {
  consteval Wording(const char* text) : format(text) {
    unsigned used = 0;
    unsigned next = 0;
    for (std::size_t i = 0; i + 1 < format.size(); ++i) {
      if (format[i] != '{') continue;
      const char inside = format[++i];
      if (inside != '{') used |= 1U << (inside == '}' ? next++ : static_cast<unsigned>(inside - '0'));
    }
    if (format.empty() || used != (1U << Arguments) - 1) wording_is_empty_or_does_not_use_every_argument();
  }
  std::string_view format;
};

inline Text as_text(const Text& text) { return text; }
inline Text as_text(std::string_view words) { return verbatim(words); }
Text as_text(std::integral auto number) { return verbatim(std::to_string(number)); }

Text fill_in(std::string_view english, std::string_view spanish, std::initializer_list<Text> arguments);

}  // namespace detail

// say("Cop {} wins.", "Gana el policía {}.", 2). Arguments are Texts, strings or integers.
template <class... Args>
Text say(std::type_identity_t<detail::Wording<sizeof...(Args)>> english,
         std::type_identity_t<detail::Wording<sizeof...(Args)>> spanish, const Args&... arguments) {
  return detail::fill_in(english.format, spanish.format, {detail::as_text(arguments)...});
}

}  // namespace recreo
