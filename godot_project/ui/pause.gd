class_name Pause
extends Node
## Add this to a scene to give it the pause menu, on the `pause` action and on lost focus.

## `interrupted` is true when the player did not ask for it.
signal opened(interrupted: bool)
## The window lost focus or a gamepad dropped out, whether or not the menu was already open.
signal interrupted
signal resumed
## The player chose to leave. With nothing connected, the game returns to the title.
signal quit_requested

const _MENU := "res://godot_project/ui/pause_menu.tscn"

@export var enabled := true
## Turn off in co-op, where the game runs on under the menu.
@export var pauses_game := true
@export var opens_on_lost_focus := true
@export var quit_text := "Quit to title"
## If set, leaving is confirmed with this sentence first.
@export var quit_warning := ""
## The FairwayDifficulty that "How difficulty works" describes.
@export var difficulty: Node
## Whether that page tells of the curve, as in the clicker, or of the dials.
@export var uses_curve := false
## A panel to show beside the menu, such as a reminder of the controls.
@export var aside: PackedScene

## If set, "How difficulty works" closes the menu and calls this instead of opening its own page.
var explain: Callable

var _actions: Dictionary[String, Callable] = {}
var _menu: Overlay


func _ready() -> void:
	Input.joy_connection_changed.connect(_on_joy_connection_changed)


func _notification(what: int) -> void:
	if what == NOTIFICATION_APPLICATION_FOCUS_OUT:
		_interrupt.call_deferred()


func _unhandled_input(event: InputEvent) -> void:
	if enabled and event.is_action_pressed("pause") and not Overlay.covers(self):
		get_viewport().set_input_as_handled()
		open()


## Adds a button (give English text; it is translated). The menu closes before `action` runs.
func add_action(text: String, action: Callable) -> void:
	_actions[text] = action


func remove_action(text: String) -> void:
	_actions.erase(text)


func is_open() -> bool:
	return _menu != null


func open(was_interrupted := false) -> void:
	if not enabled or is_open():
		return
	_menu = load(_MENU).instantiate()
	_menu.pauses_game = pauses_game
	_menu.closed.connect(_on_menu_closed)
	add_child(_menu)
	_menu.fill(self, _actions, _quit)
	opened.emit(was_interrupted)


func close() -> void:
	if is_open():
		_menu.close()


func _interrupt() -> void:
	if not enabled or not is_inside_tree():
		return
	interrupted.emit()
	if opens_on_lost_focus and pauses_game and not Overlay.covers(self):
		open(true)


func _on_joy_connection_changed(_pad: int, connected: bool) -> void:
	if not connected and Controls.device == "gamepad":
		_interrupt()


func _on_menu_closed() -> void:
	_menu = null
	resumed.emit()


func _quit() -> void:
	if quit_requested.has_connections():
		quit_requested.emit()
	else:
		Screens.go_to_title()
