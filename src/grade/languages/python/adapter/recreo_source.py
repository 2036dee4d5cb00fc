"""Turns the student's files into code, as the editor or the notebook that they were written in would."""

from __future__ import annotations

import ast
import functools
import importlib.machinery
import re
import sys
import types
from typing import Any

from recreo_events import HOME, MAIN, Ending, is_students

CELL_MARK = "# %%"
MOST_REPAIRS = 200
# A command for the notebook or its shell. Those that only measure a statement go on to run it.
COMMAND = re.compile(r"(\s*)(?:%time(?:it)?\s+(.*)|[!%?].*|[\w.]+\?+\s*|(?:pip3?|conda|apt) +install .*)")
CELL_IN_PYTHON = re.compile(r"%%(time|timeit|capture|prun|python3?)\b")
# Since 3.12 a field of an f-string may hold the string's own kind of quote, as in f"{steps["n"]}".
F_STRING = re.compile(r"""\b([fF][rR]?|[rR][fF])(["'])(?!\2)((?:[^{\\]|\\.|{{|{[^{}]*})*?)\2""")
NEWER_SYNTAX = {
    (3, 10): r"""^\s*(match|case)\b[^=]*:""",
    (3, 12): r"""\b[fF]["'].*{(.*["'\\].*}|\s*$)|^\s*(type\s+\w+.*=|(def|class)\s+\w+\[)""",
    (3, 14): r"""\bt["']|^\s*except\s+[\w.]+\s*,""",
}


def is_notebook(path: str) -> bool:
    return path.lower().endswith(".ipynb")


def repaired(line: str) -> str:
    if command := COMMAND.fullmatch(line):
        return command[1] + (command[2] or "pass")
    return F_STRING.sub(r"\1\2\2\2\3\2\2\2", line) if sys.version_info < (3, 12) else line


def without_foreign_cells(lines: list[str]) -> list[str]:
    """A cell that begins with %%bash or %%html is not Python."""
    kept = []
    is_foreign = False
    for before, line in zip(["", *lines], lines):
        if before == CELL_MARK or line == CELL_MARK:
            is_foreign = line.startswith("%%") and not CELL_IN_PYTHON.match(line)
        kept.append("" if is_foreign else line)
    return kept


def show_results_of_cells(tree: ast.Module, lines: list[str]) -> None:
    """A notebook shows the value that a cell ends with."""
    for node, after in zip(tree.body, [*tree.body[1:], None]):
        between = lines[node.end_lineno:after.lineno - 1] if after else [CELL_MARK]
        if isinstance(node, ast.Expr) and CELL_MARK in between:
            node.value = ast.Call(ast.Name("__display__", ast.Load()), [node.value], [])
            ast.fix_missing_locations(node)


@functools.lru_cache
def tree_of(path: str) -> ast.Module:
    """Only a line that Python refuses is repaired, so the text of a long string stays as it is."""
    lines = text_of(path).split("\n")
    if is_notebook(path):
        lines = without_foreign_cells(lines)
    refusals: dict[int, SyntaxError] = {}
    while True:
        try:
            tree = compile("\n".join(lines), path, "exec", ast.PyCF_ONLY_AST, dont_inherit=True)
            break
        except SyntaxError as error:
            place = min(error.lineno or 1, len(lines)) - 1
            if place in refusals or len(refusals) == MOST_REPAIRS:
                raise refusals.get(place, error) from None
            refusals[place] = error
            lines[place] = repaired(lines[place])
    assert isinstance(tree, ast.Module)
    if is_notebook(path):
        show_results_of_cells(tree, lines)
    return tree


def text_of(path: str) -> str:
    """Every source file is UTF-8 by now, whatever its first line says."""
    with open(path, encoding="utf-8", errors="replace") as file:
        return file.read()


@functools.lru_cache
def code_of(path: str) -> types.CodeType:
    code: types.CodeType = compile(tree_of(path), path, "exec", dont_inherit=True)
    return code


def use_for_imports() -> None:
    plain: Any = importlib.machinery.SourceFileLoader.source_to_code

    def source_to_code(self: Any, data: Any, path: str, *rest: Any, **options: Any) -> Any:
        return code_of(path) if is_students(path) else plain(self, data, path, *rest, **options)

    setattr(importlib.machinery.SourceFileLoader, "source_to_code", source_to_code)
    sys.path[0] = HOME


def refusal_of(error: SyntaxError | ValueError) -> Ending:
    """What another version of Python accepts is no mistake."""
    if not isinstance(error, SyntaxError):
        return "syntax", ("", 0, 0), str(error), ""
    path = error.filename or MAIN
    site = path[len(HOME):], error.lineno or 0, 0
    source = text_of(path)
    line = "".join(source.split("\n")[site[1] - 1:site[1]])
    prints_as_2 = len(re.findall(r"\bprint +[^(\s]", source)) > len(re.findall(r"\bprint *\(", source))
    if prints_as_2 or "raw_input" in source:
        return "unsupported", site, error.msg, "python2"
    if any(sys.version_info < since and re.search(form, line) for since, form in NEWER_SYNTAX.items()):
        return "unsupported", site, error.msg, "newer"
    return "syntax", site, error.msg, ""
