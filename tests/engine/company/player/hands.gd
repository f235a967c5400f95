extends Node
## Presses buttons with real input events from one device. A keyboard or gamepad first walks the
## focus to the button, so a button that they cannot reach is a problem, not a press.

const _KEYS := {
	"accept": KEY_ENTER,
	"back": KEY_ESCAPE,
	"pause": KEY_ESCAPE,
	"next_room": KEY_PAGEDOWN,
	SIDE_LEFT: KEY_LEFT,
	SIDE_TOP: KEY_UP,
	SIDE_RIGHT: KEY_RIGHT,
	SIDE_BOTTOM: KEY_DOWN,
}
const _PAD_BUTTONS := {
	"accept": JOY_BUTTON_A,
	"back": JOY_BUTTON_B,
	"pause": JOY_BUTTON_START,
	"next_room": JOY_BUTTON_RIGHT_SHOULDER,
	SIDE_LEFT: JOY_BUTTON_DPAD_LEFT,
	SIDE_TOP: JOY_BUTTON_DPAD_UP,
	SIDE_RIGHT: JOY_BUTTON_DPAD_RIGHT,
	SIDE_BOTTOM: JOY_BUTTON_DPAD_DOWN,
}
const _MOST_STEPS := 60

## "mouse", "keyboard" or "gamepad".
var device := "mouse"
## Everything that could not be done. Once there is one, nothing more is pressed.
var problems: Array[String] = []


func _init() -> void:
	process_mode = PROCESS_MODE_ALWAYS


func give_up(problem: String) -> void:
	if problems.is_empty():
		print("The automated player is stuck: ", problem)
	problems.append(problem)


## Waits for containers to lay themselves out.
func settle(frames := 4) -> void:
	for frame in frames:
		await get_tree().process_frame


func press(button: BaseButton, what := "a button") -> void:
	if problems:
		return
	if not button or not button.is_visible_in_tree() or button.disabled:
		give_up("%s cannot be pressed" % (str(button.get_path()) if button else what))
		return
	var path := button.get_path()
	var presses := []
	button.pressed.connect(presses.append.bind(true), CONNECT_ONE_SHOT)
	if device == "mouse":
		await _click(button)
	elif await walk_to(button):
		await tap("accept")
	if presses.is_empty():
		give_up("the %s did not press %s" % [device, path])


## Presses and releases one of the keys of _KEYS, or the gamepad's button for it.
func tap(what: Variant) -> void:
	var event: InputEvent
	if device == "gamepad":
		event = InputEventJoypadButton.new()
		event.button_index = _PAD_BUTTONS[what]
	else:
		event = InputEventKey.new()
		event.keycode = _KEYS[what]
		event.physical_keycode = _KEYS[what]
	_stroke(event)
	await settle()


func type(text: String) -> void:
	for letter in text:
		var event := InputEventKey.new()
		event.unicode = letter.unicode_at(0)
		_stroke(event)
	await settle()


func walk_to(target: Control) -> bool:
	for step in _MOST_STEPS:
		var focused := get_viewport().gui_get_focus_owner()
		if focused == target:
			return true
		var side := _first_step(focused, target) if focused else -1
		if side < 0:
			break
		await tap(side)
	return false


## The first move of the shortest walk, or -1 if there is none.
func _first_step(from: Control, target: Control) -> int:
	var first_steps := {from: -1}
	var frontier: Array[Control] = [from]
	while frontier and target not in first_steps:
		var control: Control = frontier.pop_front()
		for side: Side in [SIDE_BOTTOM, SIDE_TOP, SIDE_RIGHT, SIDE_LEFT]:
			if control is LineEdit and side in [SIDE_LEFT, SIDE_TOP]:
				continue
			var next := FocusGuide.next(control, side)
			if next not in first_steps:
				first_steps[next] = side if control == from else first_steps[control]
				frontier.append(next)
	return first_steps.get(target, -1)


func _click(button: Control) -> void:
	var holder := FocusGuide.scroll_around(button)
	if holder:
		holder.ensure_control_visible(button)
		await settle(2)
	click_at(button.get_global_rect().get_center(), MOUSE_BUTTON_LEFT)
	await settle()


## `place` is on the canvas.
func click_at(place: Vector2, mouse_button: MouseButton) -> void:
	var move := InputEventMouseMotion.new()
	move.position = get_window().get_final_transform() * place
	Input.parse_input_event(move)
	var click := InputEventMouseButton.new()
	click.position = move.position
	click.button_index = mouse_button
	_stroke(click)


func _stroke(event: InputEvent) -> void:
	_send(event, true)
	_send(event, false)


func _send(event: InputEvent, down: bool) -> void:
	var half: InputEvent = event.duplicate()
	half.set("pressed", down)
	Input.parse_input_event(half)
	Input.flush_buffered_events()
