#include "grade/comparing/answers.hpp"

#include "grade/running/step_limit.hpp"
#include "text/lists.hpp"
#include "text/strings.hpp"

namespace recreo::grade {
namespace {

using TypedAnswers = std::vector<std::string>;

constexpr Cues how_many = "cuant* many much numero number cantidad num nro total tamano size";
constexpr Cues a_key = "enter intro tecla key return presion* press pulsa* pulse oprim* hit";
constexpr Cues to_play =
    "jugar juego play* start* inici* empez* comenz* comienz* nuev* new begin lanz* tir* roll* "
    "throw* patea* kick* shoot* cobra* dispar* chut* continu* partida";
constexpr Cues to_leave = "salir exit quit termin* finaliz* abandon* cerrar leave end rendir*";
constexpr Cues results = "result* estadistic* resumen report* stat* summary informe";
constexpr Cues other_pages = "regla* rule* instruc* ayuda help credit* como how acerca about ver view show";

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
    if (option.label.has(to_leave)) {
      leaving.push_back(option.key);
    } else if (option.label.has(results)) {
      reading.push_back(option.key);
    } else if (!option.label.has(other_pages)) {
      (option.label.has(to_play) ? playing : unnamed).push_back(option.key);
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
    if (part.words.size() == 1 && !part.has(a_key) && !part.has("q") &&
        (rest.has(to_play) || !rest.has(to_leave)))
      found.emplace_back(trimmed(parts[i]));
  }
  return found;
}

TypedAnswers yes_or_no(const OutputLine& prompt, bool yes) {
  TypedAnswers answers;
  const std::vector<OutputWord>& all = prompt.words;
  const bool number_first =
      has_any(all, [](const OutputWord& word) { return word.number; }) && !all.back().number;
  for (std::size_t i = 0; i < all.size(); ++i) {
    if (!all[i].is(yes ? "s si y yes" : "n no")) continue;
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

bool is_yes_or_no(const OutputLine& prompt) { return prompt.has("s si y yes") && prompt.has("n no"); }

Guesses guesses_for(const OutputLines& screen, Phase phase, const std::vector<Fact>& facts) {
  using Kind = Guesses::Kind;
  const OutputLine prompt = prompt_in(screen);
  const bool is_leaving = phase == Phase::leaving;
  const bool yes = !is_leaving || prompt.has(results);
  const TypedAnswers anything{"", "1", "s", "y", "a", "2", "si", "yes", "r", "l", "A"};

  if (prompt.has("nombre* name* llama* apodo nick* alias") && !is_yes_or_no(prompt)) return {Kind::name};
  if (const Fact* fact = fact_in(prompt, facts);
      fact != nullptr && phase == Phase::opening && prompt.has(how_many))
    return {Kind::fact, {std::to_string(fact->value)}};
  if (is_yes_or_no(prompt)) return {Kind::choice, yes_or_no(prompt, yes)};
  const TypedAnswers menu = from_menu(screen, phase);
  if (!menu.empty() && !prompt.has("enter intro tecla key"))
    return {Kind::choice, is_leaving ? menu : menu + anything};
  if (prompt.has("cara heads") && prompt.has("sello cruz tails escudo aguila sol"))
    return {Kind::choice, TypedAnswers{"1", "cara", "heads", "c", "h", "C", "H"} + anything};
  if (prompt.has("intro tecla key") ||
      (prompt.has("enter") && (prompt.words[0].text != "enter" || prompt.has("to para"))))
    return {Kind::key, TypedAnswers{""} + quoted_in(prompt) + menu + anything};
  if (!menu.empty()) return {Kind::choice, is_leaving ? menu : menu + anything};
  if (is_leaving && prompt.has("otra nuevo again revancha repetir volver another replay seguir rematch"))
    return {Kind::choice, yes_or_no(prompt, false)};
  TypedAnswers named = quoted_in(prompt);
  for (const MenuOption& option : options_in({prompt})) {
    if (prompt.has(a_key) || option.label.has(to_play)) named.push_back(option.key);
  }
  if (prompt.has("opcion option choice elig* eleg* choose select* modo mode")) named.emplace_back("1");
  if (named.empty() && phase == Phase::opening && prompt.has("jugador* player* particip*") &&
      !prompt.has(a_key))
    return {Kind::name};
  return {Kind::unclear, named + anything};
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
