class_name FenceArt
extends KindArt
## Hedges, walls and fences, along any line.

const _WHITE := Color("fffaf0")
const _STONE := Color("cdbfa6")


## The garden's boundary, but for where the house, a gate or water takes its place.
func boundary() -> void:
	var gaps := Spread.polygons(_garden.house, 6)
	for shape in _garden.beyond:
		if shape.kind in [&"river", &"gate"]:
			gaps.append_array(Spread.polygons(shape, 10))
	var run := PackedVector2Array()
	for place in Spread.around(_garden.outside, 24 if _looks.boundary == "hedge" else 11, 8):
		if Spread.is_in(place.origin, gaps):
			_run(run, _looks.boundary)
			run.clear()
		else:
			run.append(place.origin)
	_run(run, _looks.boundary)


func _lay_paddock(shape: GardenShape) -> void:
	_art.fill(shape, 0, Color(_climate.grass[2], 0.45))
	for at in Spread.over(_art, shape, 9000, 20):
		_art.discs([at, _art.near(at, 14), _art.near(at, 14)], 3, _art.pick(_looks.flowers))
	var fence := Spread.polygons(shape)[0]
	fence.append(fence[0])
	_run(fence, "rails")


func _raise_gate(shape: GardenShape, at: Vector2) -> void:
	var ends := Spread.spine(shape)
	var hung := Transform2D((ends[-1] - ends[0]).angle(), at)
	var width := ends[0].distance_to(ends[-1])
	_art.fill(shape, 8, FeatureArt.STONE)
	_art.slab(hung.translated(Vector2(8, 11)), Vector2(width, 14), SHADOW)
	_art.slab(hung, Vector2(width, 7), _looks.accent.darkened(0.2))
	for pale in Spread.along(ends, 15):
		_art.slab(pale, Vector2(10, 24), _looks.accent, 4)
	for end: Vector2 in [ends[0], ends[-1]]:
		_post(end, 13, _WHITE)


func _raise_wall(shape: GardenShape, _at: Vector2) -> void:
	var stone := _tint(shape, _STONE)
	_art.cast(shape, 60)
	_art.fill(shape, 1, stone.darkened(0.38), Vector2(0, 9))
	for place in Spread.along(Spread.spine(shape), 38):
		var size := Vector2(36, Spread.half_width(shape) * 2.0 + 2.0)
		_art.slab(place, size, _art.vary(stone.lightened(0.1), 0.08), 4)


func _raise_picket(shape: GardenShape, _at: Vector2) -> void:
	_art.fill(shape, 1, Color("4a6b38"))
	_run(Spread.spine(shape), "picket")


func _raise_hedge(shape: GardenShape, _at: Vector2) -> void:
	_clipped(shape, Color("8fbf4a"), Color("b4d65c"), 62)


func _raise_box(shape: GardenShape, _at: Vector2) -> void:
	_art.fill(shape, 10, Color("dfcda6"))
	_clipped(shape, Color("3f8a3c"), Color("6fb44c"), 26)


func _clipped(shape: GardenShape, leaf: Color, tips: Color, height: float) -> void:
	_art.fill(shape, 0, Color(Sketch.SHADE, 0.5), Vector2(0.15, 0.26) * height)
	_art.fill(shape, 4, Color("0c2418"))
	_art.fill(shape, -1, leaf, Vector2(-1, -3))
	_speckle(shape, 45, 3.2, tips)


func _run(line: PackedVector2Array, style: String) -> void:
	if line.size() < 2:
		return
	var width := 48.0 if style == "hedge" else 8.0 if style == "rails" else 20.0
	_art.line(Transform2D(0.0, Vector2(10, 14)) * line, Color(Sketch.SHADE, 0.26), width)
	match style:
		"hedge":
			_art.line(line, PlantArt.LEAVES[0].darkened(0.35), width)
			for place in Spread.along(line, 34):
				PlantArt.bush(_art, _art.near(place.origin, 3), 29, PlantArt.LEAVES[0], false)
		"picket":
			_art.line(line, Color("4a6b38"), 22)
			_art.line(line, _WHITE.darkened(0.25), 6)
			_pieces(line, 17, Vector2(10, 22), _WHITE, 11)
		"rails":
			_art.line(line, Color("4a6b38"), 22)
			_art.line(line, FeatureArt.WOOD.darkened(0.25), 11)
			_art.line(Transform2D(0.0, -Vector2.ONE) * line, FeatureArt.WOOD.lightened(0.15), 6)
			for place in Spread.along(line, 130):
				_post(place.origin, 10, FeatureArt.WOOD)
		"wall":
			_art.line(line, _STONE.darkened(0.3), 24)
			_pieces(line, 38, Vector2(36, 24), _STONE, 16)
		_:
			_art.line(line, FeatureArt.WOOD.darkened(0.3), 22)
			_pieces(line, 22, Vector2(20, 21), FeatureArt.WOOD, 12)


func _pieces(line: PackedVector2Array, gap: float, size: Vector2, color: Color, post: int) -> void:
	for place in Spread.along(line, gap):
		_art.slab(place.translated(Vector2(1, 1.5)), size, color.darkened(0.22), 4)
		_art.slab(place, size - Vector2.ONE, _art.vary(color, 0.06), 4)
	for place in Spread.along(line, 200):
		_post(place.origin, post, color)


func _post(at: Vector2, half: float, color: Color) -> void:
	var cap := Rect2(at, Vector2.ZERO).grow(half)
	_art.box(Rect2(cap.position + Vector2(5, 6), cap.size), SHADOW, 4)
	_art.box(cap, color.darkened(0.18), 3)
	_art.box(cap.grow_individual(-1, -1, -4, -4), color.lightened(0.15), 3)
