"""What `cmake --install` gives, and that the manuals say what --help says."""
import re
import shlex
import subprocess
from pathlib import Path

import conftest
import pytest
from conftest import ROOT


def output_of(*command, **options):
    return subprocess.run(command, check=True, capture_output=True, encoding="utf-8", **options)


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    folder = tmp_path_factory.mktemp("a prefix")
    output_of("cmake", "--install", Path(conftest.PROGRAM).parent, "--prefix", folder)
    return folder


def flags_in(text):
    return set(re.findall(r"(?<![\w-])--[a-z][a-z-]*", text))


def commands(recreo):
    listed = recreo("--help").stdout.split("Commands\n")[1].split("\n\n")[0]
    return re.findall(r"^  recreo ([a-z]+)", listed, re.M)


def every_flag(recreo, language="en"):
    helps = (recreo(f"{command} --help --lang {language}").stdout for command in commands(recreo))
    return set().union(*map(flags_in, helps))


def test_the_installed_program_needs_no_checkout(prefix, recreo, monkeypatch):
    program = prefix / "bin" / "recreo"
    assert f"{ROOT}/".encode() not in program.read_bytes()
    monkeypatch.setattr(conftest, "PROGRAM", str(program))
    (recreo.folder / "mine.py").write_text("def ladron(M, N, policias, pos):\n    return 'n'\n")
    assert "Policía" in recreo("jugar policia --map maze --lang es").stdout
    assert recreo.json("solve snakes --board classic")["solo"]["median"] == 32
    assert recreo.json("grade robber mine.py --sample 20")["results"][0]["status"] == "graded"


@pytest.mark.parametrize(
    "page, device, heading", [("man1", "ascii", "COMMANDS"), ("es/man1", "utf8", "DESCRIPCIÓN")]
)
def test_the_manual_page_has_every_flag(prefix, recreo, page, device, heading):
    shown = output_of(
        "groff", "-man", "-ww", f"-T{device}", "-P-cbou", prefix / "share/man" / page / "recreo.1"
    )
    assert shown.stderr == ""
    assert heading in shown.stdout
    assert flags_in(shown.stdout) == every_flag(recreo, "es" if page.startswith("es") else "en")


def test_the_commands_page_has_every_command_and_flag(recreo):
    page = (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")
    assert flags_in(page) == every_flag(recreo)
    assert [name for name in commands(recreo) if f"`recreo {name}" not in page] == []


def test_completion_offers_what_help_lists(prefix, recreo):
    def offered(line):
        words = shlex.join(line.split(" "))
        script = (
            f'source "$1"; COMP_WORDS=({words}); COMP_CWORD={line.count(" ")}; _recreo; '
            'printf "%s\\n" "${COMPREPLY[@]}"'
        )
        done = output_of(
            "bash",
            "-c",
            script,
            "bash",
            prefix / "share/bash-completion/completions/recreo",
            cwd=recreo.folder,
        )
        assert done.stderr == ""
        return set(done.stdout.splitlines()) - {""}

    (recreo.folder / "my game.jsonl").touch()
    assert offered("recreo ") >= set(commands(recreo))
    assert offered("recreo simulate ") == {"snakes", "escaleras", "penalties", "penales"}
    assert offered("recreo jugar policia --robber g") == {"greedy"}
    assert offered("recreo play cops --rows ") == set()
    assert offered("recreo replay m") == {"my game.jsonl"}
    for command in ["play cops", "solve snakes", "resume", "grade robber"]:
        listed = re.findall(r"^  (--[a-z-]+)", recreo(f"{command} --help").stdout, re.M)
        assert offered(f"recreo {command} --") == set(listed)
