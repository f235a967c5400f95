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
		if not event.is_action_pressed(action, true):
			continue
		if focused:
			aim(focused, _SIDES[action])
		elif not Overlay.is_any_open() and CardList.first_button(get_parent()):
			CardList.first_button(get_parent()).grab_focus()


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
	var scroll := CardList.scroll_around(control)
	var in_same_list := func(other: Control) -> bool: return CardList.scroll_around(other) == scroll
	var next := (
		_nearest(control.get_global_rect(), others.filter(in_same_list), side) if scroll else null
	)
	if not next:
		next = _nearest(_way_out(control), others.filter(_is_in_sight), side, true)
	control.set_focus_neighbor(side, control.get_path_to(next if next else control))


func _nearest(from: Rect2, others: Array, side: Side, clipped := false) -> Control:
	var axis := Vector2.AXIS_X if side in [SIDE_LEFT, SIDE_RIGHT] else Vector2.AXIS_Y
	var onwards := side in [SIDE_RIGHT, SIDE_BOTTOM]
	var nearest: Control
	var least := INF
	for other: Control in others:
		var to := other.get_global_rect()
		if clipped and CardList.scroll_around(other):
			to = to.intersection(CardList.scroll_around(other).get_global_rect())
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
	var scroll := CardList.scroll_around(control)
	return not scroll or scroll.get_global_rect().intersects(control.get_global_rect())


## A control in a scrolling list is left by way of the list's top or bottom.
func _way_out(control: Control) -> Rect2:
	var scroll := CardList.scroll_around(control)
	var rect := control.get_global_rect()
	if scroll:
		rect.position.y = scroll.global_position.y
		rect.size.y = scroll.size.y
	return rect
