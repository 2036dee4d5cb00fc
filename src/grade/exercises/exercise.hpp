// The exercises that ask for a whole program.
#pragma once

#include <memory>

#include "core/settings.hpp"
#include "core/work.hpp"
#include "grade/comparing/check.hpp"

namespace recreo::grade {

class Checklist;
class Student;

// An exercise with this term's settings. Several threads may use one at once.
class Exam {
 public:
  virtual ~Exam() = default;

  [[nodiscard]] virtual std::vector<Criterion> criteria() const = 0;
  // Of the source files that it takes, in lower case.
  [[nodiscard]] virtual std::vector<std::string> extensions() const {
    return {".py", ".m", ".c", ".cpp", ".cc", ".cxx"};
  }
  // One for each criterion, in their order. If it throws, `checklist` has those that were settled by then.
  [[nodiscard]] virtual std::vector<Check> check(Student& student, Checklist& checklist) const = 0;
};

struct Exercise {
  Text name;  // the game's
  std::vector<Setting> settings;
  // Throws BadInput for a setting that is wrong.
  std::unique_ptr<Exam> (*set)(const Settings& settings, Seed seed, const Work& work);
};

const std::vector<Exercise>& exercises();

}  // namespace recreo::grade
