"""Calls a student's function for each question, and answers in the form that adapter.hpp describes.

Its arguments are the student's file, a seed, the number of parameters, and the names sought. Only `main`
knows how questions and answers travel."""

from __future__ import annotations

import ast
import builtins
import importlib
import importlib.machinery
import inspect
import io
import json
import os
import pathlib
import random
import re
import sys
import traceback
import types
from typing import Any, Callable, Iterator, NoReturn

DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom, ast.Assign, ast.AnnAssign)
# These may come of this machine, and not of the program.
NOT_HERE = (ImportError, OSError, UnicodeDecodeError)


class Fault(BaseException):
    """Its arguments are those of `reply`. No `except Exception` of the student's can swallow it."""


class Nothing(types.ModuleType):
    """Stands in for a plotting module and for all that it gives."""

    def __getattr__(self, name: str) -> Any:
        return [] if name == "__path__" else self

    def __call__(self, *arguments: object, **options: object) -> Nothing:
        return self

    def __getitem__(self, index: object) -> Nothing:
        return self

    def __setitem__(self, index: object, value: object) -> None:
        pass

    def __iter__(self) -> Iterator[Nothing]:
        return iter((self, self))  # as in: figure, axes = plt.subplots()


def reply(kind: str, line: int = 0, words: str = "") -> str:
    return f"{kind} {line} {' '.join(words[:300].split())}"


def seed_everything(seed: int, uses_numpy: bool) -> None:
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
    if uses_numpy and importlib.machinery.PathFinder.find_spec("numpy"):
        module = importlib.import_module("numpy.random")
        for name in ("seed", "default_rng"):
            setattr(module, name, steadied(getattr(module, name)))


def enter_folder(folder: str) -> None:
    """The student's modules come first, and are UTF-8 by now whatever their first line says."""
    for name in ("", ".pyplot", ".colors", ".patches", ".cm", ".animation", ".ticker", ".image"):
        sys.modules["matplotlib" + name] = Nothing("matplotlib")
    for name in list(sys.modules):
        if os.path.exists(os.path.join(folder, name.partition(".")[0] + ".py")):
            del sys.modules[name]
    sys.path[0] = folder
    plain: Callable[..., Any] = importlib.machinery.SourceFileLoader.source_to_code

    def source_to_code(self: Any, data: Any, path: str, **options: Any) -> Any:
        return plain(self, data.decode() if path.startswith(folder) else data, path, **options)

    setattr(importlib.machinery.SourceFileLoader, "source_to_code", source_to_code)


class Student:
    """The function in one file. Making it raises Fault if the function cannot be loaded."""

    def __init__(self, path: str, seed: int, parameters: int, names: list[str]) -> None:
        self.path = os.path.abspath(path)
        self.left_off: int | None = None  # the line at which the file began to act as a program
        with open(self.path, encoding="utf-8") as file:
            source = file.read()
        sources = pathlib.Path(self.path).parent.glob("[!.]*.py")
        seed_everything(seed, any(b"numpy" in file.read_bytes() for file in sources))
        enter_folder(os.path.dirname(self.path))
        builtins.input = self.no_keyboard
        sys.stdin = io.StringIO()
        for reading in ("read", "readline", "readlines"):
            setattr(sys.stdin, reading, self.no_keyboard)
        tree = self.parsed(source)
        name, line = find_function(tree, parameters, names)
        self.function: Callable[..., object] = self.load(tree).get(name)  # type: ignore[assignment]
        if not callable(self.function):
            raise Fault("script", self.left_off or 0)
        try:
            inspect.signature(self.function).bind(*range(parameters))
        except TypeError as error:
            raise Fault("signature", line) from error

    def last_line_in(self, frames: traceback.StackSummary) -> int:
        return next((frame.lineno or 0 for frame in reversed(frames) if frame.filename == self.path), 0)

    def described(self, error: BaseException) -> tuple[int, str]:
        line = self.last_line_in(traceback.extract_tb(error.__traceback__))
        return line, f"{type(error).__name__}: {error}"

    def may_be_right(self, error: Exception) -> bool:
        """Another version of a library may have the name that this one lacks."""
        owner = getattr(error, "obj", None)
        if isinstance(owner, types.ModuleType):
            return not str(getattr(owner, "__file__", "")).startswith(os.path.dirname(self.path))
        return isinstance(error, NOT_HERE)

    def no_keyboard(self, prompt: object = "") -> NoReturn:
        fault = Fault("keyboard", self.last_line_in(traceback.extract_stack()))

        def insist(frame: types.FrameType, event: str, argument: object) -> Any:
            """A loop that asks until it gets a number may catch everything, so its next line fails too."""
            if event == "line":
                raise fault
            return insist

        sys._getframe(1).f_trace = insist
        sys.settrace(lambda *_: None)
        raise fault

    def parsed(self, source: str) -> ast.Module:
        try:
            compile(source, self.path, "exec", dont_inherit=True)
            return ast.parse(source, self.path)
        except SyntaxError as error:
            # Since 3.12 an f-string may hold its own kind of quote, as in f"{steps["n"]}".
            may_be_newer = sys.version_info < (3, 12) and re.search(r"""\b[fF]["'].*{""", error.text or "")
            kind = "unsupported" if may_be_newer else "syntax"
            raise Fault(kind, error.lineno or 0, error.msg) from error
        except ValueError as error:
            raise Fault("syntax", 0, str(error)) from error

    def load(self, tree: ast.Module) -> dict[str, Any]:
        """Runs the file until it reads the keyboard or exits, and then only what defines something."""
        module = types.ModuleType(os.path.splitext(os.path.basename(self.path))[0])
        module.__file__ = self.path
        sys.modules.setdefault(module.__name__, module)
        futures = [one for one in tree.body if isinstance(one, ast.ImportFrom) and one.module == "__future__"]
        for node in tree.body:
            if self.left_off is not None and not isinstance(node, DEFINITIONS):
                continue
            try:
                statement = ast.Module([*futures, node], [])
                exec(compile(statement, self.path, "exec", dont_inherit=True), vars(module))
            except Fault as keyboard:
                self.left_off = self.left_off or keyboard.args[1]
            except SystemExit:
                self.left_off = self.left_off or 0
            except Exception as error:
                if self.left_off is None:
                    raise Fault("load_exception", *self.described(error)) from error
            sys.settrace(None)
        return vars(module)

    def answer(self, question: str) -> str:
        try:
            value = self.function(*json.loads(f"[{question}]"))
            return reply("value", 0, "" if value is None else str(value))
        except Fault as fault:
            sys.settrace(None)
            return reply(*fault.args)
        except Exception as error:
            if type(error) is NameError and self.left_off is not None:
                return reply("script", self.left_off)  # it needs what the rest of the file would have set
            return reply("unsupported" if self.may_be_right(error) else "exception", *self.described(error))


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
    raise Fault("script")


def main() -> None:
    """Questions come on descriptor 3, and answers go to descriptor 4."""

    def send(line: str) -> None:
        os.write(4, f"{line}\n".encode(errors="replace"))

    path, seed, parameters, *names = sys.argv[1:]
    sys.argv = [path]
    with open(3, encoding="ascii") as questions:
        try:
            student = Student(path, int(seed), int(parameters), names)
        except Fault as fault:
            send(reply(*fault.args))
            return
        for question in questions:
            send(student.answer(question))


if __name__ == "__main__":
    main()
