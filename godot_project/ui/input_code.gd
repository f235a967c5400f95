class_name InputCode
## Keys, gamepad buttons and stick directions as short strings that can be stored and compared:
## "key:87" (a physical key), "button:2", "axis:5:1".

const _PATTERNS := {
	"keyboard": "^key:[1-9][0-9]{0,7}$",
	"gamepad": "^(button:[0-9]{1,2}|axis:[0-9]:-?1)$",
}
const _SHORT_KEYS := {KEY_ESCAPE: "Esc", KEY_PAGEUP: "PgUp", KEY_PAGEDOWN: "PgDn"}
const _XBOX: Array[String] = ["A", "B", "X", "Y", "View", "Guide", "Menu", "LS", "RS", "LB", "RB"]
const _PLAYSTATION: Array[String] = [
	"Cross", "Circle", "Square", "Triangle", "Share", "PS", "Options", "L3", "R3", "L1", "R1"
]
const _NINTENDO: Array[String] = ["B", "A", "Y", "X", "−", "Home", "+", "LS", "RS", "L", "R"]
const _DIRECTIONS: Array[String] = [
	"D-pad up",
	"D-pad down",
	"D-pad left",
	"D-pad right",
]
const _STICKS: Array[String] = [
	"Stick left",
	"Stick right",
	"Stick up",
	"Stick down",
	"Right stick left",
	"Right stick right",
	"Right stick up",
	"Right stick down",
]


## The code for an event, or "" if it is not something an action can be bound to.
static func from_event(event: InputEvent) -> String:
	if event is InputEventKey:
		var key: int = event.physical_keycode if event.physical_keycode else event.keycode
		return "key:%d" % key if key else ""
	if event is InputEventJoypadButton:
		return "button:%d" % event.button_index
	if event is InputEventJoypadMotion:
		return "axis:%d:%d" % [event.axis, 1 if event.axis_value > 0.0 else -1]
	return ""


static func to_event(code: String) -> InputEvent:
	var number := int(code.get_slice(":", 1))
	var event: InputEvent
	match code.get_slice(":", 0):
		"key":
			event = InputEventKey.new()
			event.physical_keycode = number
		"button":
			event = InputEventJoypadButton.new()
			event.button_index = number
		_:
			event = InputEventJoypadMotion.new()
			event.axis = number
			event.axis_value = float(code.get_slice(":", 2))
	event.device = -1  # Any device.
	return event


## "keyboard" or "gamepad".
static func device_of(code: String) -> String:
	return "keyboard" if code.begins_with("key:") else "gamepad"


## What is printed on the key or button, for a gamepad of the given name.
static func label(code: String, pad_name := "") -> String:
	var number := int(code.get_slice(":", 1))
	if code.begins_with("key:"):
		if DisplayServer.get_name() != "headless" and number < KEY_SPECIAL:
			number = DisplayServer.keyboard_get_keycode_from_physical(number)
		return _SHORT_KEYS.get(number, OS.get_keycode_string(number))
	var buttons := _buttons_of(pad_name)
	if code.begins_with("axis:"):
		if number in [JOY_AXIS_TRIGGER_LEFT, JOY_AXIS_TRIGGER_RIGHT]:
			var triggers := {
				_XBOX: ["LT", "RT"], _PLAYSTATION: ["L2", "R2"], _NINTENDO: ["ZL", "ZR"]
			}
			return triggers[buttons][number - JOY_AXIS_TRIGGER_LEFT]
		if number < JOY_AXIS_TRIGGER_LEFT:
			return TranslationServer.translate(_STICKS[number * 2 + int(code.ends_with(":1"))])
	elif number < buttons.size():
		return buttons[number]
	elif number <= JOY_BUTTON_DPAD_RIGHT:
		return TranslationServer.translate(_DIRECTIONS[number - JOY_BUTTON_DPAD_UP])
	return "#%d" % number


## Whether `value` may stand under `keys` in a stored table of {action: {device: code}}.
static func fits_table(keys: Array, value: Variant) -> bool:
	if keys.size() < 2:
		return value is Dictionary
	if keys[1] not in _PATTERNS or value is not String:
		return false
	return RegEx.create_from_string(_PATTERNS[keys[1]]).search(value) != null


static func _buttons_of(pad_name: String) -> Array[String]:
	for hint: String in ["playstation", "dualsense", "dualshock", "ps3", "ps4", "ps5"]:
		if pad_name.containsn(hint):
			return _PLAYSTATION
	return _NINTENDO if pad_name.containsn("nintendo") or pad_name.containsn("switch") else _XBOX
