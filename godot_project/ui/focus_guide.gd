extends Node
## Keeps left and right within a row of controls. On its own, Godot often jumps to a wide control
## just above the row, which can leave a button out of a gamepad's reach.

const _SIDES := {"ui_left": SIDE_LEFT, "ui_right": SIDE_RIGHT}


## The neighbour is lent for this one press, so it is never stale and a scene's own choice wins.
func _input(event: InputEvent) -> void:
	var from := get_viewport().gui_get_focus_owner()
	if not from:
		return
	for action: String in _SIDES:
		var side: Side = _SIDES[action]
		if event.is_action_pressed(action, true) and from.get_focus_neighbor(side).is_empty():
			var next := _next_in_row(from, side)
			if next:
				from.set_focus_neighbor(side, from.get_path_to(next))
				from.set_focus_neighbor.call_deferred(side, NodePath())


func _next_in_row(from: Control, side: Side) -> Control:
	var step := -1 if side == SIDE_LEFT else 1
	var row := from.get_parent() as HBoxContainer
	if not row:
		return null
	if row.is_layout_rtl():
		step = -step
	for index in range(from.get_index() + step, row.get_child_count() if step > 0 else -1, step):
		var sibling := row.get_child(index) as Control
		if not sibling or not sibling.visible:
			continue
		if sibling.get_focus_mode_with_override() == Control.FOCUS_ALL:
			return sibling
		if sibling is Container:
			break  # It may hold controls of its own, among which Godot can choose.
	return null
