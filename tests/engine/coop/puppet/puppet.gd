extends Node
## Plays co-op on pytest's orders. Each is a numbered file in the folder named after `--`, holding
## a method of the player and its arguments; the answer is printed.

const CoopPlayer := preload("coop_player.gd")

## Each press takes a few frames, so they come faster while there is an order to carry out.
const _BUSY_FPS := 240
const _IDLE_FPS := 20

var _player := CoopPlayer.new()
var _order := 0
var _busy := true


func _ready() -> void:
	process_mode = PROCESS_MODE_ALWAYS
	add_child(_player)
	await _player.settle()
	# Changing scene would free this one.
	get_tree().current_scene = null
	await _player.launch()
	_busy = false


func _process(_delta: float) -> void:
	var path := OS.get_cmdline_user_args()[0].path_join("%d.json" % _order)
	if _busy or not get_tree().current_scene or not FileAccess.file_exists(path):
		return
	_busy = true
	Engine.max_fps = _BUSY_FPS
	var order: Array = JSON.parse_string(FileAccess.get_file_as_string(path))
	var value: Variant = await _player.callv(order[0], order.slice(1))
	var answer := {"value": value, "problems": _player.problems}
	if _player.problems:
		answer.texts = _player.texts()
	print("@@answer %d %s" % [_order, JSON.stringify(answer, "", true, true)])
	_order += 1
	Engine.max_fps = _IDLE_FPS
	_busy = false
