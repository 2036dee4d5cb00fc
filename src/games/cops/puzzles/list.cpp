// For each board and par here, tools/choose_puzzles.cpp chooses the start.
#include "games/cops/puzzles/puzzles.hpp"

namespace recreo::cops {
namespace {

class PuzzleList {
 public:
  void begin(Chapter chapter) { chapter_ = chapter; }

  // The rows show the start too: 1 and 2 are the cops, and R is the robber.
  void add(Text title, Text lesson, std::vector<std::string> rows, Turns par) {
    const auto lift = [&](char piece) {
      for (std::size_t row = 0; row < rows.size(); ++row) {
        const std::size_t col = rows[row].find(piece);
        if (col == std::string::npos) continue;
        rows[row][col] = '.';
        return Cell{static_cast<int>(row) + 1, static_cast<int>(col) + 1};
      }
      return Cell{};
    };
    const Position start{{lift('1'), lift('2')}, lift('R')};
    list.push_back({static_cast<int>(list.size()) + 1,
                    chapter_,
                    std::move(title),
                    std::move(lesson),
                    {Board(rows), static_cast<int>(start.cops_in_play().size())},
                    start,
                    par});
  }

  std::vector<Puzzle> list;

 private:
  Chapter chapter_ = Chapter::cornering;
};

void add_cornering(PuzzleList& list) {
  list.begin(Chapter::cornering);
  list.add(
      say("First catch", "Primera captura"),
      say("You are the cop, and each arrow is a move. The robber must move after you. Go east (right), and see where he runs.",
          "Eres el policía, y cada flecha es una jugada. El ladrón debe moverse después de ti. Ve al este (derecha) y mira adónde corre."),
      {"...R", ".1..", "...."}, 2);
  list.add(say("On the diagonal", "En diagonal"),
           say("End your move diagonally next to him, and he can only back away.",
               "Termina tu jugada en diagonal con él, y solo podrá retroceder."),
           {".....", ".1...", "...R.", "....."}, 4);
  list.add(say("The wider gap", "La distancia mayor"),
           say("Count the rows and the columns between you, and close the wider gap first.",
               "Cuenta las filas y las columnas que los separan, y acorta primero la distancia mayor."),
           {"##1.##", "#....#", "...R..", "......", "#....#"}, 5);
  list.add(say("Back alley", "El callejón"),
           say("Stay between him and the open floor, until he has only a corner left.",
               "Quédate entre él y el espacio abierto, hasta que solo le quede un rincón."),
           {"...#..", "...#..", "1.....", "....R.", "..#..."}, 6);
}

void add_parity(PuzzleList& list) {
  list.begin(Chapter::parity);
  list.add(
      say("Light and dark", "Claro y oscuro"),
      say("A cop who starts the turn on the robber's shade of floor cannot catch him. His partner can.",
          "El policía que empieza el turno en el mismo tono de piso que el ladrón no puede atraparlo. Su compañero sí."),
      {".2..", "...1", "..R."}, 2);
  list.add(say("The doorman", "El portero"),
           say("The cop at an even distance blocks the way out, and the other makes the catch.",
               "El policía que está a un número par de pasos tapa la salida, y el otro hace la captura."),
           {"2...", "..R.", ".1.."}, 3);
  list.add(say("So near", "Tan cerca"),
           say("The nearer cop is not always the dangerous one. Look at the floor under each.",
               "El policía más cercano no siempre es el peligroso. Mira el tono de la casilla de cada uno."),
           {"#2..#", "...1.", "..R..", ".....", "#...#"}, 4);
  list.add(say("Make way", "Abran paso"),
           say("Find the cop who can make the catch, and do not stand in his way.",
               "Descubre qué policía puede hacer la captura, y no le estorbes."),
           {"....R", "12...", ".....", "....."}, 5);
  list.add(say("Teamwork", "En equipo"),
           say("One cop pushes and the other guards, even if he must step away to do it.",
               "Un policía empuja y el otro vigila, aunque para eso tenga que alejarse."),
           {"..#...", "..R...", "12....", "...#.."}, 6);
}

void add_pincers(PuzzleList& list) {
  list.begin(Chapter::pincer);
  list.add(say("Two lanes", "Dos carriles"),
           say("Come at him along two rows, so that he cannot dodge to either side.",
               "Acércate por dos filas, para que no pueda esquivarte por ningún lado."),
           {"....", "1...", "..R.", "2..."}, 3);
  list.add(say("The pillar", "La columna"),
           say("Two cops on one side of him do the work of one. Split up.",
               "Dos policías del mismo lado hacen el trabajo de uno. Sepáralos."),
           {"...1.", "..#.2", "..R.."}, 4);
  list.add(say("The back door", "La puerta de atrás"),
           say("Before you close in, send one cop to the way out that he would take.",
               "Antes de acercarte, manda a un policía a la salida por la que él se iría."),
           {"......", ".#....", "2...1.", "....#.", "...R.."}, 4);
  list.add(say("The wide net", "La red"),
           say("Aim for where he is going, and not for where he is.",
               "Ve hacia donde se dirige el ladrón, y no hacia donde está."),
           {".R....", ".#....", "..2...", "....#1", "......"}, 5);
}

void add_boxing_in(PuzzleList& list) {
  list.begin(Chapter::boxing_in);
  list.add(
      say("No way out", "Sin salida"),
      say("Both cops are on his shade of floor. Block both his ways out: he must stay put, and then you can catch him.",
          "Los dos policías están en el mismo tono que él. Tápale las dos salidas: tendrá que quedarse quieto, y entonces podrás atraparlo."),
      {".2.R", "..1.", "....", "...."}, 2);
  list.add(say("The porch", "El portal"),
           say("A wall makes corners too. Let him run into one.",
               "Un muro también forma rincones. Deja que se meta en uno."),
           {"#R.#", "2...", ".1..", "...."}, 3);
  list.add(say("Arm in arm", "Del brazo"),
           say("Keep the cops diagonally next to each other, and he cannot slip between them.",
               "Mantén a los policías juntos en diagonal, y no podrá colarse entre ellos."),
           {"##2.##", ".R.1..", "......", "......"}, 5);
  list.add(say("Sheepdogs", "Perros pastores"),
           say("Get round him first, and then herd him into a corner with both cops in step.",
               "Primero rodéalo, y luego llévalo a una esquina con los dos policías al mismo paso."),
           {".1.R.", "2....", ".....", ".....", "....."}, 7);
}

void add_loops(PuzzleList& list) {
  list.begin(Chapter::loops);
  list.add(say("The crossroads", "El cruce"),
           say("Take the crossing before he does, even if that is not a step toward him.",
               "Llega al cruce antes que él, aunque no sea un paso hacia él."),
           {".2.R.", ".#.#.", "..1..", ".#.#.", "....."}, 3);
  list.add(
      say("Round the block", "La vuelta a la manzana"),
      say("If both cops follow him round a block, he runs for ever. Send one the other way.",
          "Si los dos policías lo siguen alrededor de la manzana, corre sin fin. Manda a uno por el otro lado."),
      {"2.1..", ".###R", ".###.", "....."}, 5);
  list.add(say("Four blocks", "Cuatro manzanas"),
           say("Shut him into one street, with a cop at each end.",
               "Enciérralo en una sola calle, con un policía en cada extremo."),
           {"2....", ".#.#.", ".R...", ".#.#.", "1...."}, 6);
  list.add(say("The old town", "El casco antiguo"),
           say("Look for the loop that he wants to reach, and cut it before you chase him.",
               "Busca el muro alrededor del cual quiere correr, y córtale el paso antes de perseguirlo."),
           {".......", ".#.#R#.", "...#..2", ".##..#.", "....1..", "#..#..#"}, 7);
  list.add(
      say("The long chase", "La gran persecución"),
      say("Take the loops away from him one at a time. The shortest way to him is seldom the best.",
          "Aléjalo de los muros que puede rodear, uno por uno. El camino más corto hasta él rara vez es el mejor."),
      {"......2", ".##.##.", "....R..", ".#.###.", ".....1."}, 10);
}

void add_escapes(PuzzleList& list) {
  list.begin(Chapter::escaping);
  list.add(say("Change of sides", "Cambio de bando"),
           say("The cop will catch you in the end. Head for the corner that takes him longest.",
               "Al final el policía te atrapará. Ve hacia la esquina a la que él tarde más en llegar."),
           {".1..R", ".....", ".....", "....."}, 5);
  list.add(say("Nerve", "Sangre fría"),
           say("The cell farthest from the cops is not always the safest.",
               "La casilla más alejada de los policías no siempre es la más segura."),
           {"2....", "..1.R", ".....", ".....", "....."}, 6);
  list.add(say("Out of the yard", "Fuera del patio"),
           say("Leave a dead end while you still can, even if you must pass near the cop.",
               "Sal del rincón mientras puedas, aunque tengas que pasar cerca del policía."),
           {"...#..", "..R#..", "......", "......", "1.#..."}, 8);
  list.add(say("Keep them guessing", "Que no adivinen"),
           say("Stay near a crossing, and choose your street only when the cops have chosen theirs.",
               "Quédate cerca de un cruce, y elige tu calle solo cuando los policías hayan elegido la suya."),
           {"....R..", ".#.#.#.", ".......", ".#2#.#.", "..1...."}, 8);
  list.add(say("The great escape", "La gran fuga"),
           say("Keep two ways out for as long as you can, and make the cops go round the walls.",
               "Conserva dos salidas todo el tiempo que puedas, y obliga a los policías a rodear los muros."),
           {".12...", ".##.#.", "......", ".#...R", "....#."}, 9);
}

}  // namespace

const std::vector<Puzzle>& puzzles() {
  static const std::vector<Puzzle> all = [] {
    PuzzleList list;
    for (const auto add : {add_cornering, add_parity, add_pincers, add_boxing_in, add_loops, add_escapes})
      add(list);
    return list.list;
  }();
  return all;
}

}  // namespace recreo::cops
