#include "grade/exercises/snakes/exam.hpp"

#include "games/snakes/boards.hpp"
#include "games/snakes/game.hpp"
#include "grade/comparing/vocabulary.hpp"
#include "grade/exercises/game_exam.hpp"

namespace recreo::grade::snakes_exam {
namespace {

Course course_of(const Settings& settings) {
  const snakes::Board board = snakes::board_from(settings);
  const int players = settings.number(snakes::setting::players);
  std::vector<snakes::Board> boards{board};
  if (board.finish == snakes::Finish::reach && !snakes::is_given(settings, snakes::setting::finish))
    boards.emplace_back(board).finish = snakes::Finish::pass;
  if (board.start == 0 && !snakes::is_given(settings, snakes::setting::start)) {
    for (snakes::Board other : std::vector(boards)) {
      other.start = 1;
      boards.push_back(other);
    }
  }
  return {mapped(boards, [](const snakes::Board& one) { return snakes::Rules(one); }), players};
}

// Only what differs from the usual board, and the keys whose mere presence rules out a fair reading.
Settings::Values spelled_out(const Settings& settings) {
  namespace setting = snakes::setting;
  const snakes::Board board = snakes::board_from(settings);
  snakes::Board implied = snakes::board_from({});
  Settings::Values values = snakes::board_values(board);
  const bool has_usual_size = board.squares == implied.squares;
  snakes::resize(implied, board.squares);
  if (!board.jumps.empty()) implied.prizes = implied.setbacks = {};
  for (const auto& [key, usual] : snakes::board_values(implied)) {
    const bool is_telling = (key == setting::squares.key() && !has_usual_size) ||
                            (key == setting::finish.key() && snakes::is_given(settings, setting::finish)) ||
                            (key == setting::start.key() && snakes::is_given(settings, setting::start));
    if (values[key] == usual && !is_telling) values.erase(key);
  }
  if (const int players = settings.number(setting::players); players != Settings{}.number(setting::players))
    values[setting::players.key()] = std::to_string(players);
  return values;
}

class SnakesExam : public GameExam {
 public:
  SnakesExam(const Settings& settings, Seed seed)
      : GameExam(exercise(), settings, seed),
        course_(course_of(settings)),
        keyboard_(keyboard_from(settings, {{vocabulary::players, course_.players},
                                           {vocabulary::squares, course_.board().squares},
                                           {vocabulary::games, 1}})) {}

  [[nodiscard]] std::vector<Criterion> criteria() const override {
    const snakes::Board& board = course_.board();
    const bool is_race = course_.players > 1;
    const double of_squares =
        5.0 / std::max(1, !board.prizes.empty() + !board.setbacks.empty() + !board.jumps.empty());
    std::vector<Criterion> all;
    const auto add = [&](bool applies, Criterion criterion) {
      if (applies) all.push_back(std::move(criterion));
    };
    add(true, {say("die", "dado"),
               say("The die shows 1 to 6, all equally likely.",
                   "El dado saca de 1 a 6, con la misma probabilidad."),
               3});
    add(is_race, {say("coin", "moneda"),
                  say("A draw decides who begins, and any player may.",
                      "Un sorteo decide quién empieza, y puede tocarle a cualquiera."),
                  2});
    add(true,
        {say("turns", "turnos"),
         is_race
             ? say("The players start together, throw in turn, and move forward by the number that they throw.",
                   "Los jugadores salen juntos, lanzan por turnos y avanzan lo que sacan.")
             : say("The player begins at the start, and moves forward by the number thrown.",
                   "El jugador parte de la salida y avanza lo que saca."),
         3});
    add(!board.prizes.empty(), {say("prizes", "premios"),
                                say("A prize square moves a player {} forward.",
                                    "Una casilla de premio hace avanzar {}.", board.step),
                                of_squares});
    add(!board.setbacks.empty(), {say("setbacks", "castigos"),
                                  say("A setback square moves a player {} back.",
                                      "Una casilla de castigo hace retroceder {}.", board.step_back()),
                                  of_squares});
    add(!board.jumps.empty(), {say("jumps", "saltos"),
                               say("Each ladder and snake leads where the board says.",
                                   "Cada escalera y cada serpiente lleva adonde dice el tablero."),
                               of_squares});
    add(true, {say("finish", "final"),
               say("The game ends at the goal, at once.", "El juego termina en la meta, de inmediato."), 2});
    add(true, {say("plays", "jugadas"),
               say("The report says how many times each player played.",
                   "El informe dice cuántas veces jugó cada jugador."),
               5});
    add(is_race,
        {say("winner", "ganador"), say("The report says who won.", "El informe dice quién ganó."), 5});
    return all;
  }

  [[nodiscard]] std::vector<std::string> building_order() const override {
    return {"die", "coin", "turns", "finish"};
  }

  [[nodiscard]] Statement statement(const Work& /*work*/) const override {
    return statement_of(settings(), seed());
  }

  [[nodiscard]] std::vector<Check> check(Student& student, Checklist& checklist) const override {
    return check_program(student, course_, keyboard_, seed(), checklist);
  }
  [[nodiscard]] std::string_view basic_check() const override { return "turns"; }

 private:
  Course course_;
  Keyboard keyboard_;
};

}  // namespace

Exercise exercise() {
  const About& game = snakes::Game::about();
  return {game.name,
          game.title,
          std::vector{snakes::setting::players, snakes::setting::board} + snakes::board_keys() +
              std::vector{answers_setting},
          make_exam<SnakesExam>,
          game.key(),
          {},
          spelled_out,
          snakes::board_keys()};
}

}  // namespace recreo::grade::snakes_exam
