// Numbers, lists and other pieces that messages are made of.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "text/text.hpp"

namespace recreo {

// 62,315,208 in English, and 62 315 208 in Spanish.
Text whole(std::int64_t number);

// Both languages use a decimal point, as the students' own programs print it.
Text decimal(double number, int places);
Text percent(double share, int places = 1);
Text mebibytes(std::uint64_t bytes);

// counted(3, say("turn", "turno"), say("turns", "turnos")) is "3 turns".
Text counted(std::int64_t number, const Text& one, const Text& many);
Text counted_turns(std::int64_t number);

// "a, b and c" and "a, b or c".
Text all_of(const std::vector<Text>& items);
Text one_of(const std::vector<Text>& items);
Text one_of(const std::vector<std::string>& names);

// A user's words in quotation marks, cut short if they are long.
Text quote(std::string_view words);

// "Did you mean …?" with the nearest of `names`, or nothing when none is near.
Text suggestion(std::string_view typed, const std::vector<std::string>& names);

}  // namespace recreo
