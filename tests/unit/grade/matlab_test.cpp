#include <fmt/ranges.h>
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "grade/computer/scratch.hpp"
#include "grade/exercises/robber/exam.hpp"
#include "grade/exercises/robber/failure.hpp"
#include "grade/languages/matlab/matlab.hpp"
#include "grade/languages/matlab/seeds.hpp"
#include "grade/languages/matlab/slips.hpp"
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
  EXPECT_FALSE(sources.has_complex_numbers || sources.is_for_octave);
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

TEST(Matlab, TakesASeedForFixedOnlyIfTheCodeAloneMakesIt) {
  const auto is_fixed = [](const char* code) {
    return matlab::has_fixed_seeds(matlab::Sources(Submission{{{"a.m", code}}}));
  };
  for (const char* code :
       {"tic; rng(5, 'twister'); toc", "s = 7; t = 2 * s; rng(t)", "for k = 1:5, rand('seed', k); end"})
    EXPECT_TRUE(is_fixed(code)) << code;
  for (const char* code : {"rng(sum(100 * clock))", "c = clock; s = 0; s = s + c(6); rand('state', s)",
                           "rng(randi(99))", "v(randi(2)) = 1; rng(randi(2))", "s = input('?'); rng(s)",
                           "function f(s)\nif ~s, s = 1; end, rng(s)"})
    EXPECT_FALSE(is_fixed(code)) << code;
}

struct KnownSlip {
  const char* code;
  int line;
  const char* advice;
};

const KnownSlip known_slips[] = {
    {"x = 1;\nif x = 2\nend", 2, "To compare"},
    {"while (a == 1) && (s.b(2) = 2), end", 1, "To compare"},
    {"if a\nelseif x => 2\nend", 2, "`>=`"},
    {"if x ~ = 2, end", 1, "`~=`"},
    {"while a\n  if b\n    c = 1;\n  d = 2;\nend\n", 2, "for this `if`"},
    {"for k = 1:2\nif b\nend\n", 1, "for this `for`"},
    {"x = 1;\nwhile a\nfunction g\nend", 2, "for this `while`"},
    {"function f\nwhile a\nb;\nfunction g\nc;", 2, "for this `while`"},
    {"while a\n  if b\n    c;\n  else if d\n    e;\n  end\nend", 4, "`elseif`"},
    {"while a\nif b\nelse if d\nend\nend", 3, "`elseif`"},
    {"while a\n  if b\n  end\n  end\n  c;\nend", 4, "too many"},
    {"function f\nend\nend", 3, "too many"},
    {"if a\nend if\n", 2, "`end` alone"},
    {"x = 1;\ny = (2 + f(3);\nif y\nend", 2, "never closed with `)`"},
    {"x = [1 2);", 1, "never closed with `]`"},
    {"x = f(2));", 1, "closes nothing"},
    {"x = v[2];", 1, "round brackets"},
    {"disp('hola);\n", 1, "not closed on its line"},
    {"x = \"hola;\n", 1, "not closed on its line"},
    {"disp('it's');", 1, "write it twice"},
    {"disp(‘hola’)", 1, "curly"},
    {"disp(\"hola”)", 1, "curly"},
    {"año = 1;", 1, "\"ñ\""},
    {"x =\u00a01;", 1, "special space"},
    {"x = 1; // it's one", 1, "begins with `%`"},
    {"#include <iostream>\nint main() {\n}", 1, "C and C++"},
    {"if (x == 1) {\n  y = 2;\n}", 1, "no braces"},
    {"while (x)\n{\n  y = 2;\n}", 2, "no braces"},
    {"# juego\nfor i in range(5):\n  print(i)", 2, "no colon"},
    {"if a\nelse:\nend", 2, "no colon"},
    {"if a\nelif b\nend", 2, "`elseif`"},
};

TEST(Matlab, FindsTheLineOfEachSlip) {
  for (const KnownSlip& known : known_slips) {
    const matlab::Slip slip = matlab::slip_in(known.code, false).value_or(matlab::Slip{});
    EXPECT_EQ(slip.line, known.line) << known.code;
    EXPECT_THAT(slip.advice.key(), testing::HasSubstr(known.advice)) << known.code;
  }
}

TEST(Matlab, FindsNoSlipInWhatIsOnlyUnusual) {
  for (const char* code :
       {"if x y = 1; end", "if (x) [a, b] = f(); end", "if x' y(2) = 1; end", "if f(x, Name=1), end",
        "if a, else if b, end, end", "y = x '; z = [x' x', x '!']; w = x.'; v = {1}'; u = x(end)';",
        "disp 'año'; % “a”\nx = 'it''s //'; y = \"‘\";", "switch x\ncase {\n1, 2}\ncase[3]\nend",
        "for k = {\n1}\nend", "[~, k] = max(v); [a, ~] = f(); x = [y[1]]; z = v(:); c{1} = 2;",
        "!echo it's (a", "function f\nfunction g\n", "function f(a)\narguments\na\nend\nend",
        "x = 1 + ... it's\n2;"})
    EXPECT_FALSE(matlab::slip_in(code, false)) << code;
  EXPECT_FALSE(matlab::slip_in("while (x = f()), x--; endwhile", true));
}

TEST(Matlab, TheLabSaysWhatMatlabWritesInPlaceOfOctavesSyntax) {
  for (const KnownSlip& known :
       {KnownSlip{"if x != 1, end", 2, "write `~=`"}, KnownSlip{"y = !x;", 2, "write `~`"},
        KnownSlip{"x++ % más", 2, "`x = x + 1`"}, KnownSlip{"x -= 2;", 2, "`x = x - y`"},
        KnownSlip{"if x\nendif", 3, "write `end`"}, KnownSlip{"# nota", 2, "begins with `%`"}}) {
    const Submission work{{{"a.m", std::string("function d = ladron(a, b, c, x)\n") + known.code}}};
    const Ending game = numbl_adapter(work, {}).refusal.value();
    EXPECT_EQ(game.site.line, known.line) << known.code;
    EXPECT_THAT(game.words.key(), testing::HasSubstr(known.advice));
    EXPECT_EQ(game.cause, Ending::Cause::syntax);
    EXPECT_EQ(numbl_adapter(work, {robber::function}).refusal.value().cause, Ending::Cause::unsupported);
  }
}

TEST(Matlab, TheLabExplainsASlipWhetherOrNotNumblSeesIt) {
  Trace trace{.ending = {Ending::Cause::syntax, {"a.m", 3}, verbatim("expected 'end'")}};
  numbl_adapter({{{"a.m", "x = 1;\nif x\ny = 2;"}}}, {}).explain(trace);
  EXPECT_EQ(trace.ending.site.line, 2);
  EXPECT_THAT(trace.ending.words.key(), testing::StartsWith("expected 'end'. An `end` is missing"));
  for (const char* code : {"x = 1;\nend", "v = 1;\nx = v[1];", "\n#include <stdio.h>\nint main() {}"})
    EXPECT_EQ(numbl_adapter({{{"a.m", code}}}, {}).refusal.value().site.line, 2) << code;
}

RC_GTEST_PROP(Matlab, ASlipIsOnALineOfTheFile, ()) {
  const auto pieces = *rc::gen::container<std::vector<std::string>>(
      rc::gen::element<std::string>("\n", "\n", " ", "x", "=", "'", "\"", "(", ")", "[", "}", ":", "...",
                                    "%{", "if ", "else ", "end ", "function ", "\xe2", "!"));
  const std::string source = fmt::to_string(fmt::join(pieces, ""));
  const int line = matlab::slip_in(source, false).value_or(matlab::Slip{1, {}}).line;
  RC_ASSERT(line >= 1 && line <= 1 + std::ranges::count(source, '\n'));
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
