class_name Hazards
extends RefCounted
## What blades do to debris, and what thrown stones do to windows and cars.

enum State { LYING, CLEARED, STRUCK }

## How far past the edge of the deck a person can reach, in centimetres.
const REACH_CM := 75
## Each flying stone is this many integers: x, y, height, their three speeds, and a seat.
const STONE_INTS := 7

const _GRAVITY := 27
const _CAR_HEIGHT_CM := 140
## The blade is shorter than the cut is wide, so a slab can be edged without a hit.
const _BLADE_INSET_CM := 9
## An animal runs when the deck is this near.
const _STARTLE_CM := 45
const _HARDNESS := {&"slab": 1000, &"root": 750, &"stone": 400, &"loose": 200}
## The share of stones, in thousandths, that head for a window or the car when one is near.
const _UNLUCKY := 200
const _UNLUCKY_RANGE_CM := 900
const _FLIGHT_TICKS := 48
const _LONGEST_FLIGHT_TICKS := 120

var pieces: Array[Debris]
## Each piece's [enum State].
var states: PackedByteArray
## The stones in the air, in fine units.
var stones: PackedInt32Array = []
var broken_windows: PackedInt32Array = []
## The windows that were broken last time, which no stone can break again. Never changes.
var boarded_windows: PackedInt32Array = []
## The x and y of each dent in the car, in centimetres.
var dents: PackedInt32Array = []
## The piece and the force, in thousandths, of each blow to a blade.
var hits: PackedInt32Array = []

var _garden: Garden
## For each piece, a bit for each seat whose blade is over it: one pass is one hit.
var _touching: PackedByteArray
var _boxes: Array[Rect2i] = []


func _init(garden: Garden, order: JobOrder) -> void:
	_garden = garden
	pieces = DebrisScatter.scatter(garden, order)
	for window in garden.windows.size():
		if window in order.memory.panes:
			boarded_windows.append(window)
	states.resize(pieces.size())
	_touching.resize(pieces.size())
	for piece in pieces:
		_boxes.append(piece.shape.rect().grow(REACH_CM + 100))


func fixed_shapes() -> Array[GardenShape]:
	var shapes: Array[GardenShape] = []
	for piece in pieces:
		if piece.is_fixed():
			shapes.append(piece.shape)
	return shapes


## The nearest piece that a mower's person could pick up, or -1.
func within_reach(mower: MowerState, spec: ToolSpec) -> int:
	var spot := mower.spot()
	var nearest := -1
	var least := spec.deck_cm / 2 + REACH_CM
	for index in pieces.size():
		if states[index] == State.LYING and _boxes[index].has_point(spot):
			if pieces[index].can_be_cleared() and pieces[index].distance(spot) < least:
				least = pieces[index].distance(spot)
				nearest = index
	return nearest


## Whether a piece of this kind still lies within [param reach_cm] of a point.
func any_near(kind: StringName, point: Vector2i, reach_cm: int) -> bool:
	for index in pieces.size():
		if states[index] == State.LYING and pieces[index].kind == kind:
			if pieces[index].distance(point) < reach_cm:
				return true
	return false


## Runs a spinning blade over whatever lies under it.
func strike(mower: MowerState, spec: ToolSpec, events: Array[MowEvent]) -> void:
	var spot := mower.spot()
	var bit := 1 << mower.seat
	for index in pieces.size():
		if states[index] != State.LYING or not _boxes[index].has_point(spot):
			continue
		var gap := pieces[index].distance(spot) - spec.deck_cm / 2
		if pieces[index].kind == &"animal" and gap < _STARTLE_CM:
			states[index] = State.CLEARED
			mower.speed = 0
			var at := pieces[index].shape.centre
			events.append(MowEvent.new(MowEvent.Kind.STARTLED, mower.seat, at, index))
		elif gap > 0:
			_touching[index] &= ~bit
		elif pieces[index].kind == &"find":
			states[index] = State.CLEARED
			events.append(MowEvent.new(MowEvent.Kind.FOUND, mower.seat, spot, index))
		elif gap < -_BLADE_INSET_CM and not _touching[index] & bit:
			_touching[index] |= bit
			events.append(_hit(index, mower, spec))


func fly_stones(events: Array[MowEvent]) -> void:
	var flying := PackedInt32Array()
	for first in range(0, stones.size(), STONE_INTS):
		var stone := stones.slice(first, first + STONE_INTS)
		for axis in 3:
			stone[axis] += stone[axis + 3]
		stone[5] -= _GRAVITY
		var ending := _landing(stone)
		if ending:
			events.append(ending)
		else:
			flying.append_array(stone)
	stones = flying


func was_found() -> bool:
	return not pieces.is_empty() and pieces[-1].kind == &"find" and states[-1] == State.CLEARED


func hit_list() -> Array[JobViews.Hit]:
	var list: Array[JobViews.Hit] = []
	for at in range(0, hits.size(), 2):
		var piece := pieces[hits[at]]
		var hit := JobViews.Hit.new()
		hit.kind = String(piece.kind) if piece.is_fixed() else "pebble"
		hit.force = hits[at + 1] / 1000.0
		list.append(hit)
	return list


## Fills in the damage done, with what the stones now in the air will do: leaving cannot save a
## window.
func report_damage(result: JobViews.JobResult) -> void:
	var now := [stones, broken_windows.duplicate(), dents.duplicate()]
	for tick in _LONGEST_FLIGHT_TICKS if stones else 0:
		fly_stones([])
	result.mishaps.assign(_mishap_list())
	result.panes.assign(broken_windows)
	stones = now[0]
	broken_windows = now[1]
	dents = now[2]


func _mishap_list() -> PackedStringArray:
	var list := PackedStringArray()
	for window in broken_windows:
		list.append("window")
	for dent in dents.size() / 2:
		list.append("car")
	for index in pieces.size():
		if states[index] == State.STRUCK and pieces[index].kind in [&"hose", &"sprinkler"]:
			list.append(String(pieces[index].kind))
	return list


func save() -> Array:
	return [states, _touching, stones, broken_windows, dents, hits]


## Whether [param state], which has the types that [method save] returns, suits this garden.
func accepts(state: Array) -> bool:
	if state[0].size() != states.size() or state[1].size() != states.size():
		return false
	if state[2].size() % STONE_INTS or state[4].size() % 2 or state[5].size() % 2:
		return false
	for window: int in state[3]:
		if window < 0 or window >= _garden.windows.size():
			return false
	for at in range(0, state[5].size(), 2):
		if state[5][at] < 0 or state[5][at] >= pieces.size():
			return false
	return true


func restore(state: Array) -> void:
	states = state[0]
	_touching = state[1]
	stones = state[2]
	broken_windows = state[3]
	dents = state[4]
	hits = state[5]


func _hit(index: int, mower: MowerState, spec: ToolSpec) -> MowEvent:
	var piece := pieces[index]
	var at := piece.nearest_to(mower.spot())
	if not piece.is_fixed():
		states[index] = State.STRUCK
	if piece.kind == &"hose":
		return MowEvent.new(MowEvent.Kind.HOSE_CUT, mower.seat, at, index)
	if piece.kind == &"sprinkler":
		return MowEvent.new(MowEvent.Kind.SPRINKLER_CUT, mower.seat, at, index)
	var hardness: int = _HARDNESS[piece.kind]
	var pace := mini(absi(mower.speed) * 1000 / spec.pace, MowerMotion.HURRY)
	if mower.has_push_mower():
		hits.append_array([index, hardness * (300 + pace * 700 / MowerMotion.HURRY) / 1000])
	if piece.kind == &"stone":
		_throw(index, mower)
	else:
		mower.revs = mower.revs * 7 / 10
		mower.speed /= 3
	return MowEvent.new(MowEvent.Kind.BLADE_HIT, mower.seat, at, index)


func _throw(index: int, mower: MowerState) -> void:
	var salt := _garden.variation + index * 977
	var from := pieces[index].shape.centre
	var bearing := mower.heading + MowMath.roll(salt, 1) * MowMath.TURN / 2000
	var run := MowMath.along(bearing, 220 + MowMath.roll(salt, 2) * 35 / 100)
	var end_height := 0
	var target := _target(salt)
	var unlucky := MowMath.roll(salt, 3) < _UNLUCKY
	if unlucky and MowMath.length(target - from) < _UNLUCKY_RANGE_CM:
		run = target - from
		end_height = 110 * MowMath.FINE_PER_CM
	var velocity := run * MowMath.FINE_PER_CM / _FLIGHT_TICKS
	var climb := end_height / _FLIGHT_TICKS + _GRAVITY * _FLIGHT_TICKS / 2
	from *= MowMath.FINE_PER_CM
	stones.append_array([from.x, from.y, 0, velocity.x, velocity.y, climb, mower.seat])


func _target(salt: int) -> Vector2i:
	if _garden.car and MowMath.roll(salt, 4) < 400:
		return _garden.car.centre
	return Vector2i(_garden.windows[MowMath.roll(salt, 5) % _garden.windows.size()], _garden.wall_y)


## The event that ends a stone's flight, or null while it flies on.
func _landing(stone: PackedInt32Array) -> MowEvent:
	var at := Vector2i(stone[0], stone[1]) / MowMath.FINE_PER_CM
	var height := stone[2] / MowMath.FINE_PER_CM
	if _garden.house.rect().grow_side(SIDE_BOTTOM, 1).has_point(at):
		# Only the front has windows.
		if (stone[1] - stone[4]) / MowMath.FINE_PER_CM <= _garden.wall_y:
			return MowEvent.new(MowEvent.Kind.STONE_LANDED, stone[6], at)
		var above_sill := height - Garden.WINDOW_SILL
		for window in _garden.windows.size():
			var in_line := absi(at.x - _garden.windows[window]) <= Garden.WINDOW_SIZE.x / 2
			if in_line and above_sill >= 0 and above_sill <= Garden.WINDOW_SIZE.y:
				if window not in broken_windows and window not in boarded_windows:
					broken_windows.append(window)
					var pane := Vector2i(at.x, _garden.wall_y - height)
					return MowEvent.new(MowEvent.Kind.WINDOW_BROKEN, stone[6], pane, window)
		return MowEvent.new(
			MowEvent.Kind.STONE_LANDED, stone[6], Vector2i(at.x, _garden.wall_y - height)
		)
	if _garden.car and height < _CAR_HEIGHT_CM and _garden.car.distance(at) <= -12:
		dents.append_array([at.x, at.y])
		return MowEvent.new(MowEvent.Kind.CAR_DENTED, stone[6], at)
	return MowEvent.new(MowEvent.Kind.STONE_LANDED, stone[6], at) if stone[2] < 0 else null
