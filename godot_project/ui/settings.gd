extends Node
## The autoload `Settings`: the player's own preferences, stored and applied as they change.

signal changed(key: String, value: Variant)
## The file could not be written, or was found damaged; `message` is a sentence for the player.
signal save_failed(message: String)

const PATH := "user://settings.json"
const VERSION := 2
const DEFAULTS := {
	"window_mode": "windowed",
	"vsync": true,
	"ui_scale": 1.0,
	"volume_master": 0.8,
	"volume_music": 0.6,
	"volume_effects": 1.0,
	"volume_interface": 0.8,
	"reduced_motion": false,
	"stripe_contrast": 1.0,
	"mute_ringing": false,
	"line_assist": "default",
	"wheel_tracks": "default",
	"gauges": "default",
	"bar_mode": "hold",
	"one_press": false,
	"record_playtests": false,
	"bindings": {},
}
const CHOICES := {
	"window_mode": ["windowed", "maximized", "fullscreen"],
	"line_assist": ["default", "on", "off"],
	"wheel_tracks": ["default", "on", "off"],
	"gauges": ["default", "on", "off"],
	"bar_mode": ["hold", "toggle"],
}
## Numbers not named here run from 0 to 1.
const RANGES := {"ui_scale": [0.8, 1.2], "stripe_contrast": [0.0, 2.0]}
const _WINDOW_MODES := {
	"windowed": Window.MODE_WINDOWED,
	"maximized": Window.MODE_MAXIMIZED,
	"fullscreen": Window.MODE_FULLSCREEN,
}

## Why stored settings were not used, as a sentence for the player; empty if they were.
var load_problem := ""

var _values := DEFAULTS.duplicate(true)
var _file := StoredFile.new(PATH, VERSION, _accepts_stored)
## Only these are written, so that another window's choices last.
var _unsaved := {}
var _is_saving := false


func _ready() -> void:
	reload()


func get_value(key: String) -> Variant:
	return _values[key]


func set_value(key: String, value: Variant) -> void:
	if value is int:
		value = float(value)
	if not _accepts(key, value):
		push_error("Settings: %s cannot be %s. See DEFAULTS, CHOICES and RANGES." % [key, value])
		return
	if _values[key] == value:
		return
	_adopt(key, value)
	_unsaved[key] = value
	if not _is_saving:
		_is_saving = true
		_save.call_deferred()


## Whether an assist is on, given what the game's difficulty would choose.
func is_assist_on(key: String, game_default: bool) -> bool:
	return game_default if _values[key] == "default" else _values[key] == "on"


func is_motion_reduced() -> bool:
	return _values.reduced_motion


func get_range(key: String) -> Array:
	return RANGES.get(key, [0.0, 1.0])


## Reads the stored file again; what it leaves out takes its default.
func reload() -> void:
	_unsaved.clear()
	var stored := _file.read()
	load_problem = _file.take_problem()
	for key: String in DEFAULTS:
		var value: Variant = StoredFile.keyword(stored.get(key, DEFAULTS[key]))
		# Leave the window alone unless asked, so that --fullscreen and the like still work.
		if value != _values[key] or key.begins_with("volume_"):
			_adopt(key, value)


## Takes on what another window has stored for one setting.
func catch_up(key: String) -> void:
	var value: Variant = StoredFile.keyword(_file.read().get(key, _values[key]))
	if key not in _unsaved and value != _values[key]:
		_adopt(key, value)


func _adopt(key: String, value: Variant) -> void:
	_values[key] = value
	if key == "window_mode":
		get_window().mode = _WINDOW_MODES[value]
	elif key == "vsync":
		DisplayServer.window_set_vsync_mode(
			DisplayServer.VSYNC_ENABLED if value else DisplayServer.VSYNC_DISABLED
		)
	elif key == "ui_scale":
		get_window().content_scale_factor = value
	elif key.begins_with("volume_"):
		var bus := AudioServer.get_bus_index(key.trim_prefix("volume_").capitalize())
		AudioServer.set_bus_volume_linear(bus, value * value)
	changed.emit(key, value)


func _save() -> void:
	_is_saving = false
	if _unsaved and _file.update(_write_unsaved):
		_unsaved.clear()
	var problem := _file.take_problem()
	if problem:
		save_failed.emit(problem)


## The file lists every setting, for whoever edits it. This window's fill any gaps.
func _write_unsaved(stored: Dictionary) -> void:
	stored.merge(_unsaved, true)
	stored.merge(_values)


func _accepts_stored(keys: Array, value: Variant) -> bool:
	if keys[0] == "bindings":
		return InputCode.fits_table(keys.slice(1), value)
	return _accepts(keys[0], StoredFile.keyword(value))


func _accepts(key: String, value: Variant) -> bool:
	if not DEFAULTS.has(key) or typeof(value) != typeof(DEFAULTS[key]):
		return false
	if value is float:
		return value >= get_range(key)[0] and value <= get_range(key)[1]
	return value is not String or value in CHOICES[key]
