extends Node
## Uses the scripts as a game would, and prints what it saw.

const Enemy := preload("res://enemies/enemy.py")

var seen := {}

@onready var player: Node = $Player


func _ready() -> void:
	await get_tree().process_frame
	await get_tree().process_frame
	_in_a_scene()
	_members()
	_made_by_code()
	_resources()
	_on_exposed_classes()
	_unusual_files()
	_mistakes()
	print("@@seen ", JSON.stringify(seen))
	get_tree().quit()


func _in_a_scene() -> void:
	seen.attached = [player.get_script().resource_path, player.position.x, player.report()]
	seen.autoload = Score.points
	seen.parts = player.parts()
	seen.flipped = [player.flip(), player.flip_h]
	seen.inherited = [$Orc.health, $Orc.rage, $Orc.cry(), $Orc is Enemy, player is Enemy]
	var copy := $Orc.duplicate()
	seen.duplicate = [copy.health, copy.rage]
	copy.free()


func _members() -> void:
	var add: Callable = player.add
	seen.calls = [player.add(1), add.call(1, 2), add.get_argument_count(), player.has_method("no")]
	seen.specials = [player.lucky, str(player)]
	seen.signal = player.moved.get_name()
	seen.properties = _names(player.get_property_list()).slice(-5)
	seen.methods = _names(player.get_method_list()).filter(["add", "_ready", "flip"].has)
	seen.default = player.get_script().get_property_default_value("speed")


func _made_by_code() -> void:
	var made: Array = player.make()
	seen.by_python = [made[0].cry(), made[0] is Enemy, made[1], made[2].worth(), made[3].coins()]
	var other: Node = player.get_script().new("Ann")
	seen.by_new = [str(other), other.get_class()]
	other.set_script(Enemy)
	seen.swapped = [other.cry(), other.has_method("add")]
	other.set_script(null)
	seen.detached = [other.has_method("cry"), other.get("health")]
	other.free()


func _resources() -> void:
	var script: Script = load("res://loot.py")
	var loot: Resource = script.new()
	var plain := Resource.new()
	plain.set_script(script)
	loot.remember("first")
	plain.remember("second")
	loot.gold = 9
	ResourceSaver.save(loot, "user://loot.tres")
	var again := ResourceLoader.load("user://loot.tres", "", ResourceLoader.CACHE_MODE_IGNORE)
	seen.saved = [again.worth(), loot.duplicate().worth()]
	plain = null
	seen.lifetimes = loot.recall()


func _on_exposed_classes() -> void:
	seen.derived = [$Lantern.fuel, $Lantern.get_calls()]
	var torch := Torch.new()
	torch.set_script(load("res://tag.py"))
	add_child(torch)
	torch.set_script(null)
	seen.unrelated = torch.get_calls()
	var plain := Node2D.new()
	plain.set_script(load("res://python/torch.py"))
	add_child(plain)
	seen.engine_class_as_script = [plain.get("fuel"), plain.call("get_calls")]
	$Rules.begin_encounter()
	seen.on_difficulty = $Rules.get_meta("strength")


func _unusual_files() -> void:
	seen.data = player.greeting()
	seen.modules = player.modules()
	seen.odd = [_ask(load("res://v1.2/orc.py"), "cry"), _ask(load("res://platform.py"), "kind")]
	var text: Script = load("res://enemies/names.py")
	text.source_code = "from godot import *\n@exposed\nclass A(Node):\n  def n(self): return 1\n"
	text.reload()
	var node: Node = text.new()
	text.source_code = text.source_code.replace("1", "2")
	seen.from_text = [node.n(), text.reload(), node.n()]
	node.free()
	seen.has_tool = FileAccess.file_exists("res://tools/deploy.py")


func _mistakes() -> void:
	player.fail()
	var control := Control.new()
	control.set_script(Enemy)
	seen.misfit = control.get_script()
	if seen.has_tool:
		control.set_script(load("res://tools/deploy.py"))
	control.free()


func _ask(script: Script, method: String) -> Variant:
	var node: Node = script.new()
	add_child(node)
	return node.call(method)


func _names(described: Array[Dictionary]) -> Array:
	return described.map(func(each: Dictionary) -> String: return each.name)
