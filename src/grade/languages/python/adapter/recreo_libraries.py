"""Stands in for the modules that a student's computer or notebook has, and this machine may lack. Only the
student's own imports get them: the standard library takes any `msvcrt` for a sign of Windows."""

from __future__ import annotations

import builtins
import opcode
import os
import sys
import types
import zlib
from typing import Any, Callable, NoReturn

from recreo_events import HOME, Lack, is_students

CLEAR = "\x1b[2J"


class Blank:
    """Whatever is done with it gives it again. So are sounds and plots made harmless."""

    def __getattr__(self, name: str) -> Blank:
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *arguments: object, **options: object) -> Blank:
        return self

    __getitem__ = __setitem__ = __enter__ = __neg__ = __add__ = __radd__ = __sub__ = __rsub__ = __call__
    __mul__ = __rmul__ = __truediv__ = __rtruediv__ = __or__ = __ror__ = __call__

    def __exit__(self, *error: object) -> None:
        pass

    def __bool__(self) -> bool:
        return False

    def __int__(self) -> int:
        return 0

    def __format__(self, form: str = "") -> str:
        return ""

    __str__ = __format__

    def __iter__(self) -> Any:
        """As many as the line asks for, as in: figure, (left, middle, right) = plt.subplots(1, 3)"""
        frame = sys._getframe(1)
        step, count = frame.f_code.co_code[frame.f_lasti:frame.f_lasti + 2]
        return iter([self] * (count if step == opcode.opmap["UNPACK_SEQUENCE"] else 2))


class Codes:
    """The colours of colorama: each name has an ANSI code of its own."""

    def __getattr__(self, name: str) -> str:
        return f"\x1b[{zlib.crc32(name.encode())}m"


class Lacking:
    """A function, class or constant that there is no standing in for."""

    is_stand_in = True

    def __init__(self, topic: str, name: str) -> None:
        self.__topic, self.__name = topic, name

    def __getattr__(self, name: str) -> Lacking:
        return Lacking(self.__topic, f"{self.__name}.{name}")

    def __call__(self, *arguments: object, **options: object) -> NoReturn:
        raise Lack(self.__topic, self.__name)

    __mro_entries__ = __call__


class HiddenWindow:
    """The main window of tkinter, as dialogs need it."""

    def __getattr__(self, name: str) -> object:
        return Lacking("window", name) if name == "mainloop" else Blank()


def module_of(other: Callable[[str], object], **members: object) -> types.ModuleType:
    """`other` gives whatever is not among the members."""

    def attribute(name: str) -> object:
        if name.startswith("__"):
            raise AttributeError(name)
        return other(name)

    module = types.ModuleType("stand_in")
    vars(module).update(members, __getattr__=attribute, __all__=list(members))
    return module


def harmless(**members: object) -> types.ModuleType:
    return module_of(lambda name: Blank(), **members)


def only(topic: str, **members: object) -> types.ModuleType:
    """Any other name may be imported, as editors do unasked, and stops the program when it is used."""
    return module_of(lambda name: Lacking(topic, name), **members)


def display(*values: object, **options: object) -> None:
    for value in values:
        if value is not None and not isinstance(value, Blank):
            print(value)


def clear(*arguments: object, **options: object) -> None:
    print(end=CLEAR)


def cursor_to(x: int = 1, y: int = 1) -> str:
    return f"\x1b[{y};{x}H"


def console_modules() -> dict[str, types.ModuleType]:
    looks = [0]

    def key() -> str:
        return input()[:1] or "\r"

    def kbhit() -> bool:
        """A loop may wait for a key, or drop those that were pressed too soon. Both must end."""
        looks[0] += 1
        return looks[0] % 2 == 0

    def move(letter: str) -> Callable[..., str]:
        return lambda n=1: f"\x1b[{n}{letter}"

    cursor = harmless(POS=cursor_to, UP=move("A"), DOWN=move("B"), FORWARD=move("C"), BACK=move("D"))
    return {
        "colorama": harmless(Fore=Codes(), Back=Codes(), Style=Codes(), init=Blank(), Cursor=cursor),
        "termcolor": harmless(
            colored=lambda text, *rest, **options: str(text),
            cprint=lambda text, *rest, **options: print(text),
        ),
        "msvcrt": only(
            "windows",
            getch=lambda: key().encode(),
            getche=lambda: key().encode(),
            getwch=key,
            getwche=key,
            kbhit=kbhit,
        ),
        "keyboard": only(
            "stand_in",
            wait=lambda *keys, **options: os.system("pause"),
            read_key=lambda: {"\r": "enter", " ": "space"}.get(typed := key(), typed),
        ),
    }


def window_modules() -> dict[str, types.ModuleType]:
    """A dialog is a line that is printed or a question. Any other window needs a person."""

    def show(title: object = "", message: object = "", **options: object) -> str:
        print(message or title)
        return "ok"

    def agrees(title: object = "", message: object = "", **options: object) -> bool:
        return input(f"{message} (s/n) ").lower().startswith(("s", "y"))

    def asker(kind: Callable[[str], object]) -> Callable[..., object]:
        def ask(title: object, prompt: object, **options: object) -> object:
            while True:
                try:
                    return kind(input(prompt))
                except ValueError:
                    pass

        return ask

    messagebox = only(
        "window",
        **dict.fromkeys(["showinfo", "showwarning", "showerror"], show),
        **dict.fromkeys(["askyesno", "askokcancel", "askretrycancel", "askyesnocancel"], agrees),
        askquestion=lambda *texts, **options: "yes" if agrees(*texts, **options) else "no",
    )
    simpledialog = only("window", askinteger=asker(int), askfloat=asker(float), askstring=asker(str))
    return {
        "tkinter": only("window", Tk=HiddenWindow, messagebox=messagebox, simpledialog=simpledialog),
        "turtle": only("window"),
        "pygame": only("window", init=Blank(), quit=Blank(), mixer=harmless()),
    }


def windows_library() -> types.ModuleType:
    """As ctypes.windll, for the console's title, colours and cursor."""

    def place_cursor(handle: object, place: Any) -> None:
        x, y = (place & 0xFFFF, place >> 16) if isinstance(place, int) else (place.X, place.Y)
        print(end=cursor_to(x + 1, y + 1))

    def function(name: str) -> object:
        if name.startswith(("SetConsole", "GetConsole", "GetStdHandle", "Beep", "ShowWindow", "SetProcess")):
            return lambda *arguments: 1
        raise Lack("windows", name)

    library = module_of(
        function,
        SetConsoleCursorPosition=place_cursor,
        MessageBoxW=lambda window, text, *rest: display(text),
    )
    return module_of(lambda name: library)


def stand_ins() -> dict[str, types.ModuleType]:
    shown = harmless(display=display, clear_output=clear, HTML=str, Markdown=str)
    return {
        **console_modules(),
        **window_modules(),
        "winsound": harmless(Beep=Blank(), PlaySound=Blank()),
        "playsound": harmless(),
        "matplotlib": harmless(),
        "IPython": harmless(display=shown),
        "google": harmless(colab=harmless(output=harmless(clear=clear))),
    }


def use_for_imports() -> None:
    plain = builtins.__import__
    modules = {name: one for name, one in stand_ins().items() if not os.path.exists(f"{HOME}{name}.py")}

    def load(name: str, scope: Any = None, local: Any = None, fromlist: Any = (), level: int = 0) -> Any:
        first, *rest = name.split(".")
        if level > 0 or not is_students(str((scope or {}).get("__file__"))):
            return plain(name, scope, local, fromlist, level)
        if first not in modules:
            module = plain(name, scope, local, fromlist, level)
            if first == "ctypes":
                windll = windows_library()
                vars(plain(first)).update(windll=windll, WinDLL=lambda name, **options: windll.kernel32)
            return module
        found: Any = modules[first]
        for part in rest if fromlist else []:
            found = getattr(found, part)
        return found if isinstance(found, types.ModuleType) else module_of(lambda name: getattr(found, name))

    vars(builtins).update(__import__=load, display=display, __display__=display, get_ipython=Blank())
