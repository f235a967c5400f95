class_name ReadingPane
extends ScrollContainer
## Long text that scrolls with up and down. At either end, the focus moves on.

const _STEP := 60


func _gui_input(event: InputEvent) -> void:
	var before := scroll_vertical
	if event.is_action_pressed("ui_down", true):
		scroll_vertical += _STEP
	elif event.is_action_pressed("ui_up", true):
		scroll_vertical -= _STEP
	if scroll_vertical != before:
		accept_event()
