"""`grade robber`: students' files, a whole class and the report."""

import csv
import functools
import itertools
import json
import os
import shutil
import subprocess

import pytest
from conftest import ROOT

EXAMPLES = ROOT / "examples"
MATLAB = "function d = ladron(M, N, policias, pos)\n"
PYTHON = "def ladron(M, N, policias, pos):\n"
SMALL = ("--rows", "3", "--cols", "4", "--seed", "1")
FEW = (*SMALL, "--sample", "40")
COUNTS = ("asked", "optimal", "illegal", "errors", "decisive", "decisive_optimal")
STEPS = {"n": (-1, 0), "s": (1, 0), "e": (0, 1), "o": (0, -1)}


@pytest.fixture
def grade(recreo):
    return lambda *arguments, **options: recreo(["grade", "robber", *arguments], **options)


@pytest.fixture
def graded(grade, tmp_path):
    """Saves {name: source}, grades the files as a class, and gives each one's result by its name."""

    def run(files, *flags):
        for name, source in files.items():
            (tmp_path / name).write_bytes(source if isinstance(source, bytes) else source.encode())
        report = json.loads(grade("--json", *(flags or FEW), *(tmp_path / name for name in files)).stdout)
        return {result["name"]: result for result in report["results"]}

    return run


def counts(result):
    return {key: result[key] for key in COUNTS}


def counts_by_search(rows, cols, answer):
    """What a robber who always gives `answer` deserves against two cops, by a search of the game tree."""
    cells = set(itertools.product(range(rows), range(cols)))

    def moves(cell, *blocked):
        return {(cell[0] + down, cell[1] + right) for down, right in STEPS.values()} & cells - set(blocked)

    @functools.cache
    def caught_within(turns, first, second, robber):
        return turns > 0 and any(
            robber in (one, two)
            or all(caught_within(turns - 1, one, two, to) for to in moves(robber, one, two) or [robber])
            for one in moves(first, second) or [first]
            for two in moves(second, one) or [second]
        )

    found = dict.fromkeys(COUNTS, 0)
    for first, second, robber in itertools.permutations(cells, 3):
        lasts = {
            to: next(turns for turns in range(99) if caught_within(turns, first, second, to))
            for to in moves(robber, first, second)
        }
        if lasts:
            played = lasts.get((robber[0] + STEPS[answer][0], robber[1] + STEPS[answer][1]))
            optimal, decisive = played == max(lasts.values()), len(set(lasts.values())) > 1
            for key, holds in zip(
                COUNTS, (True, optimal, played is None, False, decisive, decisive and optimal)
            ):
                found[key] += holds
    return found


def test_the_counts_are_those_of_an_independent_search(grade):
    report = json.loads(grade("--json", *SMALL, "--", "sh", "-c", "while read x; do echo w; done").stdout)
    [result] = report["results"]
    assert (report["game"], report["seed"], result["status"]) == ("cops", 1, "graded")
    assert counts(result) == counts_by_search(3, 4, "o")
    assert result["score"] == result["decisive_optimal"] / result["decisive"]
    assert [mistake["legal"] for mistake in result["worst"]] == [False, True, True, True]
    assert all(mistake["played"] == "o" != mistake["best"] for mistake in result["worst"])


@pytest.fixture(scope="module")
def compiled_example(tmp_path_factory):
    program = tmp_path_factory.mktemp("compiled") / "ladron"
    subprocess.run(["g++", "-Wall", "-Werror", EXAMPLES / "ladron.cpp", "-o", program], check=True)
    return program


@pytest.mark.parametrize("cops", ["1", "2"])
def test_the_three_examples_play_as_the_greedy_robber(grade, compiled_example, cops):
    files = (EXAMPLES / "ladron.m", EXAMPLES / "ladron.py", compiled_example)
    report = json.loads(grade("--json", *SMALL, "--cops", cops, *files).stdout)
    greedy = report["baselines"]["greedy"]
    assert greedy["asked"] == report["position_count"]
    assert greedy["score"] > report["baselines"]["random"]["score"]
    assert [(result["status"], counts(result)) for result in report["results"]] == [
        ("graded", counts(greedy))
    ] * 3


@pytest.mark.parametrize(
    "flags, sample",
    [
        ((), 42832),
        (("--rows", "8", "--cols", "8"), 50000),
        (("--rows", "8", "--cols", "8", "--sample", "all"), 249976),
    ],
)
def test_only_a_large_board_is_sampled(grade, flags, sample):
    assert json.loads(grade("--json", *flags, "--", "true").stdout)["sample"] == sample


@pytest.mark.parametrize(
    "words, phrases",
    [
        (("grade", "robber", "--lang", "en"), ("Score: ", "greedy", "random", "Mean turns lost", "Best: ")),
        (
            ("evaluar", "ladrón", "--lang", "es"),
            ("Puntaje: ", "Jugadas ilegales", "Las peores jugadas", "Lo mejor: "),
        ),
    ],
)
def test_the_report_is_in_the_users_language(recreo, words, phrases):
    report = recreo([*words, EXAMPLES / "ladron.py", "--sample", "200", "--seed", "1"]).stdout
    assert [phrase for phrase in phrases if phrase not in report] == []


def test_a_function_may_be_written_and_saved_in_many_ways(graded):
    matlab = MATLAB + "  % dirección\n  d = 's';\nend\n"
    python = PYTHON + "    # dirección\n    return 's'\n"
    results = graded(
        {
            "clean.m": matlab,
            "windows.M": matlab.replace("\n", "\r\n").encode("cp1252"),
            "noisy.m": MATLAB
            + "  x = M\n  disp('n'); fprintf('e'); clc; fclose('all'); clear all\n  d = 'Sur'\n",
            "below.m": "clc\nfunction y = sur()\n  y = 's';\nend\n" + MATLAB + "  d = sur();\nend\n",
            "bom.py": python.encode("utf-8-sig"),
            "notepad.py": python.replace("\n", "\r\n").encode("utf-16"),
            "noisy.py": "import os\nprint('e')\n"
            "def huir(a, b, c, d):\n    os.write(1, b'n')\n    return 'S'\n",
        }
    )
    assert results["clean.m"]["optimal"] > 0
    assert {name: counts(result) for name, result in results.items()} == dict.fromkeys(
        results, counts(results["clean.m"])
    )


def test_helpers_are_found_beside_the_function(graded, tmp_path):
    (tmp_path / "elegir.m").write_text("function d = elegir()\n  d = 's';\nend\n")
    (tmp_path / "ayuda.py").write_text("SUR = 's'\n")
    results = graded(
        {
            "a.m": MATLAB + "  d = elegir();\nend\n",
            "c.py": "import ayuda\n" + PYTHON + "    return ayuda.SUR\n",
        }
    )
    assert [(result["asked"], result["errors"]) for result in results.values()] == [(40, 0)] * 2


def test_a_robber_who_draws_lots_gets_the_same_marks_again(graded):
    matlab = MATLAB + "  letras = 'nseo';\n  d = letras(randi(4));\nend\n"
    python = "import random\n" + PYTHON + "    return random.choice(list({'n', 's', 'e', 'o'}))\n"
    results = graded({"a.m": matlab, "b.m": matlab, "a.py": python, "b.py": python, "c.py": python}, *SMALL)
    assert counts(results["a.m"]) == counts(results["b.m"])
    assert counts(results["a.py"]) == counts(results["b.py"]) == counts(results["c.py"])


def test_an_error_costs_one_position_and_is_shown_once(graded, grade, tmp_path):
    results = graded(
        {
            "index.m": MATLAB + "  d = 's';\n  if pos(1) == 1, d = policias(3, 1); end\nend\n",
            "unset.m": MATLAB + "  if pos(1) > 1\n    d = 's';\n  end\nend\n",
            "number.m": MATLAB + "  d = 's';\n  if pos(1) == 1, d = 2; end\nend\n",
            "asks.m": MATLAB + "  d = 's';\n  if pos(1) == 1, d = input('?'); end\nend\n",
            "index.py": PYTHON + "    return 's' if pos[0] > 1 else policias[2]\n",
            "unset.py": PYTHON + "    if pos[0] > 1:\n        return 's'\n",
            "asks.py": PYTHON + "    return 's' if pos[0] > 1 else input()\n",
        }
    )
    errors = results["index.m"]["errors"]
    assert 0 < errors < 40
    found = {}
    for name, result in results.items():
        [problem] = result["problems"]
        assert (result["status"], result["asked"], result["errors"]) == ("graded", 40, errors), name
        assert (problem["times"], problem["robber"][0]) == (errors, 1), name
        found[name] = problem["fault"], problem.get("source_line")
    assert found == {
        "index.m": ("exception", 3),
        "unset.m": ("no_value", None),
        "number.m": ("bad_value", None),
        "asks.m": ("keyboard", 3),
        "index.py": ("exception", 2),
        "unset.py": ("no_value", None),
        "asks.py": ("keyboard", 2),
    }
    report = grade(*FEW, tmp_path / "index.py").stdout
    assert report.count("IndexError") == report.count("line 2") == report.count("else policias[2]") == 1


def test_a_file_that_cannot_be_loaded_says_why(graded):
    results = graded(
        {
            "script.m": "clc\nM = input('M: ');\n",
            "signature.m": "% Ana\nfunction d = ladron(M, N)\n",
            "syntax.m": MATLAB + "  d = 's';\n  x = = 1;\nend\n",
            "script.py": "M = int(input())\n",
            "game.py": PYTHON + "    return lado\nlado = input()\n",
            "signature.py": "def ladron(M):\n    pass\n",
            "syntax.py": PYTHON + "return 's'\n",
            "import.py": "1 / 0\n" + PYTHON + "    pass\n",
            "empty.m": "\n",
            "ladron.cpp": "int main() {\n  return 0\n}\n",
        }
    )
    assert {result["status"] for result in results.values()} == {"crashed"}
    assert {
        name: (result["problems"][0]["fault"], result["problems"][0].get("source_line"))
        for name, result in results.items()
    } == {
        "script.m": ("script", None),
        "signature.m": ("signature", 2),
        "syntax.m": ("syntax", 3),
        "script.py": ("script", None),
        "game.py": ("script", 3),
        "signature.py": ("signature", 1),
        "syntax.py": ("syntax", 2),
        "import.py": ("load_exception", 1),
        "empty.m": ("cannot_start", None),
        "ladron.cpp": ("syntax", 2),
    }


@pytest.mark.parametrize("name, signature", [("juego.m", MATLAB), ("juego.py", PYTHON)])
def test_a_script_is_shown_the_signature(grade, tmp_path, name, signature):
    (tmp_path / name).write_text("M = input('M: ')\n")
    assert signature in grade(*FEW, tmp_path / name).stdout


@pytest.mark.parametrize("name, package", [("ladron.m", "octave"), ("ladron.py", "python3")])
def test_a_missing_interpreter_says_what_to_install(grade, tmp_path, name, package):
    assert f"apt install {package}" in grade(EXAMPLES / name, env={"PATH": str(tmp_path)}, code=1).stderr


def test_a_class_with_awkward_names_is_ranked_and_written_for_a_spreadsheet(grade, tmp_path):
    good = ["Pérez, Ana.m", 'O\'Brien "Ñato".m', "$(touch made); `touch made`.py", "=1+1.py", "@a.py"]
    for name in good:
        shutil.copy(EXAMPLES / ("ladron." + name.rpartition(".")[2]), tmp_path / name)
    (tmp_path / "norte.py").write_text(PYTHON + "    return 'n'\n")
    (tmp_path / "sale.py").write_text("import os\n" + PYTHON + "    os._exit(3)\n")
    names = ["sale.py", "falta.m", "norte.py", *good]

    report = grade(*FEW, "--lang", "es", "--csv", "notas.csv", "--threads", "3", *names).stdout
    assert max(map(report.index, good)) < report.index("norte.py") < report.index("sale.py")
    assert not (tmp_path / "made").exists()
    assert (tmp_path / "notas.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    with open(tmp_path / "notas.csv", encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [row["nombre"] for row in rows] == [
        *good[:3],
        "'=1+1.py",
        "'@a.py",
        "norte.py",
        "sale.py",
        "falta.m",
    ]
    assert [row["puesto"] for row in rows] == list("11111677")
    assert float(rows[0]["puntaje (%)"]) == pytest.approx(
        100 * int(rows[0]["decisivas óptimas"]) / int(rows[0]["decisivas"]), abs=0.01
    )
    assert (rows[-1]["puntaje (%)"], rows[-1]["estado"]) == ("", "falló")
    assert "falta.m" in rows[-1]["problema"]


def test_the_spreadsheet_never_replaces_a_submission(grade, tmp_path):
    for name in ("ana.py", "luis.py"):
        shutil.copy(EXAMPLES / "ladron.py", tmp_path / name)
    assert "--csv" in grade(*FEW, "--csv", "ana.py", "luis.py", code=2).stderr
    assert (tmp_path / "ana.py").read_bytes() == (EXAMPLES / "ladron.py").read_bytes()


@pytest.mark.parametrize(
    "arguments, named",
    [
        ((), "ladron.m"),
        (("absent.m",), "absent.m"),
        ((".",), "folder"),
        (("--", "no-such-command"), "no-such-command"),
        (("a.m", "--", "true"), "--"),
        (("--map", "plaza", "--", "true"), "--map"),
        (("--wait", "--", "true"), "--wait"),
        (("--", "ladron.py"), "python3"),
        (("--rows", "1", "--cols", "2", "--", "true"), "1×4"),
        (("--sample", "0", "--", "true"), "--sample"),
        (("--timeout", "nan", "--", "true"), "--timeout"),
        (("--budget", "-1", "--", "true"), "--budget"),
        (("--rows", "100", "--cols", "100", "--", "true"), "--memory"),
    ],
)
def test_bad_arguments_are_refused(grade, arguments, named):
    refusal = grade(*arguments, code=2)
    assert named in refusal.stderr
    assert refusal.stdout == ""


def test_a_file_in_place_of_the_word_robber_is_shown_the_whole_command(recreo):
    assert "recreo grade robber FILE" in recreo.refusal("grade ladron.m")


def test_a_file_name_from_windows_keeps_its_accents(recreo):
    name = os.fsdecode("Pérez.py".encode("cp1252"))
    (recreo.folder / name).write_text("def ladron(M, N, policias, pos):\n    return 'n'\n")
    assert recreo(["grade", "robber", name, "--sample", "5"]).stdout.startswith("Pérez.py: graded")
