#include "grade/comparing/keyboard.hpp"

#include <cstdlib>
#include <utility>

#include "text/phrases.hpp"
#include "text/strings.hpp"

namespace recreo::grade {
namespace {

constexpr std::size_t guesses_tried = 8;
constexpr std::size_t most_in_a_row = 24;

// It asks for Enter or the space bar, and got that.
bool is_plain(const Trace& trace, std::size_t prompt) {
  return trimmed(trace.at<Prompt>(prompt)->typed).empty() &&
         guesses_for(lines_of(trace.screen(prompt)), Phase::opening, {}).kind == Guesses::Kind::key;
}

}  // namespace

bool Keyboard::try_another(const Trace& failed) {
  const std::vector<std::size_t> places = failed.places_of<Prompt>();
  for (std::size_t i = places.size(); i > given.size(); --i) {
    std::size_t& count = passed_over[failed.at<Prompt>(places[i - 1])->site.key()];
    if (count + 1 < guesses_tried) return ++count > 0;
  }
  return false;
}

std::vector<int> Keyboard::arguments_for(const Student& student) const {
  return mapped(student.parameters(), [&](const std::string& parameter) {
    if (const auto value = fact_named(parameter, facts)) return *value;
    throw CannotCheck(say("The checker does not know what to give your function for {}.",
                          "El evaluador no sabe qué valor darle a tu función para {}.", quote(parameter)));
  });
}

Text Keyboard::stuck_at(const Trace& trace) const {
  const std::vector<std::size_t> places = trace.places_of<Prompt>();
  const OutputLines screen = places.empty() ? OutputLines{} : lines_of(trace.screen(places.back()));
  if (screen.empty()) return {};
  return joined({say("The last question that it asked was {}.", "Su última pregunta fue {}.",
                     quote(screen.back().shown())),
                 how_to_give},
                " ");
}

Keyboard keyboard_from(const Settings& settings, std::vector<Fact> facts, int early) {
  Keyboard keyboard{.facts = std::move(facts), .early = early};
  if (settings.has(answers_setting)) {
    keyboard.given = mapped(split(settings.text(answers_setting), ","),
                            [](std::string_view answer) { return printable(trimmed(answer)); });
  }
  if (settings.has_flags) {
    keyboard.how_to_give = say("If it needs certain answers first, give them with --answers.",
                               "Si necesita ciertas respuestas al empezar, indícalas con --answers.");
  }
  return keyboard;
}

std::optional<std::string> Answerer::given() {
  if (given_ == keyboard_.given.size()) return std::nullopt;
  return keyboard_.given[given_++];
}

std::optional<std::string> Answerer::answer(const Prompt& prompt, const Trace& so_far, int moves) {
  if (auto typed = given()) return typed;
  if (std::exchange(moves_, moves) != moves) {
    asked_.clear();
    guessed_.clear();
  }
  const std::string site = prompt.site.key();
  if (moves == 0) at_opening_.insert(site);
  if (moves > 0 && moves < keyboard_.early) in_play_.insert(site);
  if (moves >= keyboard_.late) in_play_.clear();
  const Phase phase = moves == 0 ? Phase::opening : in_play_.contains(site) ? Phase::playing : Phase::leaving;

  Guesses guesses = guesses_for(lines_of(so_far.screen()), phase, keyboard_.facts);
  if (guesses.kind == Guesses::Kind::unclear && guessed_.contains(site)) guesses = guessed_[site];
  guessed_[site] = guesses;
  const auto learnt = keyboard_.passed_over.find(site);
  std::size_t tried = learnt != keyboard_.passed_over.end() ? learnt->second : 0;
  const std::size_t in_a_row = asked_[site]++;
  if (in_a_row >= most_in_a_row) return std::nullopt;
  if (guesses.kind == Guesses::Kind::name) {
    if (tried == 0 && in_a_row < typed_names.size()) return typed_names[names_++ % typed_names.size()];
    return std::to_string(1 + in_a_row % 2);
  }
  // A question that comes again has refused the last answer, so the next guess is tried. But "press Enter"
  // may rightly come several times in a row.
  tried += in_a_row - (guesses.kind == Guesses::Kind::key ? std::min(in_a_row, most_in_a_row / 3) : 0);
  const bool is_main_menu = guesses.kind == Guesses::Kind::unclear && at_opening_.contains(site);
  has_left_ =
      has_left_ || (phase == Phase::leaving && (guesses.kind == Guesses::Kind::choice || is_main_menu));
  if (tried < guesses.answers.size()) {
    const OutputLine typed = line_of(guesses.answers[tried]);
    const auto is_typed = [&](const Fact& fact) { return fact.value > 1 && typed.has_number(fact.value); };
    const bool is_number = has_any(typed.words, [](const OutputWord& word) { return word.number; });
    if (is_number && (moves > 0 || !has_any(keyboard_.facts, is_typed)) &&
        (guesses.kind == Guesses::Kind::unclear || phase == Phase::playing))
      doubted_.insert(site);
    return guesses.answers[tried];
  }
  has_left_ = has_left_ || phase == Phase::leaving;
  return std::nullopt;
}

void excuse_if_misanswered(Trace& trace) {
  constexpr int near = 2;
  const std::vector<std::size_t> places = trace.places_of<Prompt>();
  if (places.empty() || !trace.ending.is_fault()) return;
  const Site& asked = trace.at<Prompt>(places.back())->site;
  const Site& failed = trace.ending.site;
  if (failed.file != asked.file ||
      std::abs(failed.line - asked.line) > (is_plain(trace, places.back()) ? 0 : near))
    return;
  const std::vector<std::size_t> draws = trace.places_of<Draw>();
  if (!draws.empty() && draws.back() > places.back()) return;
  trace.ending.cause = Ending::Cause::unsupported;
}

bool has_guessed(const Trace& trace) {
  return has_any(trace.places_of<Prompt>(), [&](std::size_t prompt) {
    return !is_plain(trace, prompt) && !has_item(typed_names, trace.at<Prompt>(prompt)->typed);
  });
}

}  // namespace recreo::grade
