"""A first script, from Attach Script to a breakpoint, with real input in the real editor.

Its screenshots are left in the test's folder.
"""

from pathlib import Path

import pytest

from tests.engine.harness.desktop import Desktop
from tests.engine.harness.processes import Godot
from tests.engine.harness.scratch_project import copy_project
from tests.engine.tabs.editor import Editor, free_port

ATTACH = "button Attach a new or existing script to the selected node."


@pytest.fixture
def editor(project, tmp_path):
    shop = copy_project(project, Path(__file__).with_name("shop"), tmp_path / "my shøp")
    (shop.root / "addons/fairway").symlink_to(project.root / "addons/fairway")
    options = ["--editor", "--single-window", "--maximized", "--max-fps", 10]
    options += ["--debug-server", f"tcp://127.0.0.1:{free_port()}"]
    options += ["--lsp-port", free_port(), "--dap-port", free_port()]
    with Desktop(1400, 900) as desktop, Godot(shop.command(), tmp_path / "home") as godot:
        process = godot.start(*options, desktop=desktop, env={"SPY_FOLDER": str(tmp_path)})
        opened = Editor(process, desktop, shop.root, tmp_path)
        try:
            opened.wait("row Clock", timeout=300)
            yield opened
        finally:
            picture(opened, "last")
            desktop.key("F8")  # a stopped game would outlive the editor
            opened.wait("playing", lambda playing: not playing)


def picture(editor, name):
    editor.desktop.screenshot().save(editor.spy / f"{name}.png")


def line_with(editor, words):
    lines = editor.text("code", words).splitlines()
    return next(number for number, line in enumerate(lines, 1) if words in line)


def write(editor, words):
    editor.desktop.type(words)
    editor.text("code", words)


def attach_a_script(editor):
    editor.click("row Shop")
    editor.click(ATTACH)
    editor.click("button GDScript")
    editor.click("item Python")
    editor.wait("button Python")
    picture(editor, "attach")
    editor.click("button Create")
    assert "def _process(self, delta: float)" in editor.text("code", "class Shop(Node2D):")
    assert len(set(editor.wait("code")["colours"])) == 4  # keyword, name, class and comma
    editor.wait("row shop.py")


def connect_a_signal(editor):
    editor.click("row Clock")
    editor.click("tab Signals")
    editor.click("row timeout()")
    editor.desktop.key("Return")
    editor.click("button Connect")
    editor.text("code", "\n    def _on_clock_timeout(self) -> None:\n        pass")


def write_the_handler(editor):
    editor.click("code")
    editor.desktop.key("ctrl+End", "Up", "End", "shift+Home")
    write(editor, "coins = 6 * ")
    mistake = f"Error at ({line_with(editor, 'coins')}, "
    editor.wait("messages", lambda shown: any(mistake in each for each in shown))
    picture(editor, "syntax")
    write(editor, "7")
    editor.desktop.key("Return")
    write(editor, "change = coins - 2")
    editor.desktop.key("F9", "Return")
    write(editor, "self.share = change / 0")


def debug(editor):
    stop = line_with(editor, "change = coins")
    editor.click("button Run the project's main scene.")
    editor.wait("code", lambda code: code["stopped_at"] == [stop], timeout=120)
    assert editor.wait("value coins") == "42"
    assert "value change" not in editor.seen()
    editor.click("button Step Over")
    editor.wait("code", lambda code: code["stopped_at"] == [stop + 1])
    assert editor.wait("value change") == "40"
    picture(editor, "breakpoint")


def open_the_error(editor):
    editor.click("button Continue")
    editor.click("code")
    editor.desktop.key("ctrl+Home")
    editor.wait("code", lambda code: code["caret"] == 1)
    editor.click("tab Errors")
    rows = editor.desktop.wait_until(
        lambda: [name for name in editor.seen() if "ZeroDivisionError" in name], "the error"
    )
    editor.click(rows[0])
    editor.wait("code", lambda code: code["caret"] == line_with(editor, "/ 0"))
    picture(editor, "error")


@pytest.mark.soak
def test_a_script_is_attached_connected_run_and_debugged(editor):
    attach_a_script(editor)
    connect_a_signal(editor)
    write_the_handler(editor)
    debug(editor)
    open_the_error(editor)
    editor.process.check_log(["Shop._on_clock_timeout()"])
    assert 'method="_on_clock_timeout"' in (editor.root / "shop.tscn").read_text()
