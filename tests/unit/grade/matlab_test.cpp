#include <fmt/ranges.h>
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "grade/computer/scratch.hpp"
#include "grade/exercises/robber/exam.hpp"
#include "grade/exercises/robber/failure.hpp"
#include "grade/languages/matlab/matlab.hpp"
#include "grade/languages/matlab/sources.hpp"
#include "grade/languages/matlab/translation.hpp"
#include "text/strings.hpp"

namespace recreo::grade {
namespace {

// The name of the function that would be called, or the fault and its line.
std::string found_in(const std::string& source) {
  Scratch scratch(false, {});
  const Adapter adapter = octave_adapter({{{"a.m", source}}}, {robber::function}, scratch);
  if (const auto& refusal = adapter.refusal)
    return std::string(robber::name_of(refusal->cause)) + ':' + std::to_string(refusal->site.line);
  return std::string(split(adapter.launch.command.back(), "'").end()[-2]);
}

TEST(Matlab, ReadsHeadersInEveryStyle) {
  for (const char* source :
       {"function d = huir(M, N, policias, pos)", "  function[d]=huir(a,b,c,d) % (x)",
        "function [d, why] = huir (~, ~, c, d), d = f(1); end",
        "function d = ... the name:\n  huir(M, N, ...\n policias, pos)", "function d = huir(varargin)",
        "% Ana\n\n# 2024\nfunction d = huir(a, b, c, d)",
        "%{\nfunction d = ladron(a)\n %{\n %}\nclc\n%}\nfunction d = huir(a, b, c, d)"}) {
    EXPECT_EQ(found_in(source), "huir") << source;
  }
}

TEST(Matlab, RecognisesScripts) {
  for (const char* source : {"", "% function d = ladron(a, b, c, d)", "clc\nM = input('M');",
                             "functional = 3;", "clc\nfunction d = distancia(r1, c1, r2, c2)\nend"}) {
    EXPECT_EQ(found_in(source), "script:0") << source;
  }
}

TEST(Matlab, RefusesOtherSignatures) {
  for (const char* header : {"function d = ladron(M, N)", "function ladron(a, b, c, d)", "function juego",
                             "function [] = ladron(a, b, c, d)", "function d = ../x'(a, b, c, d)",
                             "function d = ladrón(a, b, c, d)", "function d = ladron(varargin, a)"}) {
    EXPECT_EQ(found_in(std::string("% Ana\n") + header), "signature:2") << header;
  }
}

TEST(Matlab, ReachesARobberBelowCommandsAndHelpers) {
  EXPECT_EQ(found_in("clc\nfunction y = f(a, b, c, d)\nend\nfunction d = Ladron(a, b, c, d)\nend"), "Ladron");
}

std::string functions_in(std::string_view source) {
  std::string text;
  for (const matlab::Definition& function : matlab::structure_of(source).functions)
    text += fmt::format("{} {}-{};", function.name, function.first_line,
                        1 + std::ranges::count(source.substr(0, function.end - 1), '\n'));
  return text;
}

TEST(Matlab, FindsWhereFunctionsEnd) {
  EXPECT_EQ(functions_in("function f\nif a(end)', x = 'end'; end % end\ndisp end\ns.end = \"if\";\nend\n"
                         "function g\nfunction nested\nend\nend"),
            "f 1-5;g 6-9;");
  EXPECT_EQ(functions_in("function f\nfor k = 1:2, end\n\nfunction g\nx = [1 ... end\n 2];"), "f 1-2;g 4-6;");
  EXPECT_EQ(functions_in("1;\nfunction f\ndo\nuntil x\nendfunction\nf"), "f 2-5;");
}

TEST(Matlab, TellsVariablesFromOtherNames) {
  const matlab::Structure structure = matlab::structure_of(
      "global g\n[a, b(i)] = size(x); c(2).d = 1; for k = y, end; if e == 1, end; h = @(p) p;");
  EXPECT_THAT(structure.variables, testing::ElementsAre("a", "b", "c", "g", "h", "k", "p"));
  EXPECT_THAT(structure.names, testing::IsSupersetOf({"size", "e", "i", "x", "y"}));
  EXPECT_FALSE(structure.names.contains("d"));
}

TEST(Matlab, ReachesOnlyTheNearestOfTheFilesThatAreMentioned) {
  const matlab::Sources sources(Submission{{{"a/práctica 1.m", "x = dado(); feval('mover');"},
                                            {"b/dado.m", "function y = dado\ny = 1i;"},
                                            {"a/dado.m", "function y = dado\ny = 1;"},
                                            {"a/mover (1).m", "function mover\njuego.pintar();"},
                                            {"a/+juego/pintar.m", "function pintar"},
                                            {"a/ajeno.m", "x != 1"}}});
  EXPECT_THAT(mapped(sources.reached, &matlab::SourceFile::path),
              testing::ElementsAre("recreo_script.m", "dado.m", "+juego/pintar.m", "mover.m"));
  EXPECT_FALSE(sources.has_complex_numbers || sources.only_octave);
}

TEST(Matlab, BlamesAnUndefinedNameMoreReadilyWhereMatlabIsKnownToLackIt) {
  const matlab::Sources sources(Submission{{{"a.m", "filas = fials(1) + fila + ausente + medir(1); guion"}}});
  const auto slips = [&](bool is_unknown_to_matlab) {
    matlab::Names names = sources.names;
    std::erase_if(names, [&](const auto& name) { return !sources.is_slip(name, is_unknown_to_matlab); });
    return names;
  };
  EXPECT_THAT(slips(false), testing::ElementsAre("fila", "filas"));
  EXPECT_THAT(slips(true), testing::ElementsAre("ausente", "fials", "fila", "filas"));
}

RC_GTEST_PROP(Matlab, TranslationKeepsEveryLine, ()) {
  const auto pieces = *rc::gen::container<std::vector<std::string>>(rc::gen::element<std::string>(
      "\n", "\n", " ", "x", "=", "\"a\"", "'", "\"", "(", ")", "[", "]", "{", ",", ":", ".", "...", "%", "%{",
      "for ", "switch ", "case ", "end", "function ", "arguments", "struct", "-"));
  const std::string source = fmt::to_string(fmt::join(pieces, ""));
  const std::string text = matlab::for_octave(source, {.strings = true});
  RC_ASSERT(std::ranges::count(text, '\n') == std::ranges::count(source, '\n'));
  RC_ASSERT(std::ranges::count(matlab::without_functions(matlab::structure_of(source), source), '\n') ==
            std::ranges::count(source, '\n'));
}

}  // namespace
}  // namespace recreo::grade
