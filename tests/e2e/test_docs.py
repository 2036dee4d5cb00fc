"""The docs' commands run, and their links lead somewhere."""
import re
import shlex
import shutil

import pytest
from classes import save_class_of_the_guides
from conftest import ROOT

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)


def commands_of(page):
    lines = [shlex.split(line, comments=True) for block in blocks(page, "sh") for line in block.splitlines()]
    ours = [words[1:] for words in lines if words[:1] in (["recreo"], ["./run"])]
    return [words for words in ours if words not in (["web"], ["lab"])]


@pytest.mark.parametrize("page", [page for page in PAGES if commands_of(page)], ids=lambda page: page.name)
def test_the_commands_of_a_page_run_in_order(recreo, page):
    shutil.copytree(ROOT / "examples", recreo.folder / "examples")
    save_class_of_the_guides(recreo.folder)
    for arguments in commands_of(page):
        recreo(arguments)


TRANSLATED = {
    "rules": "reglas",
    "checks": "comprobaciones",
    "teachers": "docentes",
    "lab": "laboratorio",
    "exercises": "ejercicios",
}
SPANISH_NAMES = {
    "jugar": "play",
    "resolver": "solve",
    "evaluar": "grade",
    "calificar": "mark",
    "curso.json": "class.json",
    "enunciado": "handout",
    "ejercicio": "exercise",
    "policia": "cops",
    "escaleras": "snakes",
    "penales": "penalties",
    "--tablero": "--board",
    "--encadenar": "--chain",
    "--anular": "--clear",
    "--comentario": "--comment",
    "--coma-decimal": "--decimal-comma",
    "--comentarios": "--feedback",
    "--final": "--finish",
    "--entradas": "--inputs",
    "--arquero": "--keeper",
    "--solucionario": "--key",
    "--tiros": "--kicks",
    "--idioma": "--lang",
    "--principal": "--main",
    "--mapa": "--map",
    "--nota": "--mark",
    "--nombres": "--names",
    "--salida": "--out",
    "--sobre": "--out-of",
    "--jugar-como": "--play-as",
    "--jugadores": "--players",
    "--premios": "--prizes",
    "--registro": "--record",
    "--fijar": "--set",
    "--paso-castigo": "--setback-step",
    "--tanda": "--shootout",
    "--seis-repite": "--six-again",
    "--casillas": "--squares",
    "--texto": "--statement",
    "--estudiante": "--student",
    "--pesos": "--weights",
    "--hasta": "--within",
    "--hoja": "--worksheet",
}


def outline_of(name):
    """Each command with its game and its flags, and the shape of the text round them."""
    page = ROOT / "docs" / f"{name}.md"
    commands = [
        [SPANISH_NAMES.get(word, word) for place, word in enumerate(words) if place < 2 or word[:2] == "--"]
        for words in commands_of(page)
    ]
    return commands, re.findall(r"^(#+|\||-|\d\.) ", page.read_text(encoding="utf-8"), re.M)


@pytest.mark.parametrize("english, spanish", TRANSLATED.items())
def test_a_translation_keeps_in_step(english, spanish):
    assert outline_of(spanish) == outline_of(english)


@pytest.mark.parametrize(
    "language, name, arguments",
    [
        ("toml", "board.toml", "solve snakes --board"),
        ("json", "board.json", "solve snakes --board"),
        ("map", "map.txt", "solve cops --map"),
        ("jsonl", "game.jsonl", "replay"),
    ],
)
def test_the_sample_files_open(recreo, language, name, arguments):
    [sample] = blocks(ROOT / "docs" / "formats.md", language)
    (recreo.folder / name).write_text(sample, encoding="utf-8")
    assert recreo(f"{arguments} {name} --json").stderr == ""


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files_and_headings(page):
    for path, anchor in re.findall(
        r'(?:\]\(|src=")(?!https?:)([^)"#]*)#?([^)"]*)', page.read_text(encoding="utf-8")
    ):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.M)
            assert anchor in [
                re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings
            ]
