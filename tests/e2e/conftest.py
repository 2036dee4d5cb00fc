"""Runs the real program, as a user would: through pipes, or in a terminal under tmux."""
import json
import os
import shlex
import subprocess
import time
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = os.environ.get("RECREO", str(ROOT / "build" / "recreo"))
# In seconds. It only ends a test that has already failed, so no machine is too slow for it.
PATIENCE = 300


def wait_until(condition, describe=lambda: ""):
    """Gives the condition's first true value."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, describe()
        time.sleep(0.02)
    return value


class Recreo:
    """The program with a home and a working folder of its own."""

    def __init__(self, folder):
        self.folder = folder
        self.history = folder / "data" / "recreo"
        self.env = {
            "PATH": "/usr/bin:/bin",
            "HOME": str(folder),
            "LANG": "C.UTF-8",
            "XDG_DATA_HOME": str(folder / "data"),
        }

    def command(self, arguments):
        """`arguments` is a list, or a string to split as a shell would."""
        return [PROGRAM, *(shlex.split(arguments) if isinstance(arguments, str) else map(str, arguments))]

    def environment(self, changes=None):
        """A value of None takes a variable away."""
        return {name: value for name, value in {**self.env, **(changes or {})}.items() if value is not None}

    def __call__(self, arguments, typed="", code=0, env=None, **options):
        done = subprocess.run(
            self.command(arguments),
            input=typed,
            capture_output=True,
            timeout=PATIENCE,
            encoding="utf-8",
            errors="surrogateescape",
            cwd=self.folder,
            env=self.environment(env),
            **options,
        )
        assert done.returncode == code, done.stderr
        return done

    def json(self, arguments, typed="", **options):
        name, *rest = self.command(arguments)[1:]
        return json.loads(self([name, "--json", *rest], typed, **options).stdout)

    def refusal(self, arguments, code=2, **options):
        done = self(arguments, code=code, **options)
        assert done.stdout == ""
        return done.stderr

    def start(self, arguments, env=None, **options):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        return subprocess.Popen(
            self.command(arguments), cwd=self.folder, env=self.environment(env), **{**pipes, **options}
        )


class Terminal:
    """A shell in a tmux server of its own."""

    def __init__(self, recreo):
        self.recreo = recreo
        self.socket = f"recreo-test-{os.getpid()}-{time.monotonic_ns()}"

    def tmux(self, *arguments, check=True):
        return subprocess.run(
            ["tmux", "-u", "-f", "/dev/null", "-L", self.socket, *map(str, arguments)],
            capture_output=True,
            encoding="utf-8",
            check=check,
            env=self.recreo.environment(),
        ).stdout

    def start(self, arguments, size=(80, 24), env=None):
        """When the program ends, the shell prints `[exit N]`."""
        settings = {"TERM": "tmux-256color", "PS1": "$ ", **(env or {})}
        self.tmux(
            "new-session",
            "-d",
            "-x",
            size[0],
            "-y",
            size[1],
            "-c",
            self.recreo.folder,
            "env",
            *(f"{name}={value}" for name, value in settings.items()),
            "bash",
            "--norc",
        )
        self.wait_for("$")
        self.type(f"clear; {shlex.join(self.recreo.command(arguments))}; echo [exit $?]")

    def press(self, *keys):
        self.tmux("send-keys", *keys)

    def type(self, line):
        self.tmux("send-keys", "-l", "--", line)
        self.press("Enter")

    def screen(self, *flags):
        return self.tmux("capture-pane", "-p", *flags)

    def scrollback(self):
        return self.screen("-J", "-S", "-")

    def wait_for(self, text):
        return wait_until(lambda: text in (shown := self.screen()) and shown, self.screen)


@pytest.fixture
def recreo(tmp_path):
    return Recreo(tmp_path)


@pytest.fixture
def terminal(recreo):
    session = Terminal(recreo)
    yield session
    session.tmux("kill-server", check=False)
