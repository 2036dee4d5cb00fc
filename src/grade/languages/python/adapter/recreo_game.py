"""Stands in for a whole program's dice, keyboard and screen, and plays it for each line that it is sent."""

from __future__ import annotations

import ast
import builtins
import getpass
import inspect
import io
import os
import random
import re
import sys
import time
import traceback
import types
from typing import Any, Callable, Iterable, MutableSequence, Sequence, TypeVar

import recreo_events as events
import recreo_state as state
from recreo_events import HOME, MAIN, NOWHERE, Ending, here, is_students, stop, tell, watch

Item = TypeVar("Item")
MOST_TURNED = 6

commands = sys.stdin
patience = 0.0
is_trial = False  # such a run shows only whether the file plays by itself


def ask(kind: str, *fields: object) -> str:
    if is_trial:
        stop()
    state.report(sys._getframe())
    tell(kind, here(), *fields)
    reply = commands.readline().rstrip("\n")
    if reply in ("!", ""):
        stop()
    watch(patience)
    return reply


def typed(prompt: object = "", **options: object) -> str:
    print(prompt, end="")
    return ask("ask")[1:]


def real(*_: object) -> float:
    return float(ask("draw", 0, 0))


def pick(items: Sequence[Item]) -> Item:
    if len(items) == 0:
        raise IndexError("Cannot choose from an empty sequence")
    low = getattr(items, "start", 0)  # of a range
    return items[int(float(ask("draw", low, len(items))) * len(items))]


def label(item: object) -> str:
    """Without an object's address, which changes from game to game."""
    return re.sub(" at 0x[0-9a-f]+", "", repr(item))


def shuffled(items: Iterable[Item]) -> list[Item]:
    """One draw decides it all. A few items are only turned round, which makes each place a fair die."""
    order = sorted(items, key=label)
    quantile = float(ask("shuffle", 0, len(order)))
    first = int(quantile * len(order))
    order = order[first:] + order[:first]
    if len(order) > MOST_TURNED:
        order[1:] = sorted(order[1:], key=lambda item: hash((quantile, label(item))))
    return order


def shuffle(items: MutableSequence[Any]) -> None:
    items[:] = shuffled(items)


def replace_random() -> None:
    methods: dict[str, Callable[..., object]] = {
        "random": real,
        "_randbelow": lambda self, count: pick(range(count)),
        "getrandbits": lambda self, bits: pick(range(2 ** min(bits, 30))),
        "randrange": lambda self, *ends, **named: pick(range(*ends, *named.values())),
        "choice": lambda self, seq: pick(seq),
        "shuffle": lambda self, x: shuffle(x),
        "sample": lambda self, population, k: shuffled(population)[:k],
    }
    for name, method in methods.items():
        for generator in (random.Random, random.SystemRandom):
            setattr(generator, name, method)
        setattr(random, name, getattr(random.Random(), name))


def replace_numpy(numpy: Any) -> None:
    def many(one: Callable[[], object], size: Any) -> object:
        if size is None or size == ():
            return one()
        return numpy.array([one() for _ in range(int(numpy.prod(size)))]).reshape(size)

    def integers(
        low: int, high: Any = None, size: Any = None, dtype: Any = int, endpoint: bool = False
    ) -> object:
        low, high = (0, low) if high is None else (low, high)
        return many(lambda: pick(range(int(low), int(high) + endpoint)), size)

    def choice(a: Any, size: Any = None, replace: bool = True, p: Any = None) -> object:
        items = range(a) if numpy.ndim(a) == 0 else list(a)
        if not replace:
            return many(iter(shuffled(items)).__next__, size)
        return many(lambda: pick(items) if p is None else random.choices(items, p)[0], size)

    functions: dict[str, Callable[..., object]] = {
        "randint": integers,
        "integers": integers,
        "random_integers": lambda low, high=None, size=None: integers(
            1 if high is None else low, (high or low) + 1, size
        ),
        "choice": choice,
        "rand": lambda *size: many(real, size),
        "random": lambda size=None: many(real, size),
        "random_sample": lambda size=None: many(real, size),
        "uniform": lambda low=0.0, high=1.0, size=None: many(lambda: low + real() * (high - low), size),
        "shuffle": shuffle,
        "permutation": lambda x: numpy.array(shuffled(range(x) if numpy.ndim(x) == 0 else x)),
    }
    vars(numpy.random).update(functions)
    numpy.random.default_rng = numpy.random.RandomState = lambda seed=None: numpy.random


class Blank(str):
    """Any attribute of it, and any call, is another. So are colours and plots made harmless."""

    def __getattr__(self, name: str) -> Blank:
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *arguments: object, **options: object) -> Blank:
        return self


def replace_console() -> None:
    def system(command: str) -> int:
        if command.lower().startswith("pause"):
            tell("pause", here())
        return 0

    def key() -> str:
        return typed()[:1] or "\r"

    modules: dict[str, dict[str, object]] = {
        "colorama": {},
        "winsound": {},
        "matplotlib": {"__path__": []},
        "matplotlib.pyplot": {"subplots": lambda *arguments, **options: (Blank(), Blank())},
        "termcolor": {
            "colored": lambda text, *rest, **options: str(text),
            "cprint": lambda text, *rest, **options: print(text),
        },
        "msvcrt": {"getch": lambda: key().encode(), "getwch": key, "kbhit": lambda: True},
    }
    for name, members in modules.items():
        module = sys.modules[name] = types.ModuleType(name)
        public = ["Fore", "Back", "Style", "init", *members]
        vars(module).update(members, __getattr__=Blank().__getattr__, __all__=public)
    vars(sys.modules["matplotlib"]).update(pyplot=sys.modules["matplotlib.pyplot"])
    vars(os).update(system=system)
    vars(time).update(sleep=lambda seconds: None)
    vars(getpass).update(getpass=typed)


class Keyboard(io.TextIOBase):
    def readline(self, size: int | None = -1, /) -> Any:
        return typed() + "\n"

    def close(self) -> None:
        """exit() closes it."""


class Screen(io.TextIOBase):
    encoding = "utf-8"

    def write(self, text: str, /) -> int:
        return len(text) if is_trial else events.output.write(text)

    def reconfigure(self, **options: object) -> None:
        """Programs for Windows ask for UTF-8 with this."""


def load() -> types.ModuleType:
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__file__ = MAIN
    exec(code, vars(module))
    return module


def entry_of(module: types.ModuleType) -> types.FunctionType | None:
    """In a file of functions alone, the one that plays: the largest that no other calls."""
    functions = [node for node in ast.parse(source).body if isinstance(node, ast.FunctionDef)]
    called = {
        node.id
        for function in functions
        for node in ast.walk(function)
        if isinstance(node, ast.Name) and node.id != function.name
    }
    roots = [function for function in functions if function.name not in called]
    largest = max(roots, key=lambda function: len(list(ast.walk(function))), default=None)
    entry = vars(module).get(largest.name) if largest else None
    return entry if isinstance(entry, types.FunctionType) else None


def show(name: str, value: object) -> None:
    if isinstance(value, dict):
        for key, part in value.items():
            show(f"{name} {key}".strip(), part)
    elif value is not None:
        print(f"{name}: {value}")


def ending_of(error: BaseException) -> Ending:
    site, words = events.described(error)
    if isinstance(error, SyntaxError) and is_students(error.filename or ""):
        return "syntax", ((error.filename or "")[len(HOME):], error.lineno or 0, 0), error.msg
    if isinstance(error, MemoryError):
        return "memory", site, ""
    frames = [frame.f_code.co_filename for frame, _ in traceback.walk_tb(error.__traceback__)]
    # A module or a file that is not here, Python 2's keyboard, or a use that a stand-in does not cover.
    is_ours = frames[-1] in (__file__, events.__file__, state.__file__)
    is_ours = is_ours or isinstance(getattr(error, "obj", None), (Keyboard, Screen))
    lacks = isinstance(error, (ImportError, OSError)) or getattr(error, "name", "") in ("raw_input", "xrange")
    return "unsupported" if is_ours or lacks else "crashed", site, words


def run(action: Callable[[], object], seconds: float, as_trial: bool = False) -> Ending:
    """Nothing of the student's is kept from an earlier game."""
    global patience, is_trial
    patience, is_trial = seconds, as_trial
    for name, module in list(sys.modules.items()):
        if is_students(getattr(module, "__file__", None) or ""):
            del sys.modules[name]
    vars(builtins).update(pristine)
    os.chdir(HOME)
    vars(sys).update(stdin=Keyboard(), stdout=Screen())
    ending = events.FINISHED
    try:
        try:
            watch(patience)
            action()
        finally:
            sys.settrace(None)
            watch(0)
    except (events.Stop, SystemExit):
        pass
    except BaseException as error:
        ending = ending_of(error)
    return events.resume() or ending


def play(arguments: list[int]) -> None:
    module = load()
    if is_function and (entry := entry_of(module)):
        show("", entry(*arguments))


def begin() -> bool:
    """Whether the program can be played."""
    global code, source, is_function
    with open(MAIN, encoding="utf-8") as file:
        source = file.read()
    try:
        code = compile(source, MAIN, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        tell("syntax", *ending_of(error)[1:])
        return False
    if events.mentions_numpy():
        try:
            replace_numpy(__import__("numpy.random"))
        except ImportError:
            pass  # the student's own import will say so, with its line
    replace_random()
    replace_console()
    del sys.argv[1:]
    sys.path[0] = HOME
    entries: list[types.FunctionType | None] = []
    run(lambda: entries.append(entry_of(load())), 1, as_trial=True)
    entry = entries[0] if entries else None
    parameters = inspect.signature(entry).parameters.values() if entry else ()
    tell("ready", NOWHERE, " ".join(one.name for one in parameters if one.default is one.empty))
    is_function = entry is not None
    return True


def serve(command: str) -> None:
    seconds, watching, *arguments = command.split()
    state.begin(int(watching))
    tell(*run(lambda: play([int(one) for one in arguments]), float(seconds)))


pristine = {**vars(builtins), "input": typed}
source: str
code: types.CodeType
is_function: bool

if __name__ == "__main__":
    adapter = sys.modules[__name__]  # kept alive once the student's module has taken its name
    if begin():
        for line in commands:
            serve(line)
