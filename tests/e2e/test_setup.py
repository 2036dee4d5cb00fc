"""How the scripts install packages, tried on stand-ins for the system's tools."""
import shutil
import subprocess

import pytest
from conftest import ROOT


@pytest.fixture
def stand_in(tmp_path):
    def write(name, script):
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)

    return write


@pytest.fixture
def need(tmp_path, stand_in):
    """Calls `need` on a system that has only the package `here`. Gives its messages and apt's calls."""

    def call(packages, apt="exit 0"):
        for tool in ["comm", "dirname", "env", "sed", "sort"]:
            (tmp_path / tool).symlink_to(shutil.which(tool))
        stand_in("dpkg-query", "echo installed here; echo config-files removed; exit 1")
        stand_in("sudo", 'exec "$@"')
        if apt:
            stand_in("apt-get", f'echo "$@" >>calls; read -r _; {apt}')
        (tmp_path / "calls").touch()
        script = f'set -euo pipefail; source "$0"; need {packages}; read -r move; echo "$move"'
        done = subprocess.run(
            [shutil.which("bash"), "-c", script, ROOT / "scripts" / "setup.sh"],
            input="north\n",
            capture_output=True,
            text=True,
            cwd=tmp_path,
            env={"PATH": str(tmp_path)},
        )
        assert (done.returncode, done.stdout) == (0, "north\n"), "stdin and stdout belong to the game"
        return done.stderr, (tmp_path / "calls").read_text().splitlines()

    return call


def test_nothing_is_touched_when_all_is_there(need):
    assert need("here") == ("", [])


def test_only_what_is_missing_is_named_and_installed(need):
    told, calls = need("removed here absent absent", apt="echo Unpacking; echo Setting up >&2")
    assert told == "Installing: absent removed\n"
    assert calls[-1].endswith("install -y --no-install-recommends absent removed")


def test_without_apt_the_packages_are_listed(need):
    assert need("here absent", apt=None)[0].endswith("versions of: absent\n")


def test_a_failed_install_says_what_to_run(need):
    told, _ = need("absent", apt="echo E: no such package >&2; exit 100")
    assert "E: no such package" in told
    assert told.endswith("apt-get install absent\n")


@pytest.mark.parametrize(
    "arguments, packages",
    [
        ("play cops --map a.m", ""),
        ("grade --help", ""),
        ("grade robber -- ./a.py", ""),
        ("grade snakes a.cpp --feedback out.zip", "bubblewrap libdw-dev"),
        ("--lang es EVALUAR escaleras A.M", "bubblewrap octave"),
        ("grade snakes a.py --no-sandbox", "python3 python3-numpy"),
        ("grade snakes class.zip", "bubblewrap libdw-dev octave python3 python3-numpy"),
        ("grade snakes .", "bubblewrap libdw-dev octave python3 python3-numpy"),
    ],
)
def test_grading_installs_what_the_work_may_need(arguments, packages):
    script = f'set -euo pipefail; source "$0"; PATH=; grading_packages {arguments}'
    listed = subprocess.check_output(["bash", "-c", script, ROOT / "scripts" / "setup.sh"], text=True)
    assert sorted(set(listed.split())) == packages.split()


@pytest.mark.parametrize("command", [["run"], ["run", "web"], ["test"]])
@pytest.mark.parametrize(
    "tool, script, cause",
    [
        ("uname", "echo Darwin", "macOS"),
        ("cmake", "echo cmake version 3.22.1", "CMake 3.25"),
        ("apt-cache", "echo '  Candidate: 3.22.1-1ubuntu1'", "Ubuntu 22.04"),
    ],
)
def test_a_system_that_cannot_build_is_told_before_anything_is_installed(
    tmp_path, stand_in, command, tool, script, cause
):
    for real in ["dirname", "readlink", "sed"]:
        (tmp_path / real).symlink_to(shutil.which(real))
    stand_in(tool, script)
    done = subprocess.run(
        [shutil.which("bash"), ROOT / command[0], *command[1:]],
        capture_output=True,
        text=True,
        env={"PATH": str(tmp_path)},
    )
    assert done.returncode == 1
    assert cause in done.stderr and "recreo.html" in done.stderr and "recreo-lab.html" in done.stderr
    assert "not found" not in done.stderr


def test_a_checkout_by_git_for_windows_keeps_the_scripts_line_ends(tmp_path):
    names = ["run", "test", ".gitattributes"]
    for name in names:
        shutil.copy(ROOT / name, tmp_path)
    for words in (["init"], ["add", *names], ["checkout-index", "--all", "--prefix=copy/"]):
        subprocess.check_output(["git", "-c", "core.autocrlf=true", *words], cwd=tmp_path)
    assert [name for name in names if b"\r" in (tmp_path / "copy" / name).read_bytes()] == []
