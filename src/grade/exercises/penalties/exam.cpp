#include "grade/exercises/penalties/exam.hpp"

#include "games/penalties/game.hpp"
#include "games/penalties/settings.hpp"
#include "games/penalties/words.hpp"
#include "grade/comparing/vocabulary.hpp"
#include "grade/exercises/game_exam.hpp"

namespace recreo::grade::penalties_exam {
namespace {

class PenaltiesExam : public GameExam {
 public:
  PenaltiesExam(const Settings& settings, Seed seed)
      : GameExam(exercise(), settings, seed),
        kicks_(settings.number(penalties::setting::kicks)),
        keyboard_(keyboard_from(settings, {{vocabulary::kicks, kicks_}, {vocabulary::shootouts, 1}}, 2)) {}

  [[nodiscard]] std::vector<Criterion> criteria() const override {
    std::vector<Criterion> all{
        {say("kicks", "tiros"),
         say("The game has {}, and asks for the zone of each.",
             "El juego tiene {} y pregunta la zona de cada uno.", penalties::counted_kicks(kicks_)),
         2},
        {say("keeper", "arquero"),
         say("The keeper's zone is drawn anew for each kick, from all six.",
             "La zona del arquero se sortea de nuevo en cada tiro, entre las seis."),
         2},
        {say("goals", "goles"),
         say("The report says how many goals there were.", "El informe dice cuántos goles hubo.")},
        {say("missed", "fallados"),
         say("The report says how many kicks were missed.", "El informe dice cuántos tiros se fallaron.")},
        {say("by_side", "por_lado"),
         say("The report gives the goals on the right, in the center and on the left.",
             "El informe da los goles por la derecha, por el centro y por la izquierda."),
         2},
        {say("most", "mas_goles"),
         say("The report names the side with the most goals.", "El informe nombra el lado con más goles.")}};
    // One kick leaves two sides without a goal, and the exercise assumes that there is one.
    if (kicks_ > 1) {
      all.push_back({say("none", "sin_goles"), say("The report names the side with no goals.",
                                                   "El informe nombra el lado sin goles.")});
    }
    return all;
  }

  [[nodiscard]] Statement statement(const Work& /*work*/) const override {
    return statement_of(settings(), seed());
  }

  [[nodiscard]] std::vector<Check> check(Student& student, Checklist& checklist) const override {
    return check_program(student, kicks_, keyboard_, seed(), checklist);
  }
  [[nodiscard]] std::string_view basic_check() const override { return "kicks"; }

 private:
  int kicks_;
  Keyboard keyboard_;
};

}  // namespace

Exercise exercise() {
  const About& game = penalties::Game::about();
  return {game.name,
          game.title,
          {penalties::setting::kicks, answers_setting},
          make_exam<PenaltiesExam>,
          game.key()};
}

}  // namespace recreo::grade::penalties_exam
