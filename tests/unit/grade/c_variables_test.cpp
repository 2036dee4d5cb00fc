#include <gmock/gmock.h>

#include <map>

#include "grade/computer/host.hpp"
#include "grade/running/runner.hpp"

namespace recreo::grade {
namespace {

// By "scope:name".
using HeldNumbers = std::map<std::string, int>;

class Onlooker final : public Examiner {
 public:
  explicit Onlooker(Watch wanted) { watch = wanted; }

  std::optional<double> quantile(const Draw& /*draw*/, const Trace& /*so_far*/) override { return 0.4; }
  std::optional<std::string> answer(const Prompt& /*prompt*/, const Trace& /*so_far*/) override {
    return "2";
  }
};

Runner c_program(std::vector<SubmittedFile> files) {
  Task task;
  task.allowance.timeout = Seconds(60);
  return {{std::move(files)}, task, computer_host()};
}

std::vector<HeldNumbers> states_in_a_game(Runner& program, Watch watch = Watch::events) {
  Onlooker onlooker(watch);
  const Trace trace = program.play({}, onlooker);
  EXPECT_EQ(trace.ending.cause, Ending::Cause::finished) << trace.ending.words.key();
  std::vector<HeldNumbers> states;
  for (const std::size_t place : trace.places_of<State>()) {
    HeldNumbers& held = states.emplace_back();
    for (const Variable& variable : trace.at<State>(place)->changed)
      held[variable.scope + ':' + variable.name] = variable.value;
  }
  return states;
}

TEST(CVariables, AreToldWhenTheyChangeAndAlikeInEveryGame) {
  Runner program = c_program({{"juego.c", R"(#include <stdio.h>
#include <stdlib.h>
short turno = -1;
int tirar(int caras) {
  static unsigned tiros;
  ++tiros;
  return rand() % caras + 1;
}
int main(void) {
  int n = 0;
  scanf("%d", &n);
  long pos[2] = {0, 0};
  for (turno = 0; turno < n; ++turno) {
    int dado = tirar(6);
    pos[turno] += dado;
  }
})"}});
  const std::vector<HeldNumbers> expected{{{":turno", -1}, {"tirar:tiros", 0}, {"main:n", 0}},
                                          {{":turno", 0},
                                           {"tirar:tiros", 1},
                                           {"tirar:caras", 6},
                                           {"main:n", 2},
                                           {"main:pos[0]", 0},
                                           {"main:pos[1]", 0}},
                                          {{":turno", 1}, {"tirar:tiros", 2}, {"main:pos[0]", 3}}};
  EXPECT_EQ(states_in_a_game(program), expected);
  EXPECT_THAT(states_in_a_game(program, Watch::never), testing::IsEmpty());
  EXPECT_EQ(states_in_a_game(program, Watch::lines), expected);
}

TEST(CVariables, AreFoundInArraysAndThroughPointersButNotWildOnes) {
  Runner program = c_program({{"juego.c", R"(#include <stdlib.h>
typedef struct nodo { char nombre[9]; int casilla; struct nodo* otro; } Nodo;
void baja(int n, int* meta) {
  if (n > 0) baja(n - 1, meta); else rand();
}
int main(void) {
  int n = 2, grande = 1000000, muchos[10] = {[4] = 4, [9] = 9};
  enum { ROJO, AZUL } color = AZUL;
  double entero = 3, medio = 0.5;
  int tabla[1][n];
  tabla[0][0] = 5, tabla[0][1] = 6;
  Nodo* nodos = calloc(n, sizeof *nodos);
  nodos[1].casilla = 7, nodos[0].otro = (Nodo*)8, nodos[1].otro = (Nodo*)-1;
  Nodo* uno = nodos + 1;
  int *nulo = NULL, *suelto = malloc(8);
  free(suelto);
  baja(3, &n);
})"}});
  EXPECT_THAT(states_in_a_game(program), testing::ElementsAre(HeldNumbers{{"baja:n", 0},
                                                                          {"baja:*meta", 2},
                                                                          {"main:n", 2},
                                                                          {"main:muchos[0]", 0},
                                                                          {"main:muchos[1]", 0},
                                                                          {"main:muchos[2]", 0},
                                                                          {"main:muchos[3]", 0},
                                                                          {"main:muchos[4]", 4},
                                                                          {"main:color", 1},
                                                                          {"main:entero", 3},
                                                                          {"main:tabla[0][0]", 5},
                                                                          {"main:tabla[0][1]", 6},
                                                                          {"main:nodos[0].casilla", 0},
                                                                          {"main:nodos[1].casilla", 7},
                                                                          {"main:uno->casilla", 7}}));
}

TEST(CVariables, AreFoundInClassesAndContainers) {
  Runner program = c_program({{"main.cpp", R"(#include <array>
#include <deque>
#include <map>
#include <memory>
#include "juego.h"
namespace reglas { int meta = 30; }
int main() {
  std::array<std::pair<int, bool>, 1> saltos{{{3, true}}};
  std::map<std::string, int> puntos{{"Ana", 4}, {"Luis", 5}};
  std::map<int, long> casillas{{1, 6}};
  std::deque<int> cola{8};
  cola.push_front(7);
  Jugador* pareja = new Jugador[2];
  pareja[1].casilla = 9;
  auto juego = std::make_unique<Juego>();
  auto ronda = [&](int numero) {
    juego->jugar(juego->jugadores[0]);
  };
  ronda(11);
})"},
                              {"juego.h", R"(#include <string>
#include <vector>
struct Ficha { int casilla = 1; };
struct Jugador : Ficha { std::string nombre; };
struct Juego {
  std::vector<Jugador> jugadores{1};
  void jugar(Jugador& actual);
};)"},
                              {"juego.cpp", R"(#include <cstdlib>
#include "juego.h"
void Juego::jugar(Jugador& actual) {
  actual.casilla = 2;
  int dado = rand();
})"}});
  const std::vector<HeldNumbers> states = states_in_a_game(program);
  ASSERT_EQ(states.size(), 1U);
  EXPECT_THAT(states[0], testing::IsSupersetOf(HeldNumbers{{":meta", 30},
                                                           {"jugar:actual.casilla", 2},
                                                           {"jugar:this->jugadores[0].casilla", 2},
                                                           {"jugar:this->jugadores.size()", 1},
                                                           {"operator():numero", 11},
                                                           {"main:saltos[0].first", 3},
                                                           {"main:saltos[0].second", 1},
                                                           {"main:puntos[\"Ana\"]", 4},
                                                           {"main:puntos[\"Luis\"]", 5},
                                                           {"main:casillas[1]", 6},
                                                           {"main:cola[0]", 7},
                                                           {"main:cola[1]", 8},
                                                           {"main:cola.size()", 2},
                                                           {"main:pareja[1].casilla", 9},
                                                           {"main:juego->jugadores[0].casilla", 2}}));
  EXPECT_FALSE(states[0].contains("jugar:dado"));
}

TEST(CVariables, AnOverwrittenStackDoesNotEndTheGame) {
  Runner program = c_program({{"juego.c", R"(#include <stdlib.h>
int tirar(int caras) { return rand() % caras; }
int turno(void) { return tirar(6); }
int main(void) {
  ((long*)__builtin_frame_address(0))[1] = 8;
  turno();
  exit(0);
})"}});
  EXPECT_THAT(states_in_a_game(program), testing::ElementsAre(HeldNumbers{{"tirar:caras", 6}}));
}

}  // namespace
}  // namespace recreo::grade
