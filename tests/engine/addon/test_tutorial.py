"""The add-on's manual, followed in an empty project with the manual's own code."""

import re
import shutil
import zipfile
from dataclasses import replace
from pathlib import Path

from fairway_tools.cli import main
from fairway_tools.export import export_preset
from fairway_tools.project import import_assets
from tests.engine.harness.processes import Godot
from tests.engine.harness.scratch_project import PRESETS, write_project

MANUAL = (Path(__file__).parents[3] / "docs/designers/addon.md").read_text("utf-8")
CODE = dict(re.findall(r"```(\w+)\n(.*?)```", MANUAL, re.DOTALL))
EXAMPLES = re.findall(r"^\| `examples/(\w+)`", MANUAL, re.MULTILINE)
PLUGIN = 'PackedStringArray("res://addons/fairway/plugin.cfg")'
FILES = {
    "project.godot": """config_version=5
[application]
config/name="Fireflies"
run/main_scene="res://play.tscn"
[fairway]
python/modules=PackedStringArray("greeter")
""",
    "export_presets.cfg": PRESETS,
    "tuning.toml": CODE["toml"],
    "private.toml": 'password = "not for players"\n',
    "python/chest.py": CODE["python"],
    "python/greeter.py": """from godot import Node, exposed
import greeting

@exposed
class Greeter(Node):
    def greet(self) -> str:
        return greeting.TEXT
""",
    "game.gd": CODE["gdscript"],
    "game.tscn": """[gd_scene format=3]
[ext_resource type="Script" path="res://game.gd" id="1"]
[ext_resource type="Script" path="res://addons/fairway/picker/picker.gd" id="2"]
[node name="Control" type="Control"]
anchor_right = 1.0
anchor_bottom = 1.0
script = ExtResource("1")
[node name="FairwayDifficulty" type="FairwayDifficulty" parent="."]
tuning_path = "res://tuning.toml"
policy = "learning"
[node name="Button" type="Button" parent="."]
text = "Catch"
[node name="Timer" type="Timer" parent="."]
[node name="FairwayPicker" type="MarginContainer" parent="." \
node_paths=PackedStringArray("difficulty")]
anchor_right = 1.0
anchor_bottom = 1.0
script = ExtResource("2")
difficulty = NodePath("../FairwayDifficulty")
""",
    "play.tscn": """[gd_scene format=3]
[ext_resource type="Script" path="res://play.gd" id="1"]
[ext_resource type="PackedScene" path="res://game.tscn" id="2"]
[node name="Play" type="Node"]
script = ExtResource("1")
[node name="Game" parent="." instance=ExtResource("2")]
[node name="Chest" type="Chest" parent="."]
gold = 40
[node name="Greeter" type="Greeter" parent="."]
""",
    "play.gd": """extends Node
@onready var chest: Chest = $Chest
func _ready() -> void:
	$Game/FairwayPicker.select_preset("storm")
	$Game/FairwayPicker.confirm()
	print("%s %.2f" % [$Game.difficulty.get_dials().label, $Game/Timer.wait_time])
	Engine.time_scale = 20.0
	await $Game.difficulty.difficulty_changed
	await get_tree().process_frame
	print("eased %.2f" % $Game/Timer.wait_time)
	while $Game.rounds % 10:
		$Game/Button.pressed.emit()
	print("queen ", $Game/Timer.wait_time < 0.6)
	for example: String in DirAccess.get_directories_at("res://addons/fairway/examples"):
		var path := "res://addons/fairway/examples/%s/%s.tscn" % [example, example]
		add_child(load(path).instantiate())
		print("opened ", example)
	chest.opened.connect(func(gold: int) -> void: print("gold ", gold))
	chest.open(2)
	print($Greeter.greet())
	print("private ", FileAccess.file_exists("res://private.toml"))
	print("editor files ", DirAccess.dir_exists_absolute("res://addons/fairway/editor"))
	get_tree().quit()
""",
}


def test_the_manual_lists_every_example_and_shows_none_of_our_games(project):
    addon = project.root / "addons/fairway"
    folders = {path.name for path in (addon / "examples").iterdir() if path.is_dir()}
    assert set(EXAMPLES) == folders
    assert len((addon / "examples/duel/duel.gd").read_text().splitlines()) <= 15
    assert not re.search(r"\bmow|clicker|depot|lawn", MANUAL, re.IGNORECASE)


def make_wheel(folder):
    path = folder / "greeting-1.0-py3-none-any.whl"
    info = "greeting-1.0.dist-info"
    with zipfile.ZipFile(path, "w") as wheel:
        wheel.writestr("greeting.py", 'TEXT = "hello from a wheel"\n')
        wheel.writestr(f"{info}/METADATA", "Metadata-Version: 2.1\nName: greeting\nVersion: 1.0\n")
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        wheel.writestr(f"{info}/RECORD", "")
    return path


def test_an_empty_project_follows_the_manual_through_to_an_export(
    project, target, addon_zip, tmp_path
):
    game = replace(project, root=tmp_path / "mön jeu é")
    shutil.unpack_archive(addon_zip, game.root)
    for name, text in FILES.items():
        (game.root / name).parent.mkdir(exist_ok=True)
        (game.root / name).write_text(text, "utf-8")
    assert main(["wheel", str(game.root), str(make_wheel(tmp_path))]) == 0
    import_assets(game)
    program = export_preset(game, target.system.title(), target, tmp_path / "build")
    shutil.rmtree(game.root)
    carried = {path.name.lower() for path in (tmp_path / "build/fairway.python/lib").rglob("*")}
    assert [name for name in carried if re.search("ssl|crypto|sqlite", name)] == []
    moved = (tmp_path / "build").rename(tmp_path / "déplacé ici")
    with Godot([moved / program.name], tmp_path / "home") as build:
        log = build.run(env={"PYTHONHOME": "/nowhere"})
    assert {
        "Storm 1.00",
        "eased 1.10",
        "queen true",
        *(f"opened {example}" for example in EXAMPLES),
        "gold 42",
        "hello from a wheel",
        "private false",
        "editor files false",
    } <= set(log.splitlines()), log


def test_an_export_into_the_projects_own_folder_stays_out_of_the_next(
    project, target, addon_zip, tmp_path
):
    """Godot's dialog offers that folder.

    The plugin is on, as in the manual. Godot 4.6 then ends an export with a leak if an example that
    extends the arena has a static variable.
    """
    files = {name: FILES[name] for name in ("game.gd", "game.tscn", "tuning.toml")}
    files["project.godot"] = f"config_version=5\n[editor_plugins]\nenabled={PLUGIN}\n"
    game = write_project(project, tmp_path / "game", files, addon_zip)
    program = export_preset(game, target.system.title(), target, tmp_path / "first")
    shutil.copytree(program.parent / "fairway.python", game.root / "fairway.python")
    export_preset(game, target.system.title(), target, tmp_path / "second")
    (pack,) = (tmp_path / "second").rglob("*.pck")
    assert b"site-packages" not in pack.read_bytes()
