// A whole program in a process of its own, which plays game after game.
#pragma once

#include "grade/languages/whole/kept_folder.hpp"
#include "grade/languages/whole/runtime.hpp"
#include "grade/running/student.hpp"
#include "system/process/process.hpp"

namespace recreo::grade {

class RunningStudent : public Student {
 public:
  RunningStudent(const Runtime& runtime, const Submission& submission, const Allowance& allowance,
                 const std::function<bool()>& go_on);

  // Why it cannot start, if it cannot.
  [[nodiscard]] const std::optional<Ending>& refusal() const { return refusal_; }

  [[nodiscard]] std::vector<std::string> parameters() const override { return parameters_; }
  Trace play(const std::vector<int>& arguments, Examiner& examiner) override;

 private:
  std::optional<Ending> start();
  void end_process();
  Ending ending_without_word(const Heard& heard);

  const Runtime& runtime_;
  const Submission& submission_;
  const Allowance& allowance_;
  const std::function<bool()>& go_on_;
  KeptFolder folder_;
  FileNames names_;
  std::optional<Process> process_;
  std::vector<std::string> parameters_;
  std::optional<Ending> refusal_;
  Seconds spent_{};  // by earlier processes
  Seconds patience_;
  Text last_trouble_;
};

}  // namespace recreo::grade
