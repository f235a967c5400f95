extends RefCounted
## Where the automated mower believes it can drive, and the way between two such places.

const STEP_CM := 15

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
	_grid.fill_solid_region(_grid.region)
	var edge := ceili(float(spec.body_cm) / STEP_CM)
	_grid.fill_solid_region(_grid.region.grow(-edge), false)
	for shape: GardenShape in garden.solids + avoided:
		var box := shape.rect().grow(spec.deck_cm).intersection(Rect2i(Vector2i.ZERO, garden.size))
		for y in range(box.position.y / STEP_CM, box.end.y / STEP_CM + 1):
			for x in range(box.position.x / STEP_CM, box.end.x / STEP_CM + 1):
				if shape.distance(Vector2i(x, y) * STEP_CM) < spec.body_cm + 8:
					_grid.set_point_solid(Vector2i(x, y))


func is_a_maze() -> bool:
	return &"lanterns" in _garden.twists


## How far it is on foot from one point to another.
func walk(from: Vector2, to: Vector2) -> float:
	return _grid.get_id_path(_node_near(from), _node_near(to), true).size() * STEP_CM


func is_open(point: Vector2) -> bool:
	for shape in _avoided:
		if shape.distance(point) < spec.deck_cm / 2 + 2:
			return false
	return _garden.clearance(point) >= spec.body_cm - 1


## The nearest place to a point where the deck fits.
func open_near(point: Vector2) -> Vector2:
	var fine := Vector2i(point * MowMath.FINE_PER_CM)
	for shape in _avoided:
		fine = shape.push_out(fine, spec.deck_cm / 2 + 4)
	for shape in _garden.solids:
		fine = shape.push_out(fine, spec.body_cm + 2)
	var margin := Vector2.ONE * spec.body_cm
	return (Vector2(fine) / MowMath.FINE_PER_CM).clamp(margin, Vector2(_garden.size) - margin)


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
	var samples := ceili(from.distance_to(to) / STEP_CM)
	for sample in range(1, samples):
		if not is_open(from.lerp(to, float(sample) / samples)):
			return false
	return true


func _node_near(point: Vector2) -> Vector2i:
	var middle := Vector2i((point / STEP_CM).round())
	for ring in 6:
		for y in range(-ring, ring + 1):
			for x in range(-ring, ring + 1):
				var node := middle + Vector2i(x, y)
				if _grid.is_in_boundsv(node) and not _grid.is_point_solid(node):
					return node
	return middle.clamp(Vector2i.ZERO, _grid.region.end - Vector2i.ONE)
