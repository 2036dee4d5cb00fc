// A program that a person plays in the lab. A worker cannot wait for the keyboard, so after each answer the
// game is played again from its start, with the same draws, and only what is new is shown.
#pragma once

#include "front/lab/interpreter.hpp"
#include "grade/comparing/figures.hpp"

namespace recreo::lab {

class Console {
 public:
  struct Play {
    Seed seed;
    std::vector<std::string> answers;
    int most_draws;  // after the last answer
  };

  // Gives how many of the answers went to the parameters of a function, and not to its questions.
  std::size_t play(const grade::Submission& program, grade::Task task, const Play& so_far,
                   const Interpreter& interpreter);
  // What is not yet shown, up to the next moment at which the program waits. web/lab/protocol.ts calls it
  // Output.
  Json next_output();

 private:
  struct Figure {
    int canvas;
    grade::FigureStyle style{};
    std::optional<grade::Event> drawn{};
    bool is_new = false;
  };

  Figure& figure_on(int canvas);
  void note_figure(const grade::Event& event);
  Json figures_json();
  [[nodiscard]] Json ending_json() const;

  grade::Trace trace_;
  std::size_t shown_ = 0;  // events
  std::size_t answers_ = 0;
  bool is_asking_ = false;
  std::vector<Figure> figures_;  // the oldest first
};

}  // namespace recreo::lab
