// Each of these decides some of the checks from the games that were played.
#pragma once

#include "games/cops/perfect.hpp"
#include "grade/exercises/cops/driver.hpp"
#include "grade/exercises/cops/exam_log.hpp"

namespace recreo::grade::cops_exam {

using Oracles = std::function<const cops::Oracle&(GameSize)>;

// sizes.cpp: decides `size`, and gives the values of M, N and P with which the program can play, which may be
// none. Throws CannotCheck if it shows no board.
std::vector<GameSize> playable_sizes(CopsDriver& driver, GameSize asked, ExamLog& log);

// pictures.cpp
void judge_start(ExamLog& log);
void judge_matrix(ExamLog& log);
void judge_possible_moves(ExamLog& log);

// legal_moves.cpp
void judge_moves(ExamLog& log);
void judge_robber(ExamLog& log);
void judge_skill(ExamLog& log, const std::vector<PlayedGame>& games, const Oracles& oracles);

// illegal_moves.cpp: `bad_input`, `edges` and `collision`
void judge_illegal_moves(ExamLog& log);

// endings.cpp: `quit`, `catch` and `caught_by`
void judge_endings(ExamLog& log);

// histogram_and_replay.cpp
void judge_histogram(ExamLog& log);
void judge_replay(ExamLog& log);
bool has_replayed(const PlayedGame& game);

// Whether the robber had no legal move, in which case nothing that he does is held against the program.
inline bool is_boxed_in(const PlayedGame& game, const Turn& turn) {
  return !cops::can_move(game.opening.size.rules(), {turn.midway(), cops::Mover::robber});
}

}  // namespace recreo::grade::cops_exam
