// What a result is called, from the lines in which the model prints it.
#pragma once

#include "grade/comparing/lines.hpp"
#include "grade/exercises/own/definition.hpp"

namespace recreo::grade::own {

// A line, and which of its numbers change from game to game.
struct Pattern {
  const OutputLine* line;
  std::vector<bool> varies;
};

// A result's label and values.
OutputLine words_of(const Result& result);

// Each sets the result's label and its name. "Days: 7" gives "Days", and "It took 7 days" gives "It took …
// days" and `days`.
void label_number(Result& result, const Pattern& pattern, std::size_t number);
// It sets the result's words too.
void label_words(Result& result, const std::vector<Pattern>& variants);

void make_names_differ(std::vector<Result>& results);

// Whether it is likely a noun, a verb or an adjective.
bool is_telling(const OutputWord& word);
// The same for the forms of a word.
std::string stem_of(const OutputWord& word);

// How many words the two have in common, of the telling ones.
int words_shared(const OutputLine& one, const OutputLine& other);

}  // namespace recreo::grade::own
