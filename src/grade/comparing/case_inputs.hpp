// Gives a program the draws and answers of a case, although it may have been edited since.
#pragma once

#include <deque>
#include <map>

#include "grade/comparing/case.hpp"
#include "grade/comparing/chance.hpp"
#include "grade/comparing/keyboard.hpp"

namespace recreo::grade {

// Each line gets what it got before, in order. An edited line takes the place of one that is gone, and a new
// one gets something of its own, so adding a coin does not shift the dice. The game stops when a line has had
// all of its own.
class CaseInputs final : public Examiner {
 public:
  struct Served {
    std::size_t input;
    bool is_as_before;  // otherwise the draw may come out as another value
  };

  CaseInputs(const Case& game, const Submission& program);

  std::optional<double> quantile(const Draw& draw, const Trace& so_far) override;
  std::optional<std::string> answer(const Prompt& prompt, const Trace& so_far) override;

  // By their places in the trace.
  [[nodiscard]] const std::map<std::size_t, Served>& served() const { return served_; }

 private:
  struct Source {
    std::string line;
    bool is_draw;
    std::deque<std::size_t> left{};
    bool is_free = false;    // its line is gone, and no other has taken its place
    bool is_edited = false;  // another line has taken its place
  };

  Source* source_for(const Site& site, bool is_draw, std::int64_t count);
  const Input* take(Source& source, std::int64_t count, std::size_t place);
  [[nodiscard]] bool may_make_up();

  const Case& game_;
  const Submission& program_;
  std::deque<Source> sources_;
  std::map<std::pair<std::string, bool>, Source*> by_site_;
  std::map<std::size_t, Served> served_;
  Chance chance_{0, 0};
  Keyboard keyboard_{.early = INT_MAX};  // no question is taken for the offer of another game
  Answerer answerer_{keyboard_};
  int made_up_ = 0;  // in a row
};

}  // namespace recreo::grade
