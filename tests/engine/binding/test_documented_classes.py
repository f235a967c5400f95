"""The classes on the pages about Python, run as they are written."""

import re

from tests.engine.harness.processes import Godot
from tests.engine.harness.scratch_project import write_project

PAGES = ("python-nodes", "python-and-gdscript", "from-godot-python", "runtime")
MAIN = """extends SceneTree
func _initialize():
	var spawner := Spawner.new()
	spawner.mob = load("res://mob.tscn")
	var chest := Chest.new()
	var player := Player.new()
	var loot := Loot.new()
	for node in [spawner, chest, player, loot, Debugging.new()]:
		root.add_child(node)
	await spawner.finished
	print("mobs ", spawner.get_child_count())
	chest.opened.connect(func(gold): print("found ", gold, ", left ", chest.gold))
	chest.open()
	player.velocity = Vector2.ONE
	player.died.emit()
	print("stopped ", player.velocity == Vector2.ZERO)
	print("drops ", loot.drops().gold)
	var slime := Slime.new()
	var temper := Timer.new()
	temper.name = "Temper"
	slime.add_child(temper)
	root.add_child(slime)
	slime.rpc("hurt", 1)
	await create_timer(0.5).timeout
	print("slime ", slime.health, " ", slime.mood == Slime.Mood.ANGRY)
	await temper.timeout
	print("calm ", slime.mood == Slime.Mood.CALM)
	quit()
"""


def test_each_sample_does_what_its_page_says(project, tmp_path):
    text = "".join((project.root / f"docs/designers/{p}.md").read_text("utf-8") for p in PAGES)
    samples = re.findall(r"```python\n(.*?)```", text, re.DOTALL)
    files = {f"python/sample_{number}.py": code for number, code in enumerate(samples)}
    files["python/drops.json"] = '{"gold": 3}'
    files["mob.tscn"] = '[gd_scene format=3]\n[node name="Mob" type="Node2D"]\n'
    game = write_project(project, tmp_path / "game", files | {"main.gd": MAIN})
    with Godot(game.command(), tmp_path / "home") as godot:
        log = godot.run("--fixed-fps", 60, "--script", "main.gd", timeout=60)
    assert {"slime 2 true", "calm true"} <= set(log.splitlines())
    assert {"mobs 3", "found 10, left 0", "stopped true", "drops 3"} <= set(log.splitlines())
