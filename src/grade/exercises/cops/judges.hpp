// Each of these decides some of the checks from the games that were played.
#pragma once

#include "games/cops/perfect.hpp"
#include "grade/exercises/cops/driver.hpp"
#include "grade/exercises/cops/evidence.hpp"

namespace recreo::grade::cops_exam {

using Oracles = std::function<const cops::Oracle&(Size)>;

// setup.cpp: decides `size`, and gives the values of M, N and P with which the program can play, which may be
// none. Throws CannotCheck if it shows no board.
std::vector<Size> find_setups(Driver& driver, Size asked, Evidence& evidence);

// pictures.cpp
void judge_start(Evidence& evidence);
void judge_matrix(Evidence& evidence);
void judge_possible_moves(Evidence& evidence);

// turns.cpp
void judge_moves(Evidence& evidence);
void judge_robber(Evidence& evidence);
void judge_skill(Evidence& evidence, const std::vector<Game>& games, const Oracles& oracles);

// trials.cpp: `bad_input`, `edges` and `collision`
void judge_trials(Evidence& evidence);

// endings.cpp: `quit`, `catch` and `caught_by`
void judge_endings(Evidence& evidence);

// afterwards.cpp
void judge_histogram(Evidence& evidence);
void judge_replay(Evidence& evidence);
bool has_replayed(const Game& game);

// The robber had no legal move, so any way out will do.
inline bool is_boxed_in(const Game& game, const Turn& turn) {
  return !cops::can_move(game.opening.size.rules(), {turn.midway(), cops::Mover::robber});
}

}  // namespace recreo::grade::cops_exam
