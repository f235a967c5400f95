extends Node
## Sets the monkey loose in bouts. After each, the keyboard or the gamepad alone must find the way
## back to the title, or the screen is a dead end. It prints each screen as it is first reached.
## Arguments after `--`: the seed, the seconds of game time, and a save to start bouts from.

const Monkey := preload("monkey.gd")
const _SAVES := "user://companies"
const _COOP := "res://godot_project/coop/"
const _BOUT_SECONDS := 15
const _MOST_STEPS_HOME := 20
## Where the bouts start, in turn: the scene that an entry of the title leads to, or the title.
const _STARTS: Array[String] = [
	"slots", "setup", "join", "", "slots", "free_mow", "slots", "setup", "slots"
]

var _monkey := Monkey.new()
var _reached := {}
var _fenced: Array[Signal] = []


func _ready() -> void:
	var arguments := OS.get_cmdline_user_args()
	seed(int(arguments[0]))
	_monkey.random.seed = int(arguments[0])
	add_child(_monkey)
	await _monkey.settle()
	# Changing scene would free this one.
	get_tree().current_scene = null
	get_tree().node_added.connect(_on_node_added)
	Screens.go_to_title()
	await _monkey.settle()
	for bout in int(arguments[1]) / _BOUT_SECONDS:
		_lay_out_saves(arguments[2])
		await _start_at(_STARTS[bout % _STARTS.size()])
		await _let_loose()
		_monkey.device = "gamepad" if bout % 2 else "keyboard"
		await _find_the_title()
		if _monkey.problems:
			break
	print("verdict: %s after %d moves" % ["stuck" if _monkey.problems else "fine", _monkey.moves])
	get_tree().quit(_monkey.problems.size())


func _on_node_added(node: Node) -> void:
	if node is not CanvasItem or node.visible:
		_note(node.scene_file_path)
	# Quit would end the run. Hosting and joining, by button or by Enter, would open a socket.
	if node.is_in_group("network") or (node.name == "Quit" and _is_in(node, Screens.title_path)):
		_fence_off(node.pressed, node.owner)
	elif node is LineEdit and _is_in(node, _COOP):
		_fence_off(node.text_submitted, node.owner)
	if "company_seed" in node:
		node.company_seed = randi() >> 1
	if node is TabContainer:
		node.tab_changed.connect(func(tab: int) -> void: _note("tab " + node.get_child(tab).name))


## Disconnects `event` once `page` has wired it up.
func _fence_off(event: Signal, page: Node) -> void:
	_fenced.append(event)
	page.ready.connect(func() -> void: _cut(event))


func _is_fence_whole() -> bool:
	_fenced = _fenced.filter(func(event: Signal) -> bool: return event.get_object() != null)
	return not _fenced.any(func(event: Signal) -> bool: return event.has_connections())


func _cut(event: Signal) -> void:
	for connection: Dictionary in event.get_connections():
		event.disconnect(connection.callable)


func _is_in(node: Node, path: String) -> bool:
	return node.owner and node.owner.scene_file_path.begins_with(path)


func _note(screen: String) -> void:
	if screen and screen not in _reached:
		_reached[screen] = true
		print("reached: ", screen)


## The given company and a damaged one, beside the last that the monkey made itself.
func _lay_out_saves(save: String) -> void:
	DirAccess.make_dir_recursive_absolute(_SAVES)
	for file in DirAccess.get_files_at(_SAVES):
		if int(file) != 3:
			DirAccess.remove_absolute(_SAVES.path_join(file))
	FileAccess.open(_SAVES.path_join("2.json"), FileAccess.WRITE).store_string("{")
	DirAccess.copy_absolute(save, _SAVES.path_join("1.json"))


func _start_at(entry: String) -> void:
	var leads_there := func(it: Button) -> bool:
		return it.get_meta("scene", "").ends_with("/%s.tscn" % entry)
	if entry:
		await _monkey.press(_monkey.find(leads_there, "Button"), entry)


func _let_loose() -> void:
	var end := Engine.get_process_frames() + _BOUT_SECONDS * 60
	while Engine.get_process_frames() < end:
		if not _is_fence_whole():
			_monkey.give_up("something that quits or opens a socket is still connected")
			return
		if _monkey.front():
			await _monkey.move()
			_maybe_finish_the_lawn()
			_maybe_run_down_the_clock()
		else:
			await _monkey.settle(1)
	_monkey.let_go()
	await _monkey.settle()


## Random input would never mow a whole lawn, and so never see what comes after one.
func _maybe_finish_the_lawn() -> void:
	if not get_tree().current_scene or get_tree().paused or _monkey.random.randf() > 0.02:
		return
	for job: Node in get_tree().current_scene.get_children():
		if job is MowingJob:
			var helper := AutoMower.new("careless")
			while not job.sim.finished and job.sim.seconds() < 900:
				helper.advance(job.sim, 0)


## Nor does a bout last as long as a clicker's run.
func _maybe_run_down_the_clock() -> void:
	var scene := get_tree().current_scene
	if scene and scene.scene_file_path.ends_with("/clicker.tscn") and _monkey.random.randf() < 0.1:
		scene.scorecard.seconds += 60.0


func _find_the_title() -> void:
	for step in _MOST_STEPS_HOME:
		if _monkey.problems:
			return
		var front := _monkey.front()
		var pause := _pause_of(front)
		if front.scene_file_path == Screens.title_path and _has_focus():
			if get_tree().paused:
				_monkey.give_up("the title is paused")
			return
		if not get_viewport().get_embedded_subwindows().is_empty():
			await _monkey.tap("back")
		elif not _has_focus() and not pause and _monkey.find(_is_enabled, "Button"):
			_monkey.give_up("nothing has the focus in %s" % front.scene_file_path)
		elif front.scene_file_path.ends_with("pause_menu.tscn"):
			await _monkey.press_named("Quit")
			if _monkey.named("Yes"):
				await _monkey.press_named("Yes")
		elif pause:
			await _monkey.tap_action("pause")
		else:
			await _monkey.tap("back")
		await _monkey.settle(20)
	_monkey.give_up("no way out of %s" % _monkey.front().scene_file_path)


func _has_focus() -> bool:
	return get_viewport().gui_get_focus_owner() != null


func _is_enabled(button: Button) -> bool:
	return not button.disabled


func _pause_of(screen: Node) -> Pause:
	for node in screen.find_children("Pause", "", true, false):
		if node is Pause and node.enabled:
			return node
	return null
