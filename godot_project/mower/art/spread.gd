class_name Spread
extends RefCounted
## Places to draw things, over a [GardenShape] or along a line. It is not for the simulation.


## The shape's outline, grown or shrunk. Shrinking may split it or leave nothing.
static func polygons(shape: GardenShape, grown: float = 0.0) -> Array[PackedVector2Array]:
	if shape is GardenOutline:
		return Geometry2D.offset_polygon(shape.points, grown, Geometry2D.JOIN_ROUND)
	var box := Rect2(shape.rect()).grow(grown)
	if box.size.x <= 0.0 or box.size.y <= 0.0:
		return []
	var radius := clampf(shape.radius + grown, 0.1, minf(box.size.x, box.size.y) / 2.0)
	var outline := PackedVector2Array()
	for corner in 4:
		var side := Vector2.ONE.rotated(corner * PI / 2.0)
		var pivot := (box.size / 2.0 - Vector2.ONE * radius) * side
		for step in 7:
			var out := Vector2.from_angle((corner + step / 6.0) * PI / 2.0)
			outline.append(box.get_center() + pivot + out * radius)
	return [outline]


static func is_in(point: Vector2, outlines: Array[PackedVector2Array]) -> bool:
	for outline in outlines:
		if Geometry2D.is_point_in_polygon(point, outline):
			return true
	return false


## Random points, about one to every [param cm2_each], at least [param inset] inside the shape.
static func over(art: Sketch, shape: GardenShape, cm2_each: float, inset: float) -> Array[Vector2]:
	var room := polygons(shape, -inset)
	var points: Array[Vector2] = []
	for attempt in int(shape.rect().get_area() / cm2_each):
		var point := art.inside(shape.rect())
		if is_in(point, room):
			points.append(point)
	return points


## Places for plants [param gap] apart, in rings from the shape's edge inwards.
static func planting(shape: GardenShape, gap: float) -> Array[Vector2]:
	var points: Array[Vector2] = []
	var inset := gap * 0.5
	while polygons(shape, -inset):
		for place in around(shape, -inset, gap):
			if not points.any(_is_within.bind(place.origin, gap * 0.62)):
				points.append(place.origin)
		inset += gap * 0.7
	return points


## Even steps round the shape's outline, each facing along it.
static func around(shape: GardenShape, grown: float, gap: float) -> Array[Transform2D]:
	var places: Array[Transform2D] = []
	for outline in polygons(shape, grown):
		outline.append(outline[0])
		places.append_array(along(outline, gap))
	return places


## Even steps along a line, about [param gap] apart and each facing along it.
static func along(line: PackedVector2Array, gap: float) -> Array[Transform2D]:
	var length := 0.0
	for index in range(1, line.size()):
		length += line[index - 1].distance_to(line[index])
	var step := length / maxi(roundi(length / gap), 1)
	var places: Array[Transform2D] = []
	var ahead := step / 2.0
	for index in range(1, line.size() if length > 0.0 else 0):
		var run := line[index] - line[index - 1]
		while ahead < run.length():
			places.append(Transform2D(run.angle(), line[index - 1] + run.normalized() * ahead))
			ahead += step
		ahead -= run.length()
	return places


## A strip's middle line, or the long axis of any other shape.
static func spine(shape: GardenShape) -> PackedVector2Array:
	if shape is GardenOutline and shape.spine:
		return PackedVector2Array(shape.spine)
	var wide := shape.half.x >= shape.half.y
	var reach := Vector2i(shape.half.x, 0) if wide else Vector2i(0, shape.half.y)
	return PackedVector2Array([shape.centre - reach, shape.centre + reach])


## Half the shape's width, across [method spine].
static func half_width(shape: GardenShape) -> float:
	return (
		shape.radius if shape is GardenOutline and shape.spine else mini(shape.half.x, shape.half.y)
	)


static func _is_within(point: Vector2, other: Vector2, reach: float) -> bool:
	return point.distance_to(other) < reach
