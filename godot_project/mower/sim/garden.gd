class_name Garden
extends RefCounted
## A [GardenPlan], laid out in whole centimetres. It is the same on every visit.
##
## The yard is the box round the plot, and runs from the origin to [member size].

const CELL_CM := 5
const WALL_HEIGHT := 230
const WINDOW_SILL := 70
const WINDOW_SIZE := Vector2i(110, 110)
const NOWHERE := Vector2i.MIN

const _ROOM_WITHIN_CM := 120
const _CELLS_PER_M2 := 10000 / (CELL_CM * CELL_CM)

var id: String
## The job's seed. Of the layout, it changes only a maze.
var variation: int
## The lawn's area as it was drawn.
var drawn_m2: int
var size: Vector2i
## Everything outside the garden's boundary, as a hollow shape.
var outside: GardenOutline
## What is drawn inside the boundary, from the bottom up. No grass grows on it.
var features: Array[GardenShape] = []
## What is drawn outside the boundary.
var beyond: Array[GardenShape] = []
## What [method add] has put in.
var added: Array[GardenShape] = []
## Whatever stops a mower, the boundary and the house included.
var solids: Array[GardenShape] = []
var obstacles: Obstacles
var bins: Array[GardenShape] = []
## Circles of open lawn where a household's things can stand, by name.
var spots: Dictionary[StringName, GardenShape] = {}
var zone_names: PackedStringArray = []
var zone_rects: Array[Rect2i] = []
## The house as it is drawn, from the back of its roof to the foot of its front wall.
var house: GardenShape
var door_x: int
## The ends of the front wall, as x values.
var wall: Vector2i
## The foot of the front wall.
var wall_y: int
## The centre of each window along the front wall.
var windows: PackedInt32Array = []
## The car outside the boundary, or null.
var car: GardenShape
## What a showpiece asks besides mowing: the names of its [Twist]s.
var twists: Array[StringName] = []
## The simulation reads neither of these.
var looks: GardenLooks
var ambience: PackedStringArray

var _marks: Array[GardenShape] = []


## For more than its drawn area, as a crew is given, the plan is enlarged evenly. It never shrinks,
## which would close its passages.
func _init(plan_id: String, job_seed: int, area_m2: int) -> void:
	id = plan_id
	variation = job_seed
	var plan := GardenPlans.open(id)
	twists = plan.twists
	looks = plan.looks
	ambience = plan.ambience
	var permille := 1000
	_lay_out(plan, permille)
	drawn_m2 = (_lawn_cells() + _CELLS_PER_M2 / 2) / _CELLS_PER_M2
	# Trees and bins keep their size, so the scale takes a second try.
	for attempt in 2 if area_m2 > drawn_m2 else 0:
		permille = int(sqrt(permille * permille * area_m2 * _CELLS_PER_M2 / _lawn_cells()))
		_lay_out(plan, permille)
	plan.free()
	obstacles = Obstacles.new(size)
	for solid in solids:
		obstacles.add(solid)


## Puts in something that is no part of the plan, before any grass or debris is placed.
func add(shape: GardenShape, solid: bool) -> void:
	added.append(shape)
	if solid:
		solids.append(shape)
		obstacles.add(shape)


func cells() -> Vector2i:
	return size / CELL_CM


## One byte a cell: 0 where no grass grows, otherwise the zone's index plus one.
func zone_map(bare: Array[GardenShape] = []) -> PackedByteArray:
	var map := Image.create_empty(cells().x, cells().y, false, Image.FORMAT_R8)
	for zone in zone_rects.size():
		var first := zone_rects[zone].position / CELL_CM
		var area := Rect2i(first, zone_rects[zone].end / CELL_CM - first)
		map.fill_rect(area, Color((zone + 1.25) / 255.0, 0, 0))
	for shape: GardenShape in _not_lawn() + bare:
		for run in shape.runs(CELL_CM):
			map.fill_rect(run, Color.BLACK)
	return map.get_data()


## What to leave out of [method zone_map] for a band this wide along every fence and solid thing.
func edging(width: int) -> Array[GardenShape]:
	var bands: Array[GardenShape] = []
	for solid in solids:
		bands.append(solid.grown(width))
	return bands


func nearest_bin(point: Vector2i) -> GardenShape:
	var nearest := bins[0]
	for bin in bins:
		if bin.distance(point) < nearest.distance(point):
			nearest = bin
	return nearest


## How far a point is from anything solid, up to [constant Obstacles.REACH_CM].
func clearance(point: Vector2i) -> int:
	return obstacles.clearance(point)


## How far a point is from anything that is not lawn; negative if it is not on the lawn.
func lawn_margin(point: Vector2i) -> int:
	if clearance(point) < 0:
		return -1
	var nearest := size.x
	for shape: GardenShape in _not_lawn() + marked(&"drift") + marked(&"goal"):
		if shape.rect().grow(nearest).has_point(point):
			nearest = mini(nearest, shape.distance(point))
		if nearest < 0:
			break
	return nearest


## The places that a showpiece's plan marks for its twists.
func marked(kind: StringName) -> Array[GardenShape]:
	return _of_kind(_marks, kind)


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
	var spot := Vector2i(door_x + [0, 75, -75, 150][seat], wall_y + 110)
	while clearance(spot) < 40 and spot.y < size.y - 50:
		spot.y += 10
	return spot


func _lay_out(plan: GardenPlan, permille: int) -> void:
	var frame := plan.frame(permille)
	outside = GardenOutline.new(&"outside", plan.plot().line(frame), true)
	size = outside.points.reduce(func(far: Vector2i, it: Vector2i) -> Vector2i: return far.max(it))
	size = (size + Vector2i.ONE * (CELL_CM - 1)) / CELL_CM * CELL_CM
	features = plan.shapes("Features", frame)
	beyond = plan.shapes("Beyond", frame)
	_marks = plan.shapes("Marks", frame)
	for ground in marked(&"maze"):
		var maze := Maze.new(ground.rect(), variation)
		features.append_array(maze.hedges)
		_marks.append_array(maze.lanterns)
	for spot in plan.shapes("Spots", frame):
		spots[spot.kind] = spot
	zone_names.clear()
	zone_rects.clear()
	for zone in plan.zones():
		zone_names.append(zone.label)
		zone_rects.append(zone.box(frame).intersection(Rect2i(Vector2i.ZERO, size)))
	_build_house(plan.house(), frame)
	bins = _of_kind(features, &"bin")
	car = _of_kind(beyond, &"car").pop_front()
	solids = [outside, house]
	for shape in features:
		if shape.kind not in GardenKinds.WALKABLE:
			solids.append(shape)


func _build_house(drawn: PlanHouse, frame: PlanFrame) -> void:
	house = drawn.shape(frame)
	door_x = frame.place(drawn.position).x
	wall = Vector2i(house.rect().position.x, house.rect().end.x)
	wall_y = house.rect().end.y
	windows.clear()
	for x in drawn.window_offsets():
		windows.append(door_x + frame.enlarge(x))


func _not_lawn() -> Array[GardenShape]:
	var shapes: Array[GardenShape] = [house]
	shapes.append_array(features + added)
	shapes.append(outside)
	return shapes


func _lawn_cells() -> int:
	var map := zone_map(marked(&"drift"))
	return map.size() - map.count(0)


func _of_kind(shapes: Array[GardenShape], kind: StringName) -> Array[GardenShape]:
	return shapes.filter(func(shape: GardenShape) -> bool: return shape.kind == kind)
