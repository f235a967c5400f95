extends SceneTree
## Hosts one bot in a designer's project. It reads an order from each line of its input, has the
## bot play it, and answers on the error stream, where script errors keep their order with it.
##
## An order has an `encounter`. It may name a `stand_in` tuning for the game's nodes, and give an
## `override`: the owner, name and value of a property.

const MARK := "FAIRWAY-BOT "
const LONGEST_LINE := 65536
const HEARTBEAT_MSEC := 500

var _bot: Node
var _most_frames := 0
var _frames_left := -1
var _last_heard := 0
var _stand_in := ""
var _override := []
var _override_problem := ""
var _overridden: Resource  # held, so that the game is given this same one


func _initialize() -> void:
	Engine.print_error_messages = true
	_serve.call_deferred()


func _process(_delta: float) -> bool:
	_frames_left -= 1
	if _frames_left == 0:
		_say("endless")
	elif Time.get_ticks_msec() - _last_heard > HEARTBEAT_MSEC:
		_say("alive")
	return false


func _serve() -> void:
	_most_frames = int(OS.get_environment("FAIRWAY_BOT_FRAMES"))
	seed(int(OS.get_environment("FAIRWAY_BOT_SEED")))
	var problem := _add_bot(OS.get_environment("FAIRWAY_BOT"))
	await process_frame
	node_added.connect(_prepare)
	_say("unfit " + problem if problem else "ready")
	# The input ends when the tuner does, however it ends.
	var line := OS.read_string_from_stdin(LONGEST_LINE).strip_edges()
	while line:
		var answer := await _play(JSON.parse_string(line))
		await process_frame  # what the bot freed is gone before the next encounter
		_say(answer)
		line = OS.read_string_from_stdin(LONGEST_LINE).strip_edges()
	quit()


func _add_bot(path: String) -> String:
	var made: Variant
	if ClassDB.class_exists(path):
		made = ClassDB.instantiate(path)
	elif not ResourceLoader.exists(path):
		return "is not in the project"
	else:
		var source := load(path)
		if source is PackedScene:
			made = source.instantiate()
		elif source is Script and source.can_instantiate():
			made = source.new()
	if not made is Node:
		return "must be a script that extends Node, or a scene"
	_bot = made
	root.add_child(_bot)
	return "" if _bot.has_method("play") else "needs func play(encounter: Dictionary) -> bool"


func _play(order: Dictionary) -> String:
	if not is_instance_valid(_bot):
		return "unfit freed itself; one bot plays many encounters"
	var encounter: Dictionary = order.encounter
	for whole: String in ["id", "step", "seed"]:
		encounter[whole] = int(encounter[whole])
	_set_up(order)
	seed(encounter.seed)
	paused = false
	Engine.time_scale = 1.0
	_frames_left = _most_frames
	var has_par: bool = encounter.par != null
	var result: Variant = await _bot.play(encounter)
	_frames_left = -1
	if _override_problem:
		return "unfit " + _override_problem
	var is_number := result is int or result is float
	if result is bool or (has_par and is_number and is_finite(result)):
		return "played " + JSON.stringify(result, "", true, true)
	var wanted := "a score, true or false" if has_par else "true or false"
	var given := str(result) if is_number else type_string(typeof(result))
	var hint := "; a score needs a par in the tuning" if is_number and not has_par else ""
	return "unfit must return %s from play(), not %s%s" % [wanted, given, hint]


## Nodes that outlive an encounter, such as autoloads, are prepared here, and others as they come.
func _set_up(order: Dictionary) -> void:
	var is_new_tuning: bool = order.stand_in != _stand_in
	_stand_in = order.stand_in
	_override = order.override
	_override_problem = "met nothing called %s" % _override[0] if _override else ""
	if not (is_new_tuning or _override):
		return
	for node: Node in root.find_children("*", "", true, false):
		_prepare(node)
		if is_new_tuning and node.is_class("FairwayDifficulty"):
			node.new_game_on(order.encounter.preset)
	var path: String = _override[0] if _override else ""
	if path.get_extension() in ["tres", "res"] and ResourceLoader.exists(path):
		_overridden = load(path)
		_set_property(_overridden)


## It is called before the node's own `_ready()`.
func _prepare(node: Node) -> void:
	if _stand_in and node.is_class("FairwayDifficulty"):
		node.tuning_path = _stand_in
	if _override and _override[0] in _names_of(node):
		_set_property(node)


func _names_of(node: Node) -> Array[String]:
	var names: Array[String] = [str(node.name), node.get_class(), node.scene_file_path]
	var script: Script = node.get_script()
	while script:
		names.append_array([script.resource_path, str(script.get_global_name())])
		script = script.get_base_script()
	return names


func _set_property(holder: Object) -> void:
	var property: String = _override[1]
	var value: Variant = _override[2]
	var old: Variant = holder.get(property)
	if property not in holder:
		_override_problem = "found no property %s on %s" % [property, _override[0]]
	elif old is int and value is float and value != roundf(value):
		_override_problem = "cannot set %s to %s; list whole numbers for it" % [property, value]
	elif typeof(old) not in _types_for(value):
		var type := type_string(typeof(old))
		_override_problem = "cannot set %s to %s, since its type is %s" % [property, value, type]
	else:
		_override_problem = ""
		holder.set(property, type_convert(value, typeof(old)))


func _types_for(value: Variant) -> Array:
	if value is float:
		return [TYPE_FLOAT, TYPE_INT]
	return [TYPE_STRING, TYPE_STRING_NAME] if value is String else [TYPE_BOOL]


func _say(words: String) -> void:
	_last_heard = Time.get_ticks_msec()
	printerr(MARK, words)
