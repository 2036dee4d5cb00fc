// MATLAB code, run in the real Octave.
#include <gmock/gmock.h>

#include "grade/computer/scratch.hpp"
#include "grade/languages/matlab/octave/program.hpp"
#include "system/process/process.hpp"

namespace recreo::grade {
namespace {

struct OctaveRun {
  std::string printed;
  std::optional<OctaveProgram::Failure> failure;
};

OctaveRun run_in_octave(const Submission& submission, std::string_view stand_ins = {}) {
  Scratch scratch(false, {});
  const OctaveProgram program(scratch, submission, stand_ins);
  Process process(program.launch("try, recreo_main(); line = recreo_swallowed();"
                                 "catch failure, line = recreo_failure(failure); end;"
                                 "if ~isempty(line), disp(['!' line]); end"),
                  std::uint64_t{1} << 30);
  OctaveRun run;
  for (Heard heard; (heard = process.next_line(Process::Seconds(60))).what == Heard::What::line;) {
    if (heard.text.starts_with('!')) {
      run.failure = program.failure(heard.text.substr(1));
    } else {
      run.printed += heard.text + '\n';
    }
  }
  EXPECT_EQ(process.stderr_tail(), "");
  return run;
}

std::string printed_by(const Submission& submission, std::string_view stand_ins = {}) {
  const OctaveRun run = run_in_octave(submission, stand_ins);
  if (!run.failure) return run.printed;
  return run.printed + std::to_string(run.failure->ending.site.line) + ": " + run.failure->message;
}

std::string printed_by_script(const std::string& script) { return printed_by({{{"main.m", script}}}); }

TEST(Octave, AScriptHasItsFunctionsHelpersAndDataFromItsFirstLine) {
  EXPECT_EQ(printed_by({{{"tarea/práctica 1.m", R"(clear all; close all; clc; fclose all;
disp(doble(lookup(2))); disp(ismember(2, [1 2])); disp(fileread('datos.txt'));
addpath('mas'); run('otro.m'); disp(dado()); disp(exist('dado', 'file')); disp(input('¿Año? '));
function y = doble(x)
  y = 2 * x;
end)"},
                         {"tarea/lookup.m", "function y = lookup(x)\ny = x + 1;"},
                         {"tarea/mas/otro.m", "1;\nfunction y = doble(x), y = -x; end\ndisp(doble(1))"},
                         {"tarea/dado (1).m", "function y = dado\ny = 4;"},
                         {"tarea/datos.txt", "ñ"}}},
                       "function x = input(prompt), x = prompt; end"),
            "6\n1\nñ\n-1\n4\n2\n¿Año? \n");
}

TEST(Octave, ALiveScriptIsCodeAsTheMainFileAndAsAHelper) {
  EXPECT_EQ(printed_by({{{"proyecto.mlx", "disp(dado()); disp(exist('dado.mlx', 'file'))"},
                         {"dado.mlx", "function y = dado\ny = 4;"}}}),
            "4\n2\n");
}

TEST(Octave, StringsMeanWhatTheyDoInMatlab) {
  EXPECT_EQ(
      printed_by_script(R"(nombre = "Ana"; lados = ["norte", "sur"];
disp("Gana " + nombre + " en " + 12 + "!"); disp(lados(end)); disp(lados{1}(2));
fprintf("%d %d %d %d\n", length(nombre), strlength(nombre), 'n' == "no", nombre ~= "Ana");
fprintf("%s-", lados); fprintf("%d\n", find(lados == "sur"));
for lado = lados, switch lado, case "sur", disp(upper(lado) + 1); case {"norte", "n"}, disp(class(lado)); end, end
lados(end + 1) = 'este'; lados(1) = []; disp(strjoin(lados, "/") + sprintf("%d", 3));
todos = []; todos = [todos; "a" + (1:2)]; disp(join(todos, "")); disp(string(2.5) + true);
m = containers.Map(["a", "b"], [1 2]); k = "b"; s = struct("b", k); disp(m(k) + isKey(m, k)); disp(s.(k) + "'""");
disp(str2double("7") + double("1") + ismember('sur', lados) + contains(nombre, "n") + isstring(k));
v = strings(1, 2); v(2) = "x"; disp(strlength(v(1))); disp(any(strcmp(k, {"a", "b"}))); disp("a\n");
disp(lados(randi(1)) + num2str(3)); z = sort(["b"; "a"]); disp(z(1)); disp(isempty(""));)"),
      "Gana Ana en 12!\nsur\no\n1 3 0 0\nnorte-sur-2\nstring\nSUR1\nsur/este3\na1a2\n2.5true\n3\nb'\"\n11\n"
      "0\n1\na\\n\nsur3\na\n0\n");
}

TEST(Octave, CodeWrittenForOctaveKeepsItsCharacters) {
  EXPECT_EQ(printed_by_script("letras = \"nseo\"; # las cuatro\ndisp([letras(2) \"!\"])"), "s!\n");
}

TEST(Octave, WhatFirstYearMatlabUsesIsSupplied) {
  EXPECT_EQ(printed_by_script(R"(A = [4 2; 1 3]; do = 5--1; rng('shuffle');
fprintf('%g ', min(A, [], 'all'), sum(A, "all"), any(A > 3, 'all'), mean(A, 'all'), height(A), maxk([1 3 2], 2), ...
        round(pi, 2), do, contains('norte', 'or'), suma(1), cellfun(@numel, {'ab'}, UniformOutput=true));
figure(1); h = imagesc(A); hold on; axis equal; colormap jet; ax = gca; ax.XTick = 1:2; ax.Title.String = 'a';
set(h, 'CData', 7); b = bar(A); b.CData(2, :) = [1 0]; p = gobjects(1, 2); p(2) = plot(1); p(2).Color = 'r';
delete(p(1)); drawnow; pause(9); uiwait(msgbox('fin')); fprintf('%g %s\n', h.CData, get(p(2), 'color'));
function s = suma(a, b)
  arguments
    a (1, 1) double
    b = 10
  end
  s = a + b;
end)"),
            "1 10 1 2.5 2 3 2 3.14 6 1 11 2 fin\n7 r\n");
}

TEST(Octave, AnErrorHasItsFileAndLineAndIsInDoubtOnlyIfMatlabMayDiffer) {
  struct Case {
    const char* code;
    bool in_doubt;
    bool is_syntax = false;
  };
  for (const Case& one :
       {Case{"x = [1 2]; x(3)", false}, Case{"filas = 1; disp(fials(1))", false},
        Case{"x = \"a\"; x(2)", false}, Case{"randi(0)", false}, Case{"x = (1 + ;", false, true},
        Case{"t = table(1)", true}, Case{"try, t = table(1); catch, end", true},
        Case{"sort(1, 'ComparisonMethod', 'abs')", true}, Case{"mejor = 1; x = medir(1)", true},
        Case{"f = @ausente; f(1)", true}, Case{"load tabla", true}, Case{"x = ausente + 1", false},
        Case{"menu('a', 'b')", true}}) {
    SCOPED_TRACE(one.code);
    const auto failure = run_in_octave({{{"main.m", "ayuda();"},
                                         {"ayuda.m", std::string("function ayuda\n% 1\n") + one.code}}})
                             .failure;
    ASSERT_TRUE(failure);
    EXPECT_EQ(failure->ending.site.file, "ayuda.m");
    EXPECT_EQ(failure->ending.site.line, 3);
    using enum Ending::Cause;
    EXPECT_EQ(failure->ending.cause, one.in_doubt    ? unsupported
                                     : one.is_syntax ? syntax
                                                     : crashed)
        << failure->message;
  }
}

}  // namespace
}  // namespace recreo::grade
