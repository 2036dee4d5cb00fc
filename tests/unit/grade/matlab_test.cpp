#include "grade/languages/matlab_source.hpp"

#include <gmock/gmock.h>

namespace recreo::grade {
namespace {

const Function sought{{"ladron", "robber"}, {"M", "N", "policias", "pos"}};

std::string found_in(std::string_view source) {
  const auto found = function_file(source, sought);
  if (const auto* file = std::get_if<FunctionFile>(&found)) return file->name;
  const auto& problem = std::get<Problem>(found);
  return std::string(name_of(problem.fault)) + ':' + std::to_string(problem.line);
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
                             "function d = ladrón(a, b, c, d)"}) {
    EXPECT_EQ(found_in(std::string("% Ana\n") + header), "signature:2") << header;
  }
}

TEST(Matlab, DropsCommandsAboveTheRobberAndKeepsItsLines) {
  const auto found =
      function_file("clc\nladron(6, 6, [1 1], [3 3])\nfunction d = ladron(a, b, c, d)\nend\n", sought);
  EXPECT_EQ(std::get<FunctionFile>(found).text, "\n\nfunction d = ladron(a, b, c, d)\nend\n");
}

TEST(Matlab, ReachesARobberBelowItsHelpers) {
  const auto found =
      function_file("function y = f(a, b, c, d)\nend\nfunction d = Ladron(a, b, c, d)\nend", sought);
  EXPECT_THAT(std::get<FunctionFile>(found).text, testing::HasSubstr("Ladron(varargin{:}); end; function y"));
}

}  // namespace
}  // namespace recreo::grade
