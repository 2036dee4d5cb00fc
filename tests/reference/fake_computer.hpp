// A student's program as a C++ function, which needs no process.
#pragma once

#include <algorithm>
#include <functional>
#include <map>
#include <source_location>

#include "grade/running/student.hpp"

namespace recreo::grade::fake {

// What a program can use during one game.
class Computer {
 public:
  using Here = std::source_location;
  // Where every crash and every endless loop is.
  static constexpr int line_to_blame = 1000;

  explicit Computer(Examiner& examiner) : examiner_(examiner) {}

  // Lets the checker see a variable, which must outlive the game's last draw and question.
  void expose(const std::string& name, const int& variable) { exposed_[name] = &variable; }

  int draw(int low, int high, Here here = Here::current()) {
    report_state();
    Draw draw{site_of(here.line()), low, high - low + 1};
    draw.quantile = given(examiner_.quantile(draw, trace_));
    trace_.events.emplace_back(draw);
    return low + static_cast<int>(draw.quantile * static_cast<double>(draw.count));
  }
  double real(Here here = Here::current()) {
    draw(0, -1, here);
    return std::get<Draw>(trace_.events.back()).quantile;
  }
  std::string ask(const std::string& question, Here here = Here::current()) {
    print(question);
    report_state();
    Prompt prompt{site_of(here.line())};
    prompt.typed = given(examiner_.answer(prompt, trace_));
    trace_.events.emplace_back(prompt);
    return prompt.typed;
  }
  int ask_number(const std::string& question, Here here = Here::current()) {
    const std::string typed = ask(question, here);
    if (typed.empty() || typed.find_first_not_of("0123456789") != typed.npos)
      end(Cause::crashed, here.line());
    return std::stoi(typed);
  }
  void print(const std::string& text) {
    if (trace_.events.empty() || !std::holds_alternative<Printed>(trace_.events.back()))
      trace_.events.emplace_back(Printed{});
    std::get<Printed>(trace_.events.back()).text += text;
  }
  void plot_matrix(int figure, int rows, int cols, std::vector<double> values) {
    trace_.events.emplace_back(Matrix{canvas_of(figure), rows, cols, std::move(values)});
  }
  void plot_bars(int figure, std::vector<double> heights) {
    trace_.events.emplace_back(Bars{canvas_of(figure), std::move(heights)});
  }
  [[noreturn]] static void crash() { end(Cause::crashed, line_to_blame); }
  // As an adapter reports it, once the time is up.
  [[noreturn]] static void loop_for_ever() { end(Cause::endless, line_to_blame); }

  Trace run(const std::function<void(Computer&)>& program) && {
    try {
      program(*this);
    } catch (const Ending& ending) {
      trace_.ending = ending;
    }
    return std::move(trace_);
  }

 private:
  using Cause = Ending::Cause;

  static Site site_of(unsigned line) { return {"program.m", static_cast<int>(line)}; }
  [[noreturn]] static void end(Cause cause, unsigned line) { throw Ending{cause, site_of(line)}; }
  template <class Reply>
  static Reply given(const std::optional<Reply>& reply) {
    if (!reply) throw Ending{Cause::stopped};
    return *reply;
  }
  void report_state() {
    State state;
    for (const auto& [name, variable] : exposed_) state.changed.push_back({"", name, *variable});
    if (examiner_.watch != Watch::never) trace_.events.emplace_back(std::move(state));
  }
  Canvas canvas_of(int figure) {
    figures_ = std::max(figures_, figure);
    return {figure, figures_};
  }

  Examiner& examiner_;
  Trace trace_;
  std::map<std::string, const int*> exposed_;
  int figures_ = 0;
};

using Program = std::function<void(Computer&)>;

class FakeStudent : public Student {
 public:
  explicit FakeStudent(Program program) : program_(std::move(program)) {}

  [[nodiscard]] std::vector<std::string> parameters() const override { return {}; }
  Trace play(const std::vector<int>& /*arguments*/, Examiner& examiner) override {
    return Computer(examiner).run(program_);
  }

 private:
  Program program_;
};

}  // namespace recreo::grade::fake
