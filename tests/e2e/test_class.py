"""`grade` on a whole class: zips and folders, marks, feedback, the worksheet and the sandbox."""

import csv
import json
import re
import shlex
import socket
import stat
import zipfile

import pytest
from classes import SNAKES, moodle, save, zipped
from conftest import ROOT

FEW = ["--rows", "3", "--cols", "4", "--seed", "1"]
GOOD = (ROOT / "examples" / "ladron.py").read_text("utf-8")
HEAD = "def ladron(M, N, policias, pos):\n"
NORTH = HEAD + "    return 'n'\n"


def rows_of(path, delimiter=","):
    with open(path, encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file, delimiter=delimiter))


@pytest.fixture
def grade(recreo):
    return lambda *arguments, **options: recreo(["grade", "robber", *FEW, *arguments], **options)


@pytest.fixture
def results(grade):
    def by_name(*arguments):
        return {one["name"]: one for one in json.loads(grade("--json", *arguments).stdout)["results"]}

    return by_name


ANA, LUIS, EVA = moodle("Ana Pérez", 11), moodle("=Luis <b>", 12), moodle("Eva Ruiz", 13)
SHEET = (
    '\ufeffIdentificador,"Nombre completo",Calificación,"Calificación máxima","Última modificación",'
    '"Comentarios de retroalimentación"\n'
    'Participante13,"Eva Ruiz",,"20,00",-,"una línea\ny otra"\n'
    'Participante11,"Ana Pérez",,"20,00",-,\n'
    'Participante12,"=Luis <b>",,"20,00",-,\n'
    'Participante14,"Sin Entrega","3,00","20,00",-,\n'
)


@pytest.fixture
def course(recreo):
    inner = {
        "tarea/ladron.py": "from ayuda import huir\n" + HEAD + "    return huir(M, N, policias, pos)\n",
        "tarea/ayuda.py": GOOD.replace("def ladron", "def huir"),
        "__MACOSX/tarea/._ladron.py": "\0",
    }
    files = {
        ANA + "tarea.zip": zipped(inner),
        ANA + "informe.pdf": "%PDF",
        LUIS + "a.py": NORTH,
        EVA + "informe.docx": "PK",
    }
    save(recreo.folder, {"curso.zip": zipped(files), "hoja.csv": SHEET})


def test_a_zip_from_moodle_comes_back_as_marks_and_feedback(recreo, grade, course):
    outputs = "--worksheet hoja.csv --csv notas.csv --feedback f.zip"
    arguments = f"curso.zip {outputs} --weights skill=0 --lang es".split()
    grade(*arguments)
    report = grade(*arguments).stdout  # its own outputs may be replaced
    assert "tarea.zip/tarea/ladron.py" in report
    assert re.search("Para revisar a mano.*informe.docx.*errores más comunes", report, re.S)

    before, after = rows_of(recreo.folder / "hoja.csv"), rows_of(recreo.folder / "notas.csv")
    assert [after[0], after[1], after[4]] == [before[0], before[1], before[4]]
    assert after[2][:5] == ["Participante11", "Ana Pérez", "20,00", "20,00", "-"]
    assert after[3][1] == "'=Luis <b>"
    assert float(after[3][2].replace(",", ".")) < 20 and "Falla: legal" in after[3][5]

    with zipfile.ZipFile(recreo.folder / "f.zip") as reports:
        pages = {name.split("_")[1]: reports.read(name).decode() for name in reports.namelist()}
        assert ANA + "comentarios.html" in reports.namelist()
    assert sorted(pages) == ["11", "12", "13"]
    assert "Nota: 20 sobre 20" in pages["11"] and "Sin nota" in pages["13"]
    assert "0 sobre 20 por ahora, y puede llegar a 20" in pages["13"] and "0.00 a 20.00" in report
    assert "=Luis &lt;b&gt;" in pages["12"] and "<b>" not in pages["12"] and "<svg" in pages["12"]
    assert "Ana" not in pages["12"]


def test_a_handout_is_what_its_command_then_checks(recreo):
    flags = "--prizes 4,9 --step 3 --weights 'coin=0, winner=8' --out-of 20"
    command = recreo(f"handout snakes {flags} --out sheet.html --key key.html").stdout.splitlines()[-1]
    sheet, key = [(recreo.folder / name).read_text("utf-8") for name in ("sheet.html", "key.html")]
    assert "(4 and 9)" in sheet and "The exact answers" not in sheet
    assert "The exact answers" in key and key.count("<svg") > sheet.count("<svg") > 0

    save(recreo.folder, {"class.zip": zipped({"a.py": SNAKES.replace(", 29, 34, 46", ""), "b.py": SNAKES})})
    this_term, last_term = recreo.json(shlex.split(command)[1:])["results"]
    listed = re.findall(r"<tr><td>([a-z]+)</td><td>([\d.]+)</td>", sheet)
    assert [(name, float(weight)) for name, weight in listed] == [
        (check["name"], check["weight"]) for check in this_term["checks"]
    ]
    assert this_term["mark"] == 20
    assert [check["name"] for check in last_term["checks"] if check["verdict"] == "fail"] == ["prizes"]


def test_a_student_reads_a_line_for_each_check_then_the_case_and_the_mark(recreo):
    save(recreo.folder, {"juego.py": SNAKES.replace("randint(1, 6)", "randrange(1, 6)")})
    report = recreo("evaluar escaleras juego.py --lang es").stdout
    assert re.findall(r"^  (\w+) +falla ", report, re.M) == ["dado"]
    assert len(re.findall(r"^  \w+ +cumple ", report, re.M)) == 7
    assert "juego.py, línea 6:" in report
    assert report.endswith("Nota: 8.8 sobre 10\n")


def test_a_wide_table_fits_the_terminal(recreo, terminal):
    path = moodle("María de los Ángeles Pérez Gutiérrez", 123456) + "Tarea de programación/ladron.py"
    save(recreo.folder, dict.fromkeys([f"class/{path}", f"class/{EVA}a.pdf"], NORTH))
    terminal.start(["grade", "robber", *FEW, "class"], size=(90, 80))
    terminal.wait_for("[exit 0]")
    assert max(map(len, terminal.scrollback().split("The class's robbers")[1].splitlines())) <= 90


def test_the_spreadsheet_takes_decimal_commas(recreo, grade, course):
    grade("curso.zip", "--csv", "a.csv")
    grade("curso.zip", "--csv", "b.csv", "--decimal-comma")
    points, commas = rows_of(recreo.folder / "a.csv"), rows_of(recreo.folder / "b.csv", ";")
    for column in map(points[0].index, ("mark", "score (%)")):
        assert "." in points[1][column] and commas[1][column] == points[1][column].replace(".", ",")
    assert commas[1][points[0].index("file")] == "tarea.zip/tarea/ladron.py"
    recreo("simulate penalties --games 10 --csv c.csv --decimal-comma")
    assert rows_of(recreo.folder / "c.csv", ";")[1][2].startswith("0,0001286")


def test_a_helper_among_the_named_files_is_no_student(recreo, results):
    files = {"ana.py": "import sur\n" + HEAD + "    return sur.D\n", "sur.py": "D = 's'\n", "b.py": NORTH}
    save(recreo.folder, files)
    found = results("ana.py", "sur.py", "b.py")
    assert [(name, one["errors"], one["status"]) for name, one in found.items()] == [
        ("ana.py", 0, "graded"), ("b.py", 0, "graded")]


@pytest.mark.parametrize("prefix", ["{0}_{1}_assignsubmission_file_", "{0}_{1}_9{2}_"])
def test_files_named_one_by_one_go_with_their_own_authors(recreo, results, prefix):
    main = "import ayuda\n" + HEAD + "    return ayuda.ladron(M, N, policias, pos)\n"
    files = {prefix.format(name, number, len(file)) + file: content
             for name, number, helper in [("ana", 11, GOOD), ("luis", 12, NORTH)]
             for file, content in [("ladron.py", main), ("ayuda.py", helper)]}
    save(recreo.folder, files)
    found = results(*(name for name in files if name.endswith("ladron.py")))
    assert [(one["errors"], one["illegal"] > 0) for one in found.values()] == [(0, False), (0, True)]


def test_a_students_online_text_makes_no_second_row(recreo, results):
    folders = [ANA, ANA.replace("file", "onlinetext"), EVA]
    save(recreo.folder, {folders[0] + "a.py": NORTH, folders[1] + "onlinetext.html": "", EVA + "a.pdf": ""})
    assert [one["mark"] is None for one in results(*folders).values()] == [False, True]


def link_to(target):
    entry = zipfile.ZipInfo("ladron.py")
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return {entry: target}


def claiming(size, archive):
    """The zip's one file says that it unpacks to so many bytes."""
    index = archive.rindex(b"PK\x01\x02")
    claim = size.to_bytes(4, "little")
    return archive[:22] + claim + archive[26:index + 24] + claim + archive[index + 28:]


BAD_ZIPS = {
    "is damaged": lambda: zipped({"ladron.py": GOOD})[:-30],
    "leads out": lambda: zipped({"../../out.py": NORTH}),
    "512 MiB": lambda: claiming(600 << 20, zipped({"ladron.py": GOOD})),
    "20,000 files": lambda: zipped({f"{number}.txt": "" for number in range(20_001)}),
}


def test_a_bad_zip_is_refused_and_one_students_costs_only_that_student(recreo, grade, results):
    bad = {words: make() for words, make in BAD_ZIPS.items()}
    for words, archive in bad.items():
        save(recreo.folder, {"bad.zip": archive})
        assert words in grade("bad.zip", code=2).stderr
    bad |= {"is a link": zipped(link_to("../good/ladron.py")), "1 MiB": zipped({"a.py": "#" * (2**20 + 1)}),
            "2 levels": zipped({"more.zip": zipped({"ladron.py": GOOD})}),
            "cannot be unpacked": claiming(5, zipped({"ladron.py": GOOD}))}
    files = {f"{words}/a.zip": archive for words, archive in bad.items()}
    save(recreo.folder, {"class.zip": zipped({**files, "good/ladron.py": GOOD})})
    found = results("class.zip")
    good = found.pop("good")
    assert good["mark"] > 0 and good["mark_range"] == [good["mark"]] * 2
    assert sorted(found) == sorted(bad)
    for words, one in found.items():
        assert one["mark"] is None and words in one["checks"][0]["message"]
        assert one["mark_range"] == [0, 10]
    assert sorted(path.name for path in recreo.folder.iterdir()) == ["bad.zip", "class.zip"]


def test_one_students_many_zips_share_one_limit(recreo, results):
    inner = zipped({f"{number}.pdf": "" for number in range(10_500)})
    save(recreo.folder, {"class.zip": zipped({"a/1.zip": inner, "a/2.zip": inner, "b/1.zip": inner})})
    found = results("class.zip")
    assert ["limit" in one["checks"][0]["message"] for one in found.values()] == [True, False]


def test_an_empty_zip_is_not_called_damaged(recreo, grade):
    save(recreo.folder, {"class.zip": zipped({})})
    assert "nothing to grade" in grade("class.zip", code=2).stderr


def test_a_class_past_the_limit_is_refused(recreo, grade):
    save(recreo.folder, {"class.zip": zipped({f"s{number}/a.py": NORTH for number in range(2001)})})
    assert "2,000" in grade("class.zip", code=2).stderr


def test_names_from_windows_and_macos_keep_their_accents(recreo, results):
    archive = zipped({"#lvaro/a.pdf": "", "Mun\u0303oz/a.pdf": ""})
    archive = archive.replace(b"#lvaro", "Álvaro".encode("cp850"))
    save(recreo.folder, {"class.zip": archive})
    assert list(results("class.zip")) == ["Álvaro", "Muñoz"]


def test_the_sandbox_keeps_a_student_from_the_teachers_files_and_the_network(recreo, results):
    with socket.create_server(("127.0.0.1", 0)) as server:
        acts = {
            "reads": f"open({str(recreo.folder / 'class' / 'other' / 'otro.py')!r})",
            "writes": f"open({str(recreo.folder / 'marks.txt')!r}, 'w')",
            "calls": f"__import__('socket').create_connection({server.getsockname()})",
        }
        files = {f"class/{name}/ladron.py": f"{act}\n{NORTH}" for name, act in acts.items()}
        save(recreo.folder, {**files, "class/other/otro.py": "open('own.txt', 'w')\n" + NORTH})
        statuses = {name: one["status"] for name, one in results("class").items()}
        assert statuses == {"other": "graded", **dict.fromkeys(acts, "unknown")}
        assert sorted(path.name for path in recreo.folder.rglob("*.txt")) == []
        assert {one["status"] for one in results("class", "--no-sandbox").values()} == {"graded"}


def test_a_sandbox_that_is_missing_or_forbidden_is_named_before_anything_runs(recreo, grade):
    save(recreo.folder, {"a.py": NORTH, "bin/bwrap": "#!/bin/sh\necho 'no user namespaces' >&2; exit 1\n"})
    (recreo.folder / "bin" / "python3").symlink_to("/usr/bin/python3")
    path = {"PATH": str(recreo.folder / "bin")}
    assert "apt install bubblewrap" in grade("a.py", env=path, code=1).stderr
    (recreo.folder / "bin" / "bwrap").chmod(0o755)
    refusal = grade("a.py", env=path, code=1).stderr
    assert "no user namespaces" in refusal
    assert refusal.index("\nsudo apparmor_parser -r /etc/apparmor.d/bwrap\n") < refusal.index("--no-sandbox")


@pytest.mark.parametrize(
    "arguments, name, content",
    [
        ("grade robber a.py --csv", "luis.cpp", "int main() {}\n"),
        ("simulate snakes --games 9 --csv", "list.csv", "\ufeffname,id,mark\r\nAna,1,9\r\n"),
        ("grade robber a.py --feedback", "class.zip", zipped({"ana/a.py": NORTH})),
        ("handout robber --key", "page.html", "<p>Mine</p>"),
        ("solve snakes --out", "thesis.pdf", "%PDF-1.5\n"),
        ("solve snakes --out", "notes.pdf", "Call Ana's parents\n"),
        ("grade robber a.py --csv", "notas.csv", "\ufeffNombre;Parcial;Final;comentario\r\nAna;7;9;\r\n"),
    ],
    ids=["source", "list", "zip", "page", "pdf", "text", "gradebook"],
)
def test_no_output_replaces_what_recreo_did_not_write(recreo, arguments, name, content):
    save(recreo.folder, {name: content, "a.py": NORTH})
    before = (recreo.folder / name).read_bytes()
    assert "Choose another name" in recreo.refusal(f"{arguments} {name}")
    assert (recreo.folder / name).read_bytes() == before


@pytest.mark.parametrize("language", ["en", "es"])
def test_an_output_replaces_an_earlier_one_whatever_its_mode(recreo, language):
    for outputs in ["--csv a.txt --out a.png", "--out a.svg", "--out a.pdf"] * 2:
        recreo(f"simulate penalties --games 9 --lang {language} {outputs}")
        (recreo.folder / "a.txt").chmod(0o777)


@pytest.mark.parametrize("arguments", ["solve penalties --out a.png", "solve penalties --out a.svg",
                                       "solve penalties --out a.pdf", "handout snakes --out a.html"])
def test_an_output_that_was_edited_is_kept(recreo, arguments):
    recreo(arguments)
    path = recreo.folder / arguments.split()[-1]
    edited = bytearray(path.read_bytes())
    edited[len(edited) // 2] ^= 1
    path.write_bytes(edited)
    assert "Choose another name" in recreo.refusal(arguments)
    assert path.read_bytes() == edited


@pytest.mark.parametrize("sheet, mark", [([], b"10.00"), (["--worksheet", "hoja.csv"], b"20,00")])
def test_a_mark_that_was_corrected_by_hand_is_kept(recreo, grade, course, sheet, mark):
    arguments = ["curso.zip", "--weights", "skill=0", "--csv", "notas.csv", *sheet]
    grade(*arguments)
    grade(*arguments)
    path = recreo.folder / "notas.csv"
    corrected = path.read_bytes().replace(mark, b"09" + mark[2:], 1)
    path.write_bytes(corrected)
    assert "Choose another name" in grade(*arguments, code=2).stderr
    assert path.read_bytes() == corrected


def test_on_a_full_disk_the_report_is_printed_before_the_failure(grade):
    done = grade("--csv", "/dev/full", "--", "true", code=1)
    assert "Mark" in done.stdout or "No mark" in done.stdout
    assert "the disk is full" in done.stderr


@pytest.mark.parametrize(
    "flags, words",
    [
        ("--weights legl=1", "legal"),
        ("--weights legal=1,5", "point"),
        ("--weights legal=-1", "from 0 to"),
        ("--weights legal=1.200", "two ways"),
        ("--out-of 0", "--out-of"),
        ("--worksheet hoja.csv", "--csv"),
        ("--worksheet hoja.csv --csv hoja.csv", "already uses"),
        ("--worksheet hoja.csv --csv a.csv --out-of 10", "maximum grade is 20"),
        ("--worksheet curso.zip --csv a.csv", "Grade"),
        ("--worksheet absent.csv --csv a.csv", "no file"),
        ("--decimal-comma", "--csv"),
        ("--feedback curso.zip", "already uses"),
    ],
)
def test_careless_flags_are_refused(grade, course, flags, words):
    assert words in grade("curso.zip", *flags.split(), code=2).stderr
