"""Runs in Pyodide as the lab is built. Python's library comes as source, and compiling the modules that it
starts with would take most of its start."""

import importlib.util
import marshal
import sys
import zipfile

UNCHECKED = (1).to_bytes(4, "little") + bytes(8)  # the flags and the hash of a .pyc that has no source


def precompile(path: str) -> None:
    """Writes the library there, with bytecode in place of each module that has been imported."""
    imported = {getattr(module, "__file__", None) for module in sys.modules.values()}
    library = next(folder for folder in sys.path if folder.endswith(".zip"))
    with zipfile.ZipFile(library) as old, zipfile.ZipFile(path, "w") as new:
        for entry in old.infolist():
            contents = old.read(entry)
            if (file := f"{library}/{entry.filename}") in imported:
                # Only Pyodide reads its own docstrings.
                code = compile(contents, file, "exec", optimize=0 if "pyodide" in file else 2)
                contents = importlib.util.MAGIC_NUMBER + UNCHECKED + marshal.dumps(code)
                entry = zipfile.ZipInfo(entry.filename + "c", entry.date_time)
            new.writestr(entry, contents, zipfile.ZIP_DEFLATED, 9)
