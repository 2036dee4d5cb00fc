"""Runs the command line's Python adapters in a browser, which has no timers, threads or second process.
python.ts calls `connect` once, and then one function here for each order."""

from __future__ import annotations

import builtins
import importlib.machinery
import io
import json
import random
import signal
import sys
import threading
import time
import types
from typing import Any, Callable, NoReturn

# For the snapshot, which every later student starts from. The adapters and most programs import these.
COMMON = """ast collections dataclasses datetime getpass inspect itertools json locale math string traceback
zlib"""
for name in COMMON.split():
    __import__(name)

adapters: dict[str, types.CodeType] = {}
adapter: Any = None
events: Any = None
# What the function's adapter wraps, and so must find as it was at each start.
originals: list[tuple[object, str, object]] = [
    (owner, name, getattr(owner, name))
    for owner, name in [
        (importlib.machinery.SourceFileLoader, "source_to_code"), (random, "seed"), (random.Random, "seed")]
]
pristine = dict(vars(builtins))


def learn(sources: str) -> None:
    for name, source in json.loads(sources).items():
        adapters[name] = compile(source, f"/{name}.py", "exec")


def no_threads(*arguments: object) -> NoReturn:
    raise OSError("a browser cannot start a thread")


def connect(allow: Callable[[float], None], spend: Callable[[float], None]) -> None:
    vars(signal).update(setitimer=lambda _, seconds, again=0: allow(seconds or float("inf")), ITIMER_PROF=2)
    vars(time).update(sleep=lambda seconds: spend(float(seconds)))
    setattr(threading.Thread, "start", no_threads)
    getattr(sys.stdout, "reconfigure")(line_buffering=False)  # each event flushes it
    sys.dont_write_bytecode = True


def fresh(name: str) -> Any:
    module = sys.modules[name] = types.ModuleType(name)
    module.__file__ = adapters[name].co_filename
    exec(adapters[name], vars(module))
    return module


class Unseen(io.TextIOBase):
    def write(self, text: str, /) -> int:
        return len(text)

    def reconfigure(self, **options: object) -> None:
        """Programs for Windows ask for UTF-8 with this."""


def guarded(patience: float, action: Callable[[], object]) -> None:
    """On the command line, the process is what ends when a function exits or takes too long."""
    try:
        try:
            events.watch(patience)
            action()
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)
    except events.Stop:
        events.tell(*events.resume())
    except SystemExit as leaving:
        code = leaving.code if isinstance(leaving.code, int) else int(leaving.code is not None)
        events.tell("exit", events.NOWHERE, code)


def start(patience: float, argv: str) -> None:
    """A model is started several times, and each adapter must find the real streams."""
    global adapter, events
    for owner, name, original in originals:
        setattr(owner, name, original)
    vars(builtins).update(pristine)
    vars(sys).update(argv=json.loads(argv), stdin=sys.__stdin__, stdout=sys.__stdout__)
    modules = {name: fresh(name) for name in adapters}
    events, adapter = modules["recreo_events"], modules[sys.argv[0].removesuffix(".py")]
    if sys.argv[0] == "recreo_game.py":
        adapter.begin()
    else:
        vars(sys).update(stdout=Unseen(), stderr=Unseen())
        guarded(patience, adapter.begin)


def play(command: str) -> None:
    adapter.serve(command)


def call(patience: float, arguments: str) -> None:
    guarded(patience, lambda: adapter.serve(arguments))
