extends RefCounted
## What every screen is held to, as a list of its faults.

const WINDOWS: Array[Vector2i] = [
	Vector2i(1280, 720), Vector2i(1920, 1080), Vector2i(1680, 1050), Vector2i(3440, 1440)
]
## On the 720 px canvas. At 1080p and the smallest interface size, this is 19 px.
const _SMALLEST_TEXT := 16


## The faults of `screen` in each of WINDOWS, ending in the first.
static func faults_in_every_window(screen: Node) -> Array[String]:
	var found: Array[String] = []
	for window: Vector2i in WINDOWS.slice(1) + WINDOWS.slice(0, 1):
		screen.get_window().size = window
		for frame in 4:
			await screen.get_tree().process_frame
		found.append_array(_faults(screen).map(func(it: String) -> String: return it + str(window)))
	return found


## What a pseudolocalised `screen` still says in plain English.
static func untranslated(screen: Node) -> Array[String]:
	var word := RegEx.create_from_string("[A-Za-z]{3}")
	# Godot does not pseudolocalise what tr_n() returns.
	var plural := RegEx.create_from_string(r"^−?\d+ (star|client)")
	var found: Array[String] = []
	for control in _shown(screen):
		if (control is Label or control is Button) and control.name != &"Cap":
			var text := control.atr(control.text)
			if word.search(text) and "[" not in text and not plural.search(text):
				found.append(text)
	return found


## What scrolls may run past the top or bottom, but nothing may run past a side.
static func _faults(screen: Node) -> Array[String]:
	var canvas := screen.get_viewport().get_visible_rect().grow(1.0)
	var found: Array[String] = []
	for control in _shown(screen):
		var box := control.get_global_rect()
		if FocusGuide.scroll_around(control):
			box = Rect2(box.position.x, 0.0, box.size.x, 1.0)
		if not canvas.encloses(box):
			found.append("%s is off the canvas, at %s, in " % [control.get_path(), box])
		if control.get_theme_font_size("font_size") < _SMALLEST_TEXT:
			found.append("%s has small text in " % control.get_path())
	return found


static func _shown(screen: Node) -> Array[Control]:
	var shown: Array[Control] = []
	for control: Control in screen.find_children("*", "Control", true, false):
		if control is Label or control is Container or control is Button:
			if control.is_visible_in_tree():
				shown.append(control)
	return shown
