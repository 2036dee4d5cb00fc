// Guesses what a prompt asks for.
#pragma once

#include "grade/comparing/lines.hpp"

namespace recreo::grade {

// Something that a program may ask about the set-up, such as the number of players.
struct Fact {
  Cues subject;
  int value = 0;
};

enum class Phase { opening, playing, leaving };

struct Guesses {
  enum class Kind { unclear, key, name, fact, choice };

  Kind kind = Kind::unclear;
  std::vector<std::string> answers{};  // the likeliest first
};

// The names that are typed for the players, in the order in which a program asks for them.
inline const std::vector<std::string> typed_names{"Ximena",  "Ulises",  "Olivia",
                                                  "Ignacio", "Yolanda", "Wilson"};

// `screen` is what was printed since the program last asked or drew. A guess of the kind `name` comes with no
// answers: the caller types the next of typed_names.
Guesses guesses_for(const OutputLines& screen, Phase phase, const std::vector<Fact>& facts);

// It offers both answers, as in "(s/n)".
bool is_yes_or_no(const OutputLine& prompt);
// The last line of the screen, which is the one that asks.
inline OutputLine prompt_in(const OutputLines& screen) {
  return screen.empty() ? OutputLine{} : screen.back();
}

// What to type for each option of a menu that has one of `cues`.
std::vector<std::string> options_with(const OutputLines& screen, Cues cues);

// The value for a function's parameter whose name says what it is, such as `num_jugadores`.
std::optional<int> fact_named(std::string_view parameter, const std::vector<Fact>& facts);

}  // namespace recreo::grade
