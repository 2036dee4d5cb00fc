#include "grade/classroom/markup.hpp"

#include <algorithm>
#include <charconv>
#include <map>

#include "text/strings.hpp"

namespace recreo::grade {
namespace {

// Of `#65`, `#x41` or `amp`. Zero if there is no such entity.
char32_t letter_of_entity(std::string_view name) {
  static const std::map<std::string_view, char32_t> named{
      {"amp", U'&'},    {"lt", U'<'},     {"gt", U'>'},     {"quot", U'"'},   {"apos", U'\''},
      {"nbsp", 0xA0},   {"aacute", U'á'}, {"eacute", U'é'}, {"iacute", U'í'}, {"oacute", U'ó'},
      {"uacute", U'ú'}, {"uuml", U'ü'},   {"ntilde", U'ñ'}, {"Aacute", U'Á'}, {"Eacute", U'É'},
      {"Iacute", U'Í'}, {"Oacute", U'Ó'}, {"Uacute", U'Ú'}, {"Uuml", U'Ü'},   {"Ntilde", U'Ñ'},
      {"iexcl", U'¡'},  {"iquest", U'¿'}, {"deg", U'°'},    {"ordm", U'º'},   {"ordf", U'ª'}};
  if (const auto found = named.find(name); found != named.end()) return found->second;
  if (!name.starts_with('#')) return 0;
  const bool is_hex = name.starts_with("#x") || name.starts_with("#X");
  name.remove_prefix(is_hex ? 2 : 1);
  unsigned number = 0;
  const std::string digits(name);
  const char* const end = digits.data() + digits.size();
  if (std::from_chars(digits.data(), end, number, is_hex ? 16 : 10).ptr != end) return 0;
  const bool is_surrogate = number >= 0xD800 && number <= 0xDFFF;
  return is_surrogate || number > 0x10FFFF ? 0 : number;
}

std::string without_entities(std::string_view text) {
  constexpr std::size_t longest_name = 10;
  std::string plain;
  for (std::size_t sign = 0; (sign = text.find('&')) != text.npos;) {
    plain += text.substr(0, sign);
    text.remove_prefix(sign + 1);
    const std::size_t length = text.substr(0, longest_name).find(';');
    const char32_t letter = length == text.npos ? 0 : letter_of_entity(text.substr(0, length));
    plain += letter == 0 ? "&" : utf8({&letter, 1});
    if (letter != 0) text.remove_prefix(length + 1);
  }
  return plain += text;
}

std::string_view take_between(std::string_view& markup, std::string_view opening, std::string_view closing) {
  markup.remove_prefix(opening.size());
  const std::string_view inside = markup.substr(0, markup.find(closing));
  markup.remove_prefix(std::min(inside.size() + closing.size(), markup.size()));
  return inside;
}

// As for a browser, the sign in `a < b` is text.
bool opens_tag(std::string_view markup) {
  if (markup.size() < 2 || markup[0] != '<') return false;
  const char next = markup[1];
  return (next >= 'a' && next <= 'z') || (next >= 'A' && next <= 'Z') || next == '/' || next == '!' ||
         next == '?';
}

}  // namespace

MarkupPiece take_piece(std::string_view& markup) {
  if (markup.starts_with("<![CDATA[")) return {.text = std::string(take_between(markup, "<![CDATA[", "]]>"))};
  if (markup.starts_with("<!--")) {
    take_between(markup, "<!--", "-->");
    return {};
  }
  if (opens_tag(markup)) {
    const std::string_view inside = take_between(markup, "<", ">");
    std::string name(inside.substr(0, inside.find_first_of(" \t\n/", 1)));
    for (char& letter : name) {
      if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return {name, inside.substr(name.size())};
  }
  const std::string_view text = markup.substr(0, markup.find('<', 1));
  markup.remove_prefix(text.size());
  return {.text = without_entities(text)};
}

}  // namespace recreo::grade
