// The checker as the lab calls it: a request and a reply. web/lab/protocol.ts lists the calls.
#pragma once

#include "front/lab/assignment.hpp"
#include "front/lab/console.hpp"
#include "front/lab/duel.hpp"
#include "grade/comparing/case_run.hpp"

namespace recreo::lab {

// Holds one assignment at most. The lab stops a long call by ending the worker that the desk lives in.
class Desk {
 public:
  Desk(Interpreter interpreter, Work work) : interpreter_(std::move(interpreter)), work_(std::move(work)) {}

  // A message and its reply are each a line of JSON, and then the bytes of a file if there is one. Any
  // failure is a reply.
  std::string call(std::string_view message);

 private:
  // Each gives nothing for a call that is not one of its own.
  std::optional<Json> set_up(const std::string& call, const Json& request);
  std::optional<Json> author(const std::string& call, const Json& request, std::string_view file);
  std::optional<Json> collect(const std::string& call, const Json& request, std::string_view file);
  std::optional<Json> keep(const std::string& call, const Json& request, std::string_view file);
  std::optional<Json> run(const std::string& call, const Json& request);
  std::optional<Json> try_out(const std::string& call, const Json& request, std::string_view file);
  std::optional<Json> tell(const std::string& call, const Json& request);

  Json arrivals();
  Json enrol(const Json& request);
  Json enrol_alone(grade::HandIn work);
  Json row(int student);
  Json rows(const std::vector<int>& students);
  Json class_state();
  Json hand_over(const grade::Submission& submission);
  Text scope();
  Assignment& assignment() { return assignment_.value(); }

  Interpreter interpreter_;
  Work work_;
  std::optional<Assignment> assignment_;
  std::vector<Unpacked> unpacked_;  // for the next roll, or for the editor
  grade::Roll arriving_;
  std::optional<Duel> duel_;
  grade::Submission program_;  // that is tried out, in the console or on a case
  Console console_;
  std::optional<grade::Case> case_;  // with its pictures, which only the desk needs
  std::vector<grade::RunStep> steps_;
  std::string file_;  // to follow the reply
};

}  // namespace recreo::lab
