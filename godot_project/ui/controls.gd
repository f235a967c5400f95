extends Node
## The autoload `Controls`: the device the player last used, and their own bindings.

## The device or a binding changed, so prompts should be drawn again.
signal changed

const ACTIONS := {
	"mow_forward": "Push forward",
	"mow_back": "Pull back",
	"mow_left": "Left",
	"mow_right": "Right",
	"mow_bar": "Safety bar",
	"mow_cord": "Pull the cord",
	"mow_fast": "Go faster",
	"mow_interact": "Interact",
	"mow_tool": "Next tool",
	"mow_highlight": "Show what is left",
	"pause": "Pause",
}
## How far a stick must move to count as the player's doing and not as drift.
const STICK_THRESHOLD := 0.6
const _MENU_ACTIONS: Array[String] = [
	"ui_accept", "ui_up", "ui_down", "ui_left", "ui_right", "ui_focus_next"
]
## F, T, G and C; then LB, B and the sticks' clicks.
const _SPARE_CODES: Array[String] = [
	"key:70", "key:84", "key:71", "key:67", "button:9", "button:1", "button:7", "button:8"
]

## "mouse", "keyboard" or "gamepad".
var device := "keyboard"

var _pad := 0
var _defaults: Dictionary[String, Array] = {}


func _ready() -> void:
	process_mode = PROCESS_MODE_ALWAYS
	for action: String in ACTIONS:
		_defaults[action] = Array(InputMap.action_get_events(action)).map(InputCode.from_event)
	# The window's signal also sees events that a scene goes on to handle.
	get_window().window_input.connect(_input)
	Settings.changed.connect(_on_setting_changed)
	_apply_bindings()


func _input(event: InputEvent) -> void:
	var used := device
	if event is InputEventKey:
		used = "keyboard"
	elif event is InputEventMouseButton:
		used = "mouse"
	elif event is InputEventMouseMotion and event.relative.length() > 4.0:
		used = "mouse"
	elif (
		event is InputEventJoypadButton
		or (event is InputEventJoypadMotion and absf(event.axis_value) > STICK_THRESHOLD)
	):
		used = "gamepad"
		_pad = event.device
	if used != device:
		device = used
		changed.emit()


## The name of the key or button for `action`, on the last used device unless one is given.
func get_prompt(action: String, on_device := "") -> String:
	var code := get_code(action, on_device)
	return get_label(code) if code else ""


func get_label(code: String) -> String:
	return InputCode.label(code, Input.get_joy_name(_pad))


func get_code(action: String, on_device := "") -> String:
	if on_device.is_empty():
		on_device = "gamepad" if device == "gamepad" else "keyboard"
	for event in InputMap.action_get_events(action):
		var code := InputCode.from_event(event)
		if InputCode.device_of(code) == on_device:
			return code
	return ""


## The other action whose main binding is `code`, or "".
func find_conflict(action: String, code: String) -> String:
	for other: String in ACTIONS:
		if other != action and get_code(other, InputCode.device_of(code)) == code:
			return other
	return ""


## Pause works on every screen, so it cannot take a key that menus or another action need.
func can_rebind(action: String, code: String) -> bool:
	var other := find_conflict(action, code)
	if action != "pause":
		return other != "pause"
	var is_code := func(event: InputEvent) -> bool: return InputCode.from_event(event) == code
	for menu_action in _MENU_ACTIONS:
		if InputMap.action_get_events(menu_action).any(is_code):
			return false
	return other.is_empty()


## Binds `code` to `action`. An action that had it takes this one's old binding, so none is lost.
func rebind(action: String, code: String) -> void:
	var table: Dictionary = Settings.get_value("bindings").duplicate(true)
	var on_device := InputCode.device_of(code)
	var other := find_conflict(action, code)
	if other:
		table.get_or_add(other, {})[on_device] = get_code(action, on_device)
	table.get_or_add(action, {})[on_device] = code
	Settings.set_value("bindings", table)


func reset_bindings() -> void:
	Settings.set_value("bindings", {})


func _on_setting_changed(key: String, _value: Variant) -> void:
	if key == "bindings":
		_apply_bindings()


## Each action has a main binding per device. Its spare ones (arrows, D-pad) last until taken.
func _apply_bindings() -> void:
	var table: Dictionary = Settings.get_value("bindings")
	var taken: Array = []
	for codes: Dictionary in table.values():
		taken.append_array(codes.values())
	for action: String in ACTIONS:
		InputMap.action_erase_events(action)
		var seen: Array[String] = []
		for code: String in _defaults[action]:
			var on_device := InputCode.device_of(code)
			if on_device not in seen:
				seen.append(on_device)
				var chosen: String = table.get(action, {}).get(on_device, "")
				code = chosen if chosen else _unless_taken(code, taken)
			elif code in taken:
				continue
			InputMap.action_add_event(action, InputCode.to_event(code))
	changed.emit()


## Stored bindings may have given away the key of an action that came later. It takes a free one.
func _unless_taken(code: String, taken: Array) -> String:
	if code not in taken:
		return code
	var in_use := taken.duplicate()
	for codes: Array in _defaults.values():
		in_use.append_array(codes)
	for spare in _SPARE_CODES:
		if spare not in in_use and InputCode.device_of(spare) == InputCode.device_of(code):
			taken.append(spare)
			return spare
	return code
