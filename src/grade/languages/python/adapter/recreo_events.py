"""What the adapters for games and for calls share: finding the student's line, stopping their code, and
writing the events of grade/running/listener.hpp. The first argument is the main file."""

from __future__ import annotations

import functools
import os
import signal
import sys
import traceback
import types
from typing import Any, Iterable, NoReturn, TextIO

Site = tuple[str, int, int]
Ending = tuple[str, Site, str, str]  # its kind, site, words and topic

HOME = os.getcwd() + os.sep
MAIN = os.path.abspath(sys.argv[1])
NOWHERE: Site = ("", 0, 0)
FINISHED: Ending = ("finished", NOWHERE, "", "")

output: TextIO = sys.stdout
stopped: Ending | None = None


class Stop(BaseException):
    """Ends a game or a call. No `except Exception` of the student's can swallow it."""


class Lack(BaseException):
    """The program needs something that cannot be had here, and would not have gone on to its `except`."""

    def __init__(self, topic: str, name: str) -> None:
        super().__init__(name)
        self.topic = topic


@functools.lru_cache
def is_students(path: str) -> bool:
    return path.startswith(HOME) and not path.startswith(HOME + ".recreo")


def site_in(frames: Iterable[tuple[types.FrameType, int]]) -> Site:
    """The frames come innermost first."""
    places = ((frame.f_code.co_filename, line or 0) for frame, line in frames)
    theirs = (place for place in places if is_students(place[0]))
    path, line = next(theirs, (HOME, 0))
    return path[len(HOME):], line, next(theirs, ("", 0))[1]


def students_frame(frame: types.FrameType | None) -> types.FrameType | None:
    """That frame, or the nearest of its callers that is the student's."""
    while frame and not is_students(frame.f_code.co_filename):
        frame = frame.f_back
    return frame


def here() -> Site:
    """As `site_in`, but every draw pays for this one."""
    inner = students_frame(sys._getframe(1))
    if not inner:
        return NOWHERE
    outer = students_frame(inner.f_back)
    return inner.f_code.co_filename[len(HOME):], inner.f_lineno or 0, outer and outer.f_lineno or 0


def event(kind: str, site: Site = NOWHERE, *fields: object) -> str:
    words = "\t".join([str(one) if type(one) is int else " ".join(str(one).split()) for one in fields])
    return f"\x1e{kind}\t{site[0]}\t{site[1]}\t{site[2]}\t{words}\n"


def tell(kind: str, site: Site = NOWHERE, *fields: object) -> None:
    output.write(event(kind, site, *fields))
    output.flush()


def stop(kind: str = "finished") -> NoReturn:
    """A bare `except` would swallow Stop, so the next line of the student's raises it again."""
    global stopped
    stopped = stopped or (kind, here(), "", "")

    def again(frame: types.FrameType, event: str, argument: object) -> Any:
        if event == "line" and is_students(frame.f_code.co_filename):
            raise Stop
        return again

    for frame, _ in traceback.walk_stack(sys._getframe()):
        frame.f_trace = again
    sys.settrace(again)
    raise Stop


def resume() -> Ending | None:
    """Lets the student's code run again, and gives the reason for which it was stopped, if it was."""
    global stopped
    sys.settrace(None)
    ending, stopped = stopped, None
    return ending


def watch(seconds: float) -> None:
    """Stops the student's code after so much processor time. With 0, it never does."""
    signal.signal(signal.SIGPROF, lambda number, frame: stop("endless"))
    allow(seconds)


def allow(seconds: float) -> None:
    """Gives code that is being watched so much time from now."""
    signal.setitimer(signal.ITIMER_PROF, seconds, seconds)


def mentions(text: str) -> bool:
    """Whether any source has that text. A module that is slow to import is prepared only if it is used."""
    paths = (os.path.join(folder, name) for folder, _, names in os.walk(HOME) for name in names)
    sources = (path for path in paths if path == MAIN or path.endswith(".py") and is_students(path))
    return any(text.encode() in open(path, "rb").read() for path in sources)
