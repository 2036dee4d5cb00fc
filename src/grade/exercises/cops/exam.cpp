#include "grade/exercises/cops/exam.hpp"

#include "games/cops/game.hpp"
#include "games/cops/settings.hpp"
#include "grade/exercises/game_exam.hpp"
#include "grade/languages/language.hpp"

namespace recreo::grade::cops_exam {
namespace {

// Smaller boards leave no room to try every illegal move, and larger ones only make the games longer.
Setting side_setting(const Setting& side, int usual) {
  Setting setting = side.usually(usual);
  setting.range = {4, 12};
  return setting;
}

const Setting rows_setting = side_setting(cops::setting::rows, 5);
const Setting cols_setting = side_setting(cops::setting::cols, 7);

class CopsExam : public GameExam {
 public:
  CopsExam(const Settings& settings, Seed seed)
      : GameExam(exercise(), settings, seed),
        asked_{settings.number(rows_setting), settings.number(cols_setting),
               settings.number(cops::setting::cops)},
        keyboard_(keyboard_from(settings)) {}

  [[nodiscard]] std::vector<std::string> extensions() const override {
    return language_of("policia.m")->extensions;
  }

  [[nodiscard]] std::vector<Criterion> criteria() const override {
    std::vector<Criterion> all{
        {say("size", "tamano"), say("It takes M rows, N columns and P cops, and plays with those.",
                                    "Recibe M filas, N columnas y P policías, y juega con esos valores.")},
        {say("start", "inicio"),
         say("The pieces start at random on different cells, with the robber at least two steps from each cop.",
             "Las piezas empiezan al azar en casillas distintas, con el ladrón al menos a dos pasos de cada policía."),
         2},
        {say("matrix", "matriz"),
         say("One canvas shows the matrix: 0 for cop 1, 25 for cop 2, 53 for an empty cell and 100 for the robber.",
             "Un mismo lienzo muestra la matriz: 0 para el policía 1, 25 para el 2, 53 para una casilla vacía y 100 para el ladrón."),
         2},
        {say("possible_moves", "jugadas_posibles"),
         say("The cells that a cop may move to show the value 60, which never covers a piece.",
             "Las casillas a las que puede ir un policía muestran el valor 60, que nunca tapa una pieza."),
         2},
        {say("moves", "movimientos"),
         say("The letters n, s, e and o move a cop one cell north, south, east and west.",
             "Las letras n, s, e y o mueven a un policía una casilla al norte, sur, este y oeste."),
         2},
        {say("bad_input", "entrada_invalida"),
         say("After any other answer, the program asks again.",
             "Ante cualquier otra respuesta, el programa vuelve a preguntar.")},
        {say("edges", "bordes"),
         say("A cop can reach every edge of the board, and cannot leave it.",
             "Un policía puede llegar a todos los bordes del tablero y no puede salirse.")},
        {say("collision", "choque"),
         say("A move that would put both cops on one cell is refused and asked for again.",
             "Una jugada que pondría a los dos policías en una casilla se rechaza y se vuelve a pedir.")},
        {say("quit", "salir"), say("The letter q ends the game.", "La letra q termina el juego.")},
        {say("robber_moves", "movimientos_ladron"),
         say("The robber takes one step a turn, on the board and never onto a cop.",
             "El ladrón da un paso por turno, dentro del tablero y nunca sobre un policía."),
         2},
        {say("catch", "captura"),
         say("The game ends when a cop moves onto the robber, and not before.",
             "El juego termina cuando un policía cae sobre el ladrón, y no antes."),
         2},
        {say("caught_by", "quien_atrapa"), say("With two cops, the console says which one caught him.",
                                               "Con dos policías, la consola dice cuál lo atrapó.")},
        {say("histogram", "histograma"),
         say("A new canvas shows how many times a cop stood 1, 2, 3, 4, 5, and 6 or more steps from the robber.",
             "Un lienzo nuevo muestra cuántas veces estuvo un policía a 1, 2, 3, 4, 5, y 6 o más pasos del ladrón."),
         3},
        {say("replay", "repeticion"),
         say("It offers a replay from the start, with one turn for each press of Enter.",
             "Ofrece una repetición desde el inicio, con un turno por cada pulsación de Enter."),
         2, true},
        {say("skill", "habilidad"),
         say("The robber clearly beats one who moves at random, and earns more the nearer he comes to perfect play.",
             "El ladrón supera con claridad a uno que se mueve al azar, y gana más cuanto más se acerca al juego perfecto."),
         3}};
    std::erase_if(all, [&](const Criterion& one) {
      return asked_.cops == 1 && (one.name.key() == "collision" || one.name.key() == "caught_by");
    });
    return all;
  }

  [[nodiscard]] std::vector<std::string> building_order() const override {
    return {"size",      "matrix",         "start",        "moves", "quit",      "bad_input", "edges",
            "collision", "possible_moves", "robber_moves", "catch", "caught_by", "histogram", "skill"};
  }

  [[nodiscard]] Statement statement(const Work& work) const override {
    return statement_of(settings(), seed(), work);
  }

  [[nodiscard]] std::vector<Check> check(Student& student, Checklist& checklist) const override {
    return check_program(student, asked_, keyboard_, seed(), checklist);
  }
  [[nodiscard]] std::string_view basic_check() const override { return "moves"; }

 private:
  GameSize asked_;
  Keyboard keyboard_;
};

}  // namespace

Exercise exercise() {
  const About& game = cops::Game::about();
  return {game.name,
          game.title,
          {rows_setting, cols_setting, cops::setting::cops, answers_setting},
          make_exam<CopsExam>,
          game.key()};
}

}  // namespace recreo::grade::cops_exam
