"""Reports the small whole numbers that a program holds, as the `state` of grade/running/listener.hpp.
It reads them without calling any of the student's code."""

from __future__ import annotations

import collections
import functools
import sys
import types
from typing import Any, Iterable

import recreo_events as events

NEVER, EVENTS, LINES, COVERAGE = range(4)
DEEPEST = 4
LONGEST = 8  # a longer list is a board or a history, of which only the length and the end tell anything
MOST_NUMBERS = 300
MOST_FRAMES = 6
LARGEST = 1_000_000
WITHOUT_NUMBERS = (str, types.FunctionType, type(None), types.MethodType, types.BuiltinFunctionType, set)

# For each length of a list, the places that are read, and how each is written.
PLACES = [
    [(at, f"[{at}]") for at in [*range(length if length <= LONGEST else 0), *[-1][:length]]]
    for length in range(LONGEST + 2)
]

Numbers = dict[tuple[str, str], int]

watching = NEVER
told: Numbers = {}
reached: set[int] = set()


def begin(watch: int) -> None:
    global watching
    watching = watch
    told.clear()
    reached.clear()


def parts_of(name: str, value: Any) -> Iterable[tuple[str, object]]:
    kind = type(value)
    if kind.__module__ == "numpy" and kind.__name__ == "ndarray":
        return [(name, value.tolist())] if value.size <= LONGEST**2 else []
    for plain in (list, tuple, collections.deque):
        if issubclass(kind, plain):
            length = plain.__len__(value)  # type: ignore[attr-defined]
            item = getattr(plain, "__getitem__")
            items = [(name + index, item(value, at)) for at, index in PLACES[min(length, LONGEST + 1)]]
            return [*items, (f"len({name})", length)]
    if issubclass(kind, dict):
        entries = dict.items(value) if dict.__len__(value) <= 2 * LONGEST else []
        return [(f"{name}[{key!r}]", part) for key, part in entries if type(key) in (int, str, bool)]
    is_class = issubclass(kind, type)
    module = sys.modules.get((value if is_class else kind).__module__)
    home = value if issubclass(kind, types.ModuleType) else module or sys
    path = vars(home).get("__file__") or ""
    if not events.is_students(path) and not issubclass(kind, types.SimpleNamespace):
        return []
    try:
        members = object.__getattribute__(value, "__dict__") if not is_class else vars(value)
    except AttributeError:
        return []
    return [(f"{name}.{key}", part) for key, part in members.items() if not key.startswith("__")]


def gather(found: Numbers, scope: str, parts: Iterable[tuple[str, Any]], depth: int) -> None:
    """It runs before every draw, so the commonest values are told first."""
    for name, value in parts:
        if depth and len(found) >= MOST_NUMBERS:
            return
        kind = type(value)
        if kind is int:
            if -LARGEST < value < LARGEST:
                found[scope, name] = value
        elif kind in WITHOUT_NUMBERS:
            continue
        elif kind in (float, bool) or (kind.__module__ == "numpy" and kind.__name__[:3] in ("int", "flo")):
            if abs(value) < LARGEST and value == int(value):
                found[scope, name] = int(value)
        elif depth < DEEPEST:
            gather(found, scope, parts_of(name, value), depth + 1)


def numbers_in(frame: types.FrameType | None) -> Numbers:
    """Of a function that calls itself, the innermost call counts."""
    scopes: dict[str, dict[str, Any]] = {}
    while frame and len(scopes) < MOST_FRAMES:
        if events.is_students(frame.f_code.co_filename):
            scope = frame.f_code.co_name.removeprefix("<module>")
            if scope and scope not in scopes:
                scopes[scope] = frame.f_locals
            scopes[""] = frame.f_globals
        frame = frame.f_back
    found: Numbers = {}
    for scope, variables in scopes.items():
        gather(found, scope, [part for part in variables.items() if part[0][:2] != "__"], 0)
    return found


def tell_changes(frame: types.FrameType, site: events.Site) -> None:
    changed = {key: value for key, value in numbers_in(frame).items() if told.get(key) != value}
    told.update(changed)
    if changed:
        fields = "\x1f".join(f"{scope}\x1f{name}\x1f{value}" for (scope, name), value in changed.items())
        events.output.write(f"\x1estate\t{site[0]}\t{site[1]}\t0\t{fields}\n")


def follow_lines(innermost: types.FrameType) -> None:
    """A change is put down to the line that ran before it was seen."""
    last = events.here()

    def step(frame: types.FrameType, event: str, argument: object) -> Any:
        nonlocal last
        if not events.is_students(frame.f_code.co_filename):
            return None
        tell_changes(frame, last)
        running = frame.f_back if event == "return" and frame.f_back else frame
        last = events.site_in([(running, running.f_lineno)])
        return step

    frame: types.FrameType | None = innermost
    while frame:
        if events.is_students(frame.f_code.co_filename):
            frame.f_trace = step
        frame = frame.f_back
    sys.settrace(step)


def note_lines() -> None:
    def step(frame: types.FrameType, event: str, argument: object) -> Any:
        if frame.f_code.co_filename != events.MAIN:
            return None
        reached.add(frame.f_lineno)
        return step

    sys.settrace(step)


@functools.lru_cache
def lines_in(code: types.CodeType) -> frozenset[int]:
    inner = [lines_in(part) for part in code.co_consts if isinstance(part, types.CodeType)]
    return frozenset(line for _, _, line in code.co_lines() if line).union(*inner)


def report(frame: types.FrameType) -> None:
    if watching in (EVENTS, LINES):
        tell_changes(frame, events.NOWHERE)
    if watching == LINES and not events.stopped:
        follow_lines(frame)
