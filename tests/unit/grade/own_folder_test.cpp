// A function runs as it would in its author's folder, or is not judged.
#include <gmock/gmock.h>

#include "grade/computer/host.hpp"
#include "grade/exercises/robber/failure.hpp"
#include "grade/running/runner.hpp"

namespace recreo::grade {
namespace {

// The answer of a function `f` to its second call, or the fault and its line.
std::string outcome_of(const Submission& submission, Seed seed = 1) {
  Task task{{{{"f"}, {"x"}}}, seed};
  task.allowance.timeout = Seconds(10);
  Runner program(submission, task, computer_host());
  Trace trace = program.call({1});
  if (!trace.ending.is_trouble()) trace = program.call({2});
  if (!trace.ending.is_trouble()) return std::get<Returned>(trace.events.at(0)).value;
  return std::string(robber::name_of(trace.ending.cause)) + ':' + std::to_string(trace.ending.site.line);
}

Submission in_matlab(const std::string& body) {
  return {{{"f.m", "function y = f(x)\n" + body + "\nend\n"}}};
}

TEST(OwnFolder, PlotsAndPausesAreHarmlessAlsoAfterClearAll) {
  EXPECT_EQ(outcome_of(in_matlab("clear all; figure; imagesc(1); pause(99); pause; y = 'ok';")), "ok");
  EXPECT_EQ(outcome_of({{{"f.py",
                          "import matplotlib.pyplot as plt\ndef f(x):\n"
                          "    _, axes = plt.subplots(); axes.imshow([[x]]); plt.pause(99)\n"
                          "    return 'ok'\n"}}}),
            "ok");
}

TEST(OwnFolder, AHelperMayHaveAnyNameThatTheGraderUses) {
  Submission submission = in_matlab("y = x + input() + pause() + height() + fopen() + recreo_text();");
  for (const std::string name : {"input", "pause", "height", "fopen", "recreo_text"})
    submission.files.push_back({name + ".m", "function y = " + name + "()\ny = 10;\nend\n"});
  EXPECT_EQ(outcome_of(submission), "52");
  EXPECT_EQ(
      outcome_of({{{"f.py", "import json, call_function\ndef f(x):\n    return json.a + call_function.a\n"},
                   {"json.py", "a = 1\n"},
                   {"call_function.py", "a = 2\n"}}}),
      "3");
}

TEST(OwnFolder, AStudentsCatchHidesOnlyWhatWouldFailInMatlabToo) {
  EXPECT_EQ(outcome_of(in_matlab("try, x(0); catch, y = 'a'; end\ntry, x(9); catch e\ny = [y 'b']; end\n"
                                 "try, error('mine'); catch e, y = [y e.message]; end")),
            "abmine");
  EXPECT_EQ(outcome_of(in_matlab("try\ny = sort(x, 'ComparisonMethod', 'abs');\ncatch\ny = 0;\nend")),
            "unsupported:3");
  EXPECT_EQ(outcome_of(in_matlab("try\ny = not_handed_in(x);\ncatch e\ny = 0;\nend")), "unsupported:3");
}

TEST(OwnFolder, WhatANewerPythonMayHaveIsNoMistake) {
  EXPECT_EQ(outcome_of({{{"f.py", "import math\ndef f(x):\n    return math.newer(x)\n"}}}), "unsupported:3");
  EXPECT_EQ(outcome_of({{{"f.py", "import a\ndef f(x):\n    return a.newer(x)\n"}, {"a.py", ""}}}),
            "exception:3");
  EXPECT_THAT(outcome_of({{{"f.py", "def f(x):\n    return f\"{len(\"ab\")}\"\n"}}}),
              testing::AnyOf("2", "unsupported:2"));
}

TEST(OwnFolder, EveryDrawFollowsTheSeed) {
  const std::string helper = R"(import random, secrets, time, numpy
def draws():
    numpy.random.seed(int(time.time_ns() % 1000 + 2e9))
    random.seed()
    return [numpy.random.rand(), numpy.random.default_rng().random(), random.random(), secrets.randbits(40)]
)";
  for (const Submission& submission :
       {in_matlab("rng('shuffle'); y = rand(); rand('seed', sum(clock)); y = [y randi(1e9)];"),
        Submission{
            {{"f.py", "from azar import draws\ndef f(x):\n    return draws()\n"}, {"azar.py", helper}}},
        Submission{{{"f.c",
                     "#include <stdio.h>\n#include <stdlib.h>\n#include <time.h>\nint main() {\n"
                     "srand(time(0)); for (int x; scanf(\"%d\", &x) > 0; fflush(stdout))\n"
                     "printf(\"%d\\n\", rand()); }\n"}}}}) {
    const std::string first = outcome_of(submission, 1);
    EXPECT_EQ(outcome_of(submission, 1), first);
    EXPECT_NE(outcome_of(submission, 2), first);
  }
}

}  // namespace
}  // namespace recreo::grade
