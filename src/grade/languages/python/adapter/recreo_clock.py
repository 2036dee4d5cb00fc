"""The clock of the student's own computer: waits take no time here, but it moves as if they did. That decides
whether a seed from the clock comes twice."""

from __future__ import annotations

import datetime
import os
import time
from typing import Any, Callable

TIME_TO_ANSWER = 2.017
TIME_BETWEEN_GAMES = 67.271

now = 1_700_010_000.0
readings = 0  # since the last draw or question
games = 0


def wait(seconds: float) -> None:
    global now
    now += seconds


def note_event() -> None:
    global readings
    readings = 0


def begin_game() -> None:
    global games
    games += 1
    wait(TIME_BETWEEN_GAMES)


def read() -> float:
    """A program that keeps looking at the clock is waiting for it."""
    global readings
    readings += 1
    wait(0.05 if readings > 20 else 0.000011)
    return now


class Moment(datetime.datetime):
    @classmethod
    def now(cls, tz: Any = None) -> Any:
        return cls.fromtimestamp(read(), tz)

    @classmethod
    def utcnow(cls) -> Any:
        return cls.now()


def replace_clock() -> None:
    def at_present(function: Callable[[float], object]) -> Callable[..., object]:
        return lambda seconds=None: function(read() if seconds is None else seconds)

    for name in ("time", "monotonic", "perf_counter", "process_time", "clock"):
        vars(time).update({name: read, f"{name}_ns": lambda: int(read() * 1e9)})
    for name in ("localtime", "gmtime", "ctime"):
        setattr(time, name, at_present(getattr(time, name)))
    strftime = time.strftime
    vars(time).update(sleep=wait)
    vars(time).update(strftime=lambda form, moment=None: strftime(form, moment or time.localtime()))
    vars(datetime).update(datetime=Moment)
    vars(os).update(getpid=lambda: 1000 + games)
