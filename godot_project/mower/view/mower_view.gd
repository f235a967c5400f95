class_name MowerView
extends Node2D
## One mower and the person behind it, drawn from a [MowerState].

## How far ahead of the person their hands are.
const _GRIP_CM := 24.0
const _STRIDE_CM := 120.0
const _SHADOW_OFFSET := Vector2(6, 8)

var calm := false
## The tool drawn. Another takes a new view.
var tool: LawnTool
var tool_art: ToolArt

var _sim: MowSim
var _state: MowerState
var _before := Transform2D()
var _now := Transform2D()
var _half_deck: float
var _shadow: Sprite2D
var _shoulders: Sprite2D
var _hat: Sprite2D
var _handle: Sprite2D
var _bar: Sprite2D
var _cord: Sprite2D
var _legs: Array[Sprite2D] = []
var _arms: Array[Sprite2D] = []
var _cutting := 0.0
## Where the person stands, relative to the mower: they trail it and step round walls.
var _person: Vector2

@onready var _clippings: CPUParticles2D = $Clippings
@onready var _exhaust: CPUParticles2D = $Exhaust
@onready var _name_tag: Label = $Tag/Name


func show_mower(sim: MowSim, state: MowerState) -> void:
	_sim = sim
	tool = sim.tool_of(state)
	tool_art = ToolArt.of(tool, MowerArt.paint_of(sim.order, state.seat))
	var shirt := MowerArt.SEAT_COLORS[state.seat]
	var pushed := state.has_push_mower()
	_half_deck = tool.deck_cm / 2.0
	_person.x = tool_art.person_x
	_shadow = _add(MowerArt.shadow(tool.deck_cm if pushed else 0, _person.x))
	add_child(tool_art)
	_legs = [_add(MowerArt.leg()), _add(MowerArt.leg())]
	_handle = _add(MowerArt.handle())
	_handle.visible = tool_art.has_handle
	_bar = _add(MowerArt.rod(Palette.SUN, 2.0))
	_bar.visible = pushed
	_cord = _add(MowerArt.rod(Palette.CREAM, 1.2))
	_arms = [_add(MowerArt.arm(state.seat)), _add(MowerArt.arm(state.seat))]
	_shoulders = _add(MowerArt.shoulders(shirt.lerp(Color.WHITE, 0.15)))
	_hat = _add(HatArt.hat(sim.order.hat, shirt))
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
	_name_tag.visible = not text.is_empty()


func show_cut() -> void:
	_cutting = 0.08


## Where the wheels that leave tracks touch the ground.
func wheels() -> Array[Vector2]:
	if tool is not BladedTool:
		return []
	return [
		_now * Vector2(-_half_deck - 9, 7 - _half_deck),
		_now * Vector2(-_half_deck - 9, _half_deck - 7)
	]


func _process(delta: float) -> void:
	transform = _before.interpolate_with(_now, Engine.get_physics_interpolation_fraction())
	_cutting -= delta
	_clippings.emitting = _cutting > 0.0
	var smoky := _state.sag() > 0 or (_state.revs > 0 and _state.revs < 700)
	_exhaust.emitting = smoky and not calm
	tool_art.animate(_state, 0.0 if calm else delta)
	var shake := 0.0 if calm else _state.revs / 1000.0 * (0.3 + _state.strain / 1800.0)
	tool_art.body.position = Vector2(randf_range(-shake, shake), randf_range(-shake, shake))
	_shadow.position = _SHADOW_OFFSET.rotated(-rotation)
	$Tag.global_transform = Transform2D(0.0, position)
	_pose(minf(delta * 14.0, 1.0))
	_place_limbs()


func _place_limbs() -> void:
	var grip_x := _person.x + _GRIP_CM
	_span(_handle, Vector2(-_half_deck, 0), Vector2(grip_x, 0))
	var bar_x := grip_x + (2.5 if _state.last_input & MowInput.BAR else 9.0)
	_span(_bar, Vector2(bar_x, -14), Vector2(bar_x, 14))
	var hands: Array[Vector2] = [Vector2(grip_x, -10), Vector2(grip_x, 10)]
	hands[1] = hands[1].lerp(_person + Vector2(-18, 36), _pull())
	_cord.visible = _state.cord_ticks > 0
	_span(_cord, Vector2(-2, 7), hands[1])
	hands[1] = hands[1].lerp(_person + Vector2(34, 40), _reach())
	for index in 2:
		var side := index * 2.0 - 1.0
		var hip := _person + Vector2(0, side * 8.0)
		_span(_legs[index], hip, hip + Vector2(_stride() * side * 24.0 + 0.1, 0))
		_span(
			_arms[index], _person + Vector2(6, side * 19).rotated(_shoulders.rotation), hands[index]
		)


func _span(sprite: Sprite2D, from: Vector2, to: Vector2) -> void:
	sprite.position = from
	sprite.rotation = from.angle_to_point(to)
	sprite.scale.x = sprite.scale.y * from.distance_to(to) / MowerArt.SPAN_CM


func _pose(ease_by: float) -> void:
	var wanted := Vector2(tool_art.person_x, 0)
	if tool is PushMower:
		wanted.y = _state.turn * -9.0 / MowerMotion.TOP_TURN
		while wanted.x < -62.0 and _sim.garden.clearance(transform * wanted) < 8:
			wanted.x += 6.0
	_person = _person.lerp(wanted, ease_by)
	_shoulders.position = _person
	var stride := _stride()
	var reach := _reach()
	_shoulders.rotation = stride * 0.08 + _pull() * 0.7 + reach * 0.4
	_hat.position = _person + Vector2(2.0 + reach * 10.0, stride * 1.2 + reach * 9.0)
	_hat.rotation = _state.turn * 0.5 / MowerMotion.TOP_TURN + _shoulders.rotation


func _stride() -> float:
	if tool.is_ridden:
		return 0.0
	var pace := minf(absf(_state.speed) * 2.0 / _sim.push_mower.pace, 1.0)
	return sin(_state.walked * TAU / (_STRIDE_CM * MowMath.FINE_PER_CM)) * pace


func _pull() -> float:
	return sin(PI * _state.cord_ticks / PushMower.CORD_TICKS)


func _reach() -> float:
	return minf(_state.busy_ticks / 8.0, 1.0)


func _add(sprite: Sprite2D) -> Sprite2D:
	add_child(sprite)
	return sprite
