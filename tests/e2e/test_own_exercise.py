"""`recreo exercise`, and `handout` and `grade` with the file that it makes."""
import json
import os
import shutil
import sys

import pytest
from conftest import ROOT

sys.path.append(str(ROOT / "bench"))
from own_exercises import EXERCISES, Graded, making, programs_in  # noqa: E402

FROG = ROOT / "tests" / "fixtures" / "exercises" / "1" / "frog.json"
MODEL = (ROOT / "examples" / "rana.py").read_text("utf-8")
MISJUDGED = (EXERCISES / "misjudged.txt").read_text("utf-8").splitlines()


def write(recreo, name, text):
    path = recreo.folder / name
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, "utf-8")
    return name


def make(recreo, source, inputs="", flags=(), name="model.py", code=0):
    write(recreo, "sheet.txt", "Sums <b>\nAdd </script> them.\n")
    arguments = ["exercise", write(recreo, name, source), "--statement", "sheet.txt", "--out", "own.json"]
    done = recreo([*arguments, f"--inputs={inputs}", *flags], code=code)
    assert (recreo.folder / "own.json").exists() == (code == 0)
    return " ".join((done.stdout + done.stderr).split())


def not_passed(recreo, exercise, name, source):
    checks = recreo.json(["grade", exercise, write(recreo, name, source)])["results"][0]["checks"]
    return {check["name"]: check for check in checks if check["verdict"] != "pass"}


def batches():
    everything = sorted(EXERCISES.glob("*/*/"))
    return everything if os.environ.get("RECREO_ALL_PROGRAMS") else [EXERCISES / "first" / "craps"]


@pytest.mark.parametrize("folder", batches(), ids=lambda folder: folder.name)
def test_correct_programs_pass_and_faulty_ones_fail(recreo, folder):
    recreo(making(folder, "own.json"))
    for program in programs_in(folder):
        checks = recreo.json(["grade", "own.json", program])["results"][0]["checks"]
        graded = Graded(program, [check["verdict"] for check in checks], 0)
        assert graded.is_judged_right != (program.relative_to(EXERCISES).as_posix() in MISJUDGED), program


FEE = """edad = int(input("Edad: "))
input("Pulsa Enter para seguir")
precio_secreto = 12
if edad < 10:
    precio_secreto = 5
if edad > 200:
    precio_secreto = 0
print("Precio:", precio_secreto)
"""


def test_an_exercise_with_no_chance_from_the_model_to_the_mark(recreo):
    found = make(recreo, FEE, "1..90", ["--weights", "precio=3", "--out-of", 20])
    assert "Edad: 1..90" in found and 'precio "Precio" from 5 to 12' in found
    assert "no game reached" in found and "7 precio_secreto = 0" in found
    assert "secreto" not in (recreo.folder / "own.json").read_text("utf-8")

    recreo("handout own.json --out sheet.html --key key.html")
    sheet = (recreo.folder / "sheet.html").read_text("utf-8")
    assert "Sums &lt;b&gt;" in sheet and "Add &lt;/script&gt; them." in sheet and "which is 20" in sheet

    write(recreo, "class/ana.py", FEE)
    write(recreo, "class/beto.py", FEE.replace("< 10", "<= 10"))
    ana, beto = recreo.json("grade own.json class --record class.json")["results"]
    assert (ana["mark"], beto["mark"]) == (20, 5)
    assert beto["checks"][1]["message"].startswith('With the answer 10, "Precio" should be 12; your program')
    (recreo.folder / "own.json").unlink()
    recreo("mark class.json beto --set precio=pass")
    assert [one["mark"] for one in recreo.json("grade own --record class.json")["results"]] == [20, 20]
    assert "another title" in recreo.refusal(["grade", FROG, "class", "--record", "class.json"])


def test_a_result_that_the_statement_does_not_ask_for_waits_for_the_teacher(recreo):
    folder = EXERCISES / "second" / "savings"
    found = " ".join(recreo(making(folder, "own.json")).stdout.split())
    assert "it is not clear which of these are asked for" in found
    grading = ["grade", "own.json", folder / "right_1.py"]
    checks = recreo.json(grading)["results"][0]["checks"]
    assert [one["verdict"] for one in checks if one["verdict"] != "pass"] == ["unknown", "unknown"]
    assert recreo.json([*grading, "--weights", "outcome=0,regalo=0"])["results"][0]["mark"] == 10


@pytest.mark.parametrize(
    "source, inputs, words",
    [
        ("n = int(input('N: '))\nprint('R:', 10 // (n - 3))", "1..5", "answer 3: Your program stops"),
        ("import random\nwhile True: random.random()", "", "never ends"),
        ("while input('N: ') != '0': pass", "1..5", "the inputs must have that answer"),
        ("import random\nrandom.random()", "", "prints nothing"),
        ("print('Sum:', int(input('A: ')) + int(input('B: ')))", "1..5;1..5;1..5", "one entry too many"),
        ("a = int(input('A: '))\nprint('Sum:', a + int(input('B: ')))", "1..5", 'asks "B:", and nothing'),
        ("import os\nprint('R:', os.urandom(8).hex())", "", "different things"),
        ("print('R:', 1", "", "cannot start"),
    ],
)
def test_a_model_that_cannot_be_used_is_refused(recreo, source, inputs, words):
    assert words in make(recreo, source, inputs, code=2)


def test_a_file_of_the_first_format_gives_the_first_wrong_step(recreo):
    assert not_passed(recreo, FROG, "rana.py", MODEL) == {}
    failed = not_passed(recreo, FROG, "rana.py", MODEL.replace("max(0, altura - 4)", "altura - 4"))
    assert "after that, `altura` is -" in failed["dias"]["message"]
    assert failed["dias"]["source_line"] == 13
    recreo(["handout", FROG, "--key", "key.html"])
    assert (recreo.folder / "key.html").read_text("utf-8").count("<svg") == 3


def test_other_dice_than_the_models_get_no_case_even_where_a_result_mostly_agrees(recreo):
    source = MODEL.replace("random.randint(1, 6)", "random.randint(1, 4) + random.randint(0, 3)")
    failed = not_passed(recreo, FROG, "rana.py", source)
    assert len(failed) == 3
    for check in failed.values():
        assert "Look at the rules and at what you draw" in check["message"], check["message"]


def test_the_file_opens_however_an_editor_saved_it(recreo):
    shutil.copy(FROG, recreo.folder / "clean.json")
    text = json.dumps(json.loads(FROG.read_text("utf-8")), indent=1).replace("\n", "\r\n")
    (recreo.folder / "RANA.JSON").write_text(text, "utf-16", newline="")
    recreo(["grade", "clean.json", write(recreo, "rana.py", MODEL), "--record", "class.json"])
    assert recreo.json("grade RANA.JSON --record class.json")["results"][0]["mark"] == 10


@pytest.mark.parametrize(
    "damage, words",
    [
        (lambda text: text[:5000], "cut short"),
        (lambda text: text.replace('"values":[', '"values":[1', 1), "not as they were recorded"),
        (lambda text: text.replace('"version":1', '"version":2'), "newer Recreo"),
        (lambda text: '{"format":"recreo-record"}', "not the file of an exercise"),
        (lambda text: text + " " * (5 << 20), "5 MiB"),
    ],
)
def test_a_damaged_file_is_refused(recreo, damage, words):
    write(recreo, "frog.json", damage(FROG.read_text("utf-8")))
    assert words in recreo.refusal("handout frog.json --out sheet.html")


# The quick ways to serve a die would give these draws other odds.
URN = {
    "urna.py": """import random
a, b = random.sample(range(1, 5), 2)
print("Distancia:", abs(a - b))
print("Resto:", random.randrange(10))
""",
    "urna.m": """p = randperm(4);
fprintf('Distancia: %d\\nResto: %d\\n', abs(p(2) - p(3)), randi(10) - 1);
""",
    "urna.c": """#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#define LAST 3 + 1
int main(void) {
  srand(time(NULL));
  int sizes[] = {4}, a = rand() % sizes[0], b, r = rand();
  do b = rand() % (LAST); while (a == b);
  printf("Distancia: %d\\nResto: %d\\n", abs(a - b), r % 10);
}
""",
}


def test_shuffles_and_remainders_have_their_true_odds(recreo):
    source = "from random import *\na = randint(1, 4)\nb = choice([x for x in range(1, 5) if x != a])\n"
    make(recreo, source + "print('Distancia:', abs(a - b))\nprint('Resto:', randint(0, 9))\n")
    for name, program in URN.items():
        assert not_passed(recreo, "own.json", name, program) == {}, name
