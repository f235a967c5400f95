class_name FeatureArt
extends RefCounted
## The things inside a yard: paving, beds, water and toys.

const STONE := Color("d9cfba")
const WOOD := Color("b98552")

const _SOIL := Color("5a3f2e")
const _PLANTED: Array[StringName] = [&"bed", &"roses", &"shrubs", &"lavender", &"vegetables"]

var _art: Sketch
var _garden: Garden
var _looks: GardenLooks


func _init(art: Sketch, garden: Garden, looks: GardenLooks) -> void:
	_art = art
	_garden = garden
	_looks = looks


## What lies flat. It may run past the yard, for the surroundings to cover.
func draw_ground() -> void:
	for shape in _garden.features:
		if shape.kind in Garden.WALKABLE:
			_art.fill(shape, 4, Color(Sketch.SHADE, 0.28))
			_art.fill(shape, 1, Color("9c917c"))
	for shape in _garden.features:
		if shape.kind == &"gravel":
			_gravel(shape)
		elif shape.kind in Garden.WALKABLE:
			_paving(shape)
	for shape in _garden.features:
		if shape.kind in _PLANTED or shape.kind in [&"tree", &"hives"]:
			_soil(shape)
		elif shape.kind == &"sandpit":
			_sandpit(shape)


func draw_standing() -> void:
	for shape in _garden.features:
		var at := Vector2(shape.centre)
		match shape.kind:
			&"tree":
				_trunk(at)
			&"pond", &"pool", &"fountain", &"birdbath":
				WaterArt.draw(_art, shape)
			&"trampoline":
				_trampoline(at, shape.radius)
			&"topiary":
				_art.round_shadow(at, shape.radius, 60)
				_art.disc(at, shape.radius + 1, Color("c56f45"))
				PlantArt.bush(_art, at, shape.radius * 0.88, PlantArt.LEAVES[0])
			&"parasol":
				PropArt.parasol(_art, at, shape.radius, _looks.accent)
			&"hives":
				_hives(_visible(shape).grow(-12))
			&"bin":
				_bin(shape.rect())
			_:
				OrnamentArt.new(_art, _garden, _looks).draw(shape)
		if shape.kind in _PLANTED:
			_plant(shape)


func draw_fixed_debris(shape: GardenShape) -> void:
	var rect := Rect2(shape.rect())
	_art.fill(shape, 3, Color(_SOIL, 0.9))
	if shape.kind == &"slab":
		_art.box(rect, Color("8d8f8a"), 8)
		_art.box(rect.grow_individual(0, 0, -2, -3), Color("bdbeb4"), 8)
		var middle := rect.get_center()
		var crack: Array[Vector2] = [middle + Vector2(-4, -18), middle, middle + Vector2(9, 5)]
		_art.line(crack, Color("8d8f8a"), 1.4)
		for moss in 7:
			_art.disc(_art.near(middle + Vector2(-11, 9), 6), 2.4, Color("86a552"))
		return
	var along := Vector2(25, 0) if rect.size.x > rect.size.y else Vector2(0, 25)
	var bends: Array[Vector2] = []
	for bend in 5:
		bends.append(rect.get_center() + along * (bend / 2.0 - 1.0) + _art.near(Vector2.ZERO, 4))
	_art.line(bends, Color("6e4a2c"), 15)
	_art.line(bends, Color("a87a4a"), 10)
	_art.line(bends.slice(1, 4), Color("cfa26b"), 3)


func _visible(shape: GardenShape) -> Rect2:
	return shape.rect().intersection(Rect2i(Vector2i.ZERO, _garden.size))


func _speckle(shape: GardenShape, cm2_each: float, size: float, color: Color) -> void:
	var area := _visible(shape)
	for index in mini(int(area.get_area() / cm2_each), 1500):
		var spot := _art.inside(area)
		if shape.distance(spot) < -3:
			_art.disc(spot, size * _art.random.randf_range(0.6, 1.3), _art.vary(color, 0.22))


func _gravel(shape: GardenShape) -> void:
	_art.fill(shape, -2, Color("dfcda6"))
	_speckle(shape, 75, 1.9, Color("d2bf98"))


func _paving(shape: GardenShape) -> void:
	var rect := Rect2(shape.rect()).grow(-1)
	var wooden := shape.kind == &"deck"
	var color := WOOD if wooden else (Color("cf8f6b") if shape.kind == &"path" else STONE)
	var unit := Vector2(150, 15) if wooden else Vector2(34, 19)
	unit = Vector2(56, 44) if shape.kind == &"patio" else unit
	if shape.kind == &"apron":
		color = Color("a9adb0")
		unit = Vector2(150, 110)
	_art.fill(shape, -1, color.darkened(0.24))
	var rows := maxi(roundi(rect.size.y / unit.y), 1)
	var height := rect.size.y / rows
	_art.clip_to(rect.grow(-1), shape.radius)
	for row in rows:
		var y := rect.position.y + row * height
		var reach := rect.size.x / 2.0
		var x := shape.centre.x - reach - (row % 2) * unit.x / 2.0
		while x < shape.centre.x + reach and y + height > 0.0:
			var left := maxf(x, shape.centre.x - reach)
			x += unit.x
			var slab := Rect2(left, y, minf(x, shape.centre.x + reach) - left, height).grow(-1)
			if slab.size.x > 2.0:
				var tone := _art.vary(color)
				_art.box(slab, tone.lightened(0.14), 3)
				_art.box(slab.grow_individual(-1.2, -1.4, 0, 0), tone, 3)
	_art.end_clip()


func _soil(shape: GardenShape) -> void:
	_art.fill(shape, 4, Color(Sketch.SHADE, 0.3))
	if shape.kind != &"tree":
		_art.fill(shape, 1, WOOD if shape.kind == &"vegetables" else Color("c4b8a0"))
	_art.fill(shape, 1 if shape.kind == &"tree" else -6, _SOIL)
	_speckle(shape, 170, 2.2, _SOIL.lightened(0.08))


func _plant(shape: GardenShape) -> void:
	var area := _visible(shape).grow(-6)
	var gap: float = {&"shrubs": 56.0, &"roses": 45.0, &"lavender": 40.0}.get(shape.kind, 33.0)
	var counts := Vector2i((area.size / gap).round()).max(Vector2i.ONE)
	for row in counts.y:
		for column in counts.x:
			var at := area.position + area.size * Vector2(column + 0.5, row + 0.5) / Vector2(counts)
			if shape.distance(at) > -gap * 0.4:
				continue
			var bloom := _looks.flowers[
				(column / 2 + row + int(at.x / 170)) % _looks.flowers.size()
			]
			match shape.kind:
				&"vegetables":
					var crops := [Color("7cc04f"), Color("4f9a7d"), Color("8d4a6b")]
					PlantArt.rosette(_art, at, 15, crops[row % 3])
				&"roses":
					PlantArt.roses(_art, _art.near(at, 5), bloom)
				&"lavender":
					PlantArt.lavender(_art, _art.near(at, 4))
				&"shrubs":
					PlantArt.bush(_art, _art.near(at, 6), 34, _art.pick(PlantArt.LEAVES))
					for index in _art.pick([0, 7]) as int:
						PlantArt.blossom(_art, _art.near(at, 24), 4.4, bloom)
				_:
					PlantArt.flowers(_art, _art.near(at, 6), bloom)


func _trunk(at: Vector2) -> void:
	for clump in 9:
		var spot := at + Vector2(56, 68) + Vector2.from_angle(clump * TAU / 9.0) * 66.0
		_art.round_shadow(_art.near(spot, 12), 42, 45, 0.2)
	_art.round_shadow(at + Vector2(40, 50), 58, 60, 0.2)
	for root in 6:
		var tip := at + Vector2.from_angle(root * TAU / 6.0 + at.x) * 26.0
		_art.line([at, tip], Color("7a5535"), 9)
	_art.disc(at, 19, Color("7a5535"))
	_art.disc(at - Vector2(2, 3), 14, Color("9a7046"))


func _trampoline(at: Vector2, radius: float) -> void:
	_art.round_shadow(at, radius, 70)
	_art.disc(at, radius + 1, Color("23679f"))
	_art.disc(at - Vector2(1, 1), radius - 3, Color("3d9be0"))
	_art.disc(at, radius - 19, Color("2a303a"))
	_art.disc(at - Vector2(4, 5), radius - 34, Color("353d49"))
	_art.ring(at, radius * 0.25, Color("f2b632"), 3)
	for seam in 12:
		var out := Vector2.from_angle(seam * TAU / 12.0)
		_art.line([at + out * (radius - 18), at + out * (radius - 3)], Color("23679f"), 2)


func _sandpit(shape: GardenShape) -> void:
	_art.shadow(shape.rect(), shape.radius, 20)
	_art.fill(shape, 1, WOOD)
	_art.fill(shape, -12, Color("f0d9a0"))
	_speckle(shape, 140, 1.4, Color("e2c788"))
	var area := _visible(shape).grow(-36)
	for toy: Color in [Color("e5483b"), Color("3d9be0"), Color("e2c788")]:
		var spot := _art.inside(area)
		_art.round_shadow(spot, 11, 18)
		_art.disc(spot, 12, toy)
		_art.disc(spot, 8, toy.darkened(0.22))


func _hives(area: Rect2) -> void:
	var count := maxi(int(area.size.x / 66.0), 1)
	for hive in count:
		var at := area.position + area.size * Vector2((hive + 0.5) / count, 0.5)
		var lid := Rect2(at, Vector2.ZERO).grow(23)
		var paint: Color = [Color("fff3d6"), Color("f2c94c"), Color("a8d5e2")][hive % 3]
		_art.shadow(lid, 3, 45)
		_art.box(lid, paint.darkened(0.15), 3)
		_art.box(lid.grow_side(SIDE_RIGHT, -23), paint, 3)


func _bin(rect: Rect2) -> void:
	_art.shadow(rect, 6, 55)
	_art.box(rect, WOOD.darkened(0.2), 6)
	_art.outline(rect.grow(-5), WOOD.lightened(0.1), 6, 3)
	_art.box(rect.grow(-9), Color("3f4a22"), 3)
	for clipping in 110:
		var color := _art.vary(Color("8fb548"), 0.25)
		_art.oval(_art.inside(rect.grow(-14)), Vector2(5, 1.4), color, clipping)
	for corner: Vector2 in [Vector2(0, 0), Vector2(1, 0), Vector2(0, 1), Vector2(1, 1)]:
		var post := rect.grow(-5).position + rect.grow(-5).size * corner
		_art.box(Rect2(post, Vector2.ZERO).grow(7), WOOD.lightened(0.25), 2)
