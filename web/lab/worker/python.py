"""Runs the command line's two Python adapters in a browser, which has no timers, threads or second process.
python.ts calls `connect` once, and then one function here for each order."""

from __future__ import annotations

import builtins
import importlib.machinery
import io
import os
import random
import signal
import sys
import threading
import time
import types
from typing import Any, Callable, NoReturn

# For the snapshot, which every later student starts from. The adapters and most programs import these.
COMMON = "ast collections dataclasses datetime getpass inspect itertools json math string traceback"
for name in COMMON.split():
    __import__(name)

adapters: dict[str, types.CodeType] = {}
adapter: Any = None
student: Any = None
main_file = ""
allow: Callable[[float], None]
# What the function's adapter wraps, and so must find as it was at each start.
originals: list[tuple[object, str, object]] = [
    (owner, name, getattr(owner, name))
    for owner, name in [
        (importlib.machinery.SourceFileLoader, "source_to_code"), (random, "seed"), (random.Random, "seed")]
]
pristine = dict(vars(builtins))


def learn(name: str, source: str) -> None:
    adapters[name] = compile(source, f"/{name}.py", "exec")


def no_threads(*arguments: object) -> NoReturn:
    raise OSError("a browser cannot start a thread")


def connect(main: str, allow_seconds: Callable[[float], None], spend: Callable[[float], None]) -> None:
    global main_file, allow
    main_file, allow = main, allow_seconds
    vars(signal).update(setitimer=lambda _, seconds, again=0: allow(seconds or float("inf")), ITIMER_PROF=2)
    vars(time).update(sleep=lambda seconds: spend(float(seconds)))
    setattr(threading.Thread, "start", no_threads)
    sys.dont_write_bytecode = True


def start(name: str) -> None:
    global adapter
    sys.argv = [name, main_file]
    adapter = types.ModuleType(name)
    adapter.__file__ = adapters[name].co_filename
    exec(adapters[name], vars(adapter))


def begin() -> None:
    start("surroundings")
    adapter.begin()


def play(command: str) -> None:
    adapter.serve(command)


class Unseen(io.TextIOBase):
    def write(self, text: str, /) -> int:
        return len(text)

    def reconfigure(self, **options: object) -> None:
        """Programs for Windows ask for UTF-8 with this."""


def attempt(patience: float, action: Callable[[], str]) -> str:
    """An answer in the adapter's form. On the command line, its process is what ends in these ways."""
    def too_late(number: int, frame: types.FrameType | None) -> None:
        if frame and frame.f_code.co_filename != attempt.__code__.co_filename:
            raise adapter.Fault("no_answer")

    signal.signal(signal.SIGPROF, too_late)
    allow(patience)
    try:
        return action()
    except adapter.Fault as fault:
        kind, *rest = fault.args
        ending = ["unsupported" if isinstance(fault.__cause__, adapter.NOT_HERE) else kind, *rest]
    except SystemExit as leaving:
        ending = ["exit", leaving.code if isinstance(leaving.code, int) else int(leaving.code is not None)]
    allow(float("inf"))
    sys.settrace(None)
    return str(adapter.reply(*ending))


def load(patience: float, seed: int, parameters: int, names: str) -> str:
    def action() -> str:
        global student
        student = adapter.Student(main_file, seed, parameters, names.split())
        return "value 0"

    for owner, name, original in originals:
        setattr(owner, name, original)
    vars(builtins).update(pristine)
    os.chdir("/work")
    start("call_function")
    sys.argv = [main_file]
    vars(sys).update(stdout=Unseen(), stderr=Unseen())
    return attempt(patience, action)


def ask(patience: float, question: str) -> str:
    return attempt(patience, lambda: str(student.answer(question)))
