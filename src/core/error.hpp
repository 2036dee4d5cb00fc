#pragma once

#include <exception>
#include <string>
#include <utility>

#include "text/text.hpp"

namespace recreo {

// Something went wrong that is not the input's fault (exit code 1). Messages say what went wrong and how to
// fix it.
class Error : public std::exception {
 public:
  explicit Error(Text message) : message_(std::move(message)) {}
  [[nodiscard]] const Text& message() const { return message_; }
  [[nodiscard]] const char* what() const noexcept override { return message_.in(Language::english).c_str(); }

 private:
  Text message_;
};

// Bad arguments or a bad file (exit code 2).
class BadInput : public Error {
 public:
  explicit BadInput(Text message, std::string setting = {})
      : Error(std::move(message)), setting_(std::move(setting)) {}

  // The setting at fault, if there is one. Each front end names it in its own way: a flag, or a field.
  [[nodiscard]] const std::string& setting() const { return setting_; }

  // The same complaint, about the content of a file.
  [[nodiscard]] BadInput in_file(const std::string& path, std::string setting = {}) const {
    return BadInput(joined({verbatim(path), message()}, ": "), std::move(setting));
  }

 private:
  std::string setting_;
};

// The machine has less memory than the work needs.
class OutOfMemory : public Error {
 public:
  using Error::Error;
};

// The user stopped a long piece of work.
class Interrupted : public Error {
 public:
  Interrupted() : Error(say("Stopped before the end.", "Se detuvo antes de terminar.")) {}
};

}  // namespace recreo
