class_name ThingsView
extends Node2D
## What a story has brought to the garden, and the boards over last visit's broken panes.
##
## Each is a drawing in `things`, in centimetres, whose middle is the middle of its ground.

## The drawings are imported at this many pixels to a centimetre.
const _DETAIL := 2.0
## A thing fades while a mower is this near the grass that it hides.
const _FADE_CM := 45.0
const _FADED := 0.4
## Where the first animal sits, from the foot of the door, and how far apart the rest do.
const _DOORSTEP := Vector2(76, -10)
const _SEAT_CM := 34.0
const _RUN_CM_PER_SECOND := 330.0
const _HOP := Vector2(55, 12)
const _MANGLED := Color(0.62, 0.6, 0.52)

## Whether animals are spared their run.
var calm := false
## Whether all the grass should be in view.
var see_through := false

var _sim: MowSim
## The grass that each standing thing hides.
var _hidden_by: Dictionary[Sprite2D, Rect2] = {}
## By the index of each one's piece of debris.
var _pieces: Dictionary[int, Sprite2D] = {}
var _shown_states: PackedByteArray
var _runs: Array[Tween] = []


func show_job(sim: MowSim) -> void:
	_sim = sim
	texture_filter = TEXTURE_FILTER_LINEAR_WITH_MIPMAPS
	var garden := sim.garden
	for window in sim.hazards.boarded_windows:
		_add("boards", HouseArt.pane(garden, window).get_center())
	for thing in sim.order.things:
		if thing.kind == "hung":
			_add(thing.id, Vector2(garden.door_x, garden.wall_y))
	for thing in StoryThings.on_spots(garden, sim.order.things, ["flat"]):
		_add(thing.id, StoryThings.ground_of(garden, thing).centre)
	for index in sim.hazards.pieces.size():
		if sim.hazards.pieces[index].thing:
			_pieces[index] = _add(sim.hazards.pieces[index].thing.id, Vector2.ZERO)
	for thing in StoryThings.on_spots(garden, sim.order.things, ["solid"]):
		_stand(thing.id, StoryThings.ground_of(garden, thing).rect())
	_show_all()
	sim.restored.connect(_show_all)
	sim.ticked.connect(_show_changes)


func _physics_process(delta: float) -> void:
	for sprite in _hidden_by:
		var in_the_way := see_through
		for mower in _sim.mowers:
			in_the_way = in_the_way or (mower and _hidden_by[sprite].has_point(mower.spot()))
		var opacity := _FADED if in_the_way and not _sim.finished else 1.0
		sprite.modulate.a = move_toward(sprite.modulate.a, opacity, delta * 2.5)


func _add(id: String, at: Vector2) -> Sprite2D:
	var sprite := Sprite2D.new()
	sprite.texture = load(StoryThings.ART % id)
	sprite.scale = Vector2.ONE / _DETAIL
	sprite.position = at
	add_child(sprite)
	return sprite


func _stand(id: String, ground: Rect2) -> void:
	var sprite := _add(id, ground.get_center())
	var rise := sprite.texture.get_height() / _DETAIL / 2.0 - ground.size.y / 2.0
	if rise > _FADE_CM / 2.0:
		var behind := Rect2(ground.position - Vector2(0, rise), Vector2(ground.size.x, rise))
		_hidden_by[sprite] = behind.grow_individual(_FADE_CM, _FADE_CM / 2.0, _FADE_CM, 0.0)


func _show_all() -> void:
	for run in _runs:
		run.kill()
	_runs.clear()
	for index in _pieces:
		_show_piece(index)
	_shown_states = _sim.hazards.states.duplicate()


func _show_changes() -> void:
	if _shown_states == _sim.hazards.states:
		return
	for index in _pieces:
		if _shown_states[index] != _sim.hazards.states[index]:
			var from := _pieces[index].position
			_show_piece(index)
			if _sim.hazards.pieces[index].kind == &"animal" and not calm:
				_run(_pieces[index], from)
	_shown_states = _sim.hazards.states.duplicate()


func _show_piece(index: int) -> void:
	var piece := _sim.hazards.pieces[index]
	var state := _sim.hazards.states[index]
	var sprite := _pieces[index]
	sprite.position = piece.shape.centre
	if piece.kind == &"animal":
		var hiding := StoryThings.ART % (piece.thing.id + "_hiding")
		var hides := state == Hazards.State.LYING and ResourceLoader.exists(hiding)
		sprite.texture = load(hiding if hides else StoryThings.ART % piece.thing.id)
		if state != Hazards.State.LYING:
			sprite.position = _seat_of(index)
		return
	var mangled := state == Hazards.State.STRUCK
	sprite.visible = state != Hazards.State.CLEARED
	sprite.modulate = _MANGLED if mangled else Color.WHITE
	sprite.rotation = index if mangled else 0
	sprite.scale = (Vector2(1.1, 0.55) if mangled else Vector2.ONE) / _DETAIL


func _seat_of(index: int) -> Vector2:
	var earlier := _sim.hazards.pieces.slice(0, index)
	var seat := earlier.filter(func(it: Debris) -> bool: return it.kind == &"animal").size()
	return Vector2(_sim.garden.door_x + seat * _SEAT_CM, _sim.garden.wall_y) + _DOORSTEP


## Brings a sprite to where it already is, in hops.
func _run(sprite: Sprite2D, from: Vector2) -> void:
	var to := sprite.position
	var way := from.distance_to(to)
	var hops := ceilf(way / _HOP.x)
	var move := func(share: float) -> void:
		sprite.position = from.lerp(to, share) - Vector2(0, absf(sin(share * hops * PI)) * _HOP.y)
	move.call(0.0)
	_runs.append(create_tween())
	_runs[-1].tween_method(move, 0.0, 1.0, way / _RUN_CM_PER_SECOND)
