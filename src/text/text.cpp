#include "text/text.hpp"

#include <fmt/args.h>
#include <fmt/format.h>

#include "text/strings.hpp"

namespace recreo {

Text::Text() noexcept = default;
Text::Text(std::string english, std::string spanish)
    : english_(std::move(english)), spanish_(std::move(spanish)) {}
Text::Text(const Text& other) = default;
Text::Text(Text&& other) noexcept = default;
Text& Text::operator=(const Text& other) = default;
Text& Text::operator=(Text&& other) noexcept = default;
Text::~Text() = default;

Text verbatim(std::string_view words) {
  const std::string safe = printable(words);
  return {safe, safe};
}

Text joined(const std::vector<Text>& parts, std::string_view separator) {
  const auto join = [&](Language language) {
    std::string result;
    for (const Text& part : parts) {
      if (part.empty()) continue;
      if (!result.empty()) result += separator;
      result += part.in(language);
    }
    return result;
  };
  return {join(Language::english), join(Language::spanish)};
}

Text detail::fill_in(std::string_view english, std::string_view spanish,
                     std::initializer_list<Text> arguments) {
  const auto fill = [&](std::string_view format, Language language) {
    fmt::dynamic_format_arg_store<fmt::format_context> store;
    for (const Text& argument : arguments) store.push_back(fmt::string_view(argument.in(language)));
    return fmt::vformat(format, store);
  };
  return {fill(english, Language::english), fill(spanish, Language::spanish)};
}

}  // namespace recreo
