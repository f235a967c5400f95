class_name ReadingPane
extends ScrollContainer
## Text that may be too long for its place. If it is, it takes the focus, and up and down scroll it.
## At either end, the focus moves on.

const _STEP_PX := 80


func _ready() -> void:
	get_v_scroll_bar().visibility_changed.connect(_take_focus_if_needed)
	_take_focus_if_needed()


func _gui_input(event: InputEvent) -> void:
	var down := event.is_action_pressed("ui_down", true)
	var up := event.is_action_pressed("ui_up", true)
	var before := scroll_vertical
	scroll_vertical += _STEP_PX * (int(down) - int(up))
	if scroll_vertical != before:
		accept_event()


func _take_focus_if_needed() -> void:
	if get_v_scroll_bar().visible:
		focus_mode = FOCUS_ALL
	elif not has_focus():
		focus_mode = FOCUS_NONE
