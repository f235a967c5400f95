class_name InterfaceTest
extends EngineTest
## A test that starts from a first launch and sends input as a player's devices would.


func before_each() -> void:
	for file in DirAccess.get_files_at("user://"):
		DirAccess.remove_absolute("user://" + file)
	Settings.reload()
	get_window().size = Vector2i(1280, 720)


func after_each() -> void:
	# A test may end inside one of the scene's signals, where the scene must not be freed.
	await frames(1)
	TranslationServer.pseudolocalization_enabled = false


func go(path: String, properties := {}) -> Node:
	var scene := Screens.go("res://godot_project/" + path, properties)
	await frames(3)
	return scene


func send(event: InputEvent) -> void:
	Input.parse_input_event(event)
	Input.flush_buffered_events()


func press(key: Key) -> void:
	for down: bool in [true, false]:
		var event := InputEventKey.new()
		event.keycode = key
		event.physical_keycode = key
		event.pressed = down
		send(event)
	await frames(3)


func press_pad(button: JoyButton) -> void:
	for down: bool in [true, false]:
		var event := InputEventJoypadButton.new()
		event.button_index = button
		event.pressed = down
		send(event)
	await frames(3)


func tilt(axis: JoyAxis, value: float) -> void:
	var event := InputEventJoypadMotion.new()
	event.axis = axis
	event.axis_value = value
	send(event)


## `at` is in canvas coordinates.
func click(at: Vector2) -> void:
	for down: bool in [true, false]:
		var event := InputEventMouseButton.new()
		event.button_index = MOUSE_BUTTON_LEFT
		event.position = get_window().get_final_transform() * at
		event.pressed = down
		send(event)


func lose_focus() -> void:
	get_tree().root.propagate_notification(NOTIFICATION_APPLICATION_FOCUS_OUT)
	await frames(3)


func focused() -> Control:
	return get_viewport().gui_get_focus_owner()


func top_overlay() -> Overlay:
	var overlays := get_tree().get_nodes_in_group(&"overlays")
	return overlays.filter(func(overlay: Overlay) -> bool: return overlay.is_on_top()).pop_back()


## Presses the button with this text, on the top overlay or else the scene.
func choose(text: String) -> void:
	var screen: Node = top_overlay() if top_overlay() else get_tree().current_scene
	for button: Button in screen.find_children("*", "Button", true, false):
		if button.text == text and button.is_visible_in_tree():
			button.grab_focus()
			await press(KEY_ENTER)
			return
	check(false, "no button says " + text)


## All the text that can be seen under `node`.
func words_on(node: Node) -> String:
	var words := ""
	for label: Label in node.find_children("*", "Label", true, false):
		if label.is_visible_in_tree():
			words += label.text + "\n"
	return words


func write_file(path: String, text: String) -> void:
	FileAccess.open(path, FileAccess.WRITE).store_string(text)
