class_name MowerView
extends Node2D
## One mower and the person behind it, drawn from a [MowerState].

const _GRIP_X := -72.0
const _PERSON_X := -96.0
const _SEAT_X := -42.0
const _STRIDE_CM := 120.0
const _SHADOW_OFFSET := Vector2(6, 8)
## Nothing of it, not even a blower's blast, shows from further off the screen than this.
const _REACH_CM := 320.0
## Further out, limbs, clippings and exhaust would be about a pixel across.
const _LEAST_ZOOM_FOR_DETAIL := 0.3

var calm := false
## The [enum Toolbox.Tool] drawn. Another takes a new view.
var tool: int

var _sim: MowSim
var _state: MowerState
var _before := Transform2D()
var _now := Transform2D()
var _half_deck: float
var _body: Sprite2D
var _bag: Sprite2D
var _shadow: Sprite2D
var _shoulders: Sprite2D
var _hat: Sprite2D
var _handle: Sprite2D
var _bar: Sprite2D
var _cord: Sprite2D
var _line: Sprite2D
var _legs: Array[Sprite2D] = []
var _arms: Array[Sprite2D] = []
var _cutting := 0.0
var _detailed := true
## Where the person stands, relative to the mower: they trail it and step round walls.
var _person := Vector2(_PERSON_X, 0)

@onready var _clippings: CPUParticles2D = $Clippings
@onready var _exhaust: CPUParticles2D = $Exhaust
@onready var _blast: CPUParticles2D = $Blast
@onready var _name_tag: Label = $Tag/Name


func show_mower(sim: MowSim, state: MowerState) -> void:
	_sim = sim
	tool = state.tool
	var paint := MowerArt.paint_of(sim.order, state.seat)
	var shirt := MowerArt.SEAT_COLORS[state.seat]
	var pushed := tool == Toolbox.Tool.MOWER
	var deck_cm := sim.spec_of(state).deck_cm
	_half_deck = deck_cm / 2.0
	_person.x = _SEAT_X if tool == Toolbox.Tool.RIDE_ON else _PERSON_X
	_shadow = _add(MowerArt.shadow(deck_cm if pushed else 0, _person.x))
	_bag = _add(MowerArt.bag(paint))
	_bag.position.x = -_half_deck - 4.0
	_bag.visible = pushed
	if tool == Toolbox.Tool.STRIMMER:
		_line = _add(ToolArt.line())
	_body = _add(MowerArt.body(deck_cm, paint) if pushed else ToolArt.body(tool, paint))
	_legs = [_add(MowerArt.leg()), _add(MowerArt.leg())]
	_handle = _add(MowerArt.handle())
	_handle.visible = pushed or tool == Toolbox.Tool.ROLLER
	_bar = _add(MowerArt.rod(Palette.SUN, 2.0))
	_bar.visible = pushed
	_cord = _add(MowerArt.rod(Palette.CREAM, 1.2))
	_arms = [_add(MowerArt.arm(state.seat)), _add(MowerArt.arm(state.seat))]
	_shoulders = _add(MowerArt.shoulders(shirt.lerp(Color.WHITE, 0.15)))
	_hat = _add(HatArt.hat(sim.order.hat, shirt))
	Textures.share(self)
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
	if not Toolbox.has_blade(tool):
		return []
	return [
		_now * Vector2(-_half_deck - 9, 7 - _half_deck),
		_now * Vector2(-_half_deck - 9, _half_deck - 7)
	]


func _process(delta: float) -> void:
	transform = _before.interpolate_with(_now, Engine.get_physics_interpolation_fraction())
	_cutting -= delta
	var on_screen := get_global_transform_with_canvas()
	var zoom := on_screen.get_scale().x
	visible = get_viewport_rect().grow(_REACH_CM * zoom).has_point(on_screen.origin)
	_show_detail(visible and zoom >= _LEAST_ZOOM_FOR_DETAIL)
	_clippings.emitting = _detailed and _cutting > 0.0
	var smoky := _state.sag() > 0 or (_state.revs > 0 and _state.revs < 700)
	_exhaust.emitting = _detailed and smoky and not calm
	if not visible:
		return
	_blast.emitting = tool == Toolbox.Tool.BLOWER and _state.revs >= MowSim.CUTTING_REVS
	if _line:
		_line.visible = _state.revs > 0
		_line.rotation += 0.0 if calm else delta * _state.revs * 0.04
	var shake := 0.0 if calm else _state.revs / 1000.0 * (0.3 + _state.strain / 1800.0)
	_body.position = Vector2(randf_range(-shake, shake), randf_range(-shake, shake))
	var fill := _sim.bag_share(_state)
	_bag.scale = _bag.scale.lerp(Vector2(0.8 + fill * 0.3, 0.8 + fill * 0.5) / 3.0, 0.2)
	_shadow.position = _SHADOW_OFFSET.rotated(-rotation)
	_pose(minf(delta * 14.0, 1.0))
	if _name_tag.visible:
		$Tag.global_transform = Transform2D(0.0, position)
	var grip_x := _person.x + _GRIP_X - _PERSON_X
	_span(_handle, Vector2(-_half_deck, 0), Vector2(grip_x, 0))
	if _detailed:
		_place_limbs(grip_x)


func _show_detail(shown: bool) -> void:
	if shown == _detailed:
		return
	_detailed = shown
	for limb: Sprite2D in _legs + _arms:
		limb.visible = shown
	_bar.visible = shown and tool == Toolbox.Tool.MOWER
	_cord.hide()


## Limbs are stretched sprites: lines drawn afresh each frame cost far more.
func _place_limbs(grip_x: float) -> void:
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
	var wanted := Vector2(_PERSON_X, _state.turn * -9.0 / MowerMotion.TOP_TURN)
	if tool != Toolbox.Tool.MOWER:
		wanted = Vector2(_person.x, 0)
	while (
		tool == Toolbox.Tool.MOWER
		and wanted.x < -62.0
		and _sim.garden.clearance(transform * wanted) < 8
	):
		wanted.x += 6.0
	_person = _person.lerp(wanted, ease_by)
	_shoulders.position = _person
	var stride := _stride()
	var reach := _reach()
	_shoulders.rotation = stride * 0.08 + _pull() * 0.7 + reach * 0.4
	_hat.position = _person + Vector2(2.0 + reach * 10.0, stride * 1.2 + reach * 9.0)
	_hat.rotation = _state.turn * 0.5 / MowerMotion.TOP_TURN + _shoulders.rotation


func _stride() -> float:
	if tool == Toolbox.Tool.RIDE_ON:
		return 0.0
	var pace := minf(absf(_state.speed) * 2.0 / _sim.spec.pace, 1.0)
	return sin(_state.walked * TAU / (_STRIDE_CM * MowMath.FINE_PER_CM)) * pace


func _pull() -> float:
	return sin(PI * _state.cord_ticks / MowerEngine.CORD_TICKS)


func _reach() -> float:
	return minf(_state.busy_ticks / 8.0, 1.0)


func _add(sprite: Sprite2D) -> Sprite2D:
	add_child(sprite)
	return sprite
