class_name OrnamentArt
extends RefCounted
## The features that only a garden or two have. Each is a method named after its kind.

const _STONE := Color("b4b6b0")
const _SHADOW := Color(Sketch.SHADE, 0.3)

var _art: Sketch
var _yard: Rect2
var _looks: GardenLooks


func _init(art: Sketch, garden: Garden, looks: GardenLooks) -> void:
	_art = art
	_yard = Rect2(Vector2.ZERO, garden.size)
	_looks = looks


func draw(shape: GardenShape) -> void:
	if has_method("_" + shape.kind):
		call("_" + shape.kind, shape, Vector2(shape.centre))


func _hedge(shape: GardenShape, _at: Vector2) -> void:
	var box := Rect2(shape.rect())
	_art.box(Rect2(box.position + Vector2(9, 16), box.size), Color(Sketch.SHADE, 0.55), 14)
	_art.box(box.grow(4), Color("0c2418"), 14)
	_art.box(box.grow_individual(0, 0, -3, -7), Color("8fbf4a"), 12)
	for leaf in int(box.get_area() / 75.0):
		var color := _art.vary(Color("b4d65c"), 0.25)
		_art.oval(_art.inside(box.grow(-4)) - Vector2(1, 2), Vector2(5, 2.8), color, leaf)


func _yew(shape: GardenShape, at: Vector2) -> void:
	_art.round_shadow(at, shape.radius, 70)
	PlantArt.crown(_art, at, shape.radius * 1.02, Color("235c44"), Color("d1382f"))


func _headstone(_shape: GardenShape, at: Vector2) -> void:
	_plinth(at)
	var stone := _art.vary(_STONE, 0.14)
	_art.box(Rect2(at - Vector2(20, 48), Vector2(43, 58)), stone.darkened(0.35), 18)
	_art.box(Rect2(at - Vector2(21, 47), Vector2(39, 57)), stone, 18)
	_art.box(Rect2(at - Vector2(21, 10), Vector2(39, 21)), stone)
	for row in 3:
		var half := Vector2(11 - row * 2, 0)
		var middle := at + Vector2(-1, row * 9 - 28)
		_art.line([middle - half, middle + half], stone.darkened(0.35), 2)
	_posy(at)


func _cross(_shape: GardenShape, at: Vector2) -> void:
	_plinth(at)
	for layer in 2:
		var color := _STONE.lightened(0.2) if layer else _STONE.darkened(0.35)
		var middle := at + Vector2(2 - layer * 3, -38)
		_art.ring(middle, 13, color, 4)
		_art.box(Rect2(middle - Vector2(6, 22), Vector2(12, 66)), color, 2)
		_art.box(Rect2(middle - Vector2(21, 6), Vector2(42, 12)), color, 2)
	_posy(at)


func _plinth(at: Vector2) -> void:
	_art.oval(at + Vector2(12, 10), Vector2(32, 19), _SHADOW)
	_art.disc(at, 23, Color("6f6a5a"))
	_art.box(Rect2(at - Vector2(23, 2), Vector2(46, 18)), _STONE.darkened(0.15), 4)


func _posy(at: Vector2) -> void:
	for moss in 6:
		_art.disc(_art.near(at + Vector2(-12, 2), 8), 2.6, Color("86a552"))
	for bloom in 3:
		PlantArt.blossom(_art, _art.near(at + Vector2(8, 13), 7), 5, _art.pick(_looks.flowers))


func _tomb(shape: GardenShape, at: Vector2) -> void:
	_art.shadow(shape.rect(), 6, 55)
	_art.fill(shape, 1, _STONE.darkened(0.3))
	_art.box(Rect2(shape.rect()).grow_individual(-2, 4, -4, -12), _STONE.lightened(0.1), 5)
	var reach := shape.half.x * 0.6
	_art.line([at - Vector2(reach, 7), at + Vector2(reach, -7)], _STONE.darkened(0.2), 7)
	_art.line([at - Vector2(reach / 2, 24), at + Vector2(-reach / 2, 10)], _STONE.darkened(0.2), 7)


func _column(shape: GardenShape, at: Vector2) -> void:
	var marble := Color("eadfc6")
	var height := _art.random.randf_range(30, 75)
	_art.shadow(shape.rect(), 8, height)
	_art.box(shape.rect(), marble.darkened(0.2), 6)
	_art.box(Rect2(at - Vector2(19, height), Vector2(38, height + 14)), marble.darkened(0.08), 12)
	for flute in 4:
		var x := flute * 9.0 - 13.0
		_art.line([at + Vector2(x, -height + 8), at + Vector2(x, 7)], marble.darkened(0.26), 2.2)
	_art.oval(at - Vector2(0, height - 4), Vector2(19, 11), marble.lightened(0.3))
	for leaf in 16:
		var spot := at + Vector2(sin(leaf * 0.7) * 17.0, 14 - leaf * height / 18.0)
		_art.oval(spot, Vector2(6, 4), _art.vary(PlantArt.LEAVES[1], 0.2), leaf)


func _bunker(shape: GardenShape, at: Vector2) -> void:
	_art.fill(shape, 5, Color("2f6b35"))
	_art.fill(shape, 0, Color("c9ae72"))
	var sand := Rect2(shape.rect()).grow_individual(-9, -12, -1, -1)
	_art.box(sand, Color("f5e3b0"), shape.radius)
	for rake in int(minf(shape.half.x, shape.half.y) / 15.0) - 1:
		var inset := 14.0 + rake * 15.0
		_art.outline(sand.grow(-inset), Color("e3cc92"), 2.5, maxf(shape.radius - inset, 6))
	_art.line([at, at + Vector2(60, 22)], FeatureArt.WOOD, 4)
	_art.line([at + Vector2(6, -16), at + Vector2(-6, 16)], Color("3a414b"), 5)


func _windsock(_shape: GardenShape, at: Vector2) -> void:
	_art.disc(at, 21, Color("e9e4d2"))
	_art.line([at, at + Vector2(60, 40)], _SHADOW, 6)
	_art.line([at, at - Vector2(0, 130)], Color("6b7280"), 6)
	for band in 5:
		var from := at + Vector2(8 + band * 21, -122 + band * 3)
		_art.line(
			[from, from + Vector2(14, 2)],
			Color.WHITE if band % 2 else Color("f2622e"),
			30 - band * 4
		)


func _table(shape: GardenShape, at: Vector2) -> void:
	_art.round_shadow(at, shape.radius, 45)
	_art.disc(at, shape.radius, Palette.CREAM)
	_art.clip_to(shape.rect(), shape.radius)
	for check in 5:
		var corner := Vector2(shape.rect().position)
		_art.box(Rect2(corner + Vector2(check * 16, 0), Vector2(8, 80)), Color(_looks.accent, 0.45))
		_art.box(Rect2(corner + Vector2(0, check * 16), Vector2(80, 8)), Color(_looks.accent, 0.45))
	_art.end_clip()
	_art.disc(at, 16, Color.WHITE)
	_loaf(at)


func _oven(shape: GardenShape, at: Vector2) -> void:
	_art.round_shadow(at, shape.radius, 60)
	_art.disc(at, shape.radius, Color("7d4636"))
	for radius in range(shape.radius - 12, 14, -22):
		var bricks := int(radius * TAU / 34.0)
		for brick in bricks:
			var angle := brick * TAU / bricks + radius
			var color := _art.vary(
				Color("c0694a").lightened(0.25 - 0.25 * radius / shape.radius), 0.1
			)
			_art.oval(at + Vector2.from_angle(angle) * radius, Vector2(10, 16), color, angle)
	var mouth := at + at.direction_to(_yard.get_center()) * shape.radius * 0.7
	_art.disc(mouth, 34, Color("2a1c18"))
	_art.disc(mouth, 22, Color("f2802e"))
	_art.disc(mouth, 11, Color("ffe08a"))


func _wheat(shape: GardenShape, _at: Vector2) -> void:
	var bed := Rect2(shape.rect()).intersection(_yard)
	_art.box(bed, Color("a8813c"), 10)
	for ear in int(bed.get_area() / 70.0):
		var color := _art.vary(Color("ecc766"), 0.2)
		_art.oval(
			_art.inside(bed.grow(-5)), Vector2(9, 2.6), color, _art.random.randf() * 0.6 - 1.6
		)


func _sacks(shape: GardenShape, _at: Vector2) -> void:
	var pallet := Rect2(shape.rect()).intersection(_yard)
	_art.box(pallet, FeatureArt.WOOD.darkened(0.15), 6)
	for sack in 7:
		var spot := _art.inside(pallet.grow(-27))
		_art.oval(spot + Vector2(3, 4), Vector2(28, 20), _SHADOW, sack)
		_art.oval(spot, Vector2(27, 19), _art.vary(Color("efe3c8")), sack)
		_art.ring(spot, 7, _looks.accent, 2)


func _loaf(at: Vector2) -> void:
	_art.oval(at, Vector2(14, 8), Color("c98a42"), -0.4)
	for cut in 3:
		var middle := at + Vector2(cut * 6 - 6, 2.4 - cut * 2.4)
		_art.line([middle - Vector2(1, 4), middle + Vector2(1, 4)], Color("f3dcaa"), 1.8)


func _bench(shape: GardenShape, _at: Vector2) -> void:
	PropArt.bench(_art, Rect2(shape.rect()).intersection(_yard), FeatureArt.WOOD)


func _easel(_shape: GardenShape, at: Vector2) -> void:
	_art.round_shadow(at, 26, 40)
	for side: float in [-1.0, 0.0, 1.0]:
		_art.line(
			[at + Vector2(side * 26, 22), at - Vector2(0, 84)], FeatureArt.WOOD.darkened(0.3), 5
		)
	_art.box(Rect2(at - Vector2(34, 66), Vector2(68, 54)), Color.WHITE, 2)
	_art.box(Rect2(at - Vector2(30, 62), Vector2(60, 26)), Palette.SKY)
	_art.box(Rect2(at - Vector2(30, 36), Vector2(60, 20)), Palette.GRASS)
	_art.disc(at + Vector2(14, -50), 7, Palette.SUN)
	for splash in 9:
		_art.disc(_art.near(at + Vector2(0, 24), 50), 2 + splash % 4, _art.pick(_looks.flowers))


func _sculpture(shape: GardenShape, at: Vector2) -> void:
	_art.round_shadow(at, shape.radius, 50)
	_art.disc(at, shape.radius + 1, Color("c9c4b6"))
	_art.disc(at - Vector2(1, 3), shape.radius - 3, Color("f4f0e4"))
	var colors: Array = _looks.flowers.duplicate()
	var first := shape.radius % colors.size()
	_art.polygon([at + Vector2(-22, 10), at + Vector2(22, 10), at + Vector2(4, -44)], colors[first])
	_art.ring(at + Vector2(-6, -52), shape.radius * 0.5, colors[first - 1], 9)
	_art.disc(at + Vector2(20, -24), 11, colors[first - 2])


func _river(shape: GardenShape, _at: Vector2) -> void:
	var water := Rect2(-900, shape.rect().position.y, _yard.size.x + 1800, 1200)
	_art.box(water, Color("b7a57a"))
	for depth in 6:
		_art.box(
			water.grow_side(SIDE_TOP, -10 - depth * 26), Color("5fb4c0").darkened(depth * 0.07)
		)
	for ripple in int(water.size.x / 12.0):
		var spot := _art.inside(Rect2(water.position + Vector2(0, 30), Vector2(water.size.x, 560)))
		_art.line([spot, spot + Vector2(14, -3), spot + Vector2(30, 0)], Color(1, 1, 1, 0.28), 2.4)
	for reed in int(water.size.x / 9.0):
		var foot := water.position + Vector2(_art.random.randf() * water.size.x, 14 + reed % 3 * 9)
		_art.line([foot, foot + Vector2(reed % 7 - 3, -24)], _art.vary(Color("6f9a45"), 0.2), 2.6)
	for duck in 4:
		var spot := Vector2(
			_yard.size.x * (0.2 + duck * 0.045), water.position.y + 80 + duck % 2 * 14
		)
		_art.oval(
			spot, Vector2(15, 9) * (0.6 if duck else 1.0), Palette.SUN if duck else Color.WHITE
		)
		_art.disc(spot - Vector2(9, 6), 5.5, Palette.SUN if duck else Color("2b7a55"))
	for plank in 14:
		var board := Rect2(_yard.size.x * 0.56, water.position.y + plank * 17, 100, 15)
		_art.box(Rect2(board.position + Vector2(6, 8), board.size), _SHADOW)
		_art.box(board, _art.vary(FeatureArt.WOOD), 2)


func _boat(shape: GardenShape, at: Vector2) -> void:
	_art.shadow(shape.rect(), shape.radius, 45)
	for strake in 4:
		var color := Palette.CREAM if strake == 0 else _looks.accent.lightened(strake * 0.09 - 0.09)
		_art.fill(shape, -strake * shape.half.y / 4.6, color)
	var keel := Vector2(shape.half.x - 4, 0)
	_art.line([at - keel, at + keel], FeatureArt.WOOD.darkened(0.3), 5)
