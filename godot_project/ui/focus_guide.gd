class_name FocusGuide
extends Node
## Makes the arrows walk every screen row by row. Left to itself, Godot takes the nearest control,
## which among cards of mixed sizes can be on another row, and leaves some out of reach.

const _SIDES := {
	"ui_left": SIDE_LEFT, "ui_up": SIDE_TOP, "ui_right": SIDE_RIGHT, "ui_down": SIDE_BOTTOM
}
## How many px of sideways distance weigh as much as 1 px onwards.
const _ROW_WEIGHT := 12.0


## The neighbour is lent for this one press, so it is never stale and a scene's own choice wins.
func _input(event: InputEvent) -> void:
	var from := get_viewport().gui_get_focus_owner()
	if not from:
		return
	for action: String in _SIDES:
		var side: Side = _SIDES[action]
		if event.is_action_pressed(action, true) and from.get_focus_neighbor(side).is_empty():
			from.set_focus_neighbor(side, from.get_path_to(next(from, side)))
			from.set_focus_neighbor.call_deferred(side, NodePath())


## Where the focus goes from `from` towards `side`; `from` itself if there is nowhere to go.
static func next(from: Control, side: Side) -> Control:
	var others := _others_beside(from)
	var scroll := scroll_around(from)
	var found: Control
	if scroll:
		var in_same_list := func(other: Control) -> bool: return scroll_around(other) == scroll
		found = _nearest(from.get_global_rect(), others.filter(in_same_list), side, false)
	if not found:
		var outside := func(other: Control) -> bool:
			return _is_in_sight(other) and (not scroll or scroll_around(other) != scroll)
		found = _nearest(_way_out(from), others.filter(outside), side, true)
	return found if found else _round_the_end(from, others, side)


## The list that `control` scrolls in, or null.
static func scroll_around(control: Control) -> ScrollContainer:
	var holder := control.get_parent()
	while holder is Control and holder is not ScrollContainer:
		holder = holder.get_parent()
	return holder as ScrollContainer


## Whatever else can take the focus on the same layer, which keeps the focus inside an overlay.
static func _others_beside(from: Control) -> Array:
	var layer := from.get_canvas_layer_node()
	var screen: Node = layer if layer else from.get_viewport()
	var takes_focus := func(other: Control) -> bool:
		return (
			other.focus_mode == Control.FOCUS_ALL
			and other != from
			and other.is_visible_in_tree()
			and other.get_canvas_layer_node() == layer
			and other.get_viewport() == from.get_viewport()
		)
	return screen.find_children("*", "Control", true, false).filter(takes_focus)


static func _nearest(from: Rect2, others: Array, side: Side, clipped: bool) -> Control:
	var axis := Vector2.AXIS_X if side in [SIDE_LEFT, SIDE_RIGHT] else Vector2.AXIS_Y
	var onwards := side in [SIDE_RIGHT, SIDE_BOTTOM]
	var nearest: Control
	var least := INF
	for other: Control in others:
		var to := other.get_global_rect()
		if clipped and scroll_around(other):
			to = to.intersection(scroll_around(other).get_global_rect())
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


## Up from the top row leads to the bottom one, and the other way about.
static func _round_the_end(from: Control, others: Array, side: Side) -> Control:
	if side in [SIDE_LEFT, SIDE_RIGHT]:
		return from
	var beyond := from.get_global_rect()
	beyond.position.y = from.get_viewport_rect().size.y if side == SIDE_TOP else -beyond.size.y
	var found := _nearest(beyond, others.filter(_is_in_sight), side, true)
	return found if found else from


static func _is_in_sight(control: Control) -> bool:
	var scroll := scroll_around(control)
	return not scroll or scroll.get_global_rect().intersects(control.get_global_rect())


## A control in a scrolling list is left by way of the list's top or bottom.
static func _way_out(control: Control) -> Rect2:
	var scroll := scroll_around(control)
	var rect := control.get_global_rect()
	if scroll:
		rect.position.y = scroll.global_position.y
		rect.size.y = scroll.size.y
	return rect
