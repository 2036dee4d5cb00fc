// One game with a program, as the examiner saw it.
#pragma once

#include <functional>

#include "grade/exercises/cops/matrix.hpp"

namespace recreo::grade::cops_exam {

// M, N and P.
struct GameSize {
  int rows = 0;
  int cols = 0;
  int cops = 0;

  [[nodiscard]] cops::Rules rules() const { return {{rows, cols}, cops}; }
  bool operator==(const GameSize&) const = default;
};

// Chooses the random numbers that a game is served, so the same opening gives the same start.
struct Opening {
  GameSize size;
  int number = 0;
};

// What is typed in one turn.
struct TurnInput {
  enum class Kind {
    stop,
    move,
    illegal,  // must be refused; the game is stopped at the next question
    quit,
  };

  Kind kind = Kind::stop;
  std::vector<Direction> moves{};  // for each cop who is answered; `wait` types `word`
  std::string word{};
};

struct Turn {
  Position before;
  TurnInput input;
  Position after;  // with the robber unmoved unless the turn is complete
  std::vector<std::string> typed{};
  std::size_t picture = 0;  // the place in the trace of the picture that it began with
  std::size_t last_answer = 0;
  bool is_complete = false;  // the next turn began

  // The cops have moved and the robber has not.
  [[nodiscard]] Position midway() const { return {after.cops, before.robber}; }
};

// A picture that was on show when a cop was asked to move, and the position that it should show.
struct Snapshot {
  std::size_t picture = 0;
  Position position;
  int cop = 0;  // from 0
};

// How a picture differed from the moves that were typed, which stops the game.
struct Mismatch {
  enum class Kind {
    refused,       // one of `suspects` did not move
    strayed,       // the first suspect is on `cell`, which is the wrong one
    cop_gone,      // the first suspect is not in the picture
    robber_gone,   // the robber is not on a free cell of the board
    robber_early,  // the robber moved before cop 2
  };

  Kind kind;
  std::vector<int> suspects{};
  Cell cell{};
};

struct PlayedGame {
  Opening opening;
  Trace trace{};
  std::optional<std::size_t> first_picture{};  // on show when the first move was asked for
  std::optional<Position> start{};
  std::vector<Turn> turns{};
  std::vector<Snapshot> snapshots{};
  std::optional<Mismatch> mismatch{};
  bool should_end = false;       // there was a catch, or a q
  bool asked_again = false;      // for a move, after the end or after an illegal move
  bool was_stopped = false;      // by the examiner, while the game was on
  bool had_offer = false;        // it asked something that may be the offer of a replay
  bool offer_was_clear = false;  // that question named the replay and the answers

  [[nodiscard]] const Matrix& matrix(std::size_t place) const { return *trace.at<Matrix>(place); }
  [[nodiscard]] const Matrix& last_matrix() const { return matrix(last_picture_in(trace).value_or(0)); }
  // The place of the picture that was on show at the first question after `turn`.
  [[nodiscard]] std::size_t picture_after(const Turn& turn) const {
    std::size_t end = turn.last_answer + 1;
    while (end < trace.events.size() && trace.at<Prompt>(end) == nullptr) ++end;
    return last_picture_in(trace, end).value_or(turn.picture);
  }
  [[nodiscard]] bool ends_with(TurnInput::Kind kind) const {
    return !turns.empty() && turns.back().input.kind == kind;
  }
  // The cop, from 1, who was moved onto the robber.
  [[nodiscard]] std::optional<int> catcher() const {
    return should_end && ends_with(TurnInput::Kind::move) ? cops::caught_by(turns.back().midway())
                                                          : std::nullopt;
  }
  [[nodiscard]] bool has_trouble() const { return trace.ending.is_trouble(); }
  [[nodiscard]] bool fails_on_same_line(const PlayedGame& other) const {
    return has_trouble() && trace.ending.site.line == other.trace.ending.site.line;
  }
  [[nodiscard]] bool has_ended() const { return should_end && !asked_again && !mismatch; }
};

// Whether that step takes the cop, from 0, to an empty cell of the board.
inline bool is_free_step(const cops::Rules& rules, const Position& position, int cop, Direction way) {
  return !cops::obstacle(rules, {position, static_cast<cops::Mover>(cop)}, way) &&
         cops::moved(position.cops[cop], way) != position.robber;
}

// Gives what to type in a turn, from the position and the number of turns so far.
using MovePlan = std::function<TurnInput(const Position&, int)>;

}  // namespace recreo::grade::cops_exam
