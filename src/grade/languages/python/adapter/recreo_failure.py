"""Tells a student's mistake from a lack of this machine's. The topics are those of python/errors.cpp."""

from __future__ import annotations

import os
import sys
import traceback
import types

import recreo_source
from recreo_events import Ending, Lack, is_students, mentions, site_in

WINDOWED = ("tkinter", "turtle", "pygame", "pygame.locals", "customtkinter", "ipywidgets", "PyQt5")
ONLY_IN_PYTHON_2 = ("raw_input", "xrange", "unicode", "unichr", "basestring")


def is_misspelt(name: str, module: types.ModuleType) -> bool:
    import difflib  # which few programs come to need

    is_standard = module.__name__ in getattr(sys, "stdlib_module_names", ())
    return is_standard and bool(difflib.get_close_matches(name, dir(module), 1, 0.72))


def topic_of(error: BaseException) -> str:
    """Empty if it would go wrong on the student's own computer too."""
    name = str(getattr(error, "name", ""))
    owner = getattr(error, "obj", None)
    *_, (frame, _) = traceback.walk_tb(error.__traceback__)
    if isinstance(error, Lack):
        return error.topic
    if isinstance(error, ImportError) and name == "Tkinter":
        return "python2"
    if isinstance(error, ImportError):
        return "window" if name.partition(".")[0] in WINDOWED else "module"
    if isinstance(error, (OSError, UnicodeDecodeError)):
        return "file" if isinstance(error, FileNotFoundError) else "system"
    if isinstance(error, KeyError) and frame.f_locals.get("self") is os.environ:
        return "system"
    if isinstance(error, NameError) and name in ONLY_IN_PYTHON_2:
        return "python2"
    if isinstance(error, NameError) and any(mentions(f"{one} import *") for one in WINDOWED):
        return "window"
    if isinstance(owner, types.ModuleType) and not is_students(str(vars(owner).get("__file__"))):
        return "" if is_misspelt(name, owner) else "version"
    is_ours = os.path.dirname(frame.f_code.co_filename) == os.path.dirname(__file__)
    lacks = is_ours and not hasattr(error, "is_mistake") or hasattr(type(owner), "is_stand_in")
    return "stand_in" if lacks or isinstance(error, TypeError) and "Blank" in str(error) else ""


def ending_of(error: BaseException) -> Ending:
    if isinstance(error, SyntaxError) and is_students(error.filename or ""):
        return recreo_source.refusal_of(error)
    site = site_in(reversed(list(traceback.walk_tb(error.__traceback__))))
    if isinstance(error, MemoryError):
        return "memory", site, "", ""
    topic = topic_of(error)
    words = str(error) if isinstance(error, Lack) else f"{type(error).__name__}: {error}"
    return "unsupported" if topic else "crashed", site, words[:300], topic
