// An exercise as a student is given it, and the words that several exercises share.
#pragma once

#include <functional>

#include "games/findings.hpp"
#include "games/game.hpp"
#include "grade/languages/language.hpp"

namespace recreo::grade {

struct Statement {
  Text title;
  Report task;     // the rules for these settings, the board, and what the program must do
  Report example;  // worked out turn by turn
  std::function<Report(const Work&)> answers;  // for the teacher's key
  Text answers_title = say("The exact answers", "Las respuestas exactas");
};

// What `recreo solve` says of a game with these settings.
inline auto solved(const About& game, const Settings& settings) {
  return [&game, settings](const Work& work) {
    const Findings findings = game.solve.run(settings, work);
    return findings.report +
           mapped(findings.pictures, [](const NamedPicture& one) { return Block(one.picture); });
  };
}

inline Heading rules_heading() { return {say("The rules", "Las reglas")}; }
inline Heading program_heading() { return {say("Your program", "Tu programa")}; }

inline Text on_languages() {
  return say(
      "Write it in {}, as a console program that uses the language's own random numbers. The wording of its questions and of its report is up to you.",
      "Escríbelo en {}, como un programa de consola que use los números aleatorios del propio lenguaje. Las preguntas y el informe puedes redactarlos a tu manera.",
      one_of(language_titles()));
}

}  // namespace recreo::grade
