#include "grade/comparing/lines.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "grade/running/step_limit.hpp"
#include "text/lists.hpp"
#include "text/strings.hpp"

namespace recreo::grade {
namespace {

// Only the end of the output is read, so that a program that floods the screen costs no more.
constexpr std::size_t most_read = 1 << 14;
constexpr std::size_t most_words_in_line = 120;

bool is_digit(char32_t letter) { return letter >= '0' && letter <= '9'; }
bool is_upper(char32_t letter) {
  return (letter >= 'A' && letter <= 'Z') || (letter >= U'À' && letter <= U'Þ' && letter != U'×');
}
bool is_lower(char32_t letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= U'ß' && letter <= U'ÿ' && letter != U'÷');
}

std::size_t end_of_number(std::u32string_view letters, std::size_t end) {
  const auto digit_at = [&](std::size_t place) { return place < letters.size() && is_digit(letters[place]); };
  while (digit_at(end)) ++end;
  if (digit_at(end + 1) && letters[end] == '.') {
    for (++end; digit_at(end);) ++end;
  }
  return end;
}

std::size_t end_of_word(std::u32string_view letters, std::size_t end) {
  while (end < letters.size() && is_upper(letters[end])) ++end;
  while (end < letters.size() && is_lower(letters[end])) ++end;
  return end;
}

// Nearly every word is ASCII, which needs no decoding.
std::string folded_word(std::u32string_view letters) {
  std::string word(letters.size(), 0);
  for (std::size_t i = 0; i < letters.size(); ++i) {
    if (letters[i] >= 0x80) return folded(utf8(letters));
    word[i] = static_cast<char>(is_upper(letters[i]) ? letters[i] - 'A' + 'a' : letters[i]);
  }
  return word;
}

std::vector<OutputWord> words_of(std::u32string_view letters) {
  std::vector<OutputWord> found;
  found.reserve(std::min(letters.size() / 4, most_words_in_line));
  bool follows_stop = false;
  for (std::size_t first = 0; first < letters.size() && found.size() < most_words_in_line;) {
    const bool is_number = is_digit(letters[first]);
    const std::size_t end = is_number ? end_of_number(letters, first) : end_of_word(letters, first);
    if (end == first) {
      follows_stop = follows_stop || std::u32string_view(U",;.|!").find(letters[first]) != letters.npos;
      ++first;
      continue;
    }
    OutputWord word{folded_word(letters.substr(first, end - first))};
    // A dash is a minus sign only after a space, `:`, `=` or `(`, or before a number that is alone. In "-3
    // goles" it is a bullet, and in "J-3" a hyphen.
    const bool is_negative =
        first > 0 && letters[first - 1] == '-' &&
        (found.empty() ? end == letters.size()
                       : std::u32string_view(U" :=(").find(letters[first - 2]) != letters.npos);
    if (is_number) word.number = (is_negative ? -1 : 1) * std::strtod(word.text.c_str(), nullptr);
    word.is_capital = end == first + 1 && is_upper(letters[first]);
    word.follows_stop = std::exchange(follows_stop, false);
    found.push_back(std::move(word));
    first = end;
  }
  return found;
}

}  // namespace

bool OutputWord::is(Cues cues) const {
  count_steps(1 + cues.size() / 2);
  for (std::size_t at = cues.find(text[0]); at != cues.npos; at = cues.find(text[0], at + 1)) {
    if (at > 0 && cues[at - 1] != ' ') continue;
    const std::string_view cue = cues.substr(at, cues.find(' ', at) - at);
    if (cue.ends_with('*') ? text.starts_with(cue.substr(0, cue.size() - 1)) : text == cue) return true;
  }
  return false;
}

bool OutputLine::has(Cues cues) const {
  return has_any(words, [&](const OutputWord& word) { return word.is(cues); });
}

bool OutputLine::has_number(double number) const {
  count_steps(words.size());
  return has_any(words, [&](const OutputWord& word) { return word.number == number; });
}

std::string OutputLine::shape() const {
  count_steps(words.size());
  std::string shape;
  for (const OutputWord& word : words) (shape += word.number ? "#" : word.text) += ' ';
  return shape;
}

std::string OutputLine::shown() const {
  constexpr std::size_t longest = 100;
  const std::u32string letters = code_points(trimmed(text));
  return letters.size() > longest ? utf8(letters.substr(0, longest)) + "…" : utf8(letters);
}

OutputLine line_of(std::string_view text) {
  OutputLine line{std::string(text.substr(text.size() - std::min(text.size(), most_read)))};
  count_steps(10 + 4 * line.text.size());
  line.words = words_of(code_points(line.text));
  return line;
}

OutputLines lines_of(std::string_view text) {
  OutputLines lines;
  for (const std::string_view one :
       words(text.substr(text.size() - std::min(text.size(), most_read)), "\n")) {
    OutputLine line = line_of(one);
    if (!line.words.empty()) lines.push_back(std::move(line));
  }
  return lines;
}

}  // namespace recreo::grade
