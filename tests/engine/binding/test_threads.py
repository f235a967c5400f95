"""Python beside the engine's own threads, and beside its start and its end."""

import pytest

from tests.engine.harness.processes import Godot
from tests.engine.harness.scratch_project import write_project

# The loading thread calls Python while it holds the lock on Godot's cache of resources.
LOADING = {
    "python/store.py": """
from godot import Array, Node, Resource, export, exposed, load, str_to_var

@exposed
class Ware(Resource):
    price: int = export(1)

@exposed
class Shelf(Node):
    ware: Ware = export()

def scraps():
    made = Array([Resource() for _ in range(200)])
    for number, scrap in enumerate(made):
        scrap.set_path(f"res://scrap_{number}.tres")
    return made

@exposed
class Clerk(Node):
    def __init__(self):
        self.sample = load("res://ware.tres")
        self.scrap = Resource()

    def work(self, chore: str, times: int):
        for _ in range(times):
            getattr(self, chore)()

    def set_a_property(self):
        self.scrap.resource_path = "res://scrap.tres"
        self.scrap.resource_path = ""

    def drop_an_array(self):
        scraps()

    def clear_an_array(self):
        scraps().clear()

    def replace_an_item(self):
        held = scraps()
        for place in range(len(held)):
            held[place] = None

    def parse_a_resource(self):
        str_to_var('Resource("res://ware.tres")')
""",
    "ware.tres": '[gd_resource type="Ware" format=3]\n[resource]\nprice = 5\n',
    "shelf.tscn": """[gd_scene format=3]
[ext_resource type="Ware" path="res://ware.tres" id="1"]
[node name="Shelf" type="Shelf"]
ware = ExtResource("1")
""",
    "main.gd": """extends SceneTree
func _initialize():
	var clerk := Clerk.new()
	var loader := Thread.new()
	loader.start(func():
		var found := 0
		for turn in 1000:
			found += int(load("res://shelf.tscn") != null)
		return found
	)
	while loader.is_alive():
		clerk.work(OS.get_cmdline_user_args()[0], 20)
	print("loaded ", loader.wait_to_finish())
	clerk.free()
	quit()
""",
}
QUIT = "extends SceneTree\nfunc _initialize():\n\tquit()\n"


@pytest.fixture
def run(project, tmp_path):
    def start(files, *arguments):
        game = write_project(project, tmp_path / "game", {"main.gd": QUIT} | files)
        with Godot(game.command(), tmp_path / "home") as godot:
            return godot.run("--script", "main.gd", "--", *arguments, timeout=40)

    return start


@pytest.mark.parametrize(
    "chore",
    ["set_a_property", "drop_an_array", "clear_an_array", "replace_an_item", "parse_a_resource"],
)
def test_python_does_not_deadlock_with_a_thread_that_loads(run, chore):
    assert "loaded 1000" in run(LOADING, chore)


def test_a_thread_waits_for_a_class_that_is_being_registered(run):
    source = """
import threading, time
from godot import Resource, export, exposed

registering = threading.Event()

def slow_type():
    registering.set()
    time.sleep(0.1)
    return int

@exposed
class Note(Resource):
    pages: slow_type() = export(7)

def write():
    registering.wait()
    print("pages", Note().get("pages"))

threading.Thread(target=write).start()
"""
    assert "pages 7" in run({"python/notes.py": source})


def test_a_thread_that_makes_an_object_after_the_end_is_only_told_to_exit(run):
    source = """
import os, threading
from godot import Resource, exposed

@exposed
class Note(Resource): ...

def write():
    while True:
        try:
            Note()
        except SystemExit:
            pass
        except Exception as error:
            os.write(2, f"ERROR: {error}\\n".encode())
            return

Note()
threading.Thread(target=write, daemon=True).start()
print("started")
"""
    assert "started" in run({"python/notes.py": source})
