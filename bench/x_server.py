"""A private X server whose pixels can be watched, and the programs that run on it."""

import mmap
import os
import signal
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from Xlib import XK, X
from Xlib.display import Display
from Xlib.ext import xtest

WIDTH = 1024
HEIGHT = 768


@contextmanager
def running(command: list[str], environment: dict[str, str]) -> Iterator[subprocess.Popen[bytes]]:
    process = subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    )
    try:
        yield process
    finally:
        # Xvfb gets SIGTERM, so that it removes its socket. The games can simply be killed.
        process.send_signal(signal.SIGTERM if command[0] == "Xvfb" else signal.SIGKILL)
        process.wait()


def cpu_seconds(pid: int) -> float:
    """Returns the CPU time of all threads. The scheduler counts it in nanoseconds."""
    threads = Path(f"/proc/{pid}/task").iterdir()
    return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e9


def memory_mib(pid: int, *fields: str) -> float:
    """Returns the sum of some fields of the process's status, such as VmRSS."""
    lines = (line.split() for line in Path(f"/proc/{pid}/status").read_text().splitlines())
    return sum(int(words[1]) for words in lines if words[0].rstrip(":") in fields) / 1024


class XServer:
    def __init__(self, home: str, number: str) -> None:
        self.environment = {"PATH": os.environ["PATH"], "HOME": home, "DISPLAY": f":{number}"}
        self.display = Display(f":{number}")
        with Path(home, "Xvfb_screen0").open("rb") as file:
            self.screen = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)

    def pixels(self) -> bytes:
        return self.screen[-WIDTH * HEIGHT * 4 :]

    def seconds_until_change(self, before: bytes, limit: float) -> float | None:
        began = time.perf_counter()
        while self.pixels() == before:
            if time.perf_counter() - began > limit:
                return None
            time.sleep(0.0003)
        return time.perf_counter() - began

    def has_picture(self) -> bool:
        """Tells whether the screen has three colours or more, which an empty window does not."""
        return len({pixel & 0xFFFFFF for pixel in memoryview(self.pixels()).cast("I")[::61]}) > 2

    def focus(self) -> None:
        """With no window manager, the widest window must be given the keyboard from here."""
        windows = self.display.screen().root.query_tree().children
        shown = [window for window in windows if window.get_attributes().map_state == X.IsViewable]
        self.window = max(shown, key=lambda window: window.get_geometry().width)
        self.window.set_input_focus(X.RevertToParent, X.CurrentTime)
        self.display.sync()

    def send(self, key: str, is_down: bool) -> None:
        """Presses or releases a key by its X name. "click" is the left button, mid-window."""
        if key == "click":
            size = self.window.get_geometry()
            self.window.warp_pointer(size.width // 2, size.height // 2)
            xtest.fake_input(self.display, X.ButtonPress if is_down else X.ButtonRelease, 1)
        else:
            code = self.display.keysym_to_keycode(XK.string_to_keysym(key))
            xtest.fake_input(self.display, X.KeyPress if is_down else X.KeyRelease, code)
        self.display.flush()

    def tap(self, key: str) -> None:
        """Presses and releases a key, once the display is next flushed."""
        code = self.display.keysym_to_keycode(XK.string_to_keysym(key))
        for kind in (X.KeyPress, X.KeyRelease):
            xtest.fake_input(self.display, kind, code)


@contextmanager
def fresh_server() -> Iterator[XServer]:
    """Starts a new X server, whose programs get an empty home folder."""
    with tempfile.TemporaryDirectory() as home:
        screen = ["-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", home, "-nocursor", "-br"]
        command = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", *screen]
        with running(command, dict(os.environ)) as xvfb:
            assert xvfb.stdout
            yield XServer(home, xvfb.stdout.readline().decode().strip())
