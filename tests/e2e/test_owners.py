"""A mark reaches only its owner, and a student's program sees only what is theirs."""

import csv
import os
import signal

import pytest
from classes import SNAKES, moodle, save, zipped
from conftest import PATIENCE, wait_until

WEAK = SNAKES.replace("randint(1, 6)", "randrange(1, 6)")
HEAD = "def ladron(M, N, policias, pos):\n"
NORTH = HEAD + "    return 'n'\n"
ROBBER = ["grade", "robber", "--rows", "3", "--cols", "4"]


def marks(recreo, *arguments):
    return {one["name"]: one["mark"] for one in recreo.json(["grade", "snakes", *arguments])["results"]}


def test_every_member_of_a_team_gets_its_mark(recreo):
    work = {moodle("Equipo 1", 41) + "juego.py": SNAKES, moodle("Equipo 2", 42) + "juego.py": WEAK}
    sheet = (
        "Identificador,Nombre completo,Grupo,Calificación\n"
        "Participante41,Ana,Equipo 2,\nParticipante42,Beto,Equipo 1,\nParticipante43,Carla,Equipo 1,\n"
    )
    save(recreo.folder, {"class.zip": zipped(work), "hoja.csv": sheet})
    report = recreo("grade snakes class.zip --worksheet hoja.csv --csv notas.csv").stdout
    with open(recreo.folder / "notas.csv", encoding="utf-8-sig") as file:
        assert [row[-1] for row in csv.reader(file)][1:] == ["8.80", "10.00", "10.00"]
    assert "worksheet before the feedback" in " ".join(report.split())


@pytest.mark.parametrize("end", ["/", "_"])
def test_moodles_files_that_are_named_one_by_one_fill_the_worksheet(recreo, end):
    work = {moodle(name, number)[:-1] + end + "juego.py": program
            for name, number, program in [("Ana", 1, SNAKES), ("Eva", 2, WEAK), ("Leo", 3, SNAKES)]}
    save(recreo.folder, {**work, "hoja.csv": "Identifier,Full name,Grade\n1,Ana,\n2,Eva,\n3,Rosa,\n"})
    recreo(["grade", "snakes", *work, "--worksheet", "hoja.csv", "--csv", "notas.csv"])
    filled = (recreo.folder / "notas.csv").read_text("utf-8-sig").splitlines()
    assert filled[1:] == ["1,Ana,10.00", "2,Eva,8.80", "3,Rosa,"]


def test_of_several_programs_the_best_counts_and_the_report_says_so(recreo):
    save(recreo.folder, {
        "class/ana/escaleras.py": WEAK, "class/ana/corregido.py": SNAKES,
        "class/eva/v1.py": SNAKES, "class/eva/v2.py": WEAK,
        "class/leo/juego.py": WEAK, "class/leo/grafico.py": "import nothing_like_this\n",
    })
    results = recreo.json("grade snakes class")["results"]
    assert [(one["file"], one["mark"]) for one in results] == [
        ("corregido.py", 10), ("v1.py", 10), ("juego.py", 8.8)]
    assert all("the best counts" in one["notes"][0] for one in results)


def test_a_folder_that_may_be_two_people_stops_the_grading(recreo):
    save(recreo.folder, {f"class/{name}/juego.py": SNAKES for name in ("ana", "late/eva", "late/leo")})
    assert "If it is a section" in recreo.refusal("grade snakes class")


@pytest.mark.parametrize("beside", ["hoja.csv", "solucion.py", "tarea/hoja.csv"])
@pytest.mark.parametrize("paths", [
    (moodle("ana", 1) + "juego.py", moodle("eva", 2) + "juego.py"),
    ("ana_101_9001_juego.py", "eva_102_9002_juego.py"),
    ("ana/juego.py", "eva/juego.py"),
    ("ana.py", "eva.py"),
])
def test_a_file_beside_the_class_does_not_make_it_one_student(recreo, beside, paths):
    work = {f"curso/tarea/entregas/{path}": program for path, program in zip(paths, (SNAKES, WEAK))}
    save(recreo.folder, {**work, f"curso/{beside}": SNAKES if beside.endswith(".py") else "Nombre\n"})
    found = {name.split("/")[-1]: mark for name, mark in marks(recreo, "curso").items()}
    assert (found["ana"], found["eva"]) == (10, 8.8)


def test_sections_may_have_files_beside_their_students(recreo):
    save(recreo.folder, {
        "curso/a/lista.csv": "", "curso/a/entregas/ana.py": SNAKES, "curso/a/entregas/eva.py": WEAK,
        "curso/b/lista.csv": "", "curso/b/entregas/leo.py": WEAK, "curso/b/entregas/rosa.py": SNAKES,
    })
    assert marks(recreo, "curso") == {"a/ana": 10, "a/eva": 8.8, "b/leo": 8.8, "b/rosa": 10}
    assert "a/lista.csv" in recreo("grade snakes curso").stdout
    (recreo.folder / "curso/a/lista.csv").unlink()
    assert marks(recreo, "curso")["a/eva"] == 8.8


def test_a_solution_beside_a_sections_download_hides_nobody(recreo):
    download = {moodle("Ana", 1) + "juego.py": SNAKES, moodle("Eva", 2) + "juego.py": WEAK}
    save(recreo.folder, {"curso/a/solucion.py": SNAKES, "curso/a/entregas.zip": zipped(download),
                         "curso/leo/juego.py": WEAK})
    assert marks(recreo, "curso") == {"a/solucion": 10, "Ana": 10, "Eva": 8.8, "leo": 8.8}


def test_a_student_with_a_file_beside_their_code_stays_one_student(recreo):
    for name in ("ana", "eva"):
        save(recreo.folder, {f"class/{name}/informe.pdf": "%PDF", f"class/{name}/dados/juego.py": SNAKES})
    assert marks(recreo, "class") == {"ana": 10, "eva": 10} and marks(recreo, "class/ana") == {"ana": 10}


def test_the_seed_is_1_unless_another_is_given(recreo):
    save(recreo.folder, {"a.py": WEAK, "ladron.py": NORTH})
    assert recreo.json("grade snakes a.py") == recreo.json("grade snakes a.py --seed 1")
    assert [recreo.json([*ROBBER, "ladron.py", *seed])["seed"] for seed in ([], ["--seed", "5"])] == [1, 5]


NOSY = HEAD + "    raise ValueError(open('notas.csv').read())\n"


@pytest.mark.parametrize("work", [["class"], ["class/ana.py", "class/eva.py"], ["class/ana.py"]])
def test_a_file_in_a_shared_folder_goes_to_nobody_unless_it_is_given(recreo, work):
    save(recreo.folder, {"class/ana.py": NOSY, "class/eva.py": NORTH, "class/notas.csv": "SECRET"})
    report = recreo([*ROBBER, *work, "--feedback", "reports"]).stdout
    pages = "".join(page.read_text("utf-8") for page in (recreo.folder / "reports").iterdir())
    assert "SECRET" not in report + pages and "--give" in report
    assert "SECRET" in recreo([*ROBBER, *work, "--give", "class/notas.csv"]).stdout


def test_a_script_does_not_get_a_classmates_robber(recreo):
    save(recreo.folder, {"ana.sh": "#!/bin/sh\ncat leo.py >&2\n", "leo.py": NORTH + "# SECRET"})
    save(recreo.folder, {"eva.py": NORTH})
    (recreo.folder / "ana.sh").chmod(0o755)
    assert "SECRET" not in recreo([*ROBBER, "ana.sh"]).stdout


def test_a_second_run_may_name_what_the_first_wrote(recreo):
    save(recreo.folder, {"ana.py": SNAKES, "eva.py": WEAK})
    for reports in ("reports", "reports.zip"):
        outputs = ["--csv", "marks.csv", "--feedback", reports]
        first = marks(recreo, "ana.py", "eva.py", *outputs)
        assert marks(recreo, "ana.py", "eva.py", "marks.csv", reports, *outputs) == first


def test_a_student_keeps_the_data_in_their_own_folder_and_the_teacher_can_give_a_helper(recreo):
    reading = "import dado\nopen('tablero.txt')\n" + SNAKES
    save(recreo.folder, {"ana/juego.py": reading, "ana/dado.py": "", "ana/tablero.txt": ""})
    assert marks(recreo, "ana/juego.py") == {"juego.py": 10} and marks(recreo, "ana") == {"ana": 10}
    save(recreo.folder, {"class/eva.py": reading, "class/leo.py": reading})
    save(recreo.folder, {"all/dado.py": "", "all/tablero.txt": ""})
    assert marks(recreo, "class", "--give", "all") == {"eva": 10, "leo": 10}
    assert "--give" in recreo.refusal("grade snakes class --give absent.txt")


def test_an_executable_runs_in_the_sandbox_with_the_files_that_it_starts(recreo):
    trace = recreo.folder / "trace"
    save(recreo.folder, {
        "ana/run.sh": f"#!/bin/sh\ntouch {trace} 2>/dev/null\nexec python3 $(dirname $0)/answers.py\n",
        "ana/answers.py": "import sys\nfor line in sys.stdin:\n    print('n', flush=True)\n",
    })
    (recreo.folder / "ana" / "run.sh").chmod(0o755)
    assert recreo.json([*ROBBER, "ana/run.sh"])["results"][0]["status"] == "graded"
    assert not trace.exists()
    for outside in (["ana/run.sh", "--no-sandbox"], ["--", "ana/run.sh"]):
        recreo([*ROBBER, *outside])
        trace.unlink()


def test_a_file_that_only_has_the_permission_is_not_run(recreo):
    save(recreo.folder, {"notas.csv": "Ana;7\n"})
    (recreo.folder / "notas.csv").chmod(0o777)
    assert "neither a program" in recreo.refusal([*ROBBER, "notas.csv"])


@pytest.mark.parametrize("opening", ["open(str(number), 'wb')", "__import__('tempfile').TemporaryFile()"])
def test_all_that_a_program_writes_shares_one_limit(recreo, opening):
    writer = (
        f"files = [{opening} for number in range(12)]\n"
        "for file in files:\n    file.write(bytes(10 << 20))\n    file.flush()\n"
        "__import__('time').sleep(600)\n"
    )
    save(recreo.folder, {"a.py": writer + NORTH})
    report = recreo([*ROBBER, "a.py", "--program-memory", "60", "--timeout", PATIENCE]).stdout
    assert "wrote too much" in " ".join(report.split())


def cleaners_of(folder):
    for number in filter(str.isdigit, os.listdir("/proc")):
        try:
            with open(f"/proc/{number}/cmdline") as file:
                words = file.read().split("\0")
        except OSError:
            continue
        if words[0] == "sh" and words[-2].startswith(str(folder)):
            yield int(number)


@pytest.mark.parametrize("with_cleaner", [False, True])
def test_killing_recreo_leaves_no_students_source(recreo, with_cleaner):
    save(recreo.folder, {"a.py": "open('started', 'w')\n__import__('time').sleep(600)\n" + NORTH,
                         "b.py": NORTH, "tmp/recreo-backup/mine.txt": ""})
    temporary = recreo.folder / "tmp"
    env = {"TMPDIR": str(temporary)}
    with recreo.start([*ROBBER, "a.py", "--timeout", PATIENCE], env=env) as process:
        wait_until(lambda: list(temporary.glob("*/started")))
        recreo([*ROBBER, "b.py"], env=env)
        assert list(temporary.glob("*/a.py")), "a folder that is in use stays"
        for cleaner in cleaners_of(temporary) if with_cleaner else []:
            os.kill(cleaner, signal.SIGKILL)
        process.kill()
    if with_cleaner:
        assert list(temporary.glob("*/a.py"))
        wait_until(lambda: recreo([*ROBBER, "b.py"], env=env) and not list(temporary.glob("*/a.py")))
    wait_until(lambda: os.listdir(temporary) == ["recreo-backup"])
