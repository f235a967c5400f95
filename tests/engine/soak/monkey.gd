extends "../company/player/eyes.gd"
## Gives the game seeded random input: keys, gamepad and mouse.

const _ANY_KEYS: Array[Key] = [
	KEY_ENTER,
	KEY_SPACE,
	KEY_ESCAPE,
	KEY_TAB,
	KEY_UP,
	KEY_DOWN,
	KEY_LEFT,
	KEY_RIGHT,
	KEY_PAGEUP,
	KEY_PAGEDOWN,
	KEY_HOME,
	KEY_END,
	KEY_BACKSPACE,
	KEY_SHIFT,
	KEY_W,
	KEY_A,
	KEY_S,
	KEY_D,
	KEY_R,
	KEY_E,
	KEY_H,
]
const _ODD_LETTERS := '{}[]%\\/"<é中 '
const _MOST_HELD := 3
## How often each kind of move is drawn, against the others.
const _WEIGHTS := {
	&"_try_a_button": 30.0,
	&"_tap_key": 18.0,
	&"_tap_pad": 18.0,
	&"_hold": 8.0,
	&"_tilt": 8.0,
	&"_use_mouse": 12.0,
	&"_type_oddly": 2.0,
	&"_disturb": 1.0,
}
const _WINDOWS: Array[Vector2i] = [
	Vector2i(1280, 720), Vector2i(1920, 1080), Vector2i(1280, 800), Vector2i(2560, 1080)
]

var random := RandomNumberGenerator.new()
var moves := 0

var _held: Array[InputEvent] = []
var _tries: Dictionary[String, int] = {}


func move() -> void:
	moves += 1
	await call(_WEIGHTS.keys()[random.rand_weighted(_WEIGHTS.values())])
	# At times the next move comes in the very same frame.
	await settle(random.randi_range(0, 4))


func let_go() -> void:
	while _held:
		_send(_held.pop_front(), false)
	for axis in JOY_AXIS_SDL_MAX:
		_set_axis(axis, 0.0)


## Presses whatever the monkey's rebinding has left `action` on.
func tap_action(action: String) -> void:
	var event := InputCode.to_event(Controls.get_code(action, device))
	if event is InputEventJoypadMotion:
		_set_axis(event.axis, event.axis_value)
		_set_axis(event.axis, 0.0)
	else:
		_stroke(event)
	await settle()


## Clicks a button in front, most likely one that has been tried least, to get deep into the game.
func _try_a_button() -> void:
	var buttons := front().find_children("*", "BaseButton", true, false).filter(
		func(button: BaseButton) -> bool: return button.is_visible_in_tree() and not button.disabled
	)
	if buttons.is_empty():
		return
	var weigh := func(button: BaseButton) -> float: return pow(1 + _tries.get(_id(button), 0), -2)
	var button: BaseButton = buttons[random.rand_weighted(buttons.map(weigh))]
	_tries[_id(button)] = _tries.get(_id(button), 0) + 1
	if FocusGuide.scroll_around(button):
		FocusGuide.scroll_around(button).ensure_control_visible(button)
	click_at(button.get_global_rect().get_center(), MOUSE_BUTTON_LEFT)


## Cards are made afresh under new names, so a button is known by its place in the tree.
func _id(node: Node) -> String:
	if node == front():
		return node.scene_file_path
	return "%s/%s%d" % [_id(node.get_parent()), node.scene_file_path.get_file(), node.get_index()]


func _tap_key() -> void:
	_stroke(_any_key())


func _tap_pad() -> void:
	_stroke(_any_pad_button())


func _hold() -> void:
	_held.append(_any_key() if random.randf() < 0.7 else _any_pad_button())
	_send(_held[-1], true)
	if _held.size() > _MOST_HELD:
		_send(_held.pop_front(), false)


func _tilt() -> void:
	_set_axis(random.randi() % JOY_AXIS_SDL_MAX, _pick([-1.0, -0.4, 0.0, 0.0, 0.4, 1.0]))


func _use_mouse() -> void:
	var place := get_viewport().get_visible_rect().size * Vector2(random.randf(), random.randf())
	click_at(place, _pick([MOUSE_BUTTON_LEFT, random.randi_range(1, MOUSE_BUTTON_WHEEL_DOWN)]))


func _type_oddly() -> void:
	await type(_ODD_LETTERS[random.randi() % _ODD_LETTERS.length()])


func _disturb() -> void:
	if random.randf() < 0.5:
		get_window().size = _pick(_WINDOWS)
	else:
		get_tree().root.propagate_notification(NOTIFICATION_APPLICATION_FOCUS_OUT)
		get_tree().root.propagate_notification(NOTIFICATION_APPLICATION_FOCUS_IN)


func _any_key() -> InputEvent:
	var event := InputEventKey.new()
	event.keycode = _pick(_ANY_KEYS)
	event.physical_keycode = event.keycode
	return event


func _any_pad_button() -> InputEvent:
	var event := InputEventJoypadButton.new()
	event.button_index = random.randi_range(JOY_BUTTON_A, JOY_BUTTON_DPAD_RIGHT) as JoyButton
	return event


func _set_axis(axis: JoyAxis, value: float) -> void:
	var event := InputEventJoypadMotion.new()
	event.axis = axis
	event.axis_value = value
	Input.parse_input_event(event)
	Input.flush_buffered_events()


func _pick(choices: Array) -> Variant:
	return choices[random.randi() % choices.size()]
