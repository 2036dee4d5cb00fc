// One game with a program, as the exam saw it.
#pragma once

#include <functional>
#include <map>

#include "grade/exercises/cops/matrix.hpp"
#include "text/lists.hpp"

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
  bool swaps_twins = false;  // of two cops who look alike, cop 1 is the second in the matrix
};

// An answer to the question for a cop's move, and what it really does.
struct Key {
  std::string text;
  std::array<Cell, 2> shifts{};  // in rows and columns, for each cop

  [[nodiscard]] Position after(Position position) const {
    for (std::size_t cop = 0; cop < position.cops_in_play().size(); ++cop)
      position.cops[cop] = {position.cops[cop].row + shifts[cop].row,
                            position.cops[cop].col + shifts[cop].col};
    return position;
  }
  // The row of `cell` if it moves that cop north or south, and otherwise the column.
  [[nodiscard]] int line_at(Cell cell, int cop) const { return shifts[cop].row != 0 ? cell.row : cell.col; }
  // It takes that cop one step, and does no more.
  [[nodiscard]] bool is_step_of(int cop) const {
    return cops::manhattan(shifts[cop], {}) == 1 && shifts[1 - cop] == Cell{};
  }
};

inline Key key_for(std::string text, int cop, Direction direction) {
  Key key{std::move(text)};
  key.shifts[cop] = cops::moved({}, direction);
  return key;
}

// What is typed in one turn.
struct TurnInput {
  enum class Kind {
    stop,
    move,
    illegal,  // must be refused; the game is stopped at the next question
    quit,
  };

  Kind kind = Kind::stop;
  std::vector<Key> keys{};   // for each cop who is answered
  bool is_mistyped = false;  // what makes it illegal is an answer that is no move
};

struct Turn {
  Position before;
  TurnInput input;
  Position after;           // with the robber unmoved unless the turn is complete
  std::size_t picture = 0;  // the place in the trace of the picture that it began with
  std::vector<std::string> typed{};
  int answered = 0;  // how many of the keys were typed
  std::size_t last_answer = 0;
  std::array<std::optional<Cell>, 2> seen{};  // where the next picture has each cop
  std::optional<Cell> early_robber{};         // where he went before cop 2 had moved
  bool lacks_robber = false;  // that picture does not show him, so he was taken to be under a 60
  bool is_complete = false;   // the next turn began

  // The cops have moved and the robber has not replied.
  [[nodiscard]] Position midway() const { return {after.cops, early_robber.value_or(before.robber)}; }
  [[nodiscard]] bool has_odd_key() const {
    for (int cop = 0; cop < answered; ++cop) {
      if (!input.keys[cop].is_step_of(cop) && input.keys[cop].shifts != Key{}.shifts) return true;
    }
    return false;
  }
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
    refused,        // one of `suspects` did not move
    strayed,        // the first suspect is on the wrong cell
    cop_gone,       // the first suspect is not in the picture
    robber_gone,    // the robber is not on a free cell of the board
    robber_hidden,  // he may be on any of several cells
  };

  Kind kind;
  std::vector<int> suspects{};
};

struct PlayedGame {
  Opening opening;
  GameSize typed_size;  // differs from the board of a program that fails `size`
  Trace trace{};
  std::map<std::size_t, Matrix> pictures{};    // by their places in the trace
  std::optional<std::size_t> first_picture{};  // on show when the first move was asked for
  std::optional<Position> start{};
  std::vector<Turn> turns{};
  std::vector<Snapshot> snapshots{};
  std::optional<Mismatch> mismatch{};
  bool should_end = false;   // there was a catch, or a q
  bool asked_again = false;  // for a move, after the end or after an illegal move
  bool was_stopped = false;  // by the exam, while the game was on
  bool had_offer = false;    // it asked something that may be the offer of a replay

  [[nodiscard]] const Matrix& matrix(std::size_t place) const { return pictures.at(place); }
  [[nodiscard]] const Matrix& last_matrix() const { return pictures.rbegin()->second; }
  // The place of the last picture before event `end`.
  [[nodiscard]] std::optional<std::size_t> last_picture(std::size_t end = SIZE_MAX) const {
    const auto next = pictures.lower_bound(end);
    return next == pictures.begin() ? std::nullopt : std::optional(std::prev(next)->first);
  }
  // The place of the picture that was on show at the first question after `turn`.
  [[nodiscard]] std::size_t picture_after(const Turn& turn) const {
    std::size_t end = turn.last_answer + 1;
    while (end < trace.events.size() && trace.at<Prompt>(end) == nullptr) ++end;
    return last_picture(end).value_or(turn.picture);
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
  // The program ended it after a legal move that caught nobody.
  [[nodiscard]] bool has_ended_early() const {
    return ends_with(TurnInput::Kind::move) && !should_end && !mismatch && !was_stopped && !has_trouble();
  }
  // Forgets all that follows the cops' moves in that turn, where the robber was lost from sight.
  void cut_at(std::size_t turn, Mismatch::Kind why) {
    turns.resize(turn + 1);
    Turn& last = turns.back();
    std::erase_if(snapshots, [&](const Snapshot& one) { return one.picture > last.last_answer; });
    pictures.erase(pictures.upper_bound(picture_after(last)), pictures.end());
    last.after.robber = last.before.robber;
    last.is_complete = should_end = asked_again = false;
    mismatch = Mismatch{why};
    trace.ending = {Ending::Cause::stopped};
  }
  [[nodiscard]] int turns_done() const {
    return static_cast<int>(std::count_if(turns.begin(), turns.end(), std::mem_fn(&Turn::is_complete)));
  }
};

// Whether that key leaves the cops on two cells of the board, whether they move in order or together.
inline bool is_allowed(const cops::Rules& rules, const Position& position, const Key& key) {
  const Position after = key.after(position);
  return after.cops[0] != after.cops[1] &&
         !has_any(after.cops_in_play(), [&](Cell cell) { return !rules.board.contains(cell); });
}

inline bool is_free(const cops::Rules& rules, const Position& position, const Key& key) {
  return is_allowed(rules, position, key) && !cops::caught_by(key.after(position));
}

// Gives what to type in a turn, from the position and the number of turns so far.
using MovePlan = std::function<TurnInput(const Position&, int)>;

}  // namespace recreo::grade::cops_exam
