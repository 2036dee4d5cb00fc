#include "grade/comparing/answers.hpp"

#include "grade/comparing/vocabulary.hpp"
#include "grade/running/step_limit.hpp"
#include "text/lists.hpp"
#include "text/strings.hpp"

namespace recreo::grade {
namespace {

using TypedAnswers = std::vector<std::string>;

std::string as_shown(const OutputWord& word) {
  return word.is_capital ? std::string(1, static_cast<char>(word.text[0] - 'a' + 'A')) : word.text;
}

struct MenuOption {
  std::string key;
  OutputLine label;
};

// "1. Play", "[2] Exit" and "a) Rules", one or several to a line.
std::vector<MenuOption> options_in(const OutputLines& screen) {
  std::vector<MenuOption> options;
  for (const OutputLine& line : screen) {
    const std::size_t before = options.size();
    count_steps(line.words.size() * line.text.size() / 16);
    for (const OutputWord& word : line.words) {
      const bool is_listed = line.text.find(word.text + ')') != std::string::npos ||
                             line.text.find(word.text + ']') != std::string::npos;
      if (word.text.size() == 1 && (word.number || word.is_capital || is_listed)) {
        options.push_back({as_shown(word)});
      } else if (options.size() > before) {
        options.back().label.words.push_back(word);
      }
    }
  }
  return options;
}

TypedAnswers from_menu(const OutputLines& screen, Phase phase) {
  TypedAnswers playing;
  TypedAnswers reading;
  TypedAnswers leaving;
  TypedAnswers unnamed;
  for (const MenuOption& option : options_in(screen)) {
    if (option.label.has(vocabulary::to_leave)) {
      leaving.push_back(option.key);
    } else if (option.label.has(vocabulary::results)) {
      reading.push_back(option.key);
    } else if (!option.label.has(vocabulary::other_pages)) {
      (option.label.has(vocabulary::to_play) ? playing : unnamed).push_back(option.key);
    }
  }
  // If a menu has only one option besides leaving, that one starts the game, whatever it is called.
  if (playing.empty() && unnamed.size() == 1 && screen.size() > 2) playing = unnamed;
  if (playing.empty() || leaving.empty()) return {};
  return phase == Phase::leaving ? reading + leaving : playing;
}

// The answers that a prompt shows in quotes or brackets: `r` in "type 'r' to roll".
TypedAnswers quoted_in(const OutputLine& line) {
  TypedAnswers found;
  const std::vector<std::string_view> parts = split(line.text, "'\"[]()<>");
  for (std::size_t i = 1; i + 1 < parts.size(); i += 2) {
    const OutputLine part = line_of(parts[i]);
    const OutputLine rest = line_of(parts[i + 1]);
    if (part.words.size() == 1 && !part.has(vocabulary::a_key) && !part.has("q") &&
        (rest.has(vocabulary::to_play) || !rest.has(vocabulary::to_leave)))
      found.emplace_back(trimmed(parts[i]));
  }
  return found;
}

// What a prompt may be telling to type, with no quotes: `t` in "type t to roll", a number that it suggests,
// or either of two words.
TypedAnswers mentioned_in(const OutputLine& line) {
  TypedAnswers told;
  TypedAnswers others;
  const auto is_either = [&](std::size_t place) {
    return place < line.words.size() && line.words[place].is(vocabulary::either);
  };
  for (std::size_t i = 0; i < line.words.size(); ++i) {
    const OutputWord& word = line.words[i];
    const bool follows_order =
        i > 0 && (line.words[i - 1].is(vocabulary::to_type) || line.words[i - 1].is(vocabulary::a_key));
    const bool has_purpose = i + 1 < line.words.size() && line.words[i + 1].is(vocabulary::in_order_to);
    if (word.is(vocabulary::a_key) ||
        (has_purpose && i + 2 < line.words.size() && line.words[i + 2].is(vocabulary::to_leave)))
      continue;
    if (has_purpose && (follows_order || word.text.size() == 1)) {
      told.push_back(as_shown(word));
    } else if (word.number > 6 || is_either(i - 1) || is_either(i + 1)) {
      others.push_back(word.text);
    }
  }
  return told.empty() ? others : told;
}

TypedAnswers yes_or_no(const OutputLine& prompt, bool yes) {
  TypedAnswers answers;
  const std::vector<OutputWord>& all = prompt.words;
  const bool number_first =
      has_any(all, [](const OutputWord& word) { return word.number; }) && !all.back().number;
  for (std::size_t i = 0; i < all.size(); ++i) {
    if (!all[i].is(yes ? vocabulary::yes : vocabulary::no)) continue;
    const std::size_t beside = number_first ? i - 1 : i + 1;
    const bool is_numbered = beside < all.size() && all[beside].number;
    // The last match goes first, as the list of answers comes after the question.
    answers.insert(answers.begin(), as_shown(all[is_numbered ? beside : i]));
  }
  return answers +
         (yes ? TypedAnswers{"s", "y", "si", "yes", "1", "S", "Y"} : TypedAnswers{"n", "no", "0", "2", "N"});
}

const Fact* fact_in(const OutputLine& line, const std::vector<Fact>& facts) {
  for (const OutputWord& word : line.words) {
    for (const Fact& fact : facts) {
      if (word.is(fact.subject)) return &fact;
    }
  }
  return nullptr;
}

}  // namespace

bool is_yes_or_no(const OutputLine& prompt) {
  return prompt.has(vocabulary::yes) && prompt.has(vocabulary::no);
}

Guesses guesses_for(const OutputLines& screen, Phase phase, const std::vector<Fact>& facts) {
  using Kind = Guesses::Kind;
  const OutputLine prompt = prompt_in(screen);
  const bool is_leaving = phase == Phase::leaving;
  const bool yes = !is_leaving || prompt.has(vocabulary::results);
  const TypedAnswers anything{"", "1", "s", "y", "a", "2", "si", "yes", "r", "l", "A", " "};

  if (prompt.has(vocabulary::a_name) && !is_yes_or_no(prompt)) return {Kind::name};
  if (const Fact* fact = fact_in(prompt, facts);
      fact != nullptr && phase == Phase::opening && prompt.has(vocabulary::how_many))
    return {Kind::fact, {std::to_string(fact->value)}};
  if (is_yes_or_no(prompt)) return {Kind::choice, yes_or_no(prompt, yes)};
  const TypedAnswers menu = from_menu(screen, phase);
  if (!menu.empty() && !prompt.has(vocabulary::enter) && !prompt.has(vocabulary::any_key))
    return {Kind::choice, is_leaving ? menu : menu + anything};
  if (prompt.has(vocabulary::heads) && prompt.has(vocabulary::tails))
    return {Kind::choice,
            TypedAnswers{"1"} + mentioned_in(prompt) + TypedAnswers{"c", "h", "C", "H"} + anything};
  if (prompt.has(vocabulary::space_bar) && prompt.has(vocabulary::a_key) && !prompt.has(vocabulary::enter))
    return {Kind::key, TypedAnswers{" "} + anything};
  if (prompt.has(vocabulary::any_key) ||
      (prompt.has(vocabulary::enter) &&
       (!prompt.words[0].is(vocabulary::enter) || prompt.has(vocabulary::in_order_to)))) {
    // In "Enter 'y' to roll" the word is no key.
    const bool dictates = prompt.words[0].is(vocabulary::enter) && !prompt.has(vocabulary::any_key);
    return {Kind::key, (dictates ? quoted_in(prompt) : TypedAnswers{}) + TypedAnswers{""} +
                           quoted_in(prompt) + mentioned_in(prompt) + menu + anything};
  }
  if (!menu.empty()) return {Kind::choice, is_leaving ? menu : menu + anything};
  if (is_leaving && prompt.has(vocabulary::again)) return {Kind::choice, yes_or_no(prompt, false)};
  TypedAnswers named = quoted_in(prompt);
  for (const MenuOption& option : options_in({prompt})) {
    if (prompt.has(vocabulary::a_key) || option.label.has(vocabulary::to_play)) named.push_back(option.key);
  }
  if (prompt.has(vocabulary::an_option)) named.emplace_back("1");
  // A question that names something of the set-up may ask for its value.
  if (const Fact* fact = fact_in(prompt, facts);
      fact != nullptr && phase == Phase::opening && fact->value > 2 && named.empty())
    named.push_back(std::to_string(fact->value));
  if (named.empty() && phase == Phase::opening && prompt.has(vocabulary::players) &&
      !prompt.has(vocabulary::a_key))
    return {Kind::name};

  // A command may be named anywhere on the screen, and is tried after the usual keys.
  TypedAnswers commands;
  for (const OutputLine& line : screen) {
    for (const OutputWord& word : line.words) {
      if (word.is(vocabulary::to_play) && commands.size() < 3) commands.push_back(word.text);
    }
  }
  return {Kind::unclear, named + mentioned_in(prompt) + anything + commands};
}

std::vector<std::string> options_with(const OutputLines& screen, Cues cues) {
  std::vector<MenuOption> options = options_in(screen);
  std::erase_if(options, [&](const MenuOption& option) { return !option.label.has(cues); });
  return mapped(options, &MenuOption::key);
}

std::optional<int> fact_named(std::string_view parameter, const std::vector<Fact>& facts) {
  const Fact* const fact = fact_in(line_of(parameter), facts);
  return fact != nullptr ? std::optional(fact->value) : std::nullopt;
}

}  // namespace recreo::grade
