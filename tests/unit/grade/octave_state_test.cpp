// What a watched MATLAB program reports in the real Octave. web/test/lab/numbl_state.test.js expects the
// same.
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include <set>

#include "grade/computer/host.hpp"
#include "grade/running/runner.hpp"

namespace recreo::grade {
namespace {

// Every die shows 4, and every answer is 7.
struct SteadyExaminer final : Examiner {
  std::optional<double> quantile(const Draw& /*draw*/, const Trace& /*so_far*/) override { return 0.5; }
  std::optional<std::string> answer(const Prompt& /*prompt*/, const Trace& /*so_far*/) override {
    return "7";
  }
};

Runner octave_game(Submission submission) {
  Task task;
  task.allowance.sandboxed = false;
  return {std::move(submission), task, computer_host()};
}

Trace game_of(Runner& program, Watch watch) {
  SteadyExaminer examiner;
  examiner.watch = watch;
  Trace trace = program.play({}, examiner);
  EXPECT_FALSE(trace.ending.is_trouble()) << trace.ending.words.key();
  return trace;
}

// A line for each draw and question, with what changed before it.
std::string changes_in(const Trace& trace) {
  std::string text;
  for (const Event& event : trace.events) {
    if (std::holds_alternative<Draw>(event) || std::holds_alternative<Prompt>(event)) text += '\n';
    const auto* state = std::get_if<State>(&event);
    if (state == nullptr) continue;
    std::set<std::string> changes;
    for (const Variable& one : state->changed)
      changes.insert(fmt::format("{}:{}={}", one.scope, one.name, one.value));
    text += fmt::to_string(fmt::join(changes, " "));
  }
  return text;
}

std::string changes_of(Submission submission) {
  Runner program = octave_game(std::move(submission));
  return changes_in(game_of(program, Watch::events));
}

TEST(OctaveState, EachWatchedGameReportsTheFramesAboveAHelper) {
  Runner program =
      octave_game({{{"main.m", R"(clear all; j1 = 0;
while j1 < 8
  j1 = j1 + turno(j1);
end
n = input('?'); dados = randi(6, 1, 2); randperm(2);
function d = turno(desde)
  d = lanzar_dado();
end)"},
                    {"lanzar_dado.m", "function d = lanzar_dado\ncaras = 6; d = randi(caras);"}}});
  for (int game = 0; game < 2; ++game) {
    EXPECT_EQ(changes_in(game_of(program, Watch::events)),
              ":j1=0 lanzar_dado:caras=6 turno:desde=0\n:j1=4 turno:desde=4\n:j1=8\n:n=7\n\n"
              ":dados(1)=4 :dados(2)=4\n");
    EXPECT_EQ(changes_in(game_of(program, Watch::never)), "\n\n\n\n\n\n");
  }
}

TEST(OctaveState, NamesAreAsTheStudentWouldWriteThem) {
  EXPECT_EQ(
      changes_of({{{"main.m", R"(pos = [3 0.5]; m = [1 2; 3 4]; largo = 11:30; fin = true; poco = int8(5);
mucho = 999999; demasiado = 1e6; nada = []; texto = 'ab'; frase = "ab"; f = @sin; z = 2i; raro = [NaN Inf];
jug = struct('casilla', {1, 2}); c = {'a', -2}; s.a.b.c = 1; s.a.b.d.e = 2; s.v = [7; 8]; h = num2cell(1:9);
ninguno = {}; mapa = containers.Map(); vacio = struct(); 5;
rand; largo(end + 1) = 2; jug(2).casilla = 9; c = 3; rand;)"}}}),
      ":c{2}=-2 :fin=1 :h{end}=9 :jug(1).casilla=1 :jug(2).casilla=2 :largo(end)=30 :m(1,1)=1 :m(1,2)=2 "
      ":m(2,1)=3 :m(2,2)=4 :mucho=999999 :numel(h)=9 :numel(largo)=20 :poco=5 :pos(1)=3 :s.a.b.c=1 "
      ":s.v(1)=7 :s.v(2)=8\n:c=3 :jug(2).casilla=9 :largo(end)=2 :numel(largo)=21\n");
}

TEST(OctaveState, GlobalsScriptsAndRecursionHaveTheirScopes) {
  EXPECT_EQ(changes_of({{{"juego.m", R"(function juego
rand; prepara(); a = 1; paso; run('paso.m'); dado = @(caras) randi(caras); a = 3; arrayfun(dado, 6); baja(2);
end
function prepara
global meta
meta = 63;
end
function baja(n)
if n > 0, baja(n - 1); else, rand; end
end)"},
                         {"paso.m", "b = a; rand; a = a + 1;"}}}),
            "\n:meta=63 juego:a=1 juego:b=1\njuego:a=2 juego:b=2\njuego:a=3\nbaja:n=0\n");
}

TEST(OctaveState, AnyKindOfFrameAndValueCanBeWatched) {
  const std::string changes = changes_of({{{"juego.m", R"(function juego
clear('all'); global g; g = 2; persistent p; p = 3; ficha = Ficha(); h = plot(1); h.Color = 'r';
nadie = struct('a', {}); muchos = struct('a', num2cell(1:9)); cubo = ones(1, 2, 2); s.f = {}; s.g = nadie;
try, error('a'); catch fallo, end
n = 0; dentro(1); ficha.tira(); eval('n = n + 1; rand;');
  function dentro(~, varargin)
    n = 5; propia = 6; rand;
  end
end)"},
                                           {"Ficha.m", R"(classdef Ficha < handle
properties
  casilla = 0;
end
methods
  function tira(ficha), k = 8; ficha.casilla = randi(6); end
end
end)"}}});
  for (const char* change : {":g=2", "juego:p=3", "juego:muchos(end).a=9", "juego:n=5", "dentro:propia=6",
                             "tira:k=8", "juego:n=6"})
    EXPECT_THAT(changes, testing::HasSubstr(change));
}

TEST(OctaveState, WatchingDisturbsNothing) {
  Runner program = octave_game({{{"main.m", R"(x = dado(); disp(numel(who));
who = 1; eval = 2; evalin = 3; sprintf = 4; s.('a%s ñ') = 1; s.t = sparse([1 0]); e = cell(0, 3); r = 1:1e9;
40 + 2;
x = dado() + dado(); disp(ans); disp(lasterr);
function d = dado
  d = randi(6) + randi(6); disp(exist('ans'));
end)"}}});
  const auto course_of = [&](Watch watch) {
    const Trace trace = game_of(program, watch);
    std::string course = trace.text();
    for (const Event& event : trace.events) {
      if (const auto* draw = std::get_if<Draw>(&event))
        course += fmt::format(" {}<{}", draw->site.line, draw->site.caller);
    }
    return course;
  };
  const std::string unwatched = course_of(Watch::never);
  EXPECT_THAT(unwatched, testing::HasSubstr("42"));
  EXPECT_EQ(course_of(Watch::events), unwatched);
}

}  // namespace
}  // namespace recreo::grade
