"""`recreo grade --case`: a failure's own game, step by step."""
import re

import pytest
from conftest import ROOT


def write(recreo, name, old="", new=""):
    source = (ROOT / "examples" / name).read_text("utf-8")
    assert old in source
    (recreo.folder / name).write_text(source.replace(old, new), "utf-8")
    return name


def said(recreo, command):
    return " ".join(recreo(command).stdout.split())


def test_the_message_shows_the_flag_and_the_case_outlasts_its_mending(recreo):
    name = write(recreo, "escaleras.py", "{4, 9,", "{4,")
    assert "añade --caso premios al mismo comando" in said(recreo, f"evaluar escaleras {name} --lang es")
    command = f"grade snakes {name} --case premios"
    wrong = said(recreo, command)
    assert re.search(r"lands on 9, which leads to 12\. `\S+` is 9, and should be 12.*prizes: fail", wrong)

    write(recreo, name, "import random", "import random\nrandom.random()\ninput('Press Enter')")
    mended = said(recreo, command)
    assert re.search(r"failed before.* is 12, as it should be.*prizes: pass", mended)
    assert re.findall(r"[AB)] throws \d", mended) == re.findall(r"[AB)] throws \d", wrong)

    write(recreo, name, "randint(1, 6)", "randrange(12) // 2 + 1")
    assert "another game" in said(recreo, command)
    for kept in recreo.folder.rglob("last.json"):
        kept.write_text("[")
    assert "There is no case to run" in said(recreo, command)


def test_the_flag_is_not_suggested_where_it_would_be_refused(recreo):
    name = write(recreo, "escaleras.py", "{4, 9,", "{4,")
    flags = ["--csv a.csv", "--feedback a.zip", "--record a.json"]
    for command in [*(f"grade snakes {name} {flag}" for flag in flags), "mark a.json escaleras"]:
        told = said(recreo, command)
        assert "Fails: prizes" in told and "--case" not in told, command


TWO_VARIABLES = """import random
one = two = die = 0
turn = random.randint(1, 2)
while max(one, two) < 64:
    die = random.randint(1, 6)
    if turn == 1:
        one += die
        one += 3 * (one in (4, 9, 29, 34, 46)) - 3 * (one in (8, 19, 38, 50, 60))
    else:
        two += die
        two += 2 * (two in (4, 9, 29, 34, 46)) - 3 * (two in (8, 19, 38, 50, 60))
    turn = 3 - turn
"""


def test_the_case_follows_a_variable_that_is_renamed_or_changes_places(recreo):
    def run(source):
        (recreo.folder / "a.py").write_text(source)
        return said(recreo, "grade snakes a.py --case prizes")

    right = re.search(r"`two` is \d+, and should be (\d+)", run(TWO_VARIABLES))[1]
    mended = TWO_VARIABLES.replace("2 * (two", "3 * (two")
    for old, new, name in [("two", "eva", "eva"), ("turn == 1", "turn == 2", "one")]:
        told = run(mended.replace(old, new))
        assert f"`{name}` is {right}, as it should be. The case ends" in told
        assert "and should be" not in told


@pytest.mark.parametrize(
    "exercise, name, old, new, check, expected",
    [
        ("penalties", "penales.cpp", "tiros = 5", "tiros = 4", "kicks",
         r"Kick 4, to zone.*has 5 kicks.*ends"),
        ("cops", "policia.m", "'e', 'o'});", "'o', 'e'});", "moves",
         r"figure.*With \"e\", .* goes from \(\d,\d\) to"),
        ("robber --sample 50", "ladron.py", "return d", "return 'n'", "legal",
         r"answers \"n\".*He may answer"),
    ],
)
def test_each_exercise_has_its_rules_beside_the_program(recreo, exercise, name, old, new, check, expected):
    write(recreo, name, old, new)
    assert re.search(expected, said(recreo, f"grade {exercise} {name} --case {check}"))


def test_a_teachers_own_exercise_has_the_models_values(recreo):
    name = write(recreo, "rana.py", "altura - 4", "altura - 3")
    told = said(recreo, ["grade", ROOT / "tests/fixtures/exercises/1/frog.json", name, "--case", "dias"])
    assert re.search(r"`altura` is \d+, as it should be.*`altura` is \d+, and should be.*In the end, ", told)


@pytest.mark.parametrize(
    "more, cause",
    [
        ("--case prize", "prizes"),
        ("--case die --record a.json", "--record"),
        ("penales.cpp --case die", "one student"),
    ],
)
def test_what_cannot_be_run_is_refused_before_any_check(recreo, more, cause):
    write(recreo, "penales.cpp")
    assert cause in recreo.refusal(f"grade snakes {write(recreo, 'escaleras.py')} {more}")
    assert not (recreo.folder / "a.json").exists()
