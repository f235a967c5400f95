extends SceneTree
## Hosts one bot in a designer's project. It reads an encounter from each line of its input, has
## the bot play it, and answers on the error stream, where script errors keep their order with it.

const MARK := "FAIRWAY-BOT "
const LONGEST_LINE := 8192
const HEARTBEAT_MSEC := 500

var _bot: Node
var _most_frames := 0
var _frames_left := -1
var _last_heard := 0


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


func _play(encounter: Dictionary) -> String:
	if not is_instance_valid(_bot):
		return "unfit freed itself; one bot plays many encounters"
	for whole: String in ["id", "step", "seed"]:
		encounter[whole] = int(encounter[whole])
	seed(encounter.seed)
	paused = false
	Engine.time_scale = 1.0
	_frames_left = _most_frames
	var won: Variant = await _bot.play(encounter)
	_frames_left = -1
	if not won is bool:
		return "unfit must return true or false from play(), not %s" % type_string(typeof(won))
	return "won" if won else "lost"


func _say(words: String) -> void:
	_last_heard = Time.get_ticks_msec()
	printerr(MARK, words)
