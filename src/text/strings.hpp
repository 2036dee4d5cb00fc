// UTF-8 strings, with no help from the system's locales, which may not be installed.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace recreo {

// What is not UTF-8 becomes U+FFFD.
std::u32string code_points(std::string_view text);
std::string utf8(std::u32string_view letters);
std::string without_last_letter(std::string_view text);

// Replaces control characters, and those that change the direction of text, with U+FFFD. A tab becomes a
// space.
std::string printable(std::string_view text);

// For terminals without Unicode. Each replaces one character with one, so that columns stay aligned.
// plain_signs replaces only arrows, lines and blocks, and ascii everything that is not ASCII.
std::string plain_signs(std::string_view text);
std::string ascii(std::string_view text);

std::string_view trimmed(std::string_view text);

// The form in which typed words are compared: trimmed, in lower case and without accents.
std::string folded(std::string_view text);

// Splits at every one of `separators`, and keeps empty parts.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

// The parts between `separators` that are not empty.
std::vector<std::string_view> words(std::string_view text, std::string_view separators = " \t");

// Whether it is one or more of 0 to 9, and nothing else.
bool is_digits(std::string_view text);

// Only a to z change.
std::string in_capitals(std::string text);

// Removes and returns the first word: from "a=b" and "=", it gives "a" and leaves "b" in `text`.
std::string_view take_word(std::string_view& text, std::string_view separators = " ");

// Whether the words of `list`, which has spaces between them, include `word`.
bool is_among(std::string_view word, std::string_view list);

inline bool contains(std::string_view text, std::string_view part) { return text.find(part) != text.npos; }

// Whether any of `parts`, which have `|` between them, is in the text.
bool contains_any(std::string_view text, std::string_view parts);

// Escapes <, > and &, for use between the tags of HTML or SVG.
std::string markup_text(std::string_view plain);

// With spaces up to the next multiple of four in place of each tab.
std::string with_tabs_expanded(std::string_view line);

// With LF for each CRLF or CR.
std::string with_plain_line_ends(std::string text);

}  // namespace recreo
