"""An X server of the test's own, with real keys and clicks."""
import ctypes
import os
import subprocess

from PIL import ImageGrab

from conftest import PATIENCE, wait_until


class ClientMessage(ctypes.Structure):
    _fields_ = [
        ("type", ctypes.c_int),
        ("serial", ctypes.c_ulong),
        ("sent", ctypes.c_int),
        ("display", ctypes.c_void_p),
        ("window", ctypes.c_ulong),
        ("message", ctypes.c_ulong),
        ("format", ctypes.c_int),
        ("data", ctypes.c_long * 17),
    ]


class Desktop:
    def __init__(self, size="1600x1000"):
        reader, writer = os.pipe()
        self.server = subprocess.Popen(
            ["Xvfb", "-displayfd", str(writer), "-screen", "0", f"{size}x24", "-nolisten", "tcp", "-noreset"],
            pass_fds=[writer],
            stderr=subprocess.DEVNULL,
        )
        os.close(writer)
        with os.fdopen(reader) as number:
            self.name = f":{int(number.readline())}"

    def stop(self):
        self.server.terminate()
        self.server.wait()

    def run(self, *command, check=True):
        env = {**os.environ, "DISPLAY": self.name, "LC_ALL": "C.UTF-8"}
        return subprocess.run(
            list(map(str, command)), env=env, capture_output=True, check=check, timeout=PATIENCE
        ).stdout

    def titles(self):
        """Of the windows in sight, by their ids."""
        found = self.run("xdotool", "search", "--onlyvisible", "--name", "Recreo", check=False).split()
        return {
            int(number): self.run("xdotool", "getwindowname", int(number), check=False).decode().strip()
            for number in found
        }

    def window(self, title):
        """Waits for a window with that in its title."""
        [number] = wait_until(
            lambda: [key for key, name in self.titles().items() if title in name], self.titles
        )
        return Window(self, number)


class Window:
    def __init__(self, desktop, number):
        self.desktop, self.number = desktop, number

    def do(self, action, *arguments):
        self.desktop.run("xdotool", action, self.number, *arguments)

    def wait_for(self, title):
        assert self.desktop.window(title).number == self.number

    def press(self, *keys):
        self.desktop.run("xdotool", "windowfocus", "--sync", self.number, "key", *keys)

    def type(self, line):
        self.press(*line, "Return")

    def click(self, point, button=1):
        self.desktop.run("xdotool", "mousemove", "--window", self.number, *point, "click", button)

    def image(self):
        lines = self.desktop.run("xdotool", "getwindowgeometry", "--shell", self.number).decode().split()
        place = {name: int(value) for name, value in (line.split("=") for line in lines)}
        box = place["X"], place["Y"], place["X"] + place["WIDTH"], place["Y"] + place["HEIGHT"]
        return ImageGrab.grab(box, xdisplay=self.desktop.name)

    def close(self):
        """Sends what a window manager sends for the close button."""
        xlib = ctypes.CDLL("libX11.so.6")
        xlib.XOpenDisplay.restype = ctypes.c_void_p
        display = ctypes.c_void_p(xlib.XOpenDisplay(self.desktop.name.encode()))
        event = ClientMessage(
            type=33, window=self.number, format=32, message=xlib.XInternAtom(display, b"WM_PROTOCOLS", 0)
        )
        event.data[0] = xlib.XInternAtom(display, b"WM_DELETE_WINDOW", 0)
        xlib.XSendEvent(display, ctypes.c_ulong(self.number), 0, ctypes.c_long(0), ctypes.byref(event))
        xlib.XCloseDisplay(display)
