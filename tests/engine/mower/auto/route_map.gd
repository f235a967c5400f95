extends RefCounted
## Where the automated mower believes it can drive, and the way between two such places.

const STEP_CM := 15
## Some of a way's steps are diagonal.
const _SLANT := 1.15
## It drives over what it would rather avoid, such as a root in a passage, if there is no other way.
const _RELUCTANCE := 100.0

var spec: ToolSpec

var _garden: Garden
var _avoided: Array[GardenShape]
var _grid := AStarGrid2D.new()


func _init(garden: Garden, of_spec: ToolSpec, avoided: Array[GardenShape]) -> void:
	_garden = garden
	spec = of_spec
	_avoided = avoided
	_grid.region = Rect2i(Vector2i.ZERO, garden.size / STEP_CM + Vector2i.ONE)
	_grid.cell_size = Vector2.ONE * STEP_CM
	_grid.diagonal_mode = AStarGrid2D.DIAGONAL_MODE_ONLY_IF_NO_OBSTACLES
	_grid.update()
	for y in _grid.region.size.y:
		for x in _grid.region.size.x:
			if garden.clearance(Vector2i(x, y) * STEP_CM) < spec.body_cm + 4:
				_grid.set_point_solid(Vector2i(x, y))
	for shape in avoided:
		for run in shape.grown(spec.body_cm + 8).runs(STEP_CM):
			_grid.fill_weight_scale_region(run, _RELUCTANCE)


func is_a_maze() -> bool:
	return &"lanterns" in _garden.twists


## How far it is to drive from one point to another; INF if there is no way.
func walk(from: Vector2, to: Vector2) -> float:
	if _in_sight(from, to):
		return from.distance_to(to)
	var steps := _grid.get_id_path(_node_near(from), _node_near(to)).size()
	return maxf(steps * STEP_CM * _SLANT, from.distance_to(to)) if steps else INF


## The nearest place that is within reach of a bin.
func beside_a_bin(from: Vector2) -> Vector2:
	var best := Vector2(_garden.nearest_bin(from).centre)
	var nearest := INF
	for bin in _garden.bins:
		for place in Spread.around(bin, spec.body_cm + 25, 60):
			if from.distance_to(place.origin) < nearest and is_open(place.origin):
				var way := walk(from, place.origin)
				best = place.origin if way < nearest else best
				nearest = minf(way, nearest)
	return best


func is_open(point: Vector2) -> bool:
	return _room_at(point) >= 0


## The nearest place to a point where the deck fits.
func open_near(point: Vector2) -> Vector2:
	var fine := Vector2i(point * MowMath.FINE_PER_CM)
	for shape in _avoided:
		fine = shape.push_out(fine, spec.deck_cm / 2 + 4)
	if _garden.clearance(fine / MowMath.FINE_PER_CM) <= 0:
		return _node_near(point) * STEP_CM
	return Vector2(_garden.obstacles.push_out(fine, spec.body_cm)) / MowMath.FINE_PER_CM


## The corners of a way from one point to another, ending with the second.
func route(from: Vector2, to: Vector2) -> Array[Vector2]:
	var corners: Array[Vector2] = []
	if not _in_sight(from, to):
		var steps := _grid.get_point_path(_node_near(from), _node_near(to), true)
		for index in range(1, steps.size()):
			if not _in_sight(corners[-1] if corners else from, steps[index]):
				corners.append(steps[index - 1])
	corners.append(to)
	return corners


func _in_sight(from: Vector2, to: Vector2) -> bool:
	var length := from.distance_to(to)
	var gone := float(STEP_CM)
	while gone < length - STEP_CM / 2.0:
		var room := _room_at(from.move_toward(to, gone))
		if room < 0:
			return false
		gone += maxi(room, STEP_CM)
	return true


## How far the deck could move from a point before it touched anything.
func _room_at(point: Vector2) -> int:
	var room := _garden.clearance(point) - spec.body_cm + 1
	for shape in _avoided:
		room = mini(room, shape.distance(point) - spec.deck_cm / 2 - 2)
	return room


func _is_free(node: Vector2i) -> bool:
	return not _grid.is_point_solid(node) and _grid.get_point_weight_scale(node) == 1.0


func _node_near(point: Vector2) -> Vector2i:
	var middle := Vector2i((point / STEP_CM).round())
	for ring in 12:
		for y in range(-ring, ring + 1):
			for x in range(-ring, ring + 1):
				var node := middle + Vector2i(x, y)
				if _grid.is_in_boundsv(node) and _is_free(node):
					return node
	return middle.clamp(Vector2i.ZERO, _grid.region.end - Vector2i.ONE)
