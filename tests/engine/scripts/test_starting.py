"""The language starts when a game first loads a script, on whichever thread."""

import pytest

from tests.engine.harness.processes import Godot
from tests.engine.harness.scratch_project import write_project
from tests.engine.scripts.test_attached import game_files

LOADS_FIRST = """extends SceneTree
const PATHS: Array[String] = ["res://crown.tres", "res://orc.tscn"]
func _initialize() -> void:
	var before := Engine.get_script_language_count()
	var loaded := load_all()
	root.add_child(loaded[1].instantiate())
	var added := Engine.get_script_language_count() - before
	print("seen ", [added, loaded[0].worth(), root.get_child(0).cry()])
	quit()
func load_all() -> Array:
"""
ON_TWO_THREADS = """
	var threads := [Thread.new(), Thread.new()]
	for i in 2:
		threads[i].start(ResourceLoader.load.bind(PATHS[i]))
	return threads.map(func(thread): return thread.wait_to_finish())
"""
# Godot 4.6 leaks a token, even with GDScript alone, if a request is collected between its worker
# marking it loaded and returning. With one worker, a later task proves that it has returned.
IN_THE_BACKGROUND = """
	for path in PATHS:
		ResourceLoader.load_threaded_request(path, "", true)
	for path in PATHS:
		while ResourceLoader.load_threaded_get_status(path) != ResourceLoader.THREAD_LOAD_LOADED:
			OS.delay_msec(1)
	WorkerThreadPool.wait_for_task_completion(WorkerThreadPool.add_task(func(): pass))
	return PATHS.map(ResourceLoader.load_threaded_get)
"""
SETTINGS = "config_version=5\n[threading]\nworker_pool/max_threads=1\n"
LOOP = """from godot import SceneTree, exposed


@exposed
class Loop(SceneTree):
    async def _initialize(self):
        await self.process_frame
        print("the loop ran")
        self.quit()
"""


def run(project, folder, name, source):
    files = game_files() | {"project.godot": SETTINGS, name: source}
    with Godot(write_project(project, folder / "game", files).command(), folder) as godot:
        return godot.run("--script", name, timeout=60)


@pytest.mark.parametrize("how", [ON_TWO_THREADS, IN_THE_BACKGROUND], ids=["threads", "background"])
def test_the_first_scripts_may_load_on_the_engines_threads(project, tmp_path, how):
    assert 'seen [1, 100, "GRR"]' in run(project, tmp_path, "threaded.gd", LOADS_FIRST + how)


def test_a_script_can_be_the_main_loop(project, tmp_path):
    assert "the loop ran" in run(project, tmp_path, "loop.py", LOOP)
