"""Work is read in the form that students hand it in, and the right file of it is graded."""

import random

import pytest
from classes import SNAKES, live_script, moodle, notebook, online_text, rar, save, seven_zipped, zipped

WEAK = SNAKES.replace("randint(1, 6)", "randrange(1, 6)")
SETUP, GAME = SNAKES.replace("while True", "\0while True").split("\0")
NORTH = "def ladron(M, N, policias, pos):\n    return 'n'\n"
NORTH_IN_MATLAB = "function d = ladron(M, N, policias, pos)\n  d = 'n';\nend\n"
RACE = """function n = carrera()
p = 0; n = 0;
while p < 64
  p = p + dado();
  n = n + 1;
  p = p + 3 * any(p == [4 9 29 34 46]) - 3 * any(p == [8 19 38 50 60]);
end
end
"""
DIE = "function d = dado()\nd = randi(6);\nend\n"
RACE_IN_PYTHON = """import random
def carrera():
    casilla = tiradas = 0
    while casilla < 64:
        casilla += random.randint(1, 6)
        tiradas += 1
        casilla += 3 * (casilla in (4, 9, 29, 34, 46)) - 3 * (casilla in (8, 19, 38, 50, 60))
    return tiradas
"""
MANY_GAMES = "from carrera import carrera\nt = 0\nfor k in range(500):\n    t += carrera()\nprint(t)\n"


def typed_by(name, number):
    return moodle(name, number).replace("file", "onlinetext")


def graded(recreo, *arguments, exercise="snakes"):
    return {one["name"]: one for one in recreo.json(["grade", exercise, *arguments])["results"]}


def marks(recreo, *arguments):
    return {name: one["mark"] for name, one in graded(recreo, *arguments).items()}


def test_a_notebook_is_graded_alone_in_a_folder_and_in_a_zip(recreo):
    work = {"ana.ipynb": notebook(SETUP, GAME, output="A" * (3 << 20)), "eva/a.ipynb": notebook(WEAK),
            "leo.pyw": SNAKES}
    save(recreo.folder, {"class.zip": zipped(work), **{f"class/{path}": file for path, file in work.items()}})
    assert marks(recreo, "class") == marks(recreo, "class.zip") == {"ana": 10, "eva": 8.8, "leo": 10}
    assert marks(recreo, "class/ana.ipynb") == {"ana.ipynb": 10}


def test_each_notebook_keeps_the_files_that_it_writes(recreo):
    save(recreo.folder, {
        "class/ana.ipynb": notebook("%%writefile juego.py\n" + SNAKES, "!python juego.py"),
        "class/eva.ipynb": notebook("%%writefile juego.py\n" + WEAK, "import juego"),
    })
    assert marks(recreo, "class") == {"ana": 10, "eva": 8.8}
    assert marks(recreo, "class/ana.ipynb", "class/eva.ipynb") == {"ana.ipynb": 10, "eva.ipynb": 8.8}


def test_a_live_script_is_a_program_or_a_helper(recreo):
    save(recreo.folder, {"ana/carrera.mlx": live_script(RACE), "ana/dado.mlx": live_script(DIE)})
    assert marks(recreo, "ana/carrera.mlx", "--players", "1") == {"carrera.mlx": 10}


def test_a_robber_may_come_in_each_form(recreo):
    work = {moodle("A", 1) + "t.ipynb": notebook(NORTH),
            moodle("B", 2) + "t.mlx": live_script(NORTH_IN_MATLAB),
            typed_by("C", 3) + "onlinetext.html": online_text(NORTH), moodle("D", 4) + "ladron.py": NORTH}
    save(recreo.folder, work)
    for arguments in (["."], list(work)):
        found = graded(recreo, *arguments, "--rows", "3", "--cols", "4", exercise="robber").values()
        assert [(one["status"], one["errors"]) for one in found] == [("graded", 0)] * 4
        assert len({one["mark"] for one in found}) == 1


@pytest.mark.parametrize("end", ["/", "_/", "_"])
def test_a_students_files_and_typed_text_are_one_students(recreo, end):
    def page(name, number, text):
        return {typed_by(name, number)[:-1] + end + "textoenlinea.html": online_text(text)}

    def file(name, number, program):
        return {moodle(name, number)[:-1] + end + "juego.py": program}

    work = {
        **page("Ana", 1, f"Hola, profe. Mi programa:\n{SNAKES}Muchas gracias"),
        **page("Eva", 2, "adjunto mi tarea"), **file("Eva", 2, WEAK),
        **page("Leo", 3, WEAK.replace("    ", "")), **file("Leo", 3, WEAK),
        **page("Sol", 4, SNAKES), **file("Sol", 4, WEAK),
    }
    save(recreo.folder / "class", work)
    for arguments in (["class"], sorted((recreo.folder / "class").iterdir())):
        found = recreo.json(["grade", "snakes", *arguments])["results"]
        assert [(one["id"], one["mark"]) for one in found] == [("1", 10), ("2", 8.8), ("3", 8.8), ("4", 10)]
        assert found[1]["notes"] == []


@pytest.mark.parametrize("name, pack", [("a.rar", rar), ("a.7z", seven_zipped), ("renamed.zip", rar)])
def test_a_rar_or_a_7z_is_a_students_work_or_the_class(recreo, name, pack):
    save(recreo.folder, {name: pack({"Muñoz/" + name: pack({"t/juego.py": SNAKES}), "eva/juego.py": WEAK})})
    assert marks(recreo, name) == {"eva": 8.8, "Muñoz": 10}


def test_a_solid_7z_is_read_past_a_large_report(recreo):
    report = random.Random(1).randbytes(5 << 20)
    save(recreo.folder, {"ana.7z": seven_zipped({"a.pdf": report, "b.py": SNAKES})})
    assert marks(recreo, "ana.7z") == {"ana": 10}


def test_a_rar_that_is_cut_between_two_files_loses_nobody(recreo):
    whole, first = rar({"ana.py": SNAKES, "eva.py": WEAK}), rar({"ana.py": SNAKES})
    save(recreo.folder, {"class.rar": whole[:len(first) - 8]})
    assert "is damaged" in recreo.refusal("grade snakes class.rar")


def test_a_file_that_cannot_be_read_costs_only_its_student(recreo):
    bad = [
        ("a.rar", rar({"a.py": SNAKES})[:-20], "is damaged"),
        ("a.7z", seven_zipped({"a.py": SNAKES})[:200], "is damaged"),
        ("a.rar", rar({"a.py": SNAKES}, claimed_size=600 << 20), "512 MiB"),
        ("a.rar", rar({"../a.py": SNAKES}), "leads out"),
        ("a.ipynb", notebook(SNAKES)[:-5], "is damaged"),
        ("a.ipynb", "[" * 1_000_000, "levels of nesting"),
        ("a.ipynb", notebook("#" * 2**20), "1 MiB"),
        ("a.ipynb", notebook("x <- 1", language="R"), 'language "R"'),
        ("a.mlx", live_script(RACE)[:-20], "is damaged"),
        ("a.mlx", RACE, "not a Live Script"),
        ("a.mlx", zipped({"matlab/document.xml": " " * (17 << 20)}), "16 MiB"),
    ]
    work = {f"s{number:02}/{name}": content for number, (name, content, _) in enumerate(bad)}
    save(recreo.folder, {"class.zip": zipped({**work, "good/a.py": SNAKES})})
    found = graded(recreo, "class.zip")
    assert found.pop("good")["mark"] == 10
    for one, (name, content, words) in zip(found.values(), bad, strict=True):
        assert one["mark_range"] == [0, 10] and words in one["checks"][0]["message"]
        save(recreo.folder, {name: content})
        assert words in recreo.refusal(["grade", "snakes", name])


def test_one_students_solid_archives_share_one_limit(recreo):
    film = rar({"a.mp4": ""}, claimed_size=300 << 20)
    save(recreo.folder, {"class/ana/1.rar": film, "class/ana/2.rar": film, "class/eva/1.rar": film})
    found = graded(recreo, "class").values()
    assert ["together with the other files" in one["checks"][0]["message"] for one in found] == [True, False]


def test_work_that_is_not_run_is_named_and_left_for_the_teacher(recreo):
    kinds = {"A.java": "a Java program", "a.psc": "a PSeInt program", "a.cs": "a C# program",
             "a.docx": "a Word document", "a.pdf": "a PDF document", "IMG_1.JPG": "a picture"}
    save(recreo.folder, {f"class/s{number}/{name}": "x" for number, name in enumerate(kinds)})
    for one, (name, kind) in zip(graded(recreo, "class").values(), kinds.items(), strict=True):
        assert one["mark_range"] == [0, 10] and f'"{name}" is {kind}' in one["notes"][0]
    assert "is a Java program" in recreo.refusal("grade robber class/s0/A.java")


MAIN_IN_C = """#include <stdio.h>
#include <stdlib.h>
#include <time.h>
DECLARATION
int main() {
  int casilla = 0, tiradas = 0;
  srand(time(0));
  while (casilla < 64) {
    casilla = mover(casilla);
    tiradas++;
  }
  printf("Tiradas: %d\\n", tiradas);
}
"""
MOVE_IN_C = """#include <stdlib.h>
int mover(int p) {
  p += rand() % 6 + 1;
  return p + 3 * (p == 4 || p == 9 || p == 29 || p == 34 || p == 46)
           - 3 * (p == 8 || p == 19 || p == 38 || p == 50 || p == 60);
}
"""


@pytest.mark.parametrize("main, declaration, others", [
    ("main.c", "int mover(int p);", {"logica.c": MOVE_IN_C}),
    ("src/main.c", '#include "reglas.h"',
     {"include/reglas.h": "int mover(int p);", "src/logica.c": MOVE_IN_C}),
])
def test_a_named_main_comes_with_the_sources_that_it_needs(recreo, main, declaration, others):
    save(recreo.folder / "ana", {main: MAIN_IN_C.replace("DECLARATION", declaration), **others})
    for named in (f"ana/{main}", "ana"):
        assert list(marks(recreo, named, "--players", "1").values()) == [10]


def test_a_named_main_does_not_get_a_classmates_source(recreo):
    main = MAIN_IN_C.replace("DECLARATION", "int mover(int p);")
    save(recreo.folder, {"ana.c": main, "eva.c": main, "logica.c": MOVE_IN_C})
    assert marks(recreo, "ana.c", "--players", "1") == {"ana.c": None}


def test_the_game_that_a_script_plays_many_times_is_graded(recreo):
    save(recreo.folder / "class", {
        "ana/tema2.m": "t = 0;\nfor k = 1:500\nt = t + carrera();\nend\ndisp(t / 500)\n",
        "ana/carrera.m": RACE, "ana/dado.m": DIE,
        "eva/main.py": MANY_GAMES, "eva/carrera.py": RACE_IN_PYTHON,
        "leo/main.py": MANY_GAMES, "leo/carrera.py": RACE_IN_PYTHON.replace("(4, 9,", "(4,"),
    })
    found = graded(recreo, "class", "--players", "1").values()
    assert [(one["file"], one["mark"]) for one in found] == [
        ("carrera.m", 10), ("carrera.py", 10), ("carrera.py", 8.61)]


def test_a_helper_gets_no_mark_for_a_program_that_does_not_start(recreo):
    die = "import random\ndef tirar():\n    for _ in range(1):\n        return random.randint(1, 6)\n"
    save(recreo.folder / "class", {
        "ana/main.py": "import dado\nfor k in range(9):\n    print(dado.tirar()\n", "ana/dado.py": die,
        "eva/main.py": "import carrera\nprint(carrera.carrera()\n",
        "eva/carrera.py": RACE_IN_PYTHON.replace("(4, 9,", "(4,"),
    })
    found = graded(recreo, "class", "--players", "1")
    assert [one["mark"] for one in found.values()] == [None, None] and found["ana"]["file"] == "main.py"


def test_the_teacher_can_name_the_file(recreo):
    save(recreo.folder / "class", {
        "ana/Juego (1).py": WEAK, "ana/otro.py": SNAKES,
        "eva/juego.py": WEAK, "eva/menu.py": "import juego\n",
        "leo/tarea.py": SNAKES,
    })
    found = graded(recreo, "class", "--main", "JUEGO")
    assert [(one["file"], one["mark"]) for one in found.values()] == [
        ("Juego (1).py", 8.8), ("juego.py", 8.8), ("tarea.py", 10)]
    assert [len(one["notes"]) for one in found.values()] == [0, 0, 1]
    assert 'No program is called "JUEGO"' in found["leo"]["notes"][0]
    assert marks(recreo, "class", "--principal", "juego.py")["ana"] == 8.8
