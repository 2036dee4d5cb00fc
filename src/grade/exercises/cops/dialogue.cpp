#include "grade/exercises/cops/dialogue.hpp"

#include "grade/comparing/vocabulary.hpp"
#include "text/strings.hpp"

namespace recreo::grade::cops_exam {
namespace {

constexpr std::array size_words{vocabulary::rows, vocabulary::columns, vocabulary::police};
constexpr std::array<Cues, 3> size_letters{"m", "n", "p"};

}  // namespace

Keys proper_keys() {
  Keys keys;
  for (int cop = 0; cop < 2; ++cop) {
    for (const Direction direction : cops::compass)
      keys[cop].push_back(key_for({"nseo"[static_cast<int>(direction)]}, cop, direction));
  }
  return keys;
}

std::string Conventions::spelt(std::string answer) const {
  return takes_capitals ? in_capitals(std::move(answer)) : answer;
}

std::vector<int> SizeGiver::named_in(const OutputLine& line) const {
  for (const auto& cues : {size_words, size_letters}) {
    std::vector<int> named;
    for (const OutputWord& word : line.words) {
      for (int which = 0; which < 3; ++which) {
        if (word.is(cues[which]) && !has_item(named, which)) named.push_back(which);
      }
    }
    // "Columns (at least as many as rows)" asks for one thing.
    std::erase_if(named, [&](int which) { return named.size() > 1 && given_[which]; });
    if (!named.empty()) return named;
  }
  return {};
}

std::optional<int> SizeGiver::next_unnamed() {
  for (const int which : order_) {
    if (given_[which]) continue;
    has_guessed_ = true;
    return which;
  }
  return std::nullopt;
}

std::vector<int> SizeGiver::arguments(const std::vector<std::string>& parameters) {
  std::vector<std::optional<int>> meant;
  for (const std::string& parameter : parameters) {
    const std::vector<int> named = named_in(line_of(parameter));
    meant.push_back(named.size() == 1 && !given_[named[0]] ? std::optional(named[0]) : std::nullopt);
    if (meant.back()) given_[*meant.back()] = true;
  }
  std::vector<int> values;
  for (std::optional<int> which : meant) {
    if (!which) which = next_unnamed();
    if (!which) break;  // any further parameters may be optional
    given_[*which] = true;
    values.push_back(values_[*which]);
  }
  return values;
}

std::optional<std::string> SizeGiver::answer(const OutputLines& screen) {
  const OutputLine prompt = prompt_in(screen);
  const Guesses::Kind kind = guesses_for(screen, Phase::opening, {}).kind;
  const bool seems_other = prompt.has(vocabulary::a_name) || prompt.has(vocabulary::no_size);
  if ((seems_other && !prompt.has(vocabulary::how_many)) || is_yes_or_no(prompt)) return std::nullopt;
  std::vector<int> named = named_in(prompt);
  const bool is_list = prompt.text.find('[') != std::string::npos || prompt.has(vocabulary::a_list);
  if (named.size() > 1 && !is_list) named.resize(1);
  if (named.empty() && kind == Guesses::Kind::unclear && !prompt.has(vocabulary::a_menu)) {
    if (const auto which = next_unnamed()) named.push_back(*which);
  }
  if (named.empty()) return std::nullopt;
  std::string text;
  for (const int which : named) {
    given_[which] = true;
    text += (text.empty() ? "" : " ") + std::to_string(values_[which]);
  }
  return named.size() > 1 && prompt.text.find('[') != std::string::npos ? '[' + text + ']' : text;
}

bool asks_for_move(const OutputLine& prompt) {
  return (prompt.has("n") && prompt.has("s") && prompt.has("e")) || prompt.has(vocabulary::a_heading);
}

bool asks_for_key(const OutputLines& screen) {
  return !screen.empty() && !asks_for_move(screen.back()) && !screen.back().has(vocabulary::moving) &&
         guesses_for(screen, Phase::playing, {}).kind == Guesses::Kind::key;
}

bool speaks_of_replay(const OutputLine& prompt) { return prompt.has(vocabulary::replaying); }

bool offers_new_game(const OutputLine& prompt) {
  return prompt.has(vocabulary::another) && prompt.has(vocabulary::a_game) && !speaks_of_replay(prompt);
}

std::vector<std::string> ways_to_accept(const OutputLines& screen) {
  const Guesses guesses = guesses_for(screen, Phase::playing, {});
  const std::vector<std::string> usual{"s", "1", "y", "si", "yes", "r", ""};
  if (guesses.kind == Guesses::Kind::key ||
      (guesses.kind == Guesses::Kind::choice && screen.back().has(vocabulary::no)))
    return guesses.answers + usual;
  return options_with(screen, vocabulary::replaying) + usual;
}

}  // namespace recreo::grade::cops_exam
