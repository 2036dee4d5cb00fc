#include "grade/exercises/own/labels.hpp"

#include <fmt/ranges.h>

#include <set>

#include "grade/comparing/readout.hpp"
#include "grade/comparing/vocabulary.hpp"
#include "text/strings.hpp"

namespace recreo::grade::own {
namespace {

constexpr std::size_t most_words_in_name = 6;
constexpr std::size_t longest_label = 60;

// The text round each number that varies, so there is one more part than there are such numbers.
std::vector<std::string> parts_of(const Pattern& pattern) {
  const std::string& text = pattern.line->text;
  const std::vector<int> places = numbers_in(*pattern.line);
  std::vector<std::string> parts{""};
  std::size_t done = 0;
  for (std::size_t number = 0; number < places.size(); ++number) {
    const OutputWord& word = pattern.line->words[places[number]];
    const std::size_t first = std::min(text.find(word.text, done), text.size());
    const std::size_t end = std::min(first + word.text.size(), text.size());
    const bool has_sign = *word.number < 0 && first > done;
    parts.back() += text.substr(done, (pattern.varies[number] ? first - has_sign : end) - done);
    if (pattern.varies[number]) parts.emplace_back();
    done = end;
  }
  parts.back() += text.substr(done);
  return parts;
}

std::string without_decoration(std::string_view text) {
  constexpr std::u32string_view signs = U" \t-*=>#:.!¡_|";
  std::u32string letters = code_points(printable(text));
  letters.erase(0, letters.find_first_not_of(signs));
  letters.erase(letters.find_last_not_of(signs) + 1);
  return utf8(letters.substr(0, longest_label));
}

std::string some_words(std::string_view text, std::ptrdiff_t count, bool from_end) {
  const std::vector<std::string_view> all = words(text);
  count = std::min(count, std::ssize(all));
  return fmt::to_string(
      fmt::join(from_end ? all.end() - count : all.begin(), from_end ? all.end() : all.begin() + count, " "));
}

Text name_from(std::string_view label) {
  std::string name;
  const OutputLine line = line_of(label);
  for (std::size_t i = 0; i < std::min(line.words.size(), most_words_in_name); ++i)
    name += (name.empty() ? "" : "_") + line.words[i].text;
  return verbatim(name);
}

std::set<std::string> stems_in(const OutputLine& line) {
  std::set<std::string> stems;
  for (const OutputWord& word : line.words) {
    if (is_telling(word)) stems.insert(stem_of(word));
  }
  return stems;
}

}  // namespace

void label_number(Result& result, const Pattern& pattern, std::size_t number) {
  Pattern marked = pattern;
  marked.varies[number] = true;
  const std::vector<std::string> parts = parts_of(marked);
  const auto place = static_cast<std::size_t>(
      std::count(marked.varies.begin(), marked.varies.begin() + static_cast<std::ptrdiff_t>(number), true));
  const std::string_view before = trimmed(place == 0 ? parts[0] : split(parts[place], ",;|").back());
  const std::string after = without_decoration(split(parts[place + 1], ",;|.(").front());
  const OutputLine unit = line_of(after);
  const bool has_colon = before.ends_with(':') || before.ends_with('=');
  result.label = without_decoration(before);
  result.name = name_from(result.label);
  if (has_colon && !result.label.empty()) return;
  // In a sentence, the few words on either side will do.
  const std::string lead = some_words(without_decoration(split(before, ",.!?").back()), 3, true);
  const bool leads_to_next = place + 2 < parts.size() && after == without_decoration(parts[place + 1]);
  const std::string tail = some_words(after, leads_to_next ? 1 : 3, false);
  result.label = tail.empty() ? lead : std::string(trimmed(lead + " … " + tail));
  const bool has_noun = !unit.words.empty() && unit.words.front().text.size() > 3;
  result.name = name_from(has_noun ? some_words(tail, 1, false) : lead.empty() ? tail : lead);
}

void label_words(Result& result, const std::vector<Pattern>& variants) {
  std::vector<std::string> texts;
  for (const Pattern& variant : variants) {
    std::string& text = texts.emplace_back();
    for (const std::string& part : parts_of(variant)) (text += part) += "…";
    text.resize(text.size() - std::string_view("…").size());
  }
  // Their common beginning, in whole words, is the label.
  std::size_t shared = texts.front().size();
  for (const std::string& text : texts)
    shared = std::min<std::size_t>(
        shared,
        std::mismatch(text.begin(), text.end(), texts[0].begin(), texts[0].end()).first - text.begin());
  shared = std::string_view(texts.front()).substr(0, shared).find_last_of(" :") + 1;
  const std::string beginning(trimmed(texts.front().substr(0, shared)));
  result.label = without_decoration(beginning);
  result.name = name_from(result.label);
  if (!result.label.empty() && !beginning.ends_with(':')) result.label += " …";
  result.words =
      mapped(texts, [&](const std::string& text) { return without_decoration(text.substr(shared)); });
  const auto first_clauses = mapped(
      result.words, [](const std::string& text) { return without_decoration(split(text, "!.").front()); });
  if (std::set(first_clauses.begin(), first_clauses.end()).size() == first_clauses.size() &&
      !has_any(first_clauses, [](const std::string& one) { return one.size() < 4; }))
    result.words = first_clauses;
}

void make_names_differ(std::vector<Result>& results) {
  std::set<std::string> taken{"runs", "funciona", "unknown", "pendientes"};
  for (Result& result : results) {
    const Text usual =
        result.scale == Scale::words ? say("outcome", "desenlace") : say("result", "resultado");
    const Text wanted = result.name.empty() ? usual : result.name;
    const auto is_taken = [&](const Text& name) {
      return name.empty() || taken.contains(name.key()) || taken.contains(name.in(Language::spanish));
    };
    result.name = is_taken(wanted) ? name_from(result.label) : wanted;
    for (int copy = 2; is_taken(result.name); ++copy) result.name = say("{}_{}", "{}_{}", wanted, copy);
    taken.insert({result.name.key(), result.name.in(Language::spanish)});
  }
}

OutputLine words_of(const Result& result) {
  return line_of(fmt::format("{} {}", result.label, fmt::join(result.words, " ")));
}

bool is_telling(const OutputWord& word) {
  return word.text.size() > 3 && !word.number && !word.is(vocabulary::linking);
}

std::string stem_of(const OutputWord& word) {
  constexpr std::size_t length = 5;
  return singular_of(word.text).substr(0, length);
}

int words_shared(const OutputLine& one, const OutputLine& other) {
  const std::set<std::string> first = stems_in(one);
  const std::set<std::string> second = stems_in(other);
  return static_cast<int>(std::count_if(first.begin(), first.end(),
                                        [&](const std::string& word) { return second.contains(word); }));
}

}  // namespace recreo::grade::own
