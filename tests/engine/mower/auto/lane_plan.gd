extends RefCounted
## One pass of the automated mower over the lawn: lanes first, then the patches that they missed.

const RouteMap := preload("route_map.gd")
const Tracks := preload("tracks.gd")
## A lane may cross this much paving, as a person would rather than turn at every path.
const _LONGEST_GAP_CM := 140
## A hedge may lie between, so what is nearest is looked for by walking to at most this many.
const _WALKS_TRIED := 8
const _SLACK_STEPS := 8

var tool: LawnTool
var map: RouteMap
var shortest_lane_cm := 50.0
## Lanes run on this far past their ends, to turn off the grass.
var run_off_cm := 0.0

var _sim: MowSim
## Whether a cell is worth driving over.
var _wanted: Callable
var _home_y := 0.0
var _pull := 0.0
var _lanes: Array[PackedVector2Array] = []
var _tried: Dictionary[Vector2i, bool] = {}


func _init(sim: MowSim, with: LawnTool, avoided: Array[GardenShape], wanted: Callable) -> void:
	_sim = sim
	tool = with
	map = RouteMap.new(sim.garden, tool, avoided)
	_wanted = wanted


## Adds the stretches of each track that can be driven and are worth it.
func follow(tracks: Array[PackedVector2Array]) -> void:
	for track in tracks:
		_lanes.append_array(_stretches(track))


## Each seat of a crew starts on its own part of the lawn. The pull towards that makes it work
## across the lawn and leave nothing behind.
func start_for(seat: int) -> void:
	_home_y = _sim.garden.size.y * [0.0, 1.0, 0.35, 0.65][seat]
	_pull = 1.5 if seat else 0.5


## The corners of the next lane, nearer end first; empty when none is left.
func next_lane(from: Vector2) -> Array[Vector2]:
	while _lanes:
		var lane := _take_nearest(from)
		var left := _stretches(lane)
		if left.size() == 1 and left[0].size() >= lane.size() - _SLACK_STEPS:
			return _corners(left[0])
		# Other lanes have done some of it, so what remains takes its turn again.
		_lanes.append_array(left)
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
	var patches: Array[Vector4] = []
	for block in counts:
		var middle := (Vector2(sums[block]) / counts[block] + Vector2(0.5, 0.5)) * Garden.CELL_CM
		var effort := 60.0 + from.distance_to(middle) + 45.0 * absf(facing.angle_to(middle - from))
		if block not in _tried:
			patches.append(Vector4(effort / counts[block], middle.x, middle.y, counts[block]))
	if patches.is_empty():
		_tried.clear()
		return from
	patches.sort()
	var best := Vector2(patches[0].y, patches[0].z)
	var least := INF
	for patch: Vector4 in patches.slice(0, _WALKS_TRIED):
		var middle := Vector2(patch.y, patch.z)
		var detour := map.walk(from, middle) - from.distance_to(middle) if patch.x < least else 0.0
		if patch.x + detour / patch.w < least:
			least = patch.x + detour / patch.w
			best = middle
	_tried[Vector2i(best / Garden.CELL_CM) / 6] = true
	return map.open_near(best)


func _stretches(track: PackedVector2Array) -> Array[PackedVector2Array]:
	var found: Array[PackedVector2Array] = []
	var start := -1
	var last := -1
	for index in track.size() + 1 if track.size() > 1 else 0:
		var open := index < track.size() and map.is_open(track[index])
		if open and _is_wanted(track, index):
			start = index if start < 0 else start
			last = index
		elif start >= 0 and (not open or (index - last) * Tracks.STEP_CM > _LONGEST_GAP_CM):
			if (last - start) * Tracks.STEP_CM >= shortest_lane_cm:
				found.append(track.slice(start, last + 1))
			start = -1
	return found


## Empty if the nearest proves to be out of reach.
func _take_nearest(from: Vector2) -> PackedVector2Array:
	var ends: Array[Vector3] = []
	for index in _lanes.size():
		var pull := absf(_lanes[index][0].y - _home_y) * _pull
		for end: int in [0, -1]:
			ends.append(Vector3(from.distance_to(_lanes[index][end]) + pull, index, end))
	ends.sort()
	var best := Vector3(INF, ends[0].y, ends[0].z)
	for end: Vector3 in ends.slice(0, _WALKS_TRIED):
		if end.x < best.x:
			var at := _lanes[int(end.y)][int(end.z)]
			end.x += map.walk(from, at) - from.distance_to(at)
			best = end if end.x < best.x else best
	var lane: PackedVector2Array = _lanes.pop_at(int(best.y))
	if best.z < 0:
		lane.reverse()
	return lane if is_finite(best.x) else PackedVector2Array()


func _corners(lane: PackedVector2Array) -> Array[Vector2]:
	var corners: Array[Vector2] = [lane[0]]
	var last := 0
	for index in range(2, lane.size()):
		var middle := lane[(last + index) / 2]
		var chord := Geometry2D.get_closest_point_to_segment(middle, lane[last], lane[index])
		var bend := (lane[index] - lane[index - 1]).angle_to(lane[index - 1] - lane[last])
		if middle.distance_to(chord) > 3.0 or absf(bend) > 0.6:
			last = index - 1
			corners.append(lane[last])
	corners.append(lane[-1])
	if run_off_cm:
		var on := lane[0].direction_to(lane[-1]) * run_off_cm
		return [map.open_near(lane[0] - on), map.open_near(lane[-1] + on)]
	return corners


func _is_wanted(track: PackedVector2Array, index: int) -> bool:
	var across := track[index].direction_to(track[index - 1 if index else 1]).orthogonal()
	for side: int in [-1, 0, 1]:
		var cell := _sim.grass.cell_at(track[index] + across * side * map.spec.deck_cm / 3.0)
		if cell >= 0 and _wanted.call(cell):
			return true
	return false
