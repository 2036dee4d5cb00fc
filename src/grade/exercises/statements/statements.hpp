#pragma once

#include "grade/exercises/statement.hpp"

namespace recreo::grade::statements {

Statement of_snakes(const Settings& settings, Seed seed, const Work& work);
Statement of_penalties(const Settings& settings, Seed seed, const Work& work);
Statement of_cops(const Settings& settings, Seed seed, const Work& work);
Statement of_robber(const Settings& settings, Seed seed, const Work& work);

inline Heading rules_heading() { return {say("The rules", "Las reglas")}; }
inline Heading program_heading() { return {say("Your program", "Tu programa")}; }

inline Text on_languages() {
  return say(
      "Write it in MATLAB, Python, C or C++, as a console program that uses the language's own random numbers. The wording of its questions and of its report is up to you.",
      "Escríbelo en MATLAB, Python, C o C++, como un programa de consola que use los números aleatorios del propio lenguaje. Las preguntas y el informe puedes redactarlos a tu manera.");
}

}  // namespace recreo::grade::statements
