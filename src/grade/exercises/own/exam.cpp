#include "grade/exercises/own/exam.hpp"

#include "grade/exercises/game_exam.hpp"
#include "grade/exercises/own/checker.hpp"
#include "grade/exercises/own/statement.hpp"
#include "grade/exercises/own/wording.hpp"
#include "text/phrases.hpp"

namespace recreo::grade::own {
namespace {

Text rule_for(const Result& result) {
  if (result.scale == Scale::words)
    return say("It gets {} right: {}, in any wording.", "Acierta {}: {}, con estas u otras palabras.",
               called(result), one_of(mapped(result.words, quote)));
  if (result.scale == Scale::whole)
    return say("It prints the right value of {}.", "Imprime el valor correcto de {}.", called(result));
  return say("It prints the right value of {}, to the decimals that it shows.",
             "Imprime el valor correcto de {}, con los decimales que muestre.", called(result));
}

class OwnExam : public GameExam {
 public:
  OwnExam(const Settings& settings, Seed seed)
      : GameExam(exercise(), settings, seed, true),
        definition_(definition_in(settings)),
        keyboard_(keyboard_from(settings)) {}

  [[nodiscard]] Text title() const override { return title_of(definition_.statement); }

  [[nodiscard]] std::vector<Criterion> criteria() const override {
    const Reading& reading = definition_.readings.front();
    const Criterion runs{
        say("runs", "funciona"),
        reading.has_chance()
            ? say("It runs to its end with no error for every valid answer, and its games differ from run to run.",
                  "Llega al final sin errores con cualquier respuesta válida, y sus partidas cambian de una ejecución a otra.")
            : say("It runs to its end with no error for every valid answer.",
                  "Llega al final sin errores con cualquier respuesta válida.")};
    return std::vector{runs} + mapped(reading.results, [](const Result& result) {
             return Criterion{result.name, rule_for(result)};
           });
  }

  [[nodiscard]] Statement statement(const Work& /*work*/) const override { return statement_of(definition_); }

  [[nodiscard]] std::vector<Check> check(Student& student, Checklist& checklist) const override {
    checklist = check_program(student, definition_, keyboard_, seed(), checklist);
    return checklist.close({});
  }
  [[nodiscard]] std::string_view basic_check() const override { return "runs"; }

 private:
  Definition definition_;
  Keyboard keyboard_;
};

}  // namespace

Exercise exercise() {
  return {say("own", "propio"),
          say("Your own exercise", "Ejercicio propio"),
          {definition_setting, answers_setting},
          make_exam<OwnExam>};
}

}  // namespace recreo::grade::own
