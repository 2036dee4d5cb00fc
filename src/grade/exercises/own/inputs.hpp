// What is typed and drawn in each game of a teacher's exercise. An exercise's file holds only the numbers
// from which these follow, so their rules must never change.
#pragma once

#include <cstdint>

#include "core/setting.hpp"

namespace recreo::grade::own {

inline const Setting inputs_setting{
    .kind = Kind::text,
    .name = say("inputs", "entradas"),
    .help = say(
        "what to type at each question of the model, with semicolons between, as in \"10..30; 0.5..2.5; heads,tails\"",
        "qué escribir en cada pregunta del modelo, con punto y coma entre ellas, como en \"10..30; 0.5..2.5; cara,sello\""),
    .placeholder = say("RANGE|LIST;…", "RANGO|LISTA;…")};

constexpr std::size_t most_questions = 26;

// One entry of --inputs. An empty one only presses Enter.
class Answers {
 public:
  // Throws BadInput.
  explicit Answers(std::string_view typed);

  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] std::int64_t size() const;
  // Its items that are no numbers.
  [[nodiscard]] std::vector<std::string> words() const;
  [[nodiscard]] std::string at(std::int64_t index) const;
  // The `number`th answer of one `stream` of questions. The first set-ups have the middle and the ends.
  [[nodiscard]] std::string in(int setup, int stream, int number) const;

 private:
  struct Item {
    std::string word{};  // or else a range, in units of its last decimal
    std::int64_t least = 0;
    std::int64_t most = 0;
    int decimals = 0;

    [[nodiscard]] std::string at(std::int64_t units) const;
  };

  static Item item_of(std::string_view typed);

  std::string text_;
  std::vector<Item> items_;
};

// Throws BadInput.
std::vector<Answers> parse_inputs(std::string_view typed);

// How the first draws of a game are bent, to reach what is rare.
enum class Lean { none, low, high, ends, alike };

double quantile_of(int game, Lean lean, std::size_t number);

}  // namespace recreo::grade::own
