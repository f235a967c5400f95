class_name ClickerAim
extends Node
## Turns clicks, arrow keys and the gamepad into strikes on the field's targets.

## A click or key press that found no target.
signal strayed
## A target is about to be hit by its arrow, not with the pointer.
signal arrow_used

## A wrong arrow locks the arrows for this long, so that pressing all four does not pay.
const LOCK_SECONDS := 0.4
const _STICK_PRESS := 0.7
const _STICK_RELEASE := 0.4
const _ACTIONS := {
	Vector2i.UP: ["ui_up", "mow_forward"],
	Vector2i.DOWN: ["ui_down", "mow_back"],
	Vector2i.LEFT: ["ui_left", "mow_left"],
	Vector2i.RIGHT: ["ui_right", "mow_right"],
}

@export var field: ClickerField

var enabled := false

var _locked_for := 0.0
var _stick := Vector2.ZERO
var _stick_held := false


func _ready() -> void:
	field.gui_input.connect(_on_field_input)


func _process(delta: float) -> void:
	_locked_for -= delta


func _unhandled_input(event: InputEvent) -> void:
	if event is InputEventJoypadMotion:
		_on_stick(event)
		return
	for direction: Vector2i in _ACTIONS:
		if _ACTIONS[direction].any(event.is_action_pressed):
			_press(direction)
			return


func _on_field_input(event: InputEvent) -> void:
	if not (enabled and event is InputEventMouseButton and event.is_pressed()):
		return
	if event.button_index != MOUSE_BUTTON_LEFT:
		return
	var under := field.get_targets().filter(
		func(target: ClickerTarget) -> bool: return target.covers(event.position)
	)
	# A click on a fading target is late, not stray: that miss has been counted already.
	if under.is_empty():
		strayed.emit()
	for target: ClickerTarget in under:
		target.strike()


## One flick is one press: the stick must come back towards the middle before the next.
func _on_stick(event: InputEventJoypadMotion) -> void:
	if event.axis > JOY_AXIS_LEFT_Y:
		return
	_stick[event.axis] = event.axis_value
	if _stick.length() < _STICK_RELEASE:
		_stick_held = false
	elif _stick.length() > _STICK_PRESS and not _stick_held:
		_stick_held = true
		var direction := Vector2i.ZERO
		var axis := _stick.abs().max_axis_index()
		direction[axis] = int(signf(_stick[axis]))
		_press(direction)


func _press(direction: Vector2i) -> void:
	if not enabled or _locked_for > 0.0:
		return
	for target in field.get_live_targets():
		if target.direction == direction:
			arrow_used.emit()
			target.strike()
			return
	_locked_for = LOCK_SECONDS
	strayed.emit()
