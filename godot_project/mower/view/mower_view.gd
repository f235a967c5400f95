class_name MowerView
extends Node2D
## One mower and the person behind it, drawn from a [MowerState].

const _GRIP_X := -72.0
const _PERSON_X := -96.0
const _STRIDE_CM := 120.0
const _SHADOW_OFFSET := Vector2(6, 8)
const _STEEL := Color("dfe3e8")

var calm := false

var _sim: MowSim
var _state: MowerState
var _before := Transform2D()
var _now := Transform2D()
var _half_deck: float
var _skin: Color
var _body: Sprite2D
var _bag: Sprite2D
var _shadow: Sprite2D
var _shoulders: Sprite2D
var _hat: Sprite2D
var _cutting := 0.0
## Where the person stands, relative to the mower: they trail it and step round walls.
var _person := Vector2(_PERSON_X, 0)

@onready var _clippings: CPUParticles2D = $Clippings
@onready var _exhaust: CPUParticles2D = $Exhaust
@onready var _name_tag: Label = $Tag/Name


func show_mower(sim: MowSim, state: MowerState) -> void:
	_sim = sim
	var paint := MowerArt.SEAT_COLORS[state.seat]
	_skin = MowerArt.SKINS[state.seat]
	_half_deck = sim.spec.deck_cm / 2.0
	_shadow = _add(MowerArt.shadow(sim.spec.deck_cm, _PERSON_X), true)
	_bag = _add(MowerArt.bag(paint), true)
	_bag.position.x = -_half_deck - 4.0
	_body = _add(MowerArt.body(sim.spec.deck_cm, paint), true)
	_shoulders = _add(MowerArt.shoulders(paint.lerp(Color.WHITE, 0.15)), false)
	_hat = _add(MowerArt.hat(paint), false)
	_clippings.position = Vector2(-4, _half_deck - 2.0)
	follow(state)
	follow(state)
	transform = _now


## Takes the state after a physics frame. Drawn frames slide between the last two.
func follow(state: MowerState) -> void:
	_state = state
	_before = _now
	_now = Transform2D(
		MowMath.radians(state.heading), Vector2(state.position) / MowMath.FINE_PER_CM
	)


func set_name_tag(text: String) -> void:
	_name_tag.text = text


func show_cut() -> void:
	_cutting = 0.08


## Where the wheels that leave tracks touch the ground.
func wheels() -> Array[Vector2]:
	return [
		_now * Vector2(-_half_deck - 9, 7 - _half_deck),
		_now * Vector2(-_half_deck - 9, _half_deck - 7)
	]


func _process(delta: float) -> void:
	transform = _before.interpolate_with(_now, Engine.get_physics_interpolation_fraction())
	_cutting -= delta
	_clippings.emitting = _cutting > 0.0
	_exhaust.emitting = not calm and (_state.sag() > 0 or _state.revs in range(1, 700))
	var shake := 0.0 if calm else _state.revs / 1000.0 * (0.3 + _state.strain / 1800.0)
	_body.position = Vector2(randf_range(-shake, shake), randf_range(-shake, shake))
	var fill := _sim.bag_share(_state)
	_bag.scale = _bag.scale.lerp(Vector2(0.8 + fill * 0.3, 0.8 + fill * 0.5) / 3.0, 0.2)
	_shadow.position = _SHADOW_OFFSET.rotated(-rotation)
	_pose(minf(delta * 14.0, 1.0))
	$Tag.global_transform = Transform2D(0.0, position)
	queue_redraw()


func _draw() -> void:
	var stride := _stride()
	for side: float in [-1.0, 1.0]:
		var heel := _person + Vector2(stride * side * 19.0 - 2.0, side * 8.0)
		draw_line(_person + Vector2(0, side * 7), heel, Color("35507a"), 10.0)
		draw_circle(heel + Vector2(stride * side * 2.0, 0), 5.4, Color("6b4226"), true, -1.0, true)
	var grip_x := _person.x + _GRIP_X - _PERSON_X
	var handle := PackedVector2Array()
	for point: Vector2 in [
		Vector2(-_half_deck, -15), Vector2(grip_x + 4, -16), Vector2(grip_x, -12)
	]:
		handle.append(point)
	for index in range(2, -1, -1):
		handle.append(handle[index] * Vector2(1, -1))
	draw_polyline(handle, Color("3a3f47"), 3.2, true)
	draw_polyline(handle, _STEEL, 1.2, true)
	var bar_x := grip_x + (2.5 if _state.last_input & MowInput.BAR else 9.0)
	draw_line(Vector2(bar_x, -14), Vector2(bar_x, 14), Palette.SUN, 1.6, true)
	_draw_arm(-1.0, Vector2(grip_x, -10))
	var hand := Vector2(grip_x, 10).lerp(_person + Vector2(-18, 36), _pull())
	if _state.cord_ticks > 0:
		draw_line(Vector2(-2, 7), hand, Color("fff9e8"), 1.0, true)
	_draw_arm(1.0, hand.lerp(_person + Vector2(34, 40), _reach()))


func _draw_arm(side: float, hand: Vector2) -> void:
	var shoulder := _person + Vector2(8, side * 19).rotated(_shoulders.rotation)
	draw_line(shoulder, hand, _skin, 6.0, true)
	draw_circle(hand, 4.0, _skin.darkened(0.06), true, -1.0, true)


func _pose(ease_by: float) -> void:
	var wanted := Vector2(_PERSON_X, _state.turn * -9.0 / MowerMotion.TOP_TURN)
	while wanted.x < -62.0 and _sim.garden.clearance(transform * wanted) < 8:
		wanted.x += 6.0
	_person = _person.lerp(wanted, ease_by)
	_shoulders.position = _person
	_shoulders.rotation = _stride() * 0.08 + _pull() * 0.7 + _reach() * 0.4
	_hat.position = _person + Vector2(2.0 + _reach() * 10.0, _stride() * 1.2 + _reach() * 9.0)
	_hat.rotation = _state.turn * 0.5 / MowerMotion.TOP_TURN + _shoulders.rotation


func _stride() -> float:
	var pace := minf(absf(_state.speed) * 2.0 / _sim.spec.pace, 1.0)
	return sin(_state.walked * TAU / (_STRIDE_CM * MowMath.FINE_PER_CM)) * pace


func _pull() -> float:
	return sin(PI * _state.cord_ticks / MowSim.CORD_TICKS)


func _reach() -> float:
	return minf(_state.busy_ticks / 8.0, 1.0)


func _add(sprite: Sprite2D, below: bool) -> Sprite2D:
	sprite.show_behind_parent = below
	add_child(sprite)
	return sprite
