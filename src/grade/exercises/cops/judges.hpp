// Each of these decides some of the checks from the games that were played.
#pragma once

#include "games/cops/perfect.hpp"
#include "grade/exercises/cops/exam_log.hpp"
#include "grade/exercises/cops/player.hpp"

namespace recreo::grade::cops_exam {

using Oracles = std::function<const cops::Oracle&(GameSize)>;

// sizes.cpp: decides `size`, and gives the values of M, N and P with which the program can play, which may be
// none. Throws CannotCheck if it shows no board.
std::vector<GameSize> playable_sizes(CopsPlayer& player, GameSize asked, ExamLog& log);

// keys.cpp: both change the player's conventions. The second fails `moves` for a letter that does not do its
// job.
void learn_form(CopsPlayer& player, const std::vector<GameSize>& sizes, ExamLog& log);
void learn_keys(CopsPlayer& player, const std::vector<const PlayedGame*>& starts, int cop_count,
                ExamLog& log);

// pictures.cpp
void judge_start(ExamLog& log);
void judge_matrix(ExamLog& log);
void judge_possible_moves(ExamLog& log);

// legal_moves.cpp
void judge_moves(ExamLog& log);
// For a game whose last turn did not take that cop, from 0, where it should.
void fail_move(ExamLog& log, const PlayedGame& game, int cop, const std::string& name = "moves");
void judge_robber(ExamLog& log);
void pass_robber(ExamLog& log);  // once judge_endings too has had the chance to fail him
// Whether the robber covers two cells only in games with two cops, as he does if he replies to each.
bool moves_unseen_between_cops(const ExamLog& log);

// skill.cpp
void judge_skill(ExamLog& log, const std::vector<PlayedGame>& games, const Oracles& oracles);

// illegal_moves.cpp: `bad_input`, `edges` and `collision`
void judge_illegal_moves(ExamLog& log);

// endings.cpp: `quit` and `catch`
void judge_endings(ExamLog& log);

// credit.cpp: `caught_by`
void judge_credit(ExamLog& log);

// histogram_and_replay.cpp
void judge_histogram(ExamLog& log);
void judge_replay(ExamLog& log);
bool has_replayed(const PlayedGame& game);
Check skipped_replay();

// unseen.cpp: closes the checks that no game has decided. `chases` are the games that were meant to reach a
// catch.
std::vector<Check> judge_the_rest(ExamLog& log, const std::vector<const PlayedGame*>& chases);

// Whether the error that ended the game is on a line that has the number 60.
inline bool fails_at_a_mark(const PlayedGame& game) {
  return game.has_trouble() && line_of(game.trace.ending.source_line).has_number(cops::value::reachable);
}

// Whether the robber had no legal move, in which case nothing that he does is held against the program.
inline bool is_boxed_in(const PlayedGame& game, const Turn& turn) {
  return !cops::can_move(game.opening.size.rules(), {turn.midway(), cops::Mover::robber});
}

}  // namespace recreo::grade::cops_exam
