"""Calls a student's function for each question on descriptor 3, and answers on descriptor 4 in the form
that events.hpp describes. Its arguments are a seed, the number of parameters, and the names sought."""

from __future__ import annotations

import ast
import builtins
import inspect
import json
import os
import random
import sys
import traceback
import types
from typing import Callable, NoReturn

SEED, PARAMETERS, *NAMES = sys.argv[1:]
SOURCE = os.path.abspath(NAMES[0] + ".py")


class Fault(BaseException):
    """Its arguments are a reply. No `except Exception` of the student's can swallow it."""


def reply(kind: str, line: int = 0, words: str = "") -> None:
    os.write(4, f"{kind} {line} {' '.join(words[:300].split())}\n".encode(errors="replace"))


def last_line_in(frames: traceback.StackSummary) -> int:
    return next((frame.lineno or 0 for frame in reversed(frames) if frame.filename == SOURCE), 0)


def described(error: BaseException) -> tuple[int, str]:
    return last_line_in(traceback.extract_tb(error.__traceback__)), f"{type(error).__name__}: {error}"


def no_keyboard(prompt: object = "") -> NoReturn:
    raise Fault("keyboard", last_line_in(traceback.extract_stack()))


def parsed() -> tuple[ast.Module, types.CodeType]:
    with open(SOURCE, encoding="utf-8") as file:
        source = file.read()
    try:
        return ast.parse(source, SOURCE), compile(source, SOURCE, "exec", dont_inherit=True)
    except SyntaxError as error:
        raise Fault("syntax", error.lineno or 0, error.msg) from error
    except ValueError as error:
        raise Fault("syntax", 0, str(error)) from error


def find_function(tree: ast.Module) -> tuple[str, int]:
    """Its name and line, found without running the file, which may be a whole game."""
    functions = [node for node in tree.body if isinstance(node, ast.FunctionDef)]
    named = [node for node in functions if node.name.lower() in NAMES]
    fitting = [node for node in functions if len(node.args.args) == int(PARAMETERS)]
    if named or len(fitting) == 1:
        function = (named or fitting)[-1]
        return function.name, function.lineno
    # It may also be assigned or imported.
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and node.id in NAMES:
            return node.id, node.lineno
    if any(isinstance(node, ast.alias) and (node.asname or node.name) == NAMES[0] for node in ast.walk(tree)):
        return NAMES[0], 0
    raise Fault("script")


def load() -> Callable[..., object]:
    tree, code = parsed()
    name, line = find_function(tree)
    module = sys.modules[NAMES[0]] = types.ModuleType(NAMES[0])
    module.__file__ = SOURCE
    try:
        exec(code, vars(module))
    except Fault as keyboard:
        raise Fault("script", keyboard.args[1]) from keyboard
    except (Exception, SystemExit) as error:
        raise Fault("load_exception", *described(error)) from error
    function: Callable[..., object] | None = getattr(module, name, None)
    if not callable(function):
        raise Fault("script")
    try:
        inspect.signature(function).bind(*range(int(PARAMETERS)))
    except TypeError as error:
        raise Fault("signature", line) from error
    return function


def answer(function: Callable[..., object], question: str) -> None:
    try:
        value = function(*json.loads(f"[{question}]"))
        reply("value", 0, "" if value is None else str(value))
    except Fault as fault:
        reply(*fault.args)
    except Exception as error:
        reply("exception", *described(error))


def main() -> None:
    random.seed(int(SEED))
    sys.path.append(os.path.abspath("origin"))
    builtins.input = no_keyboard
    del sys.argv[1:]
    try:
        function = load()
    except Fault as fault:
        reply(*fault.args)
        return
    with open(3, encoding="ascii") as questions:
        for question in questions:
            answer(function, question)


if __name__ == "__main__":
    main()
