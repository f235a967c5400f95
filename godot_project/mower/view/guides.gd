class_name Guides
extends Node2D
## Marks drawn over the lawn for this player: where the deck will go, and what to reach for.

const _GUIDE_CM := 240

## Whether to show where the deck's edges will run.
var show_lane := false
var sim: MowSim
var mower: MowerState
var view: MowerView


func _process(_delta: float) -> void:
	queue_redraw()


func _draw() -> void:
	if not mower or not is_instance_valid(view) or sim.finished:
		return
	if show_lane and mower.running:
		_draw_lane()
	var piece := sim.hazards.within_reach(mower, sim.spec)
	if piece >= 0:
		_draw_ring(sim.hazards.pieces[piece].nearest_to(mower.spot()), 20.0)
	if sim.bag_share(mower) >= 0.9:
		_point_to_bin()


func _draw_lane() -> void:
	var half := sim.spec.deck_cm / 2.0
	var dashes := PackedVector2Array()
	var colors := PackedColorArray()
	for ahead in range(int(half) + 18, _GUIDE_CM, 26):
		for side: float in [-half, half]:
			dashes.append(view.transform * Vector2(ahead, side))
			dashes.append(view.transform * Vector2(ahead + 13, side))
			colors.append(Color(Palette.CREAM, 0.9 - 0.8 * ahead / _GUIDE_CM))
	draw_multiline_colors(dashes, colors, 2.5)


func _point_to_bin() -> void:
	var bin := sim.garden.bins[0]
	if sim.garden.bins[-1].distance(mower.spot()) < bin.distance(mower.spot()):
		bin = sim.garden.bins[-1]
	_draw_ring(bin.centre, 62.0)
	if not sim.can_empty_bag(mower):
		var arrow := Transform2D(view.position.angle_to_point(bin.centre), view.position)
		var tip := (
			arrow
			* PackedVector2Array(
				[Vector2(108, 0), Vector2(80, 15), Vector2(87, 0), Vector2(80, -15)]
			)
		)
		draw_colored_polygon(tip, Palette.SUN)
		tip.append(tip[0])
		draw_polyline(tip, Palette.INK, 1.5, true)


func _draw_ring(at: Vector2, radius: float) -> void:
	draw_circle(at, radius, Color(Palette.INK, 0.6), false, 5.0, true)
	draw_circle(at, radius, Palette.SUN, false, 2.4, true)
