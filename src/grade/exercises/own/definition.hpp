// A teacher's exercise as data, and its file, which docs/formats.md describes. It has none of the model's
// code.
#pragma once

#include "core/settings.hpp"
#include "grade/comparing/evidence.hpp"
#include "grade/exercises/own/inputs.hpp"
#include "scene/report.hpp"

namespace recreo::grade::own {

constexpr int exercise_version = 1;
constexpr std::size_t most_results = 16;
constexpr std::size_t most_readings = 4;
constexpr std::size_t most_sources = 26;
constexpr int most_steps = 20'000;   // draws and questions of one game
constexpr int repeated_setups = 12;  // each set-up below this has many games, and the others one

// No user types it. Its value comes from an exercise's file, and a record keeps it.
inline const Setting definition_setting{Kind::text, say("definition", "definicion"), {}};

struct Question {
  std::string words{};
  std::string answers{};  // its entry of --inputs
  int stream = 0;         // two questions that feed one loop share their answers
};

// Quantiles that have one effect on a game.
struct Stretch {
  double low = 0;
  double high = 1;
  int effect = 0;
};

// A place in the model that draws.
struct Source {
  std::int64_t low = 0;
  std::int64_t count = 0;  // 0 for a real number
  std::vector<Stretch> effects{};
};

struct Result {
  Text name{};  // of its check
  std::string label{};
  Scale scale = Scale::whole;
  int decimals = 0;
  std::vector<std::string> words{};  // its values, for Scale::words
  // The model says it in sentences that take each other's place, and have numbers. Their words may then stand
  // for a sign, a 0, or the order of two numbers.
  bool is_in_sentence = false;
};

// NaN stands for what was not printed or seen.
struct Numbers : std::vector<double> {};

struct RecordedGame {
  int number = 0;
  int setup = 0;
  Lean lean = Lean::none;
  bool is_chosen = false;  // for being rare, so it is no part of any distribution
  std::string steps{};     // `A` for the first question, `a` for a draw from the first source, and so on
  Numbers values{};        // of the results, with a word as its place among them
  std::vector<Numbers> states{};  // some variables at the start of each step, in the first games

  [[nodiscard]] static bool is_draw(char step) { return step >= 'a'; }
  [[nodiscard]] std::size_t draws() const;
  // How many questions come before the first draw.
  [[nodiscard]] std::size_t opening() const;
};

// What one model does. Each is a fair reading of the statement.
struct Reading {
  std::vector<Question> questions{};
  std::vector<Source> sources{};
  std::vector<Result> results{};
  std::vector<RecordedGame> games{};  // the chosen ones first

  [[nodiscard]] bool has_chance() const { return !sources.empty(); }
  // Whether some question is answered with a word.
  [[nodiscard]] bool takes_words() const;
  // A small change in a draw then changes a result.
  [[nodiscard]] bool is_continuous() const;
  // What was typed in a game.
  [[nodiscard]] std::vector<std::string> answers_in(const RecordedGame& game) const;
  // The games of each repeated set-up that has any.
  [[nodiscard]] std::vector<std::vector<const RecordedGame*>> samples() const;
};

struct Definition {
  std::string statement{};
  Report example{};
  std::vector<Reading> readings{};
};

// `defaults` may have the weights and the highest mark.
std::string file_of(const Definition& definition, const Settings::Values& defaults);

// The settings that an exercise's file stands for. Both throw BadInput for text that is no exercise, or is a
// damaged or a newer one.
Settings::Values settings_in(std::string_view text);
Definition definition_in(const Settings& settings);

}  // namespace recreo::grade::own
