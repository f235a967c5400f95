"""The language starts when a game first loads a script, on whichever thread."""

from tests.engine.harness.processes import Godot
from tests.engine.harness.scratch_project import write_project
from tests.engine.scripts.test_attached import game_files

THREADED = """extends SceneTree
var kept: Resource
func _initialize() -> void:
	var before := Engine.get_script_language_count()
	for path: String in ["res://crown.tres", "res://orc.tscn"]:
		ResourceLoader.load_threaded_request(path, "", true)
	kept = ResourceLoader.load_threaded_get("res://crown.tres")
	root.add_child(ResourceLoader.load_threaded_get("res://orc.tscn").instantiate())
	var added := Engine.get_script_language_count() - before
	print("seen ", [added, kept.worth(), root.get_child(0).cry()])
	quit()
"""
LOOP = """from godot import SceneTree, exposed


@exposed
class Loop(SceneTree):
    async def _initialize(self):
        await self.process_frame
        print("the loop ran")
        self.quit()
"""


def run(project, folder, name, source):
    files = game_files() | {"project.godot": "config_version=5\n", name: source}
    with Godot(write_project(project, folder / "game", files).command(), folder) as godot:
        return godot.run("--script", name, timeout=60)


def test_the_first_scripts_may_load_on_the_engines_threads(project, tmp_path):
    assert 'seen [1, 100, "GRR"]' in run(project, tmp_path, "threaded.gd", THREADED)


def test_a_script_can_be_the_main_loop(project, tmp_path):
    assert "the loop ran" in run(project, tmp_path, "loop.py", LOOP)
