"""The add-on's manual, followed in an empty project with the manual's own code."""

import re
import shutil
import zipfile
from pathlib import Path

from fairway_tools.cli import main
from fairway_tools.export import export_preset
from fairway_tools.platforms import host
from fairway_tools.project import Project, import_assets
from tests.engine.harness.processes import Godot

MANUAL = (Path(__file__).parents[3] / "docs/designers/addon.md").read_text("utf-8")
CODE = dict(re.findall(r"```(\w+)\n(.*?)```", MANUAL, re.DOTALL))
FILES = {
    "project.godot": """config_version=5
[application]
config/name="Duel"
run/main_scene="res://play.tscn"
[fairway]
python/modules=PackedStringArray("chest", "greeter")
""",
    "export_presets.cfg": f"""[preset.0]
name="Linux"
platform="Linux"
runnable=true
export_filter="all_resources"
include_filter=""
exclude_filter=""
[preset.0.options]
binary_format/architecture="{host().architecture}"
""",
    "tuning.toml": CODE["toml"],
    "private.toml": 'password = "not for players"\n',
    "python/chest.py": CODE["python"],
    "python/greeter.py": """from fairway.binding import Node, exposed
import greeting

@exposed
class Greeter(Node):
    def greet(self) -> str:
        return greeting.TEXT
""",
    "play.tscn": """[gd_scene format=3]
[ext_resource type="Script" path="res://play.gd" id="1"]
[ext_resource type="PackedScene" path="res://addons/fairway/example/duel.tscn" id="2"]
[node name="Play" type="Node"]
script = ExtResource("1")
[node name="Duel" parent="." instance=ExtResource("2")]
[node name="Chest" type="Chest" parent="."]
gold = 40
[node name="Greeter" type="Greeter" parent="."]
""",
    "play.gd": """extends Node
@onready var chest: Chest = $Chest
func _ready() -> void:
	var duel := $Duel
	for fight in 6:
		while duel.hero_health.value > 0:
			duel.strike(0.0)
		duel.next_fight_wanted.emit()
	print("enemy %.1f %.1f" % [duel.enemy_health.max_value, duel.enemy_damage])
	var difficulty: FairwayDifficulty = duel.difficulty
	difficulty.tuning_path = "res://tuning.toml"
	difficulty.new_game({"enemies": "hard"})
	print("dial ", difficulty.get_dial("enemies", "damage"))
	chest.opened.connect(func(gold: int) -> void: print("gold ", gold))
	chest.open(2)
	print($Greeter.greet())
	print("private ", FileAccess.file_exists("res://private.toml"))
	print("editor files ", DirAccess.dir_exists_absolute("res://addons/fairway/editor"))
	get_tree().quit()
""",
}


def test_the_tutorial_is_the_example_and_is_short(project):
    assert CODE["gdscript"] == (project.root / "addons/fairway/example/duel.gd").read_text()
    assert len(CODE["gdscript"].splitlines()) <= 15


def make_wheel(folder):
    path = folder / "greeting-1.0-py3-none-any.whl"
    info = "greeting-1.0.dist-info"
    with zipfile.ZipFile(path, "w") as wheel:
        wheel.writestr("greeting.py", 'TEXT = "hello from a wheel"\n')
        wheel.writestr(f"{info}/METADATA", "Metadata-Version: 2.1\nName: greeting\nVersion: 1.0\n")
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        wheel.writestr(f"{info}/RECORD", "")
    return path


def test_an_empty_project_gets_difficulty_a_dial_a_node_and_a_wheel_and_exports(
    project, addon_zip, tmp_path
):
    game = Project(tmp_path / "mön jeu é", project.engine)
    shutil.unpack_archive(addon_zip, game.root)
    for name, text in FILES.items():
        (game.root / name).parent.mkdir(exist_ok=True)
        (game.root / name).write_text(text, "utf-8")
    assert main(["wheel", str(game.root), str(make_wheel(tmp_path))]) == 0
    import_assets(game)
    export_preset(game, "Linux", host(), tmp_path / "build")
    shutil.rmtree(game.root)
    moved = (tmp_path / "build").rename(tmp_path / "déplacé ici")
    with Godot([moved / "fairway"], tmp_path / "home") as build:
        log = build.run(env={"PYTHONHOME": "/nowhere"})
    assert {
        "enemy 90.9 12.7",
        "dial 1.5",
        "gold 42",
        "hello from a wheel",
        "private false",
        "editor files false",
    } <= set(log.splitlines()), log
