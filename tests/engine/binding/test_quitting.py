"""Godot quits while Python still has threads, exit handlers and engine objects."""

import gzip
import re
import tempfile
import zipfile
from pathlib import Path

import pytest

from tests.engine.harness.processes import Godot
from tests.engine.harness.scratch_project import write_project

SETTINGS = 'config_version=5\n[fairway]\npython/modules=PackedStringArray("busy")\n'
QUIT = "extends SceneTree\nfunc _initialize():\n\tawait create_timer(0.2).timeout\n\tquit()\n"


@pytest.fixture
def quit_with(project, tmp_path):
    def run(source, script=QUIT, **options):
        files = {"project.godot": SETTINGS, "python/busy.py": source, "main.gd": script}
        game = write_project(project, Path(tempfile.mkdtemp(dir=tmp_path)), files)
        with Godot(game.command(), tmp_path / "home") as godot:
            return godot.run("--script", "main.gd", timeout=60, **options)

    return run


def test_threads_finish_and_then_exit_handlers_run_with_the_engine(quit_with):
    source = """
import atexit, threading, time
from concurrent.futures import ThreadPoolExecutor
from godot import OS

def save(name):
    if name == "thread":
        threading.main_thread().join()
    time.sleep(0.1)
    print("step", name, OS.get_process_id() > 0)

threading.Thread(target=save, args=["thread"]).start()
idle = ThreadPoolExecutor()
idle.submit(int)
atexit.register(save, "second")
atexit.register(lambda: 1 / 0)
atexit.register(save, "first")
"""
    log = quit_with(source, expect_errors=["Traceback"])
    assert re.findall(r"step (\w+) True", log) == ["thread", "first", "second"]


def test_a_thread_that_never_ends_is_named_and_cut_off(quit_with):
    source = """
import atexit, threading
from godot import Time

def tick():
    while True:
        Time.get_ticks_msec()

threading.Thread(target=tick, name="ticker").start()
atexit.register(print, "handler ran")
"""
    assert "handler ran" in quit_with(source, expect_errors=["so cut off: ticker"])


def test_daemon_threads_may_use_the_engine_to_the_last(quit_with):
    source = """
import threading, time
from godot import Array, Curve, Resource, Time, Vector2, exposed

@exposed
class Note(Resource):
    def text(self) -> str:
        return "a"

def forever(work):
    while True:
        work()
        time.sleep(0)

for work in (
    lambda: Time.get_ticks_msec(),
    lambda: Array([Curve(), Vector2.UP, "a"]).duplicate(True),
    lambda: Note().call("text"),
):
    threading.Thread(target=forever, args=[work], daemon=True).start()
print("started")
"""
    for _ in range(3):
        assert "started" in quit_with(source)


def test_a_thread_finds_singletons_while_the_engine_is_still_adding_more(quit_with):
    source = """
import threading
from godot._engine.classes import running_singleton

def look():
    while True:
        running_singleton("Time").get_ticks_msec()

threading.Thread(target=look, daemon=True).start()
print("started")
"""
    for _ in range(15):  # a race, which was lost about one time in six
        assert "started" in quit_with(source, QUIT.replace("0.2", "0.01"))


def test_whatever_python_still_holds_is_given_back(quit_with):
    source = """
from godot import Array, Callable, Curve, Dictionary, Engine, Image, Node, NodePath, Resource
from godot import export, exposed, signal, start

@exposed
class Ring(Resource):
    other: Resource = export()
    never = signal()

    async def wait(self):
        await self.never

@exposed
class Holder(Node):
    curve = Curve()

    async def _ready(self):
        first, second = Ring(), Ring()
        first.other, second.other = second, first
        first.changed.connect(lambda: first)
        kept.extend([first, Image(), Array([Ring()]), Dictionary(a=Curve()), NodePath("a")])
        kept.append(start(Ring().wait()))
        self.set_meta("ring", Ring())
        print("holding")
        await self.get_tree().create_timer(99).timeout

kept = []
"""
    script = QUIT.replace("\tawait", "\troot.add_child(Holder.new())\n\tawait")
    assert "holding" in quit_with(source, script)


def test_a_node_that_was_never_freed_is_reported_without_a_crash(quit_with):
    source = "from godot import Node, exposed\n@exposed\nclass Stray(Node): pass\n"
    script = QUIT.replace("\tawait", "\tStray.new()\n\tawait")
    assert "leaked" in quit_with(source, script, expect_errors=["instances leaked"])


def test_files_that_were_never_closed_are_written_out(quit_with, tmp_path):
    source = f"""
import gzip, zipfile
text = open(r"{tmp_path}/scores.txt", "w")
text.write("plain")
packed = gzip.open(r"{tmp_path}/scores.gz", "wt")
packed.write("packed")
archive = zipfile.ZipFile(r"{tmp_path}/scores.zip", "w")
archive.writestr("best", "zipped")
"""
    quit_with(source)
    assert (tmp_path / "scores.txt").read_text() == "plain"
    assert gzip.decompress((tmp_path / "scores.gz").read_bytes()) == b"packed"
    assert zipfile.Path(tmp_path / "scores.zip", "best").read_text() == "zipped"
