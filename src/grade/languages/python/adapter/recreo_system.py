"""Makes files, commands and the locale behave as on Windows."""

from __future__ import annotations

import builtins
import codecs
import io
import locale
import os
import re
from typing import Any

from recreo_events import HOME, Lack, is_students

USER = "alumno"
FOREIGN_FOLDERS = ("/content/", "/Users/", "C:/", "c:/", "D:/")


def as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeDecodeError):
        raise error
    return error.object[error.start:error.end].decode("cp1252", "replace"), error.end


def place_of(path: str) -> str:
    """Windows ignores letter case, and a whole path there leads to the folder that was handed in."""
    name = re.split(r"[\\/]", path)[-1].lower()
    paths = (os.path.join(folder, one) for folder, _, names in os.walk(HOME) for one in names)
    found = (one for one in paths if is_students(one) and one.lower().endswith(os.sep + name))
    return next(found, HOME + name if path.startswith(FOREIGN_FOLDERS) else path)


def open_file(
    file: Any, mode: str = "r", buffering: int = -1, encoding: Any = None, *rest: Any, **options: Any
) -> Any:
    if isinstance(file, (str, os.PathLike)) and not os.path.exists(file):
        file = place_of(os.fspath(file))
    if "b" not in mode and not rest and str(encoding).lower() in ("none", "mbcs", "ansi", "locale"):
        encoding = "utf-8"
        options.setdefault("errors", "recreo")
    return io.open(file, mode, buffering, encoding, *rest, **options)


def imitate_windows() -> None:
    codecs.register_error("recreo", as_windows_1252)
    vars(builtins).update(open=open_file)
    vars(locale).update(setlocale=lambda category, locale=None: "C")
    vars(os).update(get_terminal_size=lambda *descriptor: os.terminal_size((120, 30)), getlogin=lambda: USER)
    os.environ.update(USERNAME=USER, COMPUTERNAME="PC", USERPROFILE=HOME, TEMP=HOME)


def words_of(command: Any) -> list[str]:
    """Of a command for the shell, in lower case. One that starts a program cannot be left out."""
    text = command if isinstance(command, str) else " ".join(map(str, command))
    if re.search(r"\.(pyw?|exe|bat)\b", text.lower().replace("cmd.exe", "")) and "pip" not in text:
        raise Lack("stand_in", text)
    return re.findall("[a-z]+", text.lower())
