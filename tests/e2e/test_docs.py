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
    return [words[1:] for words in lines if words[:1] in (["recreo"], ["./run"]) and words[1:2] != ["web"]]


@pytest.mark.parametrize("page", [page for page in PAGES if commands_of(page)], ids=lambda page: page.name)
def test_the_commands_of_a_page_run_in_order(recreo, page):
    shutil.copytree(ROOT / "examples", recreo.folder / "examples")
    save_class_of_the_guides(recreo.folder)
    for arguments in commands_of(page):
        recreo(arguments)


@pytest.mark.parametrize(
    "language, name, arguments",
    [
        ("toml", "board.toml", "solve snakes --board"),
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
