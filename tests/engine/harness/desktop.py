"""A virtual screen with a window manager, driven by real X input."""

import os
import subprocess
import time

from PIL import ImageGrab


class Desktop:
    """Windows have no frame, so one as large as the screen has the screen's coordinates."""

    def __init__(self, width=1280, height=720):
        screen = ["-screen", "0", f"{width}x{height}x24"]
        self._server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", *screen],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        self.env = {"DISPLAY": f":{int(self._server.stdout.readline())}", "WAYLAND_DISPLAY": ""}
        self._manager = subprocess.Popen(
            ["openbox", "--config-file", __file__.replace("desktop.py", "openbox.xml")],
            env={**os.environ, **self.env},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        self.wait_until(lambda: self.xdotool("get_num_desktops", check=False), "a window manager")
        # The first key press changes the keyboard, and a shortcut sent with it is sometimes lost.
        self.key("shift")

    def xdotool(self, *arguments, check=True):
        done = subprocess.run(
            ["xdotool", *map(str, arguments)],
            env={**os.environ, **self.env},
            capture_output=True,
            text=True,
            timeout=60,
            check=check,
        )
        return done.stdout.strip()

    def key(self, *keys):
        self.xdotool("key", "--delay", 60, *keys)

    def type(self, text):
        self.xdotool("type", "--delay", 30, text)

    def click(self, x, y):
        self.xdotool("mousemove", round(x), round(y), "click", 1)

    def close_window(self):
        """Ask the focused window to close, as its close button does."""
        self.key("alt+F4")

    def screenshot(self):
        """The whole screen, as a Pillow image."""
        return ImageGrab.grab(xdisplay=self.env["DISPLAY"])

    def wait_until(self, condition, what, timeout=60):
        deadline = time.monotonic() + timeout
        while not (result := condition()):
            assert time.monotonic() < deadline, f"gave up waiting for {what}"
            time.sleep(0.05)
        return result

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in (self._manager, self._server):
            process.terminate()
            process.communicate()
