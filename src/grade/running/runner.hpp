// The one way to talk to a student's program, in any language and on either host.
#pragma once

#include "grade/running/connection.hpp"

namespace recreo::grade {

// Each thread may have its own. It lets through whatever its host throws, and leaves nothing behind.
class Runner final : public Student {
 public:
  Runner(Submission submission, Task task, Host host);

  // Starts the program if it is not running. Gives the reason if that fails.
  std::optional<Ending> start();

  [[nodiscard]] std::vector<std::string> parameters() const override { return parameters_; }
  [[nodiscard]] Pace pace() const override { return adapter().pace; }
  Trace play(const std::vector<int>& arguments, Examiner& examiner) override;

  // Known once it has started, and empty in a language that gives every variable a value.
  [[nodiscard]] const std::vector<Local>& locals() const { return locals_; }
  // In the games from now on, so many of them begin with rubbish, and the rest with 0.
  void fill_locals(int count) { filled_locals_ = count; }

  // The function keeps what it remembers from earlier calls. Unless it failed, the trace has a Returned.
  Trace call(const Arguments& arguments);
  // Ends the program, so that the next call finds it with nothing remembered. If `late` is given, the program
  // is first listened to a little longer, and that trace has any answer that nobody asked for.
  Usage stop(Trace* late = nullptr);
  // From now on gives the source its other meaning. False if it has none.
  bool use_second_reading();

  [[nodiscard]] const Task& task() const { return task_; }
  [[nodiscard]] const Submission& submission() const { return submission_; }
  [[nodiscard]] const Adapter& adapter() const { return connection_->adapter; }
  // These two count from the last `stop`.
  [[nodiscard]] Seconds time_used() const { return connection_->time_used(); }
  [[nodiscard]] std::int64_t calls() const { return calls_; }

 private:
  Trace trace_of(Listener& listener) const;
  [[nodiscard]] Ending with_source_line(Ending ending) const;
  [[noreturn]] void run_out_of_time() const;

  Submission submission_;  // empty for a command
  Task task_;
  Host host_;
  std::unique_ptr<Connection> connection_;
  std::vector<std::string> parameters_;
  std::vector<Local> locals_;
  int filled_locals_ = 0;
  Seconds patience_;
  std::int64_t calls_ = 0;
  Text last_trouble_;
};

}  // namespace recreo::grade
