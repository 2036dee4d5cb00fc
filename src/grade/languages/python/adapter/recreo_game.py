"""Stands in for a whole program's dice, keyboard and screen, and plays it for each line that it is sent."""

from __future__ import annotations

import ast
import builtins
import getpass
import inspect
import io
import os
import sys
import time
import types
from typing import Any, Callable

import recreo_clock as clock
import recreo_events as events
import recreo_libraries as libraries
import recreo_random as chance
import recreo_source as source
import recreo_state as state
import recreo_system as system
from recreo_events import HOME, MAIN, NOWHERE, Ending, here, is_students, stop, tell, watch
from recreo_failure import ending_of
from recreo_notebook import Notebook

commands = sys.stdin
patience = 0.0
has_begun = False  # to draw or to ask
has_printed = False
is_trial = False  # such a run shows only whether the file plays by itself


def flush_screen() -> None:
    """The program may have put a wrapper of its own round it."""
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.closed:
        sys.stdout.flush()


def ask(kind: str, *fields: object) -> str:
    global has_begun
    has_begun = True
    if is_trial:
        stop()
    flush_screen()
    state.report(sys._getframe())
    tell(kind, here(), *fields)
    reply = commands.readline().rstrip("\n")
    if reply in ("!", ""):
        stop()
    events.allow(patience)
    clock.note_event()
    return reply


def typed(prompt: object = "", **options: object) -> str:
    print(prompt, end="")
    clock.wait(clock.TIME_TO_ANSWER)
    return ask("ask")[1:]


def sleep_in_sight(seconds: float) -> None:
    clock.wait(seconds)
    if not is_trial:
        flush_screen()
        tell("delay", NOWHERE, seconds)


def run_command(command: Any, *rest: object, **options: object) -> int:
    words = set(system.words_of(command))
    if words & {"cls", "clear"}:
        libraries.clear()
    if "pause" in words and not is_trial:
        tell("pause", here())
    clock.wait(clock.TIME_TO_ANSWER if words & {"pause", "timeout", "sleep", "ping", "read"} else 0.03)
    return 0


def replace_console() -> None:
    vars(os).update(system=run_command)
    vars(getpass).update(getpass=typed)
    if events.mentions("subprocess"):
        subprocess = __import__("subprocess")
        vars(subprocess).update(
            call=run_command,
            run=lambda args, **options: subprocess.CompletedProcess(args, run_command(args), "", ""),
        )


class Keyboard(io.TextIOBase):
    is_stand_in = True

    def readline(self, size: int | None = -1, /) -> Any:
        return typed() + "\n"

    def close(self) -> None:
        """exit() closes it."""

    def reconfigure(self, **options: object) -> None:
        """Programs for Windows ask for UTF-8 with this."""


class Screen(io.TextIOBase):
    """It is its own buffer, since programs for Windows wrap that to print in UTF-8."""

    is_stand_in = True
    encoding = "utf-8"

    @property
    def buffer(self) -> Screen:
        return self

    def write(self, text: str | bytes, /) -> int:
        global has_printed
        has_printed = True
        if not is_trial:
            events.output.write(text if isinstance(text, str) else text.decode(errors="replace"))
        return len(text)

    def writable(self) -> bool:
        return True

    def detach(self) -> Any:
        return self

    def close(self) -> None:
        """A wrapper closes it when it is dropped."""

    def reconfigure(self, **options: object) -> None:
        """That is another way to ask for UTF-8."""


def load() -> types.ModuleType:
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__file__ = MAIN
    if notebook:
        notebook.run(vars(module), lambda: has_begun)
    else:
        exec(code, vars(module))
    return module


def entry_of(module: types.ModuleType) -> types.FunctionType | None:
    """In a file of functions alone, the one that plays: the largest that no other calls."""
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


def run(action: Callable[[], object], seconds: float, as_trial: bool = False) -> Ending:
    """Nothing of the student's is kept from an earlier game."""
    global patience, is_trial, has_begun
    patience, is_trial, has_begun = seconds, as_trial, False
    for name, module in list(sys.modules.items()):
        if is_students(getattr(module, "__file__", None) or ""):
            del sys.modules[name]
    vars(builtins).update(pristine)
    os.chdir(HOME)
    vars(sys).update(stdin=Keyboard(), stdout=Screen(), stderr=Screen())
    chance.begin_game()
    clock.begin_game()
    ending = events.FINISHED
    try:
        try:
            watch(patience)
            action()
        finally:
            sys.settrace(None)
            watch(0)
            flush_screen()
    except events.Stop:
        pass
    except SystemExit as leaving:
        if not isinstance(leaving.code, (int, type(None))):
            print(leaving.code, file=sys.stderr)
    except BaseException as error:
        ending = ending_of(error)
    return events.resume() or ending


def play(arguments: list[int]) -> None:
    if state.watching == state.COVERAGE:
        state.note_lines()
    module = load()
    if is_function and (entry := entry_of(module)):
        show("", entry(*arguments))


def begin() -> bool:
    """Whether the program can be played."""
    global code, notebook, functions, is_function, pristine
    try:
        code = source.code_of(MAIN)
    except (SyntaxError, ValueError) as error:
        tell(*source.refusal_of(error))
        return False
    functions = [node for node in source.tree_of(MAIN).body if isinstance(node, ast.FunctionDef)]
    notebook = Notebook(MAIN) if source.is_notebook(MAIN) else None
    chance.ask = ask
    chance.has_true_odds = sys.argv[2] == "true-odds"
    if events.mentions("numpy"):
        try:
            chance.replace_numpy(__import__("numpy.random"))
        except ImportError:
            pass  # the student's own import will say so, with its line
    replace_console()
    chance.replace_random()
    clock.replace_clock()
    if start := int(sys.argv[3]):  # of a live game
        clock.now = start - 2 * clock.TIME_BETWEEN_GAMES
        vars(time).update(sleep=sleep_in_sight)
    system.imitate_windows()
    libraries.use_for_imports()
    source.use_for_imports()
    pristine = {**vars(builtins), "input": typed}
    del sys.argv[1:]
    entries: list[types.FunctionType | None] = []
    run(lambda: entries.append(entry_of(load())), 1, as_trial=True)
    # A person expects a program that prints something to run as it would on their computer.
    entry = entries[0] if entries and not (start and has_printed) else None
    parameters = inspect.signature(entry).parameters.values() if entry else ()
    tell("ready", NOWHERE, " ".join(one.name for one in parameters if one.default is one.empty))
    is_function = entry is not None
    return True


def serve(command: str) -> None:
    seconds, watching, *arguments = command.split()
    state.begin(int(watching))
    ending = run(lambda: play([int(one) for one in arguments]), float(seconds))
    if state.watching == state.COVERAGE and not notebook:
        tell("missed", NOWHERE, " ".join(map(str, state.lines_in(code) - state.reached)))
    tell(*ending)


pristine: dict[str, Any]
functions: list[ast.FunctionDef]
code: types.CodeType
notebook: Notebook | None
is_function: bool

if __name__ == "__main__":
    adapter = sys.modules[__name__]  # kept alive once the student's module has taken its name
    # A line that was held back would be lost if the program were killed.
    getattr(events.output, "reconfigure")(line_buffering=True, errors="replace")
    if begin():
        for line in commands:
            serve(line)
