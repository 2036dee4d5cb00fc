"""Runs a notebook as its author did, cell by cell and not always from the top."""

from __future__ import annotations

import ast
import bisect
import contextlib
import types
from typing import Any, Callable

from recreo_failure import topic_of
from recreo_libraries import Lacking
from recreo_source import CELL_MARK, text_of, tree_of


class Notebook:
    def __init__(self, path: str) -> None:
        lines = text_of(path).split("\n")
        marks = [number for number, line in enumerate(lines, 1) if line == CELL_MARK]
        statements = tree_of(path).body

        def code_of(*nodes: ast.stmt) -> types.CodeType:
            code: types.CodeType = compile(ast.Module(list(nodes), []), path, "exec", dont_inherit=True)
            return code

        imports = [node for node in statements if isinstance(node, (ast.Import, ast.ImportFrom))]
        self.imports = [(code_of(node), node.names) for node in imports]
        self.functions = [code_of(node) for node in statements if isinstance(node, ast.FunctionDef)]
        cells: dict[int, list[ast.stmt]] = {}
        for node in statements:
            if not isinstance(node, (ast.Import, ast.ImportFrom)):
                cells.setdefault(bisect.bisect(marks, node.lineno), []).append(node)
        self.cells = [code_of(*nodes) for nodes in cells.values()]

    def prepare(self, scope: dict[str, Any]) -> None:
        """Imports and functions may stand below their use. A missing module matters only to its users."""
        for code, names in self.imports:
            try:
                exec(code, scope)
            except ImportError as error:
                if names[0].name == "*":
                    raise
                lacking = Lacking(topic_of(error), str(error.name))
                scope.update({one.asname or one.name.partition(".")[0]: lacking for one in names})
        for code in self.functions:
            with contextlib.suppress(NameError):  # in the default of a parameter
                exec(code, scope)

    def run(self, scope: dict[str, Any], has_begun: Callable[[], bool]) -> None:
        """An error stops only its own cell, so one in a trial before the game does no harm."""
        self.prepare(scope)
        first_error = None
        for code in self.cells:
            try:
                exec(code, scope)
            except Exception as error:
                if has_begun() or topic_of(error):
                    raise
                first_error = first_error or error
        if first_error and not has_begun():
            raise first_error
