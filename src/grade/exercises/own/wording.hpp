// A teacher's exercise in words and charts: its games, its results and their distributions.
#pragma once

#include "grade/comparing/driver.hpp"
#include "grade/exercises/own/definition.hpp"

namespace recreo::grade::own {

// Its label in quotation marks, or "the outcome".
Text called(const Result& result);
// As the model printed it.
Text value_in_words(const Result& result, double value);
// "from 1 to 6".
Text range_in_words(const Source& source);

// "the answers 12 and 3". It is empty for none, as are the next two.
Text the_answers(const std::vector<std::string>& answers);
// "With the answer 12 and the draws 4, 1 and 6".
Text with_case(const Played& game);
// The same with a colon, before a sentence on how the game ended.
Text before_trouble(const Played& game);

// All of a game's draws, by the line that made them.
Report draws_table(const Played& game);

// "1 game of 12", or "40% of games".
Text how_often(double share);

// The model's values as bars or, where there are the student's too, as a curve over those.
Chart chart_of(const Result& result, const std::vector<double>& expected,
               const std::vector<double>& got = {});

}  // namespace recreo::grade::own
