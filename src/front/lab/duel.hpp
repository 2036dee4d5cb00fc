// A game of Cops and Robber against a student's own robber.
#pragma once

#include "front/lab/interpreter.hpp"
#include "front/wasm/page_match.hpp"
#include "grade/exercises/robber/exam.hpp"

namespace recreo::lab {

class Duel {
 public:
  // On the exam's board. The cops are the player's, or else perfect.
  Duel(const grade::robber::RobberExam& exam, const grade::Submission& submission,
       const Interpreter& interpreter, Seed seed, bool is_watched, const Work& work);

  // Each gives a Round, as web/lab/protocol.ts has it. A robber that gives no legal move throws Error.
  Json opening();
  Json answer(const std::string& typed) { return round(page_->answer(typed)); }
  Json advance() { return round(page_->advance()); }

 private:
  [[nodiscard]] Json round(Json frame) const;

  const Match* match_ = nullptr;
  std::optional<wasm::PageMatch> page_;
};

}  // namespace recreo::lab
