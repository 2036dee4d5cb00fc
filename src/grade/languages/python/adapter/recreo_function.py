"""Calls a student's function once for each line that it is sent.

Its arguments are the student's file, a seed, the number of parameters, and the names sought."""

from __future__ import annotations

import ast
import builtins
import importlib
import importlib.machinery
import inspect
import io
import json
import os
import random
import sys
import types
from typing import Any, Callable

import recreo_events as events
import recreo_libraries as libraries
import recreo_source as source
import recreo_system as system
from recreo_events import HOME, MAIN, NOWHERE, Site, Stop, tell
from recreo_failure import ending_of

DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom, ast.Assign, ast.AnnAssign)


class Unusable(Exception):
    """The function cannot be loaded. The arguments are those of `tell`."""


def in_main(line: int) -> Site:
    return MAIN[len(HOME):], line, 0


def seed_everything(seed: int) -> None:
    """A seed of the student's own is kept. Entropy and the clock are replaced by draws from ours."""
    entropy = random.Random(seed + 1)
    setattr(os, "urandom", entropy.randbytes)
    setattr(random, "_urandom", entropy.randbytes)  # which is where numpy gets its own

    def steady(value: Any) -> Any:
        is_clock = isinstance(value, (int, float)) and value > 1e9
        return entropy.getrandbits(32) if value is None or is_clock else value

    def steadied(function: Callable[..., Any]) -> Callable[..., Any]:
        return lambda seed=None, *rest, **options: function(steady(seed), *rest, **options)

    random.seed(seed)
    random.seed = steadied(random.seed)
    plain_seed = random.Random.seed
    setattr(random.Random, "seed", lambda self, a=None, version=2: plain_seed(self, steady(a), version))
    if events.mentions("numpy") and importlib.machinery.PathFinder.find_spec("numpy"):
        module = importlib.import_module("numpy.random")
        for name in ("seed", "default_rng"):
            setattr(module, name, steadied(getattr(module, name)))


def enter_folder() -> None:
    """The student's modules come first."""
    for name in list(sys.modules):
        if os.path.exists(os.path.join(HOME, name.partition(".")[0] + ".py")):
            del sys.modules[name]
    system.imitate_windows()
    libraries.use_for_imports()
    source.use_for_imports()


def close_keyboard() -> None:
    def refuse(prompt: object = "") -> str:
        events.stop("keyboard")

    builtins.input = refuse
    sys.stdin = io.StringIO()
    for reading in ("read", "readline", "readlines"):
        setattr(sys.stdin, reading, refuse)


def parsed() -> ast.Module:
    try:
        source.code_of(MAIN)
        return source.tree_of(MAIN)
    except (SyntaxError, ValueError) as error:
        raise Unusable(*source.refusal_of(error))


def load(tree: ast.Module) -> dict[str, Any]:
    """Runs the file until it reads the keyboard or exits, and then only what defines something."""
    global left_off
    module = types.ModuleType(os.path.splitext(os.path.basename(MAIN))[0])
    module.__file__ = MAIN
    sys.modules.setdefault(module.__name__, module)
    futures = [one for one in tree.body if isinstance(one, ast.ImportFrom) and one.module == "__future__"]
    for node in tree.body:
        if left_off is not None and not isinstance(node, DEFINITIONS):
            continue
        try:
            exec(compile(ast.Module([*futures, node], []), MAIN, "exec", dont_inherit=True), vars(module))
        except Stop:
            pass
        except SystemExit:
            left_off = left_off or 0
        except (Exception, events.Lack) as error:
            if left_off is None:
                kind, *rest = ending_of(error)
                raise Unusable("load_exception" if kind == "crashed" else kind, *rest)
        if ending := events.resume():
            kind, (file, line, _), *_ = ending
            if kind != "keyboard":
                raise Unusable(*ending)
            left_off = left_off or (line if HOME + file == MAIN else node.lineno)
    return vars(module)


def find_function(tree: ast.Module, parameters: int, names: list[str]) -> tuple[str, int]:
    """Its name and line, found without running the file, which may be a whole game."""
    functions = [node for node in tree.body if isinstance(node, ast.FunctionDef)]
    named = [node for node in functions if node.name.lower() in names]
    fitting = [node for node in functions if len(node.args.args) == parameters]
    if named or len(fitting) == 1:
        function = (named or fitting)[-1]
        return function.name, function.lineno
    # It may also be assigned or imported.
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and node.id in names:
            return node.id, node.lineno
    if any(isinstance(node, ast.alias) and (node.asname or node.name) == names[0] for node in ast.walk(tree)):
        return names[0], 0
    raise Unusable("script")


def begin() -> bool:
    """Whether the function can be called."""
    global function
    seed, parameters, *names = sys.argv[2:]
    sys.argv = sys.argv[1:2]
    seed_everything(int(seed))
    enter_folder()
    close_keyboard()
    try:
        tree = parsed()
        name, line = find_function(tree, int(parameters), names)
        function = load(tree).get(name)
        if not callable(function):
            raise Unusable("script", in_main(left_off or 0))
        try:
            inspect.signature(function).bind(*range(int(parameters)))
        except TypeError:
            raise Unusable("signature", in_main(line))
    except Unusable as reason:
        tell(*reason.args)
        return False
    tell("ready")
    return True


def serve(arguments: str) -> None:
    ending = events.FINISHED
    try:
        value = function(*json.loads(f"[{arguments}]"))
        events.output.write(events.event("returned", NOWHERE, "" if value is None else str(value)[:300]))
    except Stop:
        pass
    except (Exception, events.Lack) as error:
        ending = ending_of(error)
        if type(error) is NameError and left_off is not None:
            ending = "script", in_main(left_off), "", ""  # it needs what the rest of the file would have set
    tell(*events.resume() or ending)


function: Any = None
left_off: int | None = None  # the line at which the file began to act as a program

if __name__ == "__main__":
    # What the function prints or reads must not mix with the calls, which have descriptors of their own.
    events.output = open(4, "w", encoding="utf-8", errors="replace")
    with open(3, encoding="ascii") as calls:
        if begin():
            for call in calls:
                serve(call)
