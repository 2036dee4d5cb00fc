// The handout and the key of a teacher's exercise.
#pragma once

#include "grade/exercises/own/definition.hpp"
#include "grade/exercises/statement.hpp"

namespace recreo::grade::own {

// Its first line that has words.
Text title_of(std::string_view statement);

// The definition must outlive it.
Statement statement_of(const Definition& definition);

}  // namespace recreo::grade::own
