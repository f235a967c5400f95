@tool
extends EditorPlugin
## Edits a project's Python as its author would, in an editor that stays open.
## It calls Python by name, since a reload recompiles a script that calls it directly.

const CHEST := (
	"""from godot import Color, Node2D, export, exposed
from rules.prices import RATE

@exposed(tool=True)
class Chest(Node2D):
    gold = export(10)
    # more

    def %s(self) -> int:
        return self.gold * RATE
"""
	% "worth"
)
const BYSTANDER := "from godot import exposed\nprint('bystander ran')\n"
const HALF_RUN := "@exposed\nclass HalfRun(Node2D):\n    pass\n\nmisspelt\n"

var _seen := {}


func _ready() -> void:
	while EditorInterface.get_resource_filesystem().is_scanning():
		await get_tree().process_frame
	await _work()
	print("@@seen ", JSON.stringify(_seen))
	get_tree().quit()


func _work() -> void:
	_seen.stubs_at_first = DirAccess.dir_exists_absolute("res://python/godot")
	await _save({"rules/prices.py": "RATE = 2", "chest.py": CHEST, "bystander.py": BYSTANDER})
	var chest := await _open_scene()
	_seen.first = {"gold": chest.gold, "worth": chest.call(&"worth")}
	chest.gold = 7

	var tinted := CHEST.replace("# more", "tint = export(Color.RED)")
	await _save({"chest.py": tinted})
	_seen.inspected = _inspected().filter(
		func(each: String) -> bool: return each in ["gold", "tint"]
	)
	chest.tint = Color.BLUE
	var scene := PackedScene.new()
	scene.pack(chest)
	ResourceSaver.save(scene, "res://room.tscn")

	await _save({"rules/prices.py": "RATE = 3"})
	_seen.after_helper = chest.call(&"worth")

	await _save({"chest.py": tinted.replace("-> int:", "-> int")})
	_seen.while_broken = [chest.call(&"worth")]
	await _save({"rules/prices.py": "RATE = 4"})
	_seen.while_broken.append(chest.call(&"worth"))
	await _save({"chest.py": tinted.replace("* RATE", "* 0") + HALF_RUN})
	_seen.while_broken.append(chest.call(&"worth"))
	_seen.half_run_class_exists = ClassDB.class_exists(&"HalfRun")

	await _save({"chest.py": tinted.replace("self.gold * RATE", "-1")})
	_seen.mended = chest.call(&"worth")
	await _try_a_class_that_is_no_tool(chest)


func _try_a_class_that_is_no_tool(root: Node) -> void:
	var source := FileAccess.get_file_as_string("res://lamp.txt")
	await _save({"lamp.py": source})
	var lamp: Node = ClassDB.instantiate(&"Lamp")
	lamp.connect(&"renamed", Callable(lamp, &"flicker"))
	root.add_child(lamp)
	lamp.owner = root
	lamp.name = "Lamp"
	var names := [&"brightness", &"height", &"doubled", &"watts"]
	_seen.lamp_defaults = names.map(lamp.get)
	for each: StringName in names:
		lamp.set(each, 0)
	lamp.call(&"worth")
	await _save({"lamp.py": source + "    # edited\n"})
	var scene := PackedScene.new()
	scene.pack(root)
	ResourceSaver.save(scene, "res://hall.tscn")
	print("@@becomes a tool")
	await _save({"lamp.py": source.replace("@exposed", "@exposed(tool=True)")})
	_seen.lamp_as_tool = [names.map(lamp.get), lamp.call(&"worth")]
	lamp.set(&"height", 6)
	await _save({"lamp.py": source})
	_seen.lamp_at_last = names.map(lamp.get)


func _open_scene() -> Node:
	_write("res://room.tscn", '[gd_scene format=3]\n[node name="Chest" type="Chest"]\n')
	EditorInterface.open_scene_from_path("res://room.tscn")
	await get_tree().process_frame
	EditorInterface.edit_node(EditorInterface.get_edited_scene_root())
	return EditorInterface.get_edited_scene_root()


func _inspected() -> Array:
	var rows := EditorInterface.get_inspector().find_children("*", "EditorProperty", true, false)
	return rows.map(func(row: EditorProperty) -> String: return row.get_edited_property())


## Also saves a module that exposes a new class, which tells when the editor has caught up.
func _save(sources: Dictionary) -> void:
	for file: String in sources:
		_write("res://python/" + file, sources[file])
	var mark := "Mark%d" % Engine.get_process_frames()
	var source := "from godot import Node, exposed\n@exposed\nclass %s(Node): ...\n" % mark
	_write("res://python/%s.py" % mark.to_lower(), source)
	while not ClassDB.class_exists(mark):
		await get_tree().process_frame
	for frame in 3:
		await get_tree().process_frame


func _write(path: String, text: String) -> void:
	DirAccess.make_dir_recursive_absolute(path.get_base_dir())
	FileAccess.open(path, FileAccess.WRITE).store_string(text)
