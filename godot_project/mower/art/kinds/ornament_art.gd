class_name OrnamentArt
extends KindArt
## Furniture, toys and whatever else is left standing about.


func _raise_bin(shape: GardenShape, _at: Vector2) -> void:
	var rect := Rect2(shape.rect())
	_art.shadow(rect, 6, 55)
	_art.box(rect, FeatureArt.WOOD.darkened(0.2), 6)
	_art.outline(rect.grow(-5), FeatureArt.WOOD.lightened(0.1), 6, 3)
	_art.box(rect.grow(-9), Color("3f4a22"), 3)
	for clipping in 110:
		var color := _art.vary(Color("8fb548"), 0.25)
		_art.oval(_art.inside(rect.grow(-14)), Vector2(5, 1.4), color, clipping)
	for corner: Vector2 in [Vector2(0, 0), Vector2(1, 0), Vector2(0, 1), Vector2(1, 1)]:
		var post := rect.grow(-5).position + rect.grow(-5).size * corner
		_art.box(Rect2(post, Vector2.ZERO).grow(7), FeatureArt.WOOD.lightened(0.25), 2)


func _lay_sandpit(shape: GardenShape) -> void:
	_art.cast(shape, 20)
	_art.fill(shape, 1, FeatureArt.WOOD)
	_art.fill(shape, -12, Color("f0d9a0"))
	var spots := Spread.planting(shape, 75)
	spots.reverse()
	var toys: Array[Color] = [Color("e5483b"), Color("3d9be0"), Color("e2c788"), Color("f5b82e")]
	for toy in mini(spots.size(), toys.size()):
		_art.round_shadow(spots[toy], 11, 18)
		_art.disc(spots[toy], 12, toys[toy])
		_art.disc(spots[toy], 8, toys[toy].darkened(0.22))


func _lay_bunker(shape: GardenShape) -> void:
	_art.fill(shape, 6, Color("2f6b35"))
	_art.fill(shape, 0, Color("c9ae72"))
	for rake in 6:
		var sand := Color("ead49c") if rake % 2 else Color("f5e3b0")
		_art.fill(shape, -7 - rake / 2 * 22 - rake % 2 * 18, sand, Vector2(3, 5))
	_art.fill(shape, -73, Color("f5e3b0"), Vector2(3, 5))


func _raise_hives(shape: GardenShape, _at: Vector2) -> void:
	_art.fill(shape, 2, Color("8a7148"))
	_speckle(shape, 60, 2.6, Color("a88a58"))
	for place in Spread.along(Spread.spine(shape), 74):
		var at := place.origin
		var paint: Color = _art.pick([Color("fff3d6"), Color("f2c94c"), Color("a8d5e2")])
		_art.shadow(Rect2(at, Vector2.ZERO).grow(24), 3, 45)
		for tier in 4:
			var lift := Rect2(at + Vector2(-25, 12 - tier * 13), Vector2(50, 15))
			_art.box(lift, paint.darkened(0.12 * (tier % 2)), 2)
		_art.box(Rect2(at + Vector2(-9, 19), Vector2(18, 4)), Color("33302e"))
		_art.polygon(
			[at + Vector2(-32, -25), at + Vector2(32, -25), at - Vector2(0, 48)], _looks.roof
		)
		_art.discs([_art.near(at, 44), _art.near(at, 44), _art.near(at, 44)], 2.4, Color("ffd23a"))


func _raise_parasol(shape: GardenShape, at: Vector2) -> void:
	PropArt.parasol(_art, at, shape.radius, _tint(shape, _looks.accent))


func _raise_bench(shape: GardenShape, _at: Vector2) -> void:
	PropArt.bench(_art, shape.rect(), _tint(shape, FeatureArt.WOOD))


func _raise_lounger(shape: GardenShape, _at: Vector2) -> void:
	_art.cast(shape, 25)
	_art.fill(shape, 1, Color("fffaf0"))
	var stripes := Spread.along(Spread.spine(shape), 15)
	for index in range(1, stripes.size() - 1):
		var cloth := _tint(shape, _looks.accent).lightened(index % 2 * 0.75)
		_art.slab(stripes[index], Vector2(15, Spread.half_width(shape) * 1.6), cloth)
	_art.slab(stripes[1], Vector2(24, Spread.half_width(shape) * 1.3), Color.WHITE, 9)


func _raise_slide(shape: GardenShape, _at: Vector2) -> void:
	var width := Spread.half_width(shape) * 2.0
	var steps := Spread.along(Spread.spine(shape), 12)
	_art.cast(shape, 60)
	_art.fill(shape, 1, Color("c9362c"))
	_art.fill(shape, -8, Color("ffd23f"))
	_art.line([steps[steps.size() / 2].origin, steps[-3].origin], Color(1, 1, 1, 0.45), 7)
	_art.slab(steps[2], Vector2(62, width + 8), Color("2f7fd0"), 8)
	for rung in 3:
		_art.slab(steps[rung], Vector2(5, width - 8), Color("fffaf0"), 2)


func _raise_barrel(shape: GardenShape, at: Vector2) -> void:
	_art.round_shadow(at, shape.radius, 50)
	_art.disc(at, shape.radius + 1, Color("4a4540"))
	_art.disc(at - Vector2(0, 5), shape.radius - 2, FeatureArt.WOOD)
	_art.disc(at - Vector2(0, 6), shape.radius - 8, FeatureArt.WOOD.darkened(0.4))
	for apple in 14 if _looks.fruit.a > 0.0 else 0:
		_art.disc(_art.near(at - Vector2(0, 6), shape.radius - 13), 6, _art.vary(_looks.fruit, 0.2))


func _raise_logs(shape: GardenShape, _at: Vector2) -> void:
	_art.cast(shape, 50)
	_art.fill(shape, 1, Color("4a3424"))
	for at in Spread.planting(shape, 23):
		_art.disc(at, 12, Color("7a5535"))
		_art.disc(at, 9.5, _art.vary(Color("e3bd82"), 0.12))
		_art.disc(at, 3, Color("b98552"))


func _raise_sacks(shape: GardenShape, _at: Vector2) -> void:
	_art.fill(shape, 1, FeatureArt.WOOD.darkened(0.15))
	for at in Spread.planting(shape, 46):
		_art.oval(at + Vector2(3, 4), Vector2(28, 20), SHADOW, at.x)
		_art.oval(at, Vector2(27, 19), _art.vary(Color("efe3c8")), at.x)
		_art.ring(at, 7, _looks.accent, 2)


func _raise_gnome(shape: GardenShape, at: Vector2) -> void:
	_art.oval(at + Vector2(6, 6), Vector2(17, 10), SHADOW)
	_art.oval(at - Vector2(0, 6), Vector2(13, 16), _tint(shape, Color("3d6fc4")))
	_art.disc(at - Vector2(0, 25), 9, Color("f5c9a0"))
	_art.polygon([at + Vector2(-9, -22), at + Vector2(9, -22), at - Vector2(0, 3)], Color.WHITE)
	var hat: Array[Vector2] = [Vector2(-11, -29), Vector2(11, -29), Vector2(3, -56)]
	_art.polygon(Transform2D(0.0, at) * PackedVector2Array(hat), Color("e5382e"))


func _raise_postbox(_shape: GardenShape, at: Vector2) -> void:
	_art.round_shadow(at, 22, 70)
	_art.oval(at, Vector2(25, 15), Color("2b2f38"))
	_art.box(Rect2(at - Vector2(22, 78), Vector2(44, 80)), Color("d1302a"), 10)
	_art.oval(at - Vector2(0, 74), Vector2(27, 15), Color("ea4a3c"))
	_art.box(Rect2(at - Vector2(13, 52), Vector2(26, 6)), Color("2b2f38"), 2)
	_art.box(Rect2(at - Vector2(8, 38), Vector2(16, 18)), Color("fffaf0"), 2)


func _raise_windsock(_shape: GardenShape, at: Vector2) -> void:
	_art.disc(at, 21, Color("e9e4d2"))
	_art.line([at, at + Vector2(60, 40)], SHADOW, 6)
	_art.line([at, at - Vector2(0, 130)], Color("6b7280"), 6)
	for band in 5:
		var from := at + Vector2(8 + band * 21, -122 + band * 3)
		_art.line(
			[from, from + Vector2(14, 2)],
			Color.WHITE if band % 2 else Color("f2622e"),
			30 - band * 4
		)


func _raise_car(shape: GardenShape, middle: Vector2) -> void:
	var body := Rect2(shape.rect())
	var paint := _tint(shape, _looks.accent)
	var glass := Color("2c4458")
	_art.shadow(body, 44, 70, 0.45)
	for side: float in [-1.0, 1.0]:
		for axle: float in [-118.0, 112.0]:
			_art.oval(middle + Vector2(side * 79, axle), Vector2(11, 32), Color("23272e"))
		_art.oval(
			middle + Vector2(side * 92, -62), Vector2(13, 7), paint.darkened(0.15), side * 0.3
		)
	_art.box(body, paint.darkened(0.24), 48)
	_art.box(body.grow_individual(-4, -3, -8, -6), paint, 44)
	_art.box(Rect2(middle + Vector2(-48, -172), Vector2(92, 80)), paint.lightened(0.1), 26)
	_art.box(Rect2(middle + Vector2(-69, -84), Vector2(136, 226)), glass, 34)
	_art.line([middle + Vector2(-34, -44), middle + Vector2(-10, -72)], Color(1, 1, 1, 0.25), 12)
	for side: float in [-1.0, 1.0]:
		_art.line([middle + Vector2(side * 50, -28), middle + Vector2(side * 64, -70)], paint, 7)
		_art.line([middle + Vector2(side * 50, 94), middle + Vector2(side * 62, 130)], paint, 9)
		_art.line([middle + Vector2(side * 50, 34), middle + Vector2(side * 70, 34)], paint, 7)
		_art.oval(middle + Vector2(side * 54, -174), Vector2(17, 8), Color("fff6d5"), side * 0.5)
		_art.oval(middle + Vector2(side * 55, 176), Vector2(15, 6), Color("b3261e"), side * -0.5)
	_art.box(Rect2(middle + Vector2(-55, -36), Vector2(109, 138)), paint.lightened(0.14), 20)
	_art.box(Rect2(middle + Vector2(-45, -24), Vector2(14, 112)), Color(1, 1, 1, 0.22), 7)
