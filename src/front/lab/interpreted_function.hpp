// A student's function in the lab's interpreter.
#pragma once

#include "front/lab/interpreter.hpp"
#include "front/lab/matlab_code.hpp"
#include "grade/calls/calls.hpp"

namespace recreo::lab {

class InterpretedFunction final : public grade::Respondent {
 public:
  InterpretedFunction(grade::Submission submission, grade::Terms terms, Interpreter interpreter);

  grade::Reply answer(const grade::Question& question) override;
  [[nodiscard]] grade::Seconds time_used() const override { return time_used_; }
  grade::Run finish() override;
  [[nodiscard]] std::string_view source() const override { return submission_.main().content; }
  bool read_otherwise() override { return matlab_ && matlab_->read_strings_as_characters(); }

 private:
  grade::Reply load();
  grade::Reply carry_out(Json order);
  [[nodiscard]] grade::Problem completed(grade::Problem problem) const;

  grade::Submission submission_;
  grade::Terms terms_;
  Interpreter interpreter_;
  std::optional<MatlabCode> matlab_;
  std::optional<grade::Asked> asked_;
  bool is_loaded_ = false;
  std::int64_t answered_ = 0;
  grade::Seconds time_used_{};
};

}  // namespace recreo::lab
