class_name Overlay
extends CanvasLayer
## A page over the current screen. It opens when added to the tree, keeps the focus inside itself,
## and on closing puts the focus and the pause state back as it found them.

signal closed

const _GROUP := &"overlays"

@export var pauses_game := true
## Whether Esc or the gamepad's back button closes it.
@export var cancellable := true
@export var first_focus: Control

var _focus_before: Control
var _focus_inside: Control
var _paused_the_game := false


func _enter_tree() -> void:
	process_mode = PROCESS_MODE_ALWAYS
	layer = 20 + get_tree().get_node_count_in_group(_GROUP)
	add_to_group(_GROUP)
	_focus_before = get_viewport().gui_get_focus_owner()
	_paused_the_game = pauses_game and not get_tree().paused
	if _paused_the_game:
		get_tree().paused = true
	get_viewport().gui_release_focus()
	get_viewport().gui_focus_changed.connect(_on_focus_changed)
	_take_focus.call_deferred()


func _exit_tree() -> void:
	_let_go()


func _unhandled_input(event: InputEvent) -> void:
	if not is_on_top():
		return
	if event.is_action_pressed("ui_cancel"):
		get_viewport().set_input_as_handled()
		if cancellable:
			Sounds.play("back")
			close()


## Whether any overlay is open, for scenes that go on running under one.
static func is_any_open() -> bool:
	return (Engine.get_main_loop() as SceneTree).has_group(_GROUP)


## Whether an overlay is open over `node`, as opposed to around it.
static func covers(node: Node) -> bool:
	var is_over := func(overlay: Overlay) -> bool: return not overlay.is_ancestor_of(node)
	return node.get_tree().get_nodes_in_group(_GROUP).any(is_over)


func is_on_top() -> bool:
	if not is_in_group(_GROUP) or not is_inside_tree():
		return false
	return get_tree().get_nodes_in_group(_GROUP).all(
		func(other: Overlay) -> bool: return other.layer <= layer
	)


func close() -> void:
	if not is_in_group(_GROUP):
		return
	_let_go()
	hide()
	queue_free()
	if is_instance_valid(_focus_before) and _focus_before.is_visible_in_tree():
		_focus_before.grab_focus(Controls.device == "mouse")
	closed.emit()


func _let_go() -> void:
	if not is_in_group(_GROUP):
		return
	remove_from_group(_GROUP)
	get_viewport().gui_focus_changed.disconnect(_on_focus_changed)
	if _paused_the_game:
		get_tree().paused = false


func _take_focus() -> void:
	var target := _focus_inside if is_instance_valid(_focus_inside) else first_focus
	if target and is_on_top() and target.is_visible_in_tree():
		target.grab_focus(Controls.device == "mouse")


func _on_focus_changed(control: Control) -> void:
	if is_ancestor_of(control):
		if is_on_top():
			_focus_inside = control
	elif is_on_top():
		_take_focus.call_deferred()
