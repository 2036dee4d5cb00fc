#include "text/strings.hpp"

#include <utf8cpp/utf8.h>

#include <algorithm>

namespace recreo {
namespace {

std::string translated(std::string_view text, auto change) {
  std::u32string letters = code_points(text);
  std::transform(letters.begin(), letters.end(), letters.begin(), change);
  return utf8(letters);
}

char32_t replaced(char32_t letter, std::u32string_view from, std::u32string_view to) {
  const std::size_t at = letter < 0x80 ? from.npos : from.find(letter);
  return at == from.npos ? letter : to[at];
}

char32_t unaccented(char32_t letter) { return replaced(letter, U"áéíóúüñÁÉÍÓÚÜÑ\u00A0", U"aeiouunAEIOUUN "); }

char32_t plain_sign(char32_t letter) { return replaced(letter, U"→←↑↓─│└┤┬█", U"><^v-|+++#"); }

}  // namespace

std::u32string code_points(std::string_view text) {
  if (!utf8::is_valid(text)) return code_points(utf8::replace_invalid(text));
  std::u32string letters(text.size(), 0);
  letters.resize(utf8::unchecked::utf8to32(text.begin(), text.end(), letters.data()) - letters.data());
  return letters;
}

std::string utf8(std::u32string_view letters) {
  std::string text(4 * letters.size(), 0);
  text.resize(utf8::unchecked::utf32to8(letters.begin(), letters.end(), text.data()) - text.data());
  return text;
}

std::string without_last_letter(std::string_view text) {
  const std::u32string letters = code_points(text);
  return letters.empty() ? "" : utf8(letters.substr(0, letters.size() - 1));
}

std::string printable(std::string_view text) {
  return translated(text, [](char32_t letter) {
    if (letter == '\t') return U' ';
    const bool control = letter < 0x20 || (letter >= 0x7F && letter < 0xA0);
    const bool reorders = (letter >= 0x2028 && letter <= 0x202E) || (letter >= 0x2066 && letter <= 0x2069);
    return control || reorders ? U'\uFFFD' : letter;
  });
}

std::string plain_signs(std::string_view text) { return translated(text, plain_sign); }

std::string ascii(std::string_view text) {
  return translated(text, [](char32_t letter) {
    letter = replaced(plain_sign(unaccented(letter)), U"¡¿«»×·…–—−≥≤≈±²χ∞★☆", U"  \"\"x-.---><~~2X**-");
    return letter < 0x80 ? letter : U'?';
  });
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n\v\f";
  const std::size_t first = text.find_first_not_of(blanks);
  return first == text.npos ? "" : text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::string folded(std::string_view text) {
  return std::string(trimmed(translated(text, [](char32_t letter) -> char32_t {
    letter = letter == U'\uFEFF' ? U' ' : unaccented(letter);
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
  })));
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> parts;
  while (true) {
    const std::size_t end = text.find_first_of(separators);
    parts.push_back(text.substr(0, end));
    if (end == text.npos) return parts;
    text.remove_prefix(end + 1);
  }
}

std::vector<std::string_view> words(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> parts = split(text, separators);
  std::erase(parts, "");
  return parts;
}

bool is_digits(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == text.npos;
}

std::string in_capitals(std::string text) {
  for (char& letter : text)
    letter = static_cast<char>(letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter);
  return text;
}

std::string_view take_word(std::string_view& text, std::string_view separators) {
  const std::string_view word = text.substr(0, text.find_first_of(separators));
  text.remove_prefix(std::min(word.size() + 1, text.size()));
  return word;
}

bool is_among(std::string_view word, std::string_view list) {
  if (word.empty() || contains(word, " ")) return false;
  for (std::size_t at = list.find(word); at != list.npos; at = list.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' ')) return true;
  }
  return false;
}

bool contains_any(std::string_view text, std::string_view parts) {
  while (!parts.empty()) {
    if (contains(text, take_word(parts, "|"))) return true;
  }
  return false;
}

std::string markup_text(std::string_view plain) {
  std::string text;
  for (const char letter : plain)
    text += letter == '<'   ? "&lt;"
            : letter == '>' ? "&gt;"
            : letter == '&' ? "&amp;"
                            : std::string(1, letter);
  return text;
}

std::string with_tabs_expanded(std::string_view line) {
  constexpr std::size_t stop = 4;
  std::u32string letters;
  for (const char32_t letter : code_points(line))
    letters.append(letter == U'\t' ? stop - letters.size() % stop : 1, letter == U'\t' ? U' ' : letter);
  return utf8(letters);
}

std::string with_plain_line_ends(std::string text) {
  std::size_t kept = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '\r' && text[at + 1] == '\n') continue;
    text[kept++] = text[at] == '\r' ? '\n' : text[at];
  }
  text.resize(kept);
  return text;
}

}  // namespace recreo
