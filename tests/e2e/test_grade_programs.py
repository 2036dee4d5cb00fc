"""`recreo grade cops|snakes|penalties`: whole programs, right and wrong."""
import math
import os
import random
import re
import sys
from collections import defaultdict

import pytest
from conftest import PATIENCE, ROOT

sys.path.append(str(ROOT / "bench"))
from checking import PROGRAMS, cases_of, failures  # noqa: E402

EXAMPLES = {"snakes": "escaleras.py", "penalties": "penales.cpp", "cops": "policia.m"}
MISJUDGED = (PROGRAMS / "misjudged.txt").read_text("utf-8").splitlines()


def some_cases():
    """A third of each batch's programs and a tenth of each check's faults, unless RECREO_ALL_PROGRAMS=1."""
    batches = sorted(batch.name for batch in PROGRAMS.iterdir() if batch.is_dir())
    cases = [case for batch in batches for case in cases_of(batch)]
    if os.environ.get("RECREO_ALL_PROGRAMS"):
        return cases
    faults, programs = defaultdict(list), defaultdict(list)
    for case in cases:
        if case.find:
            faults[case.program.parent.name, case.must].append(case)
        else:
            programs[case.program.parent].append(case)
    chooser = random.Random(1)
    shares = [(alike, 10) for alike in faults.values()] + [(alike, 3) for alike in programs.values()]
    return [case for alike, parts in shares for case in chooser.sample(alike, math.ceil(len(alike) / parts))]


@pytest.mark.parametrize("case", some_cases(), ids=str)
def test_a_correct_program_passes_and_a_fault_fails_its_check(recreo, case):
    work = case.write(recreo.folder)
    checks = recreo.json(["grade", case.program.parent.name, work, "--seed", 1])["results"][0]["checks"]
    surprises = case.surprises(checks)
    assert bool(surprises) == (str(case) in MISJUDGED), surprises
    assert case.must or failures(surprises) == 0


def checks_of(recreo, game, name, source, flags=""):
    (recreo.folder / name).write_text(source, "utf-8")
    result = recreo.json(f"grade {game} {name} --seed 1 {flags}")["results"][0]
    return {check["name"]: check for check in result["checks"]}


def example(game, *changes):
    source = (ROOT / "examples" / EXAMPLES[game]).read_text("utf-8")
    for old, new in changes:
        assert source.count(old) == 1
        source = source.replace(old, new)
    return game, EXAMPLES[game], source


def not_passed(checks):
    return {name: check["verdict"] for name, check in checks.items() if check["verdict"] != "pass"}


@pytest.mark.parametrize("game", EXAMPLES)
def test_the_examples_pass(recreo, game):
    assert not_passed(checks_of(recreo, *example(game))) == {}


@pytest.mark.parametrize(
    "game, old, new, check, words",
    [
        ("snakes", "{4, 9, 29", "{4, 29", "prizes", "is 9; it should be 12. Square 9 is a prize"),
        ("snakes", "randint(1, 6)", "randrange(1, 6)", "die", "never shows 6: line 26 draws from 1 to 5"),
        ("snakes", "randint(1, 2)", "randrange(1, 2)", "coin", "the same player begins"),
        ("snakes", "casillas[jugador] >=", "min(casillas.values()) >=", "finish", "should end there"),
        ("penalties", "2, 2, 1, 0}", "2, 0, 1, 0}", "by_side", "Zone 4 is on the left; you do not count"),
        ("cops", "if any(distancias(vecinas(tablero, piezas, p), destino) == 0)",
         "if all(destino >= 1 & destino <= tablero)", "collision", "Both cops are on ("),
        ("cops", "{'n', 's', 'e', 'o'}", "{'n', 's', 'o', 'e'}", "moves", "Then the cop should be on ("),
        ("cops", "imagesc(matriz, [0 100]);", "disp(matriz);", "matrix", "Not there yet: show the matrix"),
        ("cops", "imagesc(matriz, [0 100]);",
         "marco = 80 * ones(tablero + 2); marco(2:end - 1, 2:end - 1) = matriz; imagesc(marco);",
         "size", "7 rows and 9 columns"),
        ("cops", "        matriz(casilla(1), casilla(2)) = 60;",
         "        matriz(piezas(p, 1) - 1, piezas(p, 2) + 1) = 60;", "possible_moves", "stops with an error"),
    ],
)
def test_a_failure_gives_a_case_to_repeat(recreo, game, old, new, check, words):
    checks = checks_of(recreo, *example(game, (old, new)))
    assert [name for name, verdict in not_passed(checks).items() if verdict == "fail"] == [check]
    assert words in checks[check]["message"]


@pytest.mark.parametrize(
    "trouble, words",
    [
        ("while True: pass", "never ends on line 16"),
        ("while True: print('x' * 500)", "prints without end on line 16"),
        ("1 / 0", "error on line 16 of escaleras.py (1 / 0): ZeroDivisionError"),
        ("memoria = [bytearray(10**8) for _ in range(99)]", "memory"),
    ],
)
def test_trouble_on_one_square_gets_its_line_and_stops_no_other_check(recreo, trouble, words):
    program = example("snakes", ("        return casilla - PASO", f"        {trouble}"))
    timeout = 0.5 if trouble.startswith("while") else PATIENCE
    checks = checks_of(recreo, *program, f"--timeout {timeout} --budget 3600 --program-memory 200")
    assert words in checks["setbacks"]["message"]
    assert not_passed(checks) == {"setbacks": "fail"}


@pytest.mark.parametrize("coin, verdict", [("randint(1, 2)", "pass"), ("randrange(1, 2)", "fail")])
def test_players_who_never_move_get_a_mark(recreo, coin, verdict):
    program = example("snakes", ("casillas[jugador] = avanzar", "avanzar"), ("randint(1, 2)", coin))
    verdicts = {name: check["verdict"] for name, check in checks_of(recreo, *program).items()}
    assert (verdicts.pop("die"), verdicts.pop("coin")) == ("pass", verdict)
    assert set(verdicts.values()) == {"fail"}


@pytest.mark.parametrize(
    "name, seed, failed",
    [
        ("snakes/parcial_rios.m", 2, {"turns"}),
        ("cops/juego_poli.m", 3, {"possible_moves", "caught_by", "replay"}),
        ("snakes/pc2_pregunta3.cpp", 7, {"setbacks"}),
    ],
    ids=["a player moves by another's throw", "a mark covers a cop who was refused", "a face meets setbacks"],
)
def test_a_fault_costs_no_other_check_whatever_the_seed(recreo, name, seed, failed):
    work = PROGRAMS / "mixed" / name
    checks = recreo.json(["grade", work.parent.name, work, "--seed", seed])["results"][0]["checks"]
    assert {check["name"] for check in checks if check["verdict"] != "pass"} == failed


def test_an_endless_loop_after_the_kicks_costs_only_what_it_keeps_from_being_printed(recreo):
    stuck = "for (volatile int wait = 1; wait;) {}\n  for (int lado = 0; lado < 3; ++lado) {\n    if"
    program = example("penalties", ("for (int lado = 0; lado < 3; ++lado) {\n    if", stuck))
    checks = checks_of(recreo, *program, "--timeout 0.5 --budget 3600")
    assert not_passed(checks) == {"most": "fail", "none": "fail"}
    assert "never ends on line" in checks["most"]["message"]


def test_a_cops_program_that_cannot_start_is_told_so_once(recreo):
    checks = checks_of(recreo, *example("cops", ("colormap(jet);", "colormap(jet;")))
    [(verdict, message)] = {(check["verdict"], check["message"]) for check in checks.values()}
    assert verdict == "unknown" and message.startswith("Your program cannot start")


@pytest.mark.parametrize(
    "name, source, words",
    [
        ("a.py", "import random\nif x = 1:\n    pass\n", "line 2 of a.py"),
        ("a.c", "int main() {\n  int x = 1\n  return x;\n}\n", "line 3 of a.c"),
        ("a.m", "x = 1;\ny = (2;\n", "line 2 of a.m"),
        ("a.py", "import pygame_that_is_not_here\n", "pygame_that_is_not_here"),
        ("a.py", "print('hola')\n", "did not see your program throw a die"),
        ("A.java", "class A {}\n", "A.java"),
    ],
)
def test_what_cannot_be_played_is_unknown_with_the_reason(recreo, name, source, words):
    checks = checks_of(recreo, "snakes", name, source)
    assert {check["verdict"] for check in checks.values()} == {"unknown"}
    assert words in checks["die"]["message"]


RACE = """function tiradas = carrera()
saltos = [3 22; 11 26; 27 1; 19 7];
casilla = 1;
tiradas = 0;
while casilla ~= 30
    casilla = casilla + ceil(6 * rand);
    tiradas = tiradas + 1;
    if casilla > 30
        casilla = 60 - casilla;
    end
    if any(saltos(:, 1) == casilla)
        casilla = saltos(saltos(:, 1) == casilla, 2);
    end
end
end
"""
RACE_FLAGS = "--players 1 --squares 30 --start 1 --jumps 3:22,11:26,27:1,19:7 --finish"


def test_a_function_is_read_from_its_value_on_the_teachers_own_board(recreo):
    program = "snakes", "carrera.m", RACE
    assert not_passed(checks_of(recreo, *program, f"{RACE_FLAGS} bounce")) == {}
    assert not_passed(checks_of(recreo, *program, f"{RACE_FLAGS} exact")) == {"finish": "fail"}


def test_the_teachers_flags_close_a_reading_that_is_otherwise_fair(recreo):
    program = example("snakes", (">= META", "> META"))
    assert not_passed(checks_of(recreo, *program)) == {}
    assert not_passed(checks_of(recreo, *program, "--finish reach")) == {"finish": "fail"}


def test_three_players_and_seven_kicks(recreo):
    three = example(
        "snakes",
        ("casillas = {1: 0, 2: 0}", "casillas = {1: 0, 2: 0, 3: 0}"),
        ("jugadas = {1: 0, 2: 0}", "jugadas = {1: 0, 2: 0, 3: 0}"),
        ("randint(1, 2)", "randint(1, 3)"),
        ("3 - jugador", "jugador % 3 + 1"),
    )
    assert not_passed(checks_of(recreo, *three, "--players 3")) == {}
    seven = example("penalties", ("tiros = 5", "tiros = 7"))
    assert not_passed(checks_of(recreo, *seven, "--kicks 7")) == {}


def test_the_teacher_can_give_the_first_answers(recreo):
    program = example("snakes", ("    jugar()", "    if input('Clave: ') == 'abrete':\n        jugar()"))
    assert "--answers" in checks_of(recreo, *program)["die"]["message"]
    assert not_passed(checks_of(recreo, *program, "--answers abrete")) == {}


def test_nothing_is_carried_from_one_game_to_the_next(recreo):
    once = "    import os\n    assert not os.path.exists('ya')\n    open('ya', 'w').close()\n    jugar()"
    assert not_passed(checks_of(recreo, *example("snakes", ("    jugar()", once)))) == {}


def test_the_same_seed_gives_the_same_words(recreo):
    program = example("snakes", ("jugadas[jugador] += 1", "jugadas[jugador] += dado"))
    first = checks_of(recreo, *program)
    assert not_passed(first) == {"plays": "fail"}
    assert checks_of(recreo, *program) == first


A_LINE_EACH = """from random import randint
JUMPS = {3: 22, 11: 26, 27: 1, 19: 7}
def step(square):
    landed = square + randint(1, 6)
    return square if landed > 30 else JUMPS.get(landed, landed)
a = b = 0
while a < 30 and b < 30:
    a = step(a)
    if a < 30:
        b = step(b)
print("Player 1 wins" if a == 30 else "Player 2 wins")
"""


@pytest.mark.parametrize("seed", range(1, 7))
def test_each_player_may_throw_from_a_line_of_their_own(recreo, seed):
    (recreo.folder / "a.py").write_text(A_LINE_EACH)
    flags = f"--squares 30 --jumps 3:22,11:26,27:1,19:7 --finish exact --seed {seed}"
    checks = recreo.json(f"grade snakes a.py {flags}")["results"][0]["checks"]
    assert not_passed({check["name"]: check for check in checks}) == {"coin": "fail", "plays": "fail"}


def test_players_who_each_race_alone_keep_the_checks_of_the_board(recreo):
    source = (PROGRAMS / "each_runs_alone.py").read_text("utf-8")
    failed = not_passed(checks_of(recreo, "snakes", "a.py", source))
    assert failed == {"turns": "fail", "finish": "fail", "plays": "fail"}


ALWAYS_TRUE = {
    "a.py": """import random
j1 = j2 = 0
while j1 < 64 and j2 < 64:
    j1 += random.randint(1, 6)
    if j1 == 4 or 9 or 29 or 34 or 46:
        j1 += 3
    j2 += random.randint(1, 6)
    if j2 in (4, 9, 29, 34, 46):
        j2 += 3
""",
    "a.c": """#include <stdlib.h>
int main(void) {
  int j1 = 0, j2 = 0;
  while (j1 < 64 && j2 < 64) { j1 += rand() % 6 + 1; if (j1 == 4 || 9) j1 += 3; j2 += rand() % 6 + 1;
    if (j2 == 4 || j2 == 9 || j2 == 29 || j2 == 34 || j2 == 46) j2 += 3; }
}
""",
    "a.m": """j1 = 0; j2 = 0;
while j1 < 64 && j2 < 64
  j1 = j1 + randi(6); if j1 == 4 || 9, j1 = j1 + 3; end
  j2 = j2 + randi(6); j2 = j2 + 3 * any(j2 == [4 9 29 34 46]);
end
""",
}


@pytest.mark.parametrize("name, line", [("a.py", 6), ("a.c", 4), ("a.m", 3)])
def test_a_wrong_step_is_told_with_the_students_variable_and_line(recreo, name, line):
    checks = checks_of(recreo, "snakes", name, ALWAYS_TRUE[name])
    step = r"After a (\d) from square (\d+), `j1` is (\d+); it should be (\d+)\."
    face, start, found, right = map(int, re.match(step, checks["prizes"]["message"]).groups())
    assert found == start + face + 3 != right
    assert checks["prizes"]["source_line"] == line
    assert (checks["die"]["verdict"], checks["finish"]["verdict"]) == ("pass", "fail")
    assert checks["winner"]["message"].startswith("Not there yet: print who won.")


@pytest.mark.parametrize("worth", ["d(1)", "min(d) + 3 * rand"], ids=["heeds one cop", "draws"])
def test_no_seed_moves_the_mark_of_a_middling_robber(recreo, worth):
    _, name, source = example(
        "cops",
        ("if 100 * min(d) + sum(d) > record", f"valor = {worth};\n    if valor > record"),
        ("record = 100 * min(d) + sum(d);", "record = valor;"),
    )
    (recreo.folder / name).write_text(source, "utf-8")
    # The replay's extra points would make up for what the skill lacks.
    grade = f"grade cops {name} --weights replay=0 --seed"
    [mark] = {recreo.json(f"{grade} {seed}")["results"][0]["mark"] for seed in (1, 2, 3)}
    assert 9 < mark < 9.9


def test_a_draw_in_a_matlab_class_gets_the_students_line(recreo):
    work = recreo.folder / "work"
    work.mkdir()
    (work / "Dado.m").write_text(
        "classdef Dado\n  methods\n    function d = tirar(self)\n      d = randi(5);\n    end\n  end\nend\n"
    )
    (work / "juego.m").write_text("d = Dado();\np = 0;\nwhile p < 64\n  p = p + d.tirar();\nend\ndisp(p)\n")
    die = recreo.json("grade snakes work --players 1")["results"][0]["checks"][0]
    assert (die["verdict"], die["source_line"]) == ("fail", 4)
