"""A class is marked to the end through its record."""
import csv
import json
import re
import resource
import shutil
import signal
import zipfile

import pytest
from classes import SNAKES, moodle, save, zipped
from conftest import ROOT, wait_until

WEAK = SNAKES.replace("[4, 9,", "[4,")
SLIP = SNAKES.replace("while True:", "while True")
CLASS = {
    "class/ana/juego.py": SNAKES,
    "class/eva/juego.py": WEAK,
    "class/leo/juego.py": SLIP,
    "class/luis/juego.py": "\n" + SLIP,
    "class/pia/Juego.java": "class Juego { /* <b> */ }\n",
}
FIXTURES = ROOT / "tests" / "fixtures" / "records"
RECORD = "--record class.json"


@pytest.fixture
def graded(recreo):
    save(recreo.folder, CLASS)
    recreo(f"grade snakes class {RECORD}")
    return recreo


def results(recreo, arguments="", exercise="snakes", **options):
    found = recreo.json(f"grade {exercise} {RECORD} {arguments}", **options)["results"]
    return {result["name"]: result for result in found}


def marks(recreo, arguments="", **options):
    return {name: result["mark"] for name, result in results(recreo, arguments, **options).items()}


def stored(recreo):
    return (recreo.folder / "class.json").read_bytes()


def checked_students(recreo):
    path = recreo.folder / "class.json"
    return [one for one in json.loads(path.read_text())["students"] if "runs" in one] if path.exists() else []


def test_settling_the_unknown_keeps_a_check_that_was_settled_before(graded):
    graded("mark class.json leo --set winner=fail")
    graded("mark class.json leo --set unknown=pass")
    assert marks(graded)["leo"] == 8
    graded("mark class.json leo --clear --set unknown=pass")
    assert marks(graded)["leo"] == 10


def test_reports_that_are_kept_in_the_classs_folder_do_not_join_the_class(graded):
    before = marks(graded, "--feedback class/reports")
    results(graded, "--feedback class/reports.zip")
    assert marks(graded, "class") == before
    assert marks(graded, "class/ana class/reports class/reports.zip") == before
    assert marks(graded, "class/eva/juego.py class/reports") == before
    refused = graded("grade snakes class/reports class/reports.zip", code=2)
    assert "only pages that Recreo wrote" in refused.stderr


def test_decisions_reach_every_output_and_survive_regrading(graded):
    listed = graded("mark class.json").stdout
    assert "Waiting (2): an error keeps it from starting" in listed
    assert "Java" in listed and "eva" not in listed
    assert ">   5  while True\n" in graded("mark class.json leo").stdout
    assert "class Juego" in graded("mark class.json pia").stdout
    assert re.search(r"A sample run\n  Player 1 played \d+ times", graded("mark class.json ana").stdout)

    graded("mark class.json leo --alike --mark 1")
    graded("mark class.json luis --alike --clear --set unknown=pass,winner=fail")
    graded(["calificar", "class.json", "PIA", "--nota", "7,5", "--comentario", "=Bien <b>\nSigue"])
    assert "Every student has a mark" in graded("mark class.json").stdout
    shutil.rmtree(graded.folder / "class")
    found = results(graded, "--csv marks.csv --feedback reports", env={"PATH": ""})
    assert [(one["mark"], one["decided"]) for one in found.values()] == [
        (10, False), (9, False), (8, True), (8, True), (7.5, True)]
    assert (found["pia"]["comment"], found["pia"]["automatic_range"]) == ("=Bien <b>\nSigue", [0, 10])
    assert re.search("pia,,,7.50,.*,'=Bien <b> Sigue", (graded.folder / "marks.csv").read_text())
    report = (graded.folder / "reports" / "pia.html").read_text()
    assert report.index("Mark: 7.5") < report.index("=Bien &lt;b&gt;") < report.index("/* &lt;b&gt; */")
    assert "colon is missing" in (graded.folder / "reports" / "leo.html").read_text()

    assert marks(graded, "--regrade --seed 2 --weights winner=0 --out-of 20") == {
        "ana": 20, "eva": 17.5, "leo": 20, "luis": 20, "pia": 15}
    assert marks(graded, "--weights jugadas=0")["eva"] == 16.67
    assert marks(graded, "--weights ''")["eva"] == 18
    graded("mark class.json pia --clear")
    assert results(graded)["pia"]["mark_range"] == [0, 20]


def test_the_record_alone_gives_what_the_run_gave(recreo):
    save(recreo.folder, {
        "robber/ana.py": "def ladron(M, N, c, r):\n    return 'n'\n",
        "robber/eva.py": "def ladron(M, N, c, r):\n    return 1 / 0\n",
        "robber/leo/informe.pdf": "",
        "snakes/eva/juego.py": WEAK,
        "snakes/eva/datos.bin": bytes(range(256)),
        "snakes/leo/juego.py": SLIP,
        "cops/ana.m": (ROOT / "examples" / "policia.m").read_text().replace("bar(", "bar(1 + "),
        "cops/eva.py": "",
    })
    for exercise, options in {"robber": "--sample 200", "snakes": "", "cops": ""}.items():
        outputs = []
        for arguments in [exercise, f"{exercise} --record {exercise}.json", f"--record {exercise}.json"]:
            report = recreo.json(f"grade {exercise} {arguments} {options} --csv a.csv --feedback a.zip")
            report.pop("timing", None)
            with zipfile.ZipFile(recreo.folder / "a.zip") as archive:
                pages = [archive.read(name) for name in archive.namelist()]
            outputs.append((report, (recreo.folder / "a.csv").read_text(), pages))
        assert outputs[0] == outputs[1] == outputs[2]


def test_late_and_corrected_work_changes_nobody_else(graded):
    graded("mark class.json leo --mark 5")
    graded("mark class.json pia --mark 6")
    save(graded.folder, {"late/leo/juego.py": SNAKES, "late/sol/juego.py": WEAK, "mail/juego.py": SNAKES})
    news = graded(f"grade snakes late {RECORD}").stderr
    assert "New in the class: sol." in news and "Work replaced for: leo." in news
    graded(f"grade snakes mail/juego.py {RECORD} --student eva")
    found = results(graded)
    assert {name: one["mark"] for name, one in found.items()} == {
        "ana": 10, "eva": 10, "leo": 5, "luis": None, "pia": 6, "sol": 9}
    assert [name for name, one in found.items() if one["needs_another_look"]] == ["leo"]
    assert "changed after the decision" in graded("mark class.json").stdout
    graded("mark class.json leo --keep")
    assert "changed after the decision" not in graded("mark class.json").stdout

    assert "--clear" in graded.refusal("mark class.json pia --remove")
    graded("mark class.json sol --remove")
    assert "sol" not in marks(graded)


def test_a_document_that_changes_asks_for_another_look(recreo):
    for text, is_changed in [("%PDF 1", False), ("%PDF 1", False), ("%PDF 2", True)]:
        work = zipped({moodle("Ana", 1) + "a.pdf": text, moodle("Eva", 2) + "a.pdf": ""})
        save(recreo.folder, {"class.zip": work})
        assert results(recreo, "class.zip")["Ana"]["needs_another_look"] == is_changed
        recreo("mark class.json 1 --mark 4")


def test_the_record_remembers_the_board_and_the_teachers_files(recreo):
    own = "from given import *\n" + SNAKES.replace("[4, 9, 29, 34, 46]", "PRIZES")
    save(recreo.folder, {"board.toml": "squares = 64\nprizes = [5]\nsetbacks = [8, 19, 38, 50, 60]\n",
                         "given.py": "PRIZES = [5]  # secret\n", "ana/juego.py": own, "eva/juego.py": own})
    assert marks(recreo, "ana --board board.toml --give given.py --out-of 20") == {"ana": 20}
    (recreo.folder / "board.toml").unlink()
    (recreo.folder / "given.py").unlink()
    assert marks(recreo, "eva --feedback reports") == {"ana": 20, "eva": 20}
    assert "secret" not in (recreo.folder / "reports" / "eva.html").read_text()
    before = stored(recreo)
    assert "--regrade" in recreo.refusal(f"grade snakes eva {RECORD} --prizes 6")
    assert marks(recreo, "eva --prizes 5 --seed 1") == {"ana": 20, "eva": 20}
    assert stored(recreo) == before


def test_a_mark_in_the_worksheet_stays_and_is_remembered(graded):
    rows = "ana,,20\neva,19,20\nleo,20,20\npia,,20\n"
    save(graded.folder, {"sheet.csv": "Full name,Grade,Maximum Grade\n" + rows})

    def grades(options=""):
        outputs = "--worksheet sheet.csv --csv marks.csv --feedback reports"
        report = graded(f"grade snakes {RECORD} {outputs} {options}")
        with open(graded.folder / "marks.csv", encoding="utf-8-sig") as sheet:
            return [row["Grade"] for row in csv.DictReader(sheet)], "--replace-marks" in report.stdout

    assert grades() == (["20.00", "19", "20", ""], True)
    assert "Mark: 19 out of 20" in (graded.folder / "reports" / "eva.html").read_text()
    assert marks(graded)["eva"] == 19
    save(graded.folder, {"sheet.csv": "Full name,Grade,Maximum Grade\n" + rows.replace("leo,20", "leo,17")})
    graded("mark class.json pia --mark 15")
    assert grades("--replace-marks") == (["20.00", "18.00", "17", "15.00"], False)
    assert marks(graded) == {"ana": 20, "eva": 18, "leo": 17, "luis": None, "pia": 15}


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_a_run_that_is_stopped_keeps_its_results_and_decisions_made_meanwhile(recreo, stop):
    slow = "while True:\n    pass\n"
    save(recreo.folder, {"class/ana.py": SNAKES, "class/eva.py": slow, "class/leo.py": WEAK})
    run = recreo.start(f"grade snakes class {RECORD} --threads 1 --timeout 999 --budget 999")
    [ana] = wait_until(lambda: checked_students(recreo))
    recreo("mark class.json eva --mark 3")
    run.send_signal(stop)
    run.communicate()
    assert re.search(r"not checked yet\n  leo .*\n\n", recreo("mark class.json").stdout)
    save(recreo.folder, {"class/eva.py": SLIP})
    assert marks(recreo, "class") == {"ana": 10, "eva": 3, "leo": 9}
    assert checked_students(recreo)[0] == ana


def test_commands_at_once_do_not_undo_each_other(recreo):
    save(recreo.folder, {f"class/s{number}x/a.pdf": "" for number in range(12)})
    save(recreo.folder, {"ana.py": SNAKES, "eva.py": WEAK})
    recreo(f"grade snakes class {RECORD}")
    commands = [f"grade snakes {name}.py {RECORD}" for name in ["ana", "eva"]]
    commands += [f"mark class.json s{number}x --mark {number / 2}" for number in range(12)]
    for run in [recreo.start(command) for command in commands]:
        assert (run.communicate(), run.returncode)[1] == 0
    assert marks(recreo) == {"ana.py": 10, "eva.py": 9} | {f"s{number}x": number / 2 for number in range(12)}
    assert not list(recreo.folder.glob(".*"))


def test_a_full_disk_loses_no_decision(graded):
    graded("mark class.json leo --mark 5")
    before = stored(graded)

    def fill_the_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (len(before), len(before)))

    for command in ["mark class.json pia --mark 6", f"grade snakes class/ana {RECORD} --student sol"]:
        assert "Cannot write" in graded.refusal(command, code=1, preexec_fn=fill_the_disk)
    assert stored(graded) == before and not list(graded.folder.glob(".*"))


@pytest.mark.parametrize(
    "old, new, reason",
    [
        ("\n]}", "", "damaged"),
        ('"version":1', '"version":2', "newer"),
        ('"recreo-record"', '"other"', "not the record"),
        ('"exercise":"snakes"', '"exercise":"chess"', "damaged"),
        ('"decision"', '"decisoin"', "decisoin"),
        ('"points":7.5', '"points":75', "mark"),
        ('"files":[{"name":"', '"files":[{"name":"../', "name"),
        ('"settings":{', '"settings":{"no-sandbox":"",', "settings"),
        ('"settings":{', '"settings":{"board":"class.json",', "settings"),
    ],
)
def test_a_record_that_cannot_be_trusted_is_left_as_it_is(recreo, old, new, reason):
    text = (FIXTURES / "1" / "snakes.json").read_text()
    save(recreo.folder, {"class.json": text.replace(old, new, 1), "ana.py": SNAKES})
    before = stored(recreo)
    for command in [f"grade snakes ana.py {RECORD}", "mark class.json", "mark class.json ana --mark 1"]:
        assert reason in recreo.refusal(command)
    assert stored(recreo) == before


def test_slips_of_the_keyboard_change_nothing(graded):
    before = stored(graded)
    for command, reason in {
        f"grade penalties class {RECORD}": "is for snakes",
        f"grade snakes class clsas {RECORD}": "clsas",
        f"grade snakes class {RECORD} --student ana": "just one student",
        f"grade snakes {RECORD} --csv class.json": "already uses",
        f"grade robber {RECORD}2 -- cat": "cannot hold a command",
        "grade snakes class.json": "put --record before it",
        "grade snakes --record none.json": "There is no record",
        "mark none.json ana --mark 1": "There is no record",
        "mark class.json --mark 1": "Name the record",
        "mark class.json anna --mark 1": '"ana"?',
        "mark class.json ana --mark 11": "from 0 to 10",
        "mark class.json ana --mark 5 --set dice=pass": '"die"?',
        "mark class.json ana --alike --mark 5": "does not wait",
    }.items():
        assert reason in graded.refusal(command), command
    assert stored(graded) == before and len(list(graded.folder.glob("*.json*"))) == 1


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("*/*.json")), ids=lambda path: path.stem)
def test_a_stored_record_opens_whole_with_nothing_to_run(recreo, path):
    shutil.copy(path, recreo.folder / "class.json")
    found = results(recreo, exercise=path.stem, env={"PATH": ""})
    assert [(name, one["mark"], one["comment"], one.get("asked")) for name, one in found.items()] == {
        "snakes": [("ana", 20, None, None), ("eva", 20, "Bien", None), ("leo", 18, None, None),
                   ("mar", 11, None, None), ("pia", 7.5, None, None)],
        "robber": [("ana", 0, None, 200)],
    }[path.stem]
