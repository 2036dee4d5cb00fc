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
    assert re.findall(r"[AB] throws \d", mended) == re.findall(r"[AB] throws \d", wrong)

    write(recreo, name, "randint(1, 6)", "randrange(12) // 2 + 1")
    assert "another game" in said(recreo, command)
    for kept in recreo.folder.rglob("last.json"):
        kept.write_text("[")
    assert "There is no case to run" in said(recreo, command)


@pytest.mark.parametrize(
    "exercise, name, old, new, check, expected",
    [
        ("penalties", "penales.cpp", "tiros = 5", "tiros = 4", "kicks", r"Kick 4, to zone.*has 5 kicks.*ends"),
        ("cops", "policia.m", "'e', 'o'});", "'o', 'e'});", "moves", r"figure.*With \"e\", .* goes from \(\d,\d\) to"),
        ("robber --sample 50", "ladron.py", "return d", "return 'n'", "legal", r"answers \"n\".*He may answer"),
    ],
)
def test_each_exercise_has_its_rules_beside_the_program(recreo, exercise, name, old, new, check, expected):
    assert re.search(expected, said(recreo, f"grade {exercise} {write(recreo, name, old, new)} --case {check}"))


@pytest.mark.parametrize(
    "more, cause",
    [("--case prize", "prizes"), ("--case die --record a.json", "--record"), ("penales.cpp --case die", "one student")],
)
def test_what_cannot_be_run_is_refused_before_any_check(recreo, more, cause):
    write(recreo, "penales.cpp")
    assert cause in recreo.refusal(f"grade snakes {write(recreo, 'escaleras.py')} {more}")
    assert not (recreo.folder / "a.json").exists()
