class_name BedArt
extends KindArt
## Beds, borders and crops.

const SOIL := Color("5a3f2e")

const _CROPS: Array[Color] = [Color("7cc04f"), Color("4f9a7d"), Color("a04a72"), Color("a9cf5a")]
## About how wide a patch of one flower is.
const _DRIFT_CM := 95.0


func _lay_bed(shape: GardenShape) -> void:
	_soil(shape, Color("c4b8a0"))


func _raise_bed(shape: GardenShape, _at: Vector2) -> void:
	for at in _places(shape, 31):
		var bloom := _bloom(shape, at)
		match 2 if shape.tint.a > 0.0 else _drift(at, 1) % 5:
			1:
				PlantArt.spires(_art, at, bloom)
			2:
				PlantArt.cushion(_art, at, bloom)
			_:
				PlantArt.flowers(_art, _art.near(at, 4), bloom)


func _lay_roses(shape: GardenShape) -> void:
	_soil(shape, Color("c4b8a0"))


func _raise_roses(shape: GardenShape, _at: Vector2) -> void:
	for at in _places(shape, 38):
		PlantArt.roses(_art, _art.near(at, 4), _bloom(shape, at))


func _lay_lavender(shape: GardenShape) -> void:
	_soil(shape, Color("e0cfa8"))


func _raise_lavender(shape: GardenShape, _at: Vector2) -> void:
	var spikes := Color("a3b0ad" if _climate.season == "winter" else "9a7fe0")
	for at in _places(shape, 38):
		PlantArt.lavender(_art, _art.near(at, 4), spikes)


func _lay_shrubs(shape: GardenShape) -> void:
	_soil(shape, SOIL.darkened(0.2))


func _raise_shrubs(shape: GardenShape, _at: Vector2) -> void:
	for at in _places(shape, 56):
		var leaf: Color = _art.pick(PlantArt.LEAVES)
		var turned := _climate.foliage(leaf, _drift(at, 2)) if _drift(at, 3) % 3 == 0 else leaf
		PlantArt.bush(_art, _art.near(at, 4), _art.random.randf_range(33, 40), turned, false)
		for index in _art.pick([0, 6, 9]) as int:
			PlantArt.blossom(_art, _art.near(at, 25), 5.6, _bloom(shape, at))


func _lay_grasses(shape: GardenShape) -> void:
	_art.fill(shape, 2, Color("3d5a34"))


func _raise_grasses(shape: GardenShape, _at: Vector2) -> void:
	for at in _places(shape, 32):
		PlantArt.tussock(_art, _art.near(at, 5), _tint(shape, _climate.grass[2]))
		if _art.random.randf() < 0.45:
			PlantArt.blossom(_art, _art.near(at, 12) - Vector2(0, 10), 7, _bloom(shape, at))


func _lay_rockery(shape: GardenShape) -> void:
	_art.fill(shape, 4, SHADOW)
	_art.fill(shape, 1, Color("b8ab90"))
	_speckle(shape, 70, 2.0, Color("b8ab90"))


func _raise_rockery(shape: GardenShape, _at: Vector2) -> void:
	for at in _places(shape, 42):
		if _art.random.randf() < 0.45:
			PlantArt.cushion(_art, at, _bloom(shape, at))
		else:
			PropArt.boulder(_art, at, _art.random.randf_range(18, 27))


func _lay_vegetables(shape: GardenShape) -> void:
	_soil(shape, FeatureArt.WOOD)


func _raise_vegetables(shape: GardenShape, _at: Vector2) -> void:
	var room := Spread.polygons(shape, -18)
	var box := shape.rect().grow(-24)
	var counts := (box.size / 33).max(Vector2i.ONE)
	for row in counts.y + 1:
		for column in counts.x + 1:
			var at := Vector2(box.position + box.size * Vector2i(column, row) / counts)
			if Spread.is_in(at, room) and _is_in_plot(at):
				var crop := (row + shape.centre.x) % _CROPS.size()
				PlantArt.rosette(_art, at, 16, _CROPS[crop])
				if crop == 1 and _climate.season != "winter":
					_art.disc(_art.near(at, 6), 7, Color("f08a2b"))


func _lay_wheat(shape: GardenShape) -> void:
	_art.fill(shape, 4, SHADOW)
	_art.fill(shape, 1, Color("a8813c"))


func _raise_wheat(shape: GardenShape, _at: Vector2) -> void:
	for at: Vector2 in Spread.over(_art, shape, 85, 3).filter(_is_in_plot):
		var ear := _art.vary(Color("ecc766"), 0.2)
		_art.oval(at, Vector2(10, 3), ear, _art.random.randf() * 0.6 - 1.6)
	for at: Vector2 in Spread.over(_art, shape, 2400, 10).filter(_is_in_plot):
		PlantArt.blossom(_art, at, 6, _climate.bloom(Color("e8362e")))


func _lay_field(shape: GardenShape) -> void:
	var crop := _tint(shape, Color("e6c25c"))
	crop = crop.lerp(Color("8a7358"), 0.7) if _climate.season == "winter" else crop
	_art.fill(shape, 0, crop.lerp(Color("3f5a30"), 0.6))
	var room := Spread.polygons(shape, -16)
	var box := shape.rect().intersection(Scenery.bounds(_garden).grow(20))
	for y in range(box.position.y + 20, box.end.y, 54):
		var row := PackedVector2Array()
		for x in range(box.position.x, box.end.x, 24):
			var at := _art.near(Vector2(x, y + sin(x / 260.0) * 14.0), 4)
			if Spread.is_in(at, room):
				row.append(at)
		_art.discs(row, 20, _art.vary(crop.darkened(0.14), 0.05))
		_art.discs(
			Transform2D(0.0, Vector2(-3, -5)) * row, 11, _art.vary(crop.lightened(0.08), 0.05)
		)


func _soil(shape: GardenShape, edging: Color) -> void:
	_art.fill(shape, 8, SHADOW)
	_art.fill(shape, 5, edging)
	_art.fill(shape, -3, SOIL)


func _places(shape: GardenShape, gap: float) -> Array[Vector2]:
	var places := Spread.planting(shape, gap)
	if shape in _garden.features:
		places = places.filter(_is_in_plot)
	places.sort_custom(func(one: Vector2, other: Vector2) -> bool: return one.y < other.y)
	return places


func _is_in_plot(at: Vector2) -> bool:
	return Geometry2D.is_point_in_polygon(at, _garden.outside.points)


func _bloom(shape: GardenShape, at: Vector2) -> Color:
	if shape.tint.a > 0.0:
		return _climate.bloom(shape.tint)
	return _looks.flowers[_drift(at, 0) % _looks.flowers.size()]


## A number that neighbouring plants share.
func _drift(at: Vector2, salt: int) -> int:
	var patch := Vector2i((at.rotated(0.6) / _DRIFT_CM).floor())
	return MowMath.roll(salt, patch.x, patch.y)
