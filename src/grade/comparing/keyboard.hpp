// Answers the questions that are not the game's own: names, menus, "press Enter" and "play again?".
#pragma once

#include <climits>
#include <map>
#include <set>

#include "core/settings.hpp"
#include "grade/comparing/answers.hpp"
#include "grade/running/student.hpp"

namespace recreo::grade {

inline const Setting answers_setting{
    .kind = Kind::list,
    .name = say("answers", "respuestas"),
    .help = say("the first typed answers, for programs that open with a menu, as in \"1,A,B,y\"",
                "las primeras respuestas, para programas que empiezan con un menú, como \"1,A,B,s\""),
    .label = say("First typed answers", "Primeras respuestas")};

// What is known, and has been learnt, about answering one program.
struct Keyboard {
  std::vector<std::string> given{};  // by the teacher
  std::vector<Fact> facts{};
  // A question that first appears after this many moves is taken to offer another game, and is declined.
  int early = 1;
  int late = INT_MAX;  // after so many, even a question that came between the moves is declined
  std::map<std::string, std::size_t> passed_over{};  // for each question's site, how many guesses failed
  Text how_to_give{};                                // a sentence on `given`, for where a guess is in doubt

  // Moves on to the next guess for the last question in `failed` that has one. False when none has.
  bool try_another(const Trace& failed);
  // Throws CannotCheck for a parameter whose name does not say what it is.
  [[nodiscard]] std::vector<int> arguments_for(const Student& student) const;
  // Quotes the program's last question, for a game that got stuck without an error.
  [[nodiscard]] Text stuck_at(const Trace& trace) const;
};

Keyboard keyboard_from(const Settings& settings, std::vector<Fact> facts = {}, int early = 1);

// Answers those questions during one game.
class Answerer {
 public:
  explicit Answerer(const Keyboard& keyboard) : keyboard_(keyboard) {}

  // The teacher's next answer, while there is one.
  std::optional<std::string> given();
  // `moves` says how far the game has come. Gives nothing once every guess has been refused.
  std::optional<std::string> answer(const Prompt& prompt, const Trace& so_far, int moves);
  // Whether it has declined to play again, so that any further random draw belongs to another game.
  [[nodiscard]] bool has_left() const { return has_left_; }
  // The sites where it typed a number with no good ground: for an unclear question, or from a menu during
  // play.
  [[nodiscard]] const std::set<std::string>& doubted() const { return doubted_; }

 private:
  const Keyboard& keyboard_;
  std::size_t given_ = 0;
  std::size_t names_ = 0;
  int moves_ = 0;
  std::map<std::string, std::size_t> asked_;  // how often each site has asked since the last move
  std::map<std::string, Guesses> guessed_;    // kept, as a menu is seldom printed a second time
  std::set<std::string> at_opening_;
  std::set<std::string> in_play_;
  std::set<std::string> doubted_;
  bool has_left_ = false;
};

// An error just after a question may be the fault of the answer, and is then not held against the program.
void excuse_if_misanswered(Trace& trace);

// Whether anything was typed but names and Enter.
bool has_guessed(const Trace& trace);

}  // namespace recreo::grade
