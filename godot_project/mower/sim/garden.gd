class_name Garden
extends RefCounted
## A garden plan, varied by a seed and scaled to an area. Centimetres; never changes once built.
##
## The yard runs from the origin to [member size]. The house's front wall stands along y = 0.

const CELL_CM := 5
const WALKABLE: Array[StringName] = [&"path", &"patio", &"gravel", &"deck", &"apron"]
const WALL_HEIGHT := 230
const WINDOW_SILL := 70
const WINDOW_SIZE := Vector2i(110, 110)
const DRIVE_WIDTH := 290
const NOWHERE := Vector2i.MIN

const _TREE_RADIUS := 34
const _ROOM_WITHIN_CM := 120
const _BIN_HALF := Vector2i(36, 36)
const _SECOND_BIN_FROM_CM := 1700

var id: String
var variation: int
var mirrored: bool
var size: Vector2i
var features: Array[GardenShape] = []
## The features that stop a mower.
var solids: Array[GardenShape] = []
var bins: Array[GardenShape] = []
var zone_names: PackedStringArray = []
var zone_rects: Array[Rect2i] = []
var door_x: int
## The ends of the front wall, as x values.
var wall: Vector2i
## The centre of each window along the front wall.
var windows: PackedInt32Array = []
## The car on the drive beside the yard, or null.
var car: GardenShape
## What a showpiece asks besides mowing: the names of its [Twist]s.
var twists: Array[StringName] = []
## Where a story's things go.
var spots: Dictionary[StringName, GardenShape] = {}
var wall_y := 0

var _plan: Dictionary
var _marks: Array[GardenShape] = []


func _init(plan_id: String, job_seed: int, area_m2: int) -> void:
	id = plan_id
	variation = job_seed
	mirrored = MowMath.roll(variation, 1) < 500
	_plan = GardenPlans.all()[id]
	twists.assign(_plan.get("twists", []))
	var aspect: int = _plan.aspect * (930 + MowMath.roll(variation, 2) * 14 / 100) / 1000
	var wanted := area_m2 * 10000
	var yard := wanted
	# Trees and bins keep their size, so the lawn's share of the yard takes a few tries to find.
	for attempt in 3:
		var depth := int(sqrt(yard * 100 / aspect))
		_lay_out(Vector2i(depth * aspect / 100, depth) / CELL_CM * CELL_CM)
		var lawn := size.x * size.y - zone_map(marked(&"drift")).count(0) * CELL_CM * CELL_CM
		yard = size.x * size.y * wanted / lawn
	_build_house()


func add(shape: GardenShape, solid: bool) -> void:
	features.append(shape)
	if solid:
		solids.append(shape)


func cells() -> Vector2i:
	return size / CELL_CM


## One byte a cell: 0 where no grass grows, otherwise the zone's index plus one.
func zone_map(bare: Array[GardenShape] = []) -> PackedByteArray:
	var map := Image.create_empty(cells().x, cells().y, false, Image.FORMAT_R8)
	for zone in zone_rects.size():
		var first := zone_rects[zone].position / CELL_CM
		var area := Rect2i(first, zone_rects[zone].end / CELL_CM - first)
		map.fill_rect(area, Color((zone + 1.25) / 255.0, 0, 0))
	for shape: GardenShape in features + bare:
		var box := shape.rect()
		for row in range(maxi(box.position.y / CELL_CM, 0), box.end.y / CELL_CM + 1):
			var reach := shape.half_width_at(row * CELL_CM + CELL_CM / 2)
			if reach >= 0:
				var left := (shape.centre.x - reach + 2) / CELL_CM
				var right := (shape.centre.x + reach + 2) / CELL_CM
				map.fill_rect(Rect2i(left, row, right - left, 1), Color.BLACK)
	return map.get_data()


## What to leave out of [method zone_map] for a band this wide along every fence and solid thing.
func edging(width: int) -> Array[GardenShape]:
	var bands: Array[GardenShape] = []
	for solid in solids:
		bands.append(solid.grown(width))
	for side in 2:
		bands.append(GardenShape.new(&"edge", size * side, Vector2i(size.x, width)))
		bands.append(GardenShape.new(&"edge", size * side, Vector2i(width, size.y)))
	return bands


func nearest_bin(point: Vector2i) -> GardenShape:
	var nearest := bins[0]
	for bin in bins:
		if bin.distance(point) < nearest.distance(point):
			nearest = bin
	return nearest


## How far a point is from the nearest solid thing or edge of the yard.
func clearance(point: Vector2i) -> int:
	return _distance_to(solids, point)


## How far a point is from anything that is not lawn.
func lawn_margin(point: Vector2i) -> int:
	return _distance_to(features + marked(&"drift") + marked(&"goal"), point)


## The places that a showpiece's plan marks for its twists.
func marked(kind: StringName) -> Array[GardenShape]:
	return _marks.filter(func(mark: GardenShape) -> bool: return mark.kind == kind)


## The nearest place to a point where a body of this radius fits, or [constant NOWHERE].
func room_near(point: Vector2i, body_cm: int) -> Vector2i:
	for reach in range(0, _ROOM_WITHIN_CM, 6):
		for bearing in 8 if reach else 1:
			var spot := point + MowMath.along(bearing * MowMath.TURN / 8, reach)
			if clearance(spot) >= body_cm - 2:
				return spot
	return NOWHERE


## Where a seat's mower starts: in front of the door, side by side.
func start(seat: int) -> Vector2i:
	var spot := Vector2i(door_x + [0, 75, -75, 150][seat], 110)
	while clearance(spot) < 40 and spot.y < size.y - 50:
		spot.y += 10
	return spot


func _distance_to(shapes: Array[GardenShape], point: Vector2i) -> int:
	var nearest := mini(mini(point.x, size.x - point.x), mini(point.y, size.y - point.y))
	for shape in shapes:
		nearest = mini(nearest, shape.distance(point))
	return nearest


func _lay_out(yard: Vector2i) -> void:
	size = yard
	features.clear()
	for entry: Array in _plan.features:
		features.append(_feature(entry))
	_marks.assign(_plan.get("marks", []).map(_feature))
	if "maze_from_cm" in _plan:
		_grow_maze(_plan.maze_from_cm)
	bins.clear()
	for place: Array in _plan.get("bins", []):
		bins.append(GardenShape.new(&"bin", _place(place[0], place[1]), _BIN_HALF, 12))
	for side: int in [] if bins else [0, 100] if size.x >= _SECOND_BIN_FROM_CM else [0]:
		bins.append(_bin(side))
	features.append_array(bins)
	solids.assign(features.filter(func(it: GardenShape) -> bool: return it.kind not in WALKABLE))
	zone_names.clear()
	zone_rects.clear()
	for zone: Array in _plan.zones:
		zone_names.append(zone[0])
		zone_rects.append(Rect2i(_place(zone[1], zone[2]), Vector2i.ZERO))
		zone_rects[-1] = zone_rects[-1].expand(_place(zone[3], zone[4]))


func _grow_maze(top: int) -> void:
	var maze := Maze.new(Rect2i(0, top, size.x, size.y - top), variation)
	features.append(GardenShape.new(&"gravel", Vector2i(size.x / 2, 0), Vector2i(size.x, top)))
	features.append_array(maze.hedges)
	_marks.append_array(maze.lanterns)


func _feature(entry: Array) -> GardenShape:
	var at := _place(entry[1], entry[2])
	if entry[0] == &"tree":
		var index := features.size()
		at += Vector2i(MowMath.roll(variation, 3, index), MowMath.roll(variation, 4, index)) / 20
		return GardenShape.new(&"tree", at - Vector2i(25, 25), Vector2i.ONE * _TREE_RADIUS, 99)
	if entry[3] < 0:
		return GardenShape.new(entry[0], at, Vector2i.ONE * -entry[3], -entry[3])
	var half := Vector2i(entry[3] * size.x, entry[4] * size.y) / 200
	if entry[4] == 0:
		return GardenShape.new(entry[0], at, Vector2i(half.x, half.x), half.x)
	return GardenShape.new(entry[0], at, half, entry[5] * size.x / 100)


## A compost bin set into the side of the yard, as near the middle as the planting allows.
func _bin(side: int) -> GardenShape:
	var best := Vector2i.ZERO
	var best_room := -1000
	for depth: int in [45, 55, 35, 65, 20, 80]:
		var spot := _place(side, depth)
		var room := 130
		for shape in features:
			if shape.kind not in WALKABLE:
				room = mini(room, shape.distance(spot))
		if room > best_room:
			best_room = room
			best = spot
	return GardenShape.new(&"bin", best, _BIN_HALF, 12)


func _build_house() -> void:
	door_x = _place(_plan.door, 0).x
	var reach := mini(size.x * 48 / 100, 950)
	var middle := clampi(door_x, reach + 20, size.x - reach - 20)
	wall = Vector2i(middle - reach, middle + reach)
	for side: int in [-1, 1]:
		var x := door_x + side * 195
		while x > wall.x + 105 and x < wall.y - 105:
			windows.append(x)
			x += side * _plan.window_gap_cm
	if _plan.car:
		var x := -DRIVE_WIDTH / 2 - 45 if mirrored else size.x + DRIVE_WIDTH / 2 + 45
		var y := 240 + MowMath.roll(variation, 5) * (size.y - 460) / 1000
		car = GardenShape.new(&"car", Vector2i(x, y), Vector2i(84, 190), 40)


func _place(x: int, y: int) -> Vector2i:
	return Vector2i((100 - x if mirrored else x) * size.x / 100, y * size.y / 100)
