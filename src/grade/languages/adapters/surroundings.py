"""Stands in for a whole program's dice, keyboard and screen, and plays it once for each line that it is sent.
Its events are described in grade/running/listener.hpp. Its argument is the main file, in the working folder."""

from __future__ import annotations

import ast
import builtins
import getpass
import inspect
import io
import os
import random
import re
import signal
import sys
import time
import traceback
import types
from typing import Any, Callable, Iterable, MutableSequence, NoReturn, Sequence, TypeVar

Item = TypeVar("Item")
Site = tuple[str, int, int]

HOME = os.getcwd() + os.sep
MAIN = os.path.abspath(sys.argv[1])
NOWHERE: Site = ("", 0, 0)
MOST_TURNED = 6

output = sys.stdout
commands = sys.stdin


class Stop(BaseException):
    """Ends a game. No `except Exception` of the student's can swallow it."""


class Game:
    def __init__(self, patience: float, is_trial: bool = False) -> None:
        self.patience = patience
        self.is_trial = is_trial  # it shows only whether the file plays by itself
        self.finale: tuple[str, Site, str] | None = None


game = Game(0)


def is_students(path: str) -> bool:
    return path.startswith(HOME) and not path.startswith(HOME + ".recreo")


def site_in(frames: Iterable[tuple[types.FrameType, int]]) -> Site:
    """The frames come innermost first."""
    places = ((frame.f_code.co_filename, line or 0) for frame, line in frames)
    theirs = (place for place in places if is_students(place[0]))
    path, line = next(theirs, (HOME, 0))
    return path[len(HOME):], line, next(theirs, ("", 0))[1]


def here() -> Site:
    return site_in(traceback.walk_stack(sys._getframe()))


def tell(kind: str, site: Site = NOWHERE, *fields: object) -> None:
    output.write("\x1e" + "\t".join(" ".join(str(one).split()) for one in (kind, *site, *fields)) + "\n")
    output.flush()


def stop(kind: str = "finished") -> NoReturn:
    """A bare `except` would swallow Stop, so the next line of the student's raises it again."""
    game.finale = game.finale or (kind, here(), "")

    def again(frame: types.FrameType, event: str, argument: object) -> Any:
        if event == "line" and is_students(frame.f_code.co_filename):
            raise Stop
        return again

    for frame, _ in traceback.walk_stack(sys._getframe()):
        frame.f_trace = again
    sys.settrace(again)
    raise Stop


def watch(seconds: float) -> None:
    """A browser has no timers of this kind, and stops an endless loop from outside."""
    if hasattr(signal, "setitimer"):
        signal.signal(signal.SIGPROF, lambda number, frame: stop("endless"))
        signal.setitimer(signal.ITIMER_PROF, seconds, seconds)


def ask(kind: str, *fields: object) -> str:
    if game.is_trial:
        stop()
    tell(kind, here(), *fields)
    reply = commands.readline().rstrip("\n")
    if reply in ("!", ""):
        stop()
    watch(game.patience)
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
        return len(text) if game.is_trial else output.write(text)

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


def finale_of(error: BaseException) -> tuple[str, Site, str]:
    site = site_in(reversed(list(traceback.walk_tb(error.__traceback__))))
    words = f"{type(error).__name__}: {error}"
    if isinstance(error, SyntaxError) and is_students(error.filename or ""):
        return "syntax", ((error.filename or "")[len(HOME):], error.lineno or 0, 0), error.msg
    if isinstance(error, MemoryError):
        return "memory", site, ""
    frames = [frame.f_code.co_filename for frame, _ in traceback.walk_tb(error.__traceback__)]
    # A module or a file that is not here, Python 2's keyboard, or a use that a stand-in does not cover.
    is_ours = frames[-1] == __file__ or isinstance(getattr(error, "obj", None), (Keyboard, Screen))
    lacks = isinstance(error, (ImportError, OSError)) or getattr(error, "name", "") in ("raw_input", "xrange")
    return "unsupported" if is_ours or lacks else "crashed", site, words


def run(new_game: Game, action: Callable[[], object]) -> tuple[str, Site, str]:
    """Nothing of the student's is kept from an earlier game."""
    global game
    game = new_game
    for name, module in list(sys.modules.items()):
        if is_students(getattr(module, "__file__", None) or ""):
            del sys.modules[name]
    vars(builtins).update(pristine)
    os.chdir(HOME)
    vars(sys).update(stdin=Keyboard(), stdout=Screen())
    finale = ("finished", NOWHERE, "")
    try:
        try:
            watch(game.patience)
            action()
        finally:
            sys.settrace(None)
            watch(0)
    except (Stop, SystemExit):
        pass
    except BaseException as error:
        finale = finale_of(error)
    return game.finale or finale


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
        tell("syntax", *finale_of(error)[1:])
        return False
    names = [os.path.join(folder, name) for folder, _, files in os.walk(HOME) for name in files]
    texts = (open(name, "rb").read() for name in names if name.endswith(".py") and is_students(name))
    if any(b"numpy" in text for text in texts):
        try:
            replace_numpy(__import__("numpy.random"))
        except ImportError:
            pass  # the student's own import will say so, with its line
    replace_random()
    replace_console()
    del sys.argv[1:]
    sys.path[0] = HOME
    entries: list[types.FunctionType | None] = []
    run(Game(1, is_trial=True), lambda: entries.append(entry_of(load())))
    entry = entries[0] if entries else None
    parameters = inspect.signature(entry).parameters.values() if entry else ()
    tell("ready", NOWHERE, " ".join(one.name for one in parameters if one.default is one.empty))
    is_function = entry is not None
    return True


def serve(command: str) -> None:
    patience, *arguments = command.split()
    tell(*run(Game(float(patience)), lambda: play([int(one) for one in arguments])))


pristine = {**vars(builtins), "input": typed}
source: str
code: types.CodeType
is_function: bool

if __name__ == "__main__":
    adapter = sys.modules[__name__]  # kept alive once the student's module has taken its name
    if begin():
        for line in commands:
            serve(line)
