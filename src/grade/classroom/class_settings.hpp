// The settings that a record keeps, in three kinds: the rules, on which every result depends, the options of
// a run, such as its time, and the rubric's.
#pragma once

#include "grade/exercises/exercise.hpp"
#include "grade/exercises/rubric.hpp"

namespace recreo::grade {

// Spelled in one way, with no file to read, and without what is usual. Throws BadInput for one that is wrong.
Settings::Values rules_in(const Exercise& exercise, const Settings& settings);
Settings::Values options_in(const Exercise& exercise, const Settings& settings);
// All three kinds.
Settings::Values lasting_settings(const Exercise& exercise, const Settings& settings);

// Whether any option of a run is given, even with its usual value.
bool has_options(const Exercise& exercise, const Settings& settings);
Settings::Values with_options_of(const Exercise& exercise, Settings::Values values,
                                 const Settings::Values& other);

// After a worksheet has set it, so that later decisions are on the same scale.
void keep_highest_mark(const Rubric& rubric, Settings::Values& values);

// A record is outside input, so it may not turn the sandbox off, or name a file.
bool may_be_stored(const Exercise& exercise, const std::string& key);

// `given`, with what is stored for whatever it leaves out.
Settings with_stored(const Exercise& exercise, Settings given, const Settings::Values& stored);

}  // namespace recreo::grade
