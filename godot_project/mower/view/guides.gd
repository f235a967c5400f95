class_name Guides
extends Node2D
## Marks drawn over the lawn for this player: where the deck will go, and what to reach for.

const _GUIDE_CM := 240
const _POINTING_FROM_CM := 150.0
const _ARROW: PackedVector2Array = [
	Vector2(108, 0), Vector2(80, 15), Vector2(87, 0), Vector2(80, -15)
]

## Whether to show where the deck's edges will run.
var show_lane := false
var sim: MowSim
var mower: MowerState
var view: MowerView
var twists: Array[TwistView] = []


func _process(_delta: float) -> void:
	queue_redraw()


func _draw() -> void:
	if not mower or not is_instance_valid(view) or sim.finished:
		return
	if show_lane and mower.running and sim.tool_of(mower) is BladedTool:
		_draw_lane()
	if sim.order.tutorial:
		_ring_the_stones()
	var piece := sim.hazards.within_reach(mower, sim.tool_of(mower))
	if piece >= 0:
		_draw_ring(sim.hazards.pieces[piece].nearest_to(mower.spot()), 20.0)
	if sim.bag_share(mower) >= 0.9 and mower.has_push_mower():
		_point_to(sim.garden.nearest_bin(mower.spot()).centre, 62.0)
		return
	for twist in twists:
		if twist.destination().is_finite():
			_point_to(twist.destination(), 40.0)


func _ring_the_stones() -> void:
	for index in sim.hazards.pieces.size():
		var piece := sim.hazards.pieces[index]
		if piece.kind == &"stone" and sim.hazards.states[index] == Hazards.State.LYING:
			_draw_ring(piece.shape.centre, 28.0)


func _draw_lane() -> void:
	var half := sim.tool_of(mower).deck_cm / 2.0
	var dashes := PackedVector2Array()
	var colors := PackedColorArray()
	for ahead in range(int(half) + 18, _GUIDE_CM, 26):
		for side: float in [-half, half]:
			dashes.append(view.transform * Vector2(ahead, side))
			dashes.append(view.transform * Vector2(ahead + 13, side))
			colors.append(Color(Palette.CREAM, 0.9 - 0.8 * ahead / _GUIDE_CM))
	draw_multiline_colors(dashes, colors, 2.5, true)


func _point_to(place: Vector2, radius: float) -> void:
	_draw_ring(place, radius)
	if view.position.distance_to(place) > _POINTING_FROM_CM:
		var tip := Transform2D(view.position.angle_to_point(place), view.position) * _ARROW
		draw_colored_polygon(tip, Palette.SUN)
		tip.append(tip[0])
		draw_polyline(tip, Palette.INK, 1.5, true)


func _draw_ring(at: Vector2, radius: float) -> void:
	draw_circle(at, radius, Color(Palette.INK, 0.6), false, 5.0, true)
	draw_circle(at, radius, Palette.SUN, false, 2.4, true)
