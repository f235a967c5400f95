class_name FocusGuide
extends Node
## Makes the arrows walk the company's screens row by row. Left to itself, Godot takes the nearest
## control, which among cards of mixed sizes can be on another row, and leaves some out of reach.

const _SIDES := {
	"ui_left": SIDE_LEFT, "ui_up": SIDE_TOP, "ui_right": SIDE_RIGHT, "ui_down": SIDE_BOTTOM
}
const _OWN_SCENES := "res://godot_project/company/"
## How many px of sideways distance weigh as much as 1 px onwards.
const _ROW_WEIGHT := 12.0


func _input(event: InputEvent) -> void:
	var focused := get_viewport().gui_get_focus_owner()
	for action: String in _SIDES:
		if focused and event.is_action_pressed(action, true):
			aim(focused, _SIDES[action])


## Sets where the focus goes from `control` towards `side`.
func aim(control: Control, side: Side) -> void:
	var layer := control.get_canvas_layer_node()
	if layer and not layer.scene_file_path.begins_with(_OWN_SCENES):
		return
	var others: Array[Control] = []
	for other: Control in (layer if layer else get_parent()).find_children(
		"*", "Control", true, false
	):
		if other.focus_mode == Control.FOCUS_ALL and other.is_visible_in_tree():
			if other != control and other.get_canvas_layer_node() == layer:
				others.append(other)
	var scroll := _scroll_around(control)
	var in_same_list := func(other: Control) -> bool: return _scroll_around(other) == scroll
	var next := (
		_nearest(control.get_global_rect(), others.filter(in_same_list), side) if scroll else null
	)
	if not next:
		next = _nearest(_seen(control), others.filter(_is_in_sight), side)
	control.set_focus_neighbor(side, control.get_path_to(next if next else control))


func _nearest(from: Rect2, others: Array, side: Side) -> Control:
	var axis := Vector2.AXIS_X if side in [SIDE_LEFT, SIDE_RIGHT] else Vector2.AXIS_Y
	var onwards := side in [SIDE_RIGHT, SIDE_BOTTOM]
	var nearest: Control
	var least := INF
	for other: Control in others:
		var to := other.get_global_rect()
		var after := to.position - from.end
		var before := from.position - to.end
		var gap: float = (after if onwards else before)[axis]
		var aside: float = after.max(before)[1 - axis]
		if gap < -1.0 or (axis == Vector2.AXIS_X and aside >= 0.0):
			continue
		var off_centre: float = (to.get_center() - from.get_center()).abs()[1 - axis]
		var distance := gap * _ROW_WEIGHT + maxf(aside, 0.0) * 0.5 + off_centre * 0.1
		if distance < least:
			least = distance
			nearest = other
	return nearest


func _is_in_sight(control: Control) -> bool:
	return _seen(control).grow(2.0).encloses(control.get_global_rect())


func _seen(control: Control) -> Rect2:
	var scroll := _scroll_around(control)
	var whole := control.get_global_rect()
	return whole.intersection(scroll.get_global_rect()) if scroll else whole


func _scroll_around(control: Control) -> ScrollContainer:
	var holder := control.get_parent()
	while holder is Control and holder is not ScrollContainer:
		holder = holder.get_parent()
	return holder as ScrollContainer
