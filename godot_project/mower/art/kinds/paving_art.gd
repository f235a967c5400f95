class_name PavingArt
extends KindArt
## Whatever is walked or driven on.

const _KERB := Color("9c917c")
const _PAVEMENT_CM := 105.0


## The edge is drawn for all paving first, so that paths which meet have no line between them.
func edge(shape: GardenShape) -> void:
	if shape.kind in GardenKinds.WALKABLE and shape.kind not in [&"stones", &"bridge"]:
		_art.fill(shape, 5, Color(Sketch.SHADE, 0.28))
		_art.fill(shape, 2, _KERB)


func _lay_gravel(shape: GardenShape) -> void:
	_art.fill(shape, -2, _tint(shape, Color("dfcda6")))
	_speckle(shape, 75, 1.9, _tint(shape, Color("dfcda6")).darkened(0.05))


func _lay_path(shape: GardenShape) -> void:
	var brick := _tint(shape, Color("cf8f6b"))
	_art.fill(shape, -1, brick.darkened(0.24))
	var width := Spread.half_width(shape) * 2.0 - 4.0
	var across := maxi(roundi(width / 32.0), 2)
	var row := 0
	for place in Spread.along(Spread.spine(shape), 18):
		row += 1
		for column in across + row % 2:
			var from := maxf(column - row % 2 * 0.5, 0.0) * width / across
			var to := minf(column + 1 - row % 2 * 0.5, across) * width / across
			var middle := place.translated_local(Vector2(0, (from + to - width) / 2.0))
			_art.slab(middle, Vector2(16, to - from - 2), _art.vary(brick, 0.12), 3)


func _lay_patio(shape: GardenShape) -> void:
	_courses(shape, Vector2(56, 44), _tint(shape, FeatureArt.STONE), 3)


func _lay_deck(shape: GardenShape) -> void:
	_courses(shape, Vector2(150, 15), _tint(shape, FeatureArt.WOOD), 3)


func _lay_apron(shape: GardenShape) -> void:
	_courses(shape, Vector2(150, 110), Color("a9adb0"), 3)


func _lay_cobbles(shape: GardenShape) -> void:
	_courses(shape, Vector2(32, 25), _tint(shape, Color("b9a892")), 10)


func _lay_drive(shape: GardenShape) -> void:
	_courses(shape, Vector2(58, 42), _tint(shape, Color("b5ad9d")), 4)


func _lay_stones(shape: GardenShape) -> void:
	_art.fill(shape, 2, Color("4f7d3a"))
	_speckle(shape, 40, 3.0, Color("6c9c48"))
	var size := Spread.half_width(shape) * 0.92
	for place in Spread.along(Spread.spine(shape), size * 2.0):
		var turn := place.get_rotation() + _art.random.randf_range(-0.5, 0.5)
		_art.oval(place.origin + Vector2(2, 3), Vector2(0.88, 1) * size, SHADOW, turn)
		_art.oval(place.origin, Vector2(0.88, 1) * size, _art.vary(FeatureArt.STONE, 0.1), turn)


func _lay_slipway(shape: GardenShape) -> void:
	_planks(shape, Color("a39a86"), 26)
	for side: float in [-0.4, 0.4]:
		_art.line(_beside(shape, side * Spread.half_width(shape)), Color("5a4a40"), 6)


func _raise_bridge(shape: GardenShape, _at: Vector2) -> void:
	_art.cast(shape, 45)
	_planks(shape, FeatureArt.WOOD.lightened(0.12), 17)
	var paint := _tint(shape, FeatureArt.WOOD.darkened(0.25))
	for side: float in [-1.0, 1.0]:
		var rail := _beside(shape, side * (Spread.half_width(shape) - 10.0))
		_art.line(Transform2D(0.0, Vector2(4, 6)) * rail, SHADOW, 11)
		_art.line(rail, paint, 11)
		for post in Spread.along(rail, 55):
			_art.slab(post, Vector2(17, 17), paint.lightened(0.25), 4)


func _lay_lane(shape: GardenShape) -> void:
	_art.fill(shape, 14, Color("6b8042"))
	_art.fill(shape, 0, Color("c9b184"))
	_speckle(shape, 300, 2.6, Color("bda577"))
	for side: float in [-0.5, 0.5]:
		_art.line(_beside(shape, side * Spread.half_width(shape)), Color("a68d62", 0.55), 26)
	for tuft in Spread.along(Spread.spine(shape), 16):
		_art.oval(_art.near(tuft.origin, 12), Vector2(16, 7), _art.vary(Color("7f9a4c"), 0.15))


func _lay_road(shape: GardenShape) -> void:
	var half := Spread.half_width(shape)
	_art.fill(shape, 0, Color("a09c92"))
	for side: float in [-1.0, 1.0]:
		for row: float in [0.25, 0.75]:
			for flag in Spread.along(
				_beside(shape, side * (half - _PAVEMENT_CM * row)), 60 + row * 8
			):
				_art.slab(flag, Vector2(58 + row * 8, 50), _art.vary(Color("c9c4b6"), 0.04), 3)
	_art.fill(shape, -_PAVEMENT_CM, Color("e0dccf"))
	_art.fill(shape, -_PAVEMENT_CM - 13.0, Color("474d58"))
	_art.fill(shape, -_PAVEMENT_CM - 32.0, Color("565c68"))
	for dash in Spread.along(Spread.spine(shape), 200):
		_art.slab(dash, Vector2(100, 10), Color("e9e4d2"), 3)


func _courses(shape: GardenShape, unit: Vector2, color: Color, corner: float) -> void:
	var box := Rect2(shape.rect())
	var reach := Spread.polygons(shape, unit.length() / 2.0)
	_art.fill(shape, -1, color.darkened(0.24))
	for part in Spread.polygons(shape, -2):
		_art.clip_to_polygon(part)
		for row in ceili(box.size.y / unit.y):
			for column in ceili(box.size.x / unit.x) + 1:
				var piece := Rect2(box.position + unit * Vector2(column - row % 2 * 0.5, row), unit)
				if Spread.is_in(piece.get_center(), reach):
					_art.box(piece.grow(-1), _art.vary(color, 0.09), corner)
		_art.end_clip()


func _planks(shape: GardenShape, wood: Color, pitch: float) -> void:
	_art.fill(shape, 0, wood.darkened(0.4))
	var size := Vector2(pitch - 2.0, Spread.half_width(shape) * 2.0)
	for place in Spread.along(Spread.spine(shape), pitch):
		_art.slab(place, size, _art.vary(wood, 0.1), 2)


## A line that keeps this far to one side of the shape's middle.
func _beside(shape: GardenShape, offset: float) -> PackedVector2Array:
	var line := PackedVector2Array()
	for place in Spread.along(Spread.spine(shape), 12):
		line.append(place * Vector2(0, offset))
	return line
