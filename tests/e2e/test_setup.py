"""How the scripts install packages, tried on stand-ins for the system's tools."""
import shutil
import subprocess

import pytest
from conftest import ROOT


@pytest.fixture
def need(tmp_path):
    """Calls `need` on a system that has only the package `here`. Gives its messages and apt's calls."""

    def stand_in(name, script):
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)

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
        ("grade snakes a.cpp --feedback out.zip", "bubblewrap"),
        ("--lang es EVALUAR escaleras A.M", "bubblewrap octave"),
        ("grade snakes a.py --no-sandbox", "python3 python3-numpy"),
        ("grade snakes class.zip", "bubblewrap octave python3 python3-numpy"),
        ("grade snakes .", "bubblewrap octave python3 python3-numpy"),
    ],
)
def test_grading_installs_what_the_work_may_need(arguments, packages):
    script = f'set -euo pipefail; source "$0"; PATH=; grading_packages {arguments}'
    listed = subprocess.check_output(["bash", "-c", script, ROOT / "scripts" / "setup.sh"], text=True)
    assert sorted(set(listed.split())) == packages.split()
