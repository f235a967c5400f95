extends RefCounted
## What the automated mower means to cut next: parallel lanes first, then the patches it missed.

const RouteMap := preload("route_map.gd")
const _SAMPLE_CM := 10
const _SHORTEST_LANE_CM := 50
## A lane may cross this much paving, as a person would rather than turn at every path.
const _LONGEST_GAP_CM := 140

var _sim: MowSim
var _map: RouteMap
var _home_y := 0.0
var _lanes: Array[PackedVector2Array] = []
var _tried: Dictionary[Vector2i, bool] = {}


## [param spacing] and [param error] are shares of the deck's width.
func _init(
	sim: MowSim, map: RouteMap, spacing: float, error: float, random: RandomNumberGenerator
) -> void:
	_sim = sim
	_map = map
	var first := sim.spec.body_cm + 1.0
	var span := sim.garden.size.y - 2.0 * first
	var count := ceili(span / (sim.spec.deck_cm * spacing))
	for lane in count + 1:
		var slip := random.randfn(0.0, error) * sim.spec.deck_cm
		_add_lanes_at(first + clampf(span * lane / count + slip, 0.0, span))


## Each seat of a crew starts on its own part of the lawn.
func start_for(seat: int) -> void:
	_home_y = _sim.garden.size.y * [0.0, 1.0, 0.35, 0.65][seat]


## The two ends of the next lane, nearer first; empty when none is left.
func next_lane(from: Vector2) -> PackedVector2Array:
	while _lanes:
		var nearest := 0
		for index in _lanes.size():
			if _cost(_lanes[index], from) < _cost(_lanes[nearest], from):
				nearest = index
		var lane: PackedVector2Array = _lanes.pop_at(nearest)
		if from.distance_to(lane[1]) < from.distance_to(lane[0]):
			lane.reverse()
		if _has_tall_grass(lane):
			return lane
	return []


## The most tempting patch of standing grass: large, near and ahead.
func next_patch(from: Vector2, facing: Vector2) -> Vector2:
	var counts: Dictionary[Vector2i, int] = {}
	var sums: Dictionary[Vector2i, Vector2i] = {}
	var grass := _sim.grass
	var cell := grass.cells.find(GrassGrid.Cell.TALL)
	while cell >= 0:
		var at := Vector2i(cell % grass.width, cell / grass.width)
		counts[at / 6] = counts.get(at / 6, 0) + 1
		sums[at / 6] = sums.get(at / 6, Vector2i.ZERO) + at
		cell = grass.cells.find(GrassGrid.Cell.TALL, cell + 1)
	var best := from
	var best_block := Vector2i.MIN
	var best_worth := 0.0
	for block in counts:
		var middle := (Vector2(sums[block]) / counts[block] + Vector2(0.5, 0.5)) * Garden.CELL_CM
		var effort := 60.0 + from.distance_to(middle) + 45.0 * absf(facing.angle_to(middle - from))
		if block not in _tried and counts[block] / effort > best_worth:
			best_worth = counts[block] / effort
			best = middle
			best_block = block
	if best_block == Vector2i.MIN:
		_tried.clear()
	_tried[best_block] = true
	return _map.open_near(best)


func _cost(lane: PackedVector2Array, from: Vector2) -> float:
	# The pull towards where it began makes it work across the lawn and leave nothing behind.
	var pull := absf(lane[0].y - _home_y) * (0.5 if _home_y == 0.0 else 1.5)
	return minf(from.distance_to(lane[0]), from.distance_to(lane[1])) + pull


func _add_lanes_at(y: float) -> void:
	var start := -1
	var last := -1
	for x in range(_sim.spec.body_cm, _sim.garden.size.x + _SAMPLE_CM, _SAMPLE_CM):
		var open := _map.is_open(Vector2(x, y))
		if open and _tall_across(Vector2(x, y)):
			start = x if start < 0 else start
			last = x
		elif start >= 0 and (not open or x - last > _LONGEST_GAP_CM):
			if last - start >= _SHORTEST_LANE_CM:
				_lanes.append(PackedVector2Array([Vector2(start, y), Vector2(last, y)]))
			start = -1


func _has_tall_grass(lane: PackedVector2Array) -> bool:
	for sample in 9:
		if _tall_across(lane[0].lerp(lane[1], sample / 8.0)):
			return true
	return false


func _tall_across(point: Vector2) -> bool:
	for side: int in [-1, 0, 1]:
		var cell := _sim.grass.cell_at(point + Vector2(0, side * _sim.spec.deck_cm / 3.0))
		if cell >= 0 and _sim.grass.cells[cell] == GrassGrid.Cell.TALL:
			return true
	return false
