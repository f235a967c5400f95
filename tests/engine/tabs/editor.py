"""The real editor in a window, worked by real input. project/addons/spy says where things are."""

import json
import os
import shutil
import socket
from contextlib import contextmanager
from pathlib import Path

from tests.engine.harness.desktop import Desktop
from tests.engine.harness.processes import Godot
from tests.engine.harness.scratch_project import copy_project

VOYAGE = Path(__file__).parents[2] / "samples/tuning/format_2.toml"
SIZE = 1600, 900
# Stands in for the desktop's opener, and notes what it was asked to open.
OPENER = '#!/bin/sh\nprintf %s "$1" > "$SPY_FOLDER/opened"\n'


class Editor:
    def __init__(self, process, desktop, root, spy):
        self.process, self.desktop, self.root, self.spy = process, desktop, root, spy

    def seen(self):
        assert self.process.popen.poll() is None, self.process.log
        file = self.spy / "seen.json"
        return json.loads(file.read_text("utf-8")) if file.exists() else {}

    def wait(self, name, holds=lambda _: True, timeout=60):
        """The control called `name`, once it is in view and as wanted."""

        def ready():
            seen = self.seen()
            return [seen[name]] if name in seen and holds(seen[name]) else None

        try:
            return self.desktop.wait_until(ready, name, timeout)[0]
        except AssertionError as error:
            raise AssertionError(f"{error}: {self.seen().get(name)}\n{self.process.log}") from None

    def text(self, name, containing=""):
        return self.wait(name, lambda control: containing in control["text"])["text"]

    def settle(self):
        looks = self.wait("looks")
        self.wait("looks", lambda now: now > looks + 1)

    def click(self, name, row=None):
        self.wait(name, lambda control: not control.get("disabled"))
        self.settle()
        control = self.wait(name)
        self.desktop.click(*(control["at"] if row is None else control["rows_at"][row]))
        self.settle()

    def show(self, dock, tab):
        """A click on an open dock's name would close it."""
        if f"tab {tab}" not in self.seen():
            self.click(f"tab {dock}")
        self.click(f"tab {tab}")

    def pick(self, name, index):
        """An item of a drop-down list."""
        self.click(name)
        count = self.wait(name, lambda control: control["is_open"])["item_count"]
        left, top, width, height = self.wait(name)["list"]
        self.desktop.xdotool("mousemove", round(left + width / 2), round(top + 2))
        self.desktop.click(left + width / 2, top + height * (index + 0.5) / count)
        self.settle()

    def choose_file(self, dialog, path):
        self.click(dialog)
        self.desktop.key("ctrl+a")
        self.desktop.type(str(path))
        self.desktop.key("Return")

    def drop(self, at, *paths):
        self.desktop.xdotool("mousemove", *map(round, at))
        (self.spy / "dropping").write_text("\n".join(map(str, paths)), "utf-8")
        (self.spy / "dropping").rename(self.spy / "drop")
        self.settle()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


@contextmanager
def open_editor(project, scratch):
    root, spy, addon = scratch / "my vøyage", scratch / "spy", "addons/fairway"
    edited = copy_project(project, Path(__file__).with_name("project"), root)
    shutil.copy(VOYAGE, root / "voyage.toml")
    shutil.copytree(project.root / addon, root / addon, ignore=lambda *_: ["bin"])
    for shared in (f"{addon}/bin", "python_ext"):
        (root / shared).symlink_to(project.root / shared)
    spy.mkdir()
    (spy / "xdg-open").write_text(OPENER)
    (spy / "xdg-open").chmod(0o755)
    options = ["--editor", "--single-window", "--maximized"]
    options += ["--debug-server", f"tcp://127.0.0.1:{free_port()}"]
    options += ["--lsp-port", free_port(), "--dap-port", free_port()]
    env = {"SPY_FOLDER": str(spy), "PATH": f"{spy}{os.pathsep}{os.environ['PATH']}"}
    with Desktop(*SIZE) as desktop, Godot(edited.command(), scratch / "home") as godot:
        editor = Editor(godot.start(*options, desktop=desktop, env=env), desktop, root, spy)
        editor.wait("node", timeout=300)
        yield editor
