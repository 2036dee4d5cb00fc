// The exercises. Each has a folder here, and a line in exercise.cpp.
#pragma once

#include <memory>

#include "core/work.hpp"
#include "grade/exercises/attempt.hpp"
#include "grade/exercises/statement.hpp"
#include "grade/running/connection.hpp"

namespace recreo::grade {

// The same work must get the same mark, from its student and from its teacher, so no seed is drawn.
inline Setting exam_seed_setting() { return seed_setting.usually(1); }
inline Seed exam_seed(const Settings& settings) {
  return settings.has(seed_setting) ? settings.seed() : settings.count(exam_seed_setting());
}

using Progress = std::function<void(double share_done)>;

// An exercise with a teacher's settings. Once it is prepared, several threads may use it at once.
class Exam {
 public:
  virtual ~Exam() = default;

  [[nodiscard]] virtual Text title() const = 0;
  [[nodiscard]] virtual std::vector<Criterion> criteria() const = 0;
  // The keys of the criteria in the order in which to build a program. Any that it leaves out follow.
  [[nodiscard]] virtual std::vector<std::string> building_order() const { return {}; }
  [[nodiscard]] virtual const Task& task() const = 0;
  // Of the programs that it takes, in lower case. By default those of every language.
  [[nodiscard]] virtual std::vector<std::string> extensions() const;

  // Every check is unknown.
  [[nodiscard]] virtual Attempt not_started(const Text& obstacle) const;

  // The slow part of setting it up, which the functions below need.
  virtual void prepare(const Work& /*work*/) {}

  [[nodiscard]] virtual Statement statement(const Work& work) const = 0;
  // Whatever is wrong with the program is in the checks. Lets through what the host throws.
  [[nodiscard]] virtual Attempt examine(const Submission& submission, const Host& host,
                                        const StepLimit& limit = {}, const Progress& progress = {}) const = 0;
  // `answers` is the most that any program gave, and with none this needs no preparing. Throws Interrupted if
  // `work` says to stop.
  [[nodiscard]] virtual Overview overview(std::int64_t answers, const Work& work) const = 0;
};

struct Exercise {
  Text name;
  Text title;
  std::vector<Setting> settings;  // its own, without those of an Allowance
  // Throws BadInput for a setting that is wrong.
  std::unique_ptr<Exam> (*set)(const Settings& settings, Seed seed);
  // The key of a game whose cover and board editor the lab shows with it, if there is one.
  std::string game{};
  // The keys of those of its settings that change no rule, besides --answers.
  std::vector<std::string> options{};
  // Where one set of rules can be given in several ways, or by a file: the settings that say it in one way.
  Settings::Values (*spell_out)(const Settings& settings) = nullptr;
  std::vector<Setting> in_its_file{};  // the settings that such a file stands for
};

template <class Kind>
std::unique_ptr<Exam> make_exam(const Settings& settings, Seed seed) {
  return std::make_unique<Kind>(settings, seed);
}

const std::vector<Exercise>& exercises();

// Throws BadInput for a name that is none of theirs.
const Exercise& exercise_named(const std::string& name);

}  // namespace recreo::grade
