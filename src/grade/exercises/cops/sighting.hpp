// Finds the pieces in the picture at a given place of a game, during its last turn. A piece may be covered by
// a 60, look like another, or have left copies of itself behind.
#pragma once

#include "grade/exercises/cops/played_game.hpp"

namespace recreo::grade::cops_exam {

// For a picture between cop 1's answer and cop 2's.
void see_between_cops(PlayedGame& game, const Palette& palette, std::size_t picture);
// Fills in the turn's `seen`.
void see_cops(PlayedGame& game, const Palette& palette, std::size_t picture);
// After see_cops: adds the robber's reply to the turn, and compares the cops with the keys that were typed.
std::optional<Mismatch> follow_turn(PlayedGame& game, const Palette& palette, std::size_t picture);

// Where the robber is, if that picture shows that he has moved in this turn.
std::optional<Cell> robber_moved_to(const PlayedGame& game, const Palette& palette, std::size_t picture);

// Whether he was ever on show next to the cop who was to move. A 60 then does not explain his absence.
bool shows_robber_among_marks(const PlayedGame& game, const Palette& palette);
void cut_where_robber_is_missing(PlayedGame& game);

}  // namespace recreo::grade::cops_exam
