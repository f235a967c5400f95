class_name Leaves
extends RefCounted
## Fallen leaves. A blower drives them off the lawn; a blade only shreds them into the bag.

enum State { LYING, CLEARED, SHREDDED }

## The blast is a cone this long, in centimetres.
const BLAST_CM := 250

const _NOZZLE_CM := 45
## Speeds are in fine units a tick.
const _BLAST_SPEED := 900
const _WIND_SPEED := 14
const _TRIES := 30
const _COLUMN := 128 * MowMath.FINE_PER_CM

## Each leaf's x and y, in fine units.
var places := PackedInt32Array()
var states := PackedByteArray()
## Goes up whenever a leaf moves or changes, so that the view can tell.
var changes := 0

var _speeds := PackedInt32Array()
## Which strip of the lawn each leaf is in, to find those near a mower without trying them all.
var _columns := PackedInt32Array()
var _stirring := false
var _grass: GrassGrid
var _salt: int
var _wind: int


func _init(garden: Garden, grass: GrassGrid, count: int, windy: bool) -> void:
	_grass = grass
	_salt = garden.variation + 53
	_wind = _WIND_SPEED if windy else 0
	for leaf in count:
		for attempt in _TRIES:
			var spot := _fall(garden, leaf + attempt * 1000)
			if _is_lawn(spot):
				places.append_array([spot.x * MowMath.FINE_PER_CM, spot.y * MowMath.FINE_PER_CM])
				break
	states.resize(places.size() / 2)
	_speeds.resize(places.size())
	_sort_into_columns()


## Where a leaf is, in centimetres.
func spot(leaf: int) -> Vector2i:
	return Vector2i(places[leaf * 2], places[leaf * 2 + 1]) / MowMath.FINE_PER_CM


func cleared() -> float:
	return float(states.count(State.CLEARED)) / maxi(states.size(), 1)


func blow(mower: MowerState) -> void:
	var facing := MowMath.direction(mower.heading)
	for leaf in _lying_near(mower.position, BLAST_CM):
		var away := spot(leaf) - mower.spot()
		var ahead := (away.x * facing.x + away.y * facing.y) / MowMath.ONE
		var aside := (away.y * facing.x - away.x * facing.y) / MowMath.ONE
		if ahead > -_NOZZLE_CM and ahead < BLAST_CM and absi(aside) < _NOZZLE_CM + ahead * 2 / 5:
			var scatter := aside * 14 + (MowMath.roll(_salt, leaf, ahead) - 500) * 6
			var force := _BLAST_SPEED - ahead * _BLAST_SPEED * 2 / (BLAST_CM * 3)
			var speed := MowMath.along(mower.heading + scatter, force)
			_speeds[leaf * 2] = speed.x
			_speeds[leaf * 2 + 1] = speed.y
			_stirring = true


## Returns how many lay under the blade.
func shred(mower: MowerState, radius_cm: int) -> int:
	var count := 0
	for leaf in _lying_near(mower.position, radius_cm):
		if MowMath.length(spot(leaf) - mower.spot()) < radius_cm:
			states[leaf] = State.SHREDDED
			count += 1
	changes += count
	return count


func drift() -> void:
	if not _stirring:
		return
	_stirring = false
	changes += 1
	for at in range(0, _speeds.size(), 2):
		if _speeds[at] == 0 and _speeds[at + 1] == 0:
			continue
		_stirring = true
		var aloft := absi(_speeds[at]) + absi(_speeds[at + 1]) > _BLAST_SPEED / 3
		if states[at / 2] == State.LYING and not _is_lawn(spot(at / 2)):
			states[at / 2] = State.CLEARED
		# Beds and fences catch a leaf at once.
		var kept := 94 if states[at / 2] == State.LYING else 70
		places[at] += _speeds[at]
		places[at + 1] += _speeds[at + 1]
		_columns[at / 2] = places[at] / _COLUMN
		_speeds[at] = _speeds[at] * kept / 100 + (_wind if aloft else 0)
		_speeds[at + 1] = _speeds[at + 1] * kept / 100


func save() -> Array:
	return [places, _speeds, states]


## Whether [param state], which has the types that [method save] returns, suits this lawn.
func accepts(state: Array) -> bool:
	return range(3).all(func(part: int) -> bool: return state[part].size() == save()[part].size())


func restore(state: Array) -> void:
	places = state[0]
	_speeds = state[1]
	states = state[2]
	_sort_into_columns()
	_stirring = true
	changes += 1


func _lying_near(centre: Vector2i, reach_cm: int) -> PackedInt32Array:
	var near := PackedInt32Array()
	var reach := reach_cm * MowMath.FINE_PER_CM
	for column in range((centre.x - reach) / _COLUMN, (centre.x + reach) / _COLUMN + 1):
		var leaf := _columns.find(column)
		while leaf >= 0:
			if absi(places[leaf * 2 + 1] - centre.y) < reach and states[leaf] == State.LYING:
				if absi(places[leaf * 2] - centre.x) < reach:
					near.append(leaf)
			leaf = _columns.find(column, leaf + 1)
	return near


func _sort_into_columns() -> void:
	_columns.resize(states.size())
	for leaf in states.size():
		_columns[leaf] = places[leaf * 2] / _COLUMN


## Leaves fall in drifts of a dozen or so.
func _fall(garden: Garden, draw: int) -> Vector2i:
	var heap := Vector2i(MowMath.roll(_salt, draw / 12, 1), MowMath.roll(_salt, draw / 12, 2))
	var bearing := MowMath.roll(_salt, draw, 3) * MowMath.TURN / 1000
	return heap * garden.size / 1000 + MowMath.along(bearing, MowMath.roll(_salt, draw, 4) / 8)


func _is_lawn(point: Vector2i) -> bool:
	var cell := _grass.cell_at(point)
	return cell >= 0 and _grass.zones[cell] != 0
