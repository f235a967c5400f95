class_name Guides
extends Node2D
## Marks drawn over the lawn for this player: where the deck will go, and what to reach for.

const _GUIDE_CM := 240
const _POINTING_FROM_CM := 150.0
const _ARROW: Array[Vector2] = [Vector2(108, 0), Vector2(80, 15), Vector2(87, 0), Vector2(80, -15)]
const _AROUND_ARROW := Rect2(76, -19, 36, 38)
const _LANE := Rect2(0, -3, _GUIDE_CM + 14, 6)

## Whether to show where the deck's edges will run.
var show_lane := false
var sim: MowSim
var mower: MowerState
var view: MowerView
var twists: Array[TwistView] = []

var _arrow: Texture2D
## By half the deck's width, and by radius.
var _lanes: Dictionary[int, Texture2D] = {}
var _rings: Dictionary[float, Texture2D] = {}


func _ready() -> void:
	material = Sketch.PLAIN
	texture_filter = TEXTURE_FILTER_LINEAR_WITH_MIPMAPS
	var art := Sketch.new()
	art.polygon(_ARROW, Palette.SUN)
	art.line(_ARROW + _ARROW.slice(0, 1), Palette.INK, 2.0)
	_arrow = Textures.of(art.image(_AROUND_ARROW, 2.0), true)


func _process(_delta: float) -> void:
	queue_redraw()


func _draw() -> void:
	if not mower or not is_instance_valid(view) or sim.finished:
		return
	if show_lane and (mower.running and Toolbox.has_blade(mower.tool)):
		_draw_lane()
	if sim.order.tutorial:
		_ring_the_stones()
	var piece := sim.hazards.within_reach(mower, sim.spec_of(mower))
	if piece >= 0:
		_draw_ring(sim.hazards.pieces[piece].nearest_to(mower.spot()), 20.0)
	if sim.bag_share(mower) >= 0.9 and mower.tool == Toolbox.Tool.MOWER:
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
	var half := sim.spec_of(mower).deck_cm / 2
	if half not in _lanes:
		var art := Sketch.new()
		for ahead in range(half + 18, _GUIDE_CM, 26):
			art.box(Rect2(ahead, -1.25, 13, 2.5), Color(Palette.CREAM, 0.9 - 0.8 * ahead / _GUIDE_CM))
		_lanes[half] = Textures.of(art.image(_LANE, 2.0), true)
	for side: float in [-half, half]:
		_stamp(_lanes[half], _LANE, view.transform.translated_local(Vector2(0, side)))


func _point_to(place: Vector2, radius: float) -> void:
	_draw_ring(place, radius)
	if view.position.distance_to(place) > _POINTING_FROM_CM:
		_stamp(_arrow, _AROUND_ARROW, Transform2D(view.position.angle_to_point(place), view.position))


func _draw_ring(at: Vector2, radius: float) -> void:
	var area := Rect2().grow(radius + 4.0)
	if radius not in _rings:
		var art := Sketch.new()
		art.ring(Vector2.ZERO, radius, Color(Palette.INK, 0.6), 6.0)
		art.ring(Vector2.ZERO, radius, Palette.SUN, 3.2)
		_rings[radius] = Textures.of(art.image(area, 2.0), true)
	_stamp(_rings[radius], area, Transform2D(0.0, at))


## Marks are pictures: smooth lines drawn afresh each frame cost far more.
func _stamp(mark: Texture2D, area: Rect2, place: Transform2D) -> void:
	draw_set_transform_matrix(place)
	draw_texture_rect(mark, area, false)
