// The game's words, in both languages.
#pragma once

#include <optional>
#include <string_view>

#include "games/cops/robbers/robbers.hpp"
#include "text/text.hpp"

namespace recreo::cops {

Text game_title();
const Text& name_of(Direction direction);
Text name_of(Level level);
Text name_of(Cell cell);

// "Cop 2" or "Robber": for a legend or a table.
Text label_of(Mover mover);

// "Cops", or "Cop" when he is alone.
Text cops_label(const Rules& rules);

// "Cop 2 (Ana)", or only the piece if its player has no name.
Text played_by(const Text& piece, const Text& player);

// "This board is too large for the table of perfect play", to begin a sentence.
Text beyond_the_table();

// "Cop 2", or "The cop" when he is alone: for the start of a sentence.
Text name_of(const Rules& rules, Mover mover);

// "8×8 board, 2 cops".
Text describe(const Rules& rules);

// Why the piece to move cannot take `move`.
Text explain(const Rules& rules, const State& state, Direction move, Obstacle obstacle);

// The letters that stand for a point of the compass. `o` is west in both languages, and `w` in English.
std::vector<Text> letters_of(Direction direction);

// A folded letter, or a word of either language.
std::optional<Direction> direction_typed(std::string_view typed, Language language);

}  // namespace recreo::cops
