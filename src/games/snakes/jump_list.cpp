#include "games/snakes/jump_list.hpp"

#include <algorithm>
#include <string>

#include "games/snakes/settings.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"

namespace recreo::snakes {
namespace {

// Without comments, quotation marks and the names of variables, and with a colon for each arrow.
std::string without_code_syntax(std::string_view text) {
  std::string bare;
  for (std::string_view line : split(text, "\n")) bare.append(take_word(line, "#")).append(" ");
  std::string plain;
  for (std::string_view rest = bare; !rest.empty();) {
    const std::size_t arrow = rest.starts_with("→")                              ? 3
                              : rest.starts_with("->") || rest.starts_with("=>") ? 2
                                                                                 : 0;
    if (arrow > 0) {
      plain += ':';
    } else if (rest[0] == '=' && trimmed(rest.substr(1)).find_first_of("{[(") == 0) {
      plain.erase(plain.find_last_not_of(' ') + 1);
      plain.erase(plain.find_last_of(" ,;}])") + 1);
    } else if (rest[0] != '"' && rest[0] != '\'') {
      plain += rest[0];
    }
    rest.remove_prefix(std::max<std::size_t>(arrow, 1));
  }
  return plain;
}

// "[(1, 38), (16, 6)]" as "[(1:38), (16:6)]".
void join_pairs(std::string& text) {
  std::size_t opened = text.npos;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '(' || text[at] == '[' || text[at] == '{') opened = at;
    if (text[at] == ':') opened = text.npos;
    if (opened == text.npos || (text[at] != ')' && text[at] != ']' && text[at] != '}')) continue;
    for (; opened < at; ++opened) {
      if (text[opened] == ',') text[opened] = ':';
    }
    opened = text.npos;
  }
}

// So that "1 : 38" is one word of a list.
std::string without_spaces_at_colons(std::string_view text) {
  std::string tight;
  for (const std::string_view part : split(text, ":")) tight.append(trimmed(part)).append(":");
  tight.pop_back();
  return tight;
}

}  // namespace

std::vector<Jump> parse_jumps(std::string_view text) {
  const Setting& key = setting::jumps;
  std::string list = without_code_syntax(text);
  join_pairs(list);
  list = without_spaces_at_colons(list);
  const auto square = [&](std::string_view digits) {
    return static_cast<int>(parse_whole(digits, key.range, key.key()));
  };
  return mapped(words(list, ",; \t\r{}[]()"), [&](std::string_view item) {
    const auto ends = split(item, ":");
    if (ends.size() != 2 || ends[0].empty() || ends[1].empty()) {
      throw BadInput(
          say("{} is not a jump. Write each as FROM:TO, as in 1:38,16:6.",
              "{} no es un salto. Escribe cada uno como DESDE:HASTA, por ejemplo 1:38,16:6.", quote(item)),
          key.key());
    }
    return Jump{square(ends[0]), square(ends[1])};
  });
}

}  // namespace recreo::snakes
