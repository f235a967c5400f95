class_name ShedArt
extends KindArt
## A garden's small buildings. Like the house, each has its front tipped into view.

const _TRIM := Color("fffaf0")
const _GLASS := Color("bfe6e4")


## The house next door, more plainly drawn than the client's.
func _raise_neighbour(shape: GardenShape, at: Vector2) -> void:
	var looks := GardenLooks.new()
	looks.wall = _tint(shape, _looks.wall).darkened(0.1)
	looks.roof = _art.pick([Color("8a5a44"), Color("59616e"), Color("a5563c")])
	var front := Rect2(shape.rect()).grow_side(SIDE_TOP, Garden.WALL_HEIGHT - shape.half.y * 2)
	_art.shadow(shape.rect(), 4, 90)
	_art.box(front, looks.wall)
	_art.box(front.grow_side(SIDE_BOTTOM, 36 - front.size.y), Color(Sketch.SHADE, 0.2))
	_art.box(front.grow_side(SIDE_TOP, 20 - front.size.y), Color("8a857a"))
	var door := Rect2(at.x - 38, front.end.y - 172, 76, 166)
	_art.box(door.grow(7), _TRIM.darkened(0.1), 6)
	_art.box(door, looks.roof.darkened(0.2), 4)
	_art.disc(door.position + Vector2(64, 92), 4, Color("f2c94c"))
	for side: float in [-0.6, 0.6]:
		var glass := Rect2(at.x + side * shape.half.x - 44, door.position.y, 88, 92)
		_art.box(glass.grow(7), _TRIM.darkened(0.1), 3)
		for pane in 4:
			var corner := glass.position + Vector2(pane % 2 * 46, pane / 2 * 48)
			_art.box(Rect2(corner, Vector2(42, 44)), Color("f2c470" if _looks.lit else "6f9fbd"))
		PlantArt.bush(
			_art, Vector2(glass.get_center().x, front.end.y), 44, PlantArt.LEAVES[1], false
		)
	var roof := RoofArt.new(_art, shape.rect(), looks)
	roof.draw()
	roof.draw_attic()


func _raise_shed(shape: GardenShape, at: Vector2) -> void:
	var box := Rect2(shape.rect())
	var paint := _tint(shape, FeatureArt.WOOD)
	var front := box.grow_side(SIDE_TOP, -box.size.y * 0.5)
	var peak := Vector2(at.x, front.position.y - box.size.x * 0.2)
	_art.shadow(box, 4, 80)
	_art.box(box, paint.darkened(0.25), 3)
	for x in range(box.position.x + 1, box.end.x - 8, 16):
		_art.box(
			Rect2(x, box.position.y, minf(14, box.end.x - x), box.size.y - 3), _art.vary(paint)
		)
	var door := Rect2(at.x - box.size.x * 0.32, box.end.y - front.size.y * 0.92, 0, 0)
	door.end = Vector2(at.x, box.end.y - 3)
	_art.box(door.grow(4), _TRIM, 3)
	_art.box(door, paint.darkened(0.3), 2)
	_art.line([door.position + Vector2(4, 4), door.end - Vector2(4, 4)], _TRIM, 4)
	var pane := Rect2(at.x + box.size.x * 0.13, door.position.y + 12, box.size.x * 0.22, 34)
	_art.box(pane.grow(4), _TRIM, 2)
	_art.box(pane, Color("7fb4d0"))
	for bloom in 4:
		var spot := Vector2(pane.position.x + pane.size.x * bloom / 3.0, pane.end.y + 8)
		PlantArt.blossom(_art, spot, 6, _art.pick(_looks.flowers))
	for side: float in [-1.0, 1.0]:
		var eave := Vector2(at.x + side * (shape.half.x + 8), front.position.y + 4)
		_slope(peak, eave, front.position.y - box.position.y, _looks.roof.darkened(side * 0.14))
		_art.line([peak, eave], _TRIM, 7)


func _raise_greenhouse(shape: GardenShape, at: Vector2) -> void:
	var box := Rect2(shape.rect())
	_art.shadow(box, 4, 70, 0.25)
	_art.box(box, Color("a5624a"), 3)
	_art.box(box.grow(-7), BedArt.SOIL)
	for spot in Spread.planting(shape, 42):
		PlantArt.rosette(_art, spot, 19, PlantArt.LEAVES[3])
		_art.discs([_art.near(spot, 12), _art.near(spot, 12)], 5, Color("f0402e"))
	var glass := box.grow_individual(0, 8, 0, -16)
	_art.box(glass, Color(_GLASS, 0.4))
	_art.box(glass.grow_side(SIDE_BOTTOM, -glass.size.y * 0.6), Color(1, 1, 1, 0.3))
	var bays := maxi(int(glass.size.x / 44.0), 2)
	for bay in bays:
		var x := glass.position.x + glass.size.x * bay / bays
		_art.line([Vector2(x, glass.position.y), Vector2(x, glass.end.y)], _TRIM, 3.5)
	var ridge := glass.position.y + glass.size.y * 0.4
	_art.line([Vector2(box.position.x, ridge), Vector2(box.end.x, ridge)], _TRIM, 7)
	_art.line([at + Vector2(-30, 30), at + Vector2(6, -6)], Color(1, 1, 1, 0.4), 12)
	_art.outline(glass, _TRIM, 6)


func _raise_gazebo(shape: GardenShape, at: Vector2) -> void:
	var roof := _tint(shape, _looks.roof)
	var peak := at - Vector2(0, shape.radius * 0.35)
	_art.round_shadow(at, shape.radius, 100)
	_art.disc(at, shape.radius + 1, FeatureArt.STONE)
	_art.disc(at, shape.radius - 12, Color("4a4038"))
	for post in 5:
		var foot := at + Vector2.from_angle(post * PI / 4.0) * (shape.radius - 12)
		_art.line([foot, foot - Vector2(0, 50)], _TRIM, 9)
	for tier: float in [1.0, 0.72, 0.44]:
		for panel in 8:
			var from := Vector2.from_angle(panel * TAU / 8.0) * Vector2(1.08, 0.92)
			var to := Vector2.from_angle((panel + 1) * TAU / 8.0) * Vector2(1.08, 0.92)
			var shade := 0.08 * (from + to).dot(Vector2(0.8, 0.6)) + (tier - 0.7) * 0.3
			var reach := shape.radius * tier
			_art.polygon([peak, peak + from * reach, peak + to * reach], roof.darkened(shade))
	_art.disc(peak, 9, Color("f2c94c"))


func _raise_well(shape: GardenShape, at: Vector2) -> void:
	_art.round_shadow(at, shape.radius, 70)
	_art.disc(at, shape.radius, Color("77736a"))
	for place in Spread.around(shape, -9, 22):
		_art.slab(place, Vector2(20, 17), _art.vary(Color("c4bdac"), 0.14), 5)
	_art.disc(at, shape.radius - 19, Color("1d3f4c"))
	var span := Vector2(shape.radius - 6, 0)
	for side: float in [-1.0, 1.0]:
		_art.line([at + span * side, at + span * side - Vector2(0, 60)], Color("6e4a2c"), 9)
	_art.line([at, at - Vector2(0, 50)], Color("e8d5a0"), 2)
	_art.box(Rect2(at - Vector2(9, 8), Vector2(18, 17)), Color("aeb8c0"), 4)
	for row in 3:
		var tiles := Rect2(at.x - span.x - 14, at.y - 58 - row * 15, span.x * 2 + 28, 19)
		_art.box(tiles, Color("b5583c").lightened(row * 0.08), 5)


func _raise_lighthouse(shape: GardenShape, at: Vector2) -> void:
	_art.round_shadow(at, shape.radius, 130)
	for place in Spread.around(shape, -12, 26):
		PropArt.boulder(_art, place.origin, 17)
	for band in 6:
		var radii := Vector2(1.0, 0.6) * shape.radius * (0.68 - band * 0.05)
		for rise in 4:
			var paint := _TRIM if band % 2 else Color("d9402f")
			_art.oval(at - Vector2(0, band * 26 + rise * 6.5), radii, paint)
	var lamp := at - Vector2(0, 166)
	_art.oval(lamp + Vector2(0, 12), Vector2(0.6, 0.3) * shape.radius, Color("2b2f38"))
	_art.disc(lamp, shape.radius * 0.7, Color("ffe9a8", 0.3))
	_art.box(Rect2(lamp - Vector2(15, 20), Vector2(30, 34)), Color("ffe27a"), 6)
	var cap: Array[Vector2] = [Vector2(-23, -16), Vector2(23, -16), Vector2(0, -42)]
	_art.polygon(Transform2D(0.0, lamp) * PackedVector2Array(cap), Color("d9402f"))


func _raise_oven(shape: GardenShape, at: Vector2) -> void:
	_art.round_shadow(at, shape.radius, 60)
	_art.disc(at, shape.radius, Color("7d4636"))
	for inset in range(11, shape.radius - 10, 21):
		var brick := Color("c0694a").lightened(0.25 * inset / shape.radius)
		for place in Spread.around(shape, -inset, 32):
			_art.slab(place, Vector2(29, 18), _art.vary(brick, 0.1), 5)
	_art.disc(at, 20, Color("5a3428"))
	_art.disc(at, 12, Color("2a1c18"))
	var mouth := at + Vector2(0, shape.radius * 0.66)
	_art.oval(mouth, Vector2(40, 29), Color("2a1c18"))
	_art.oval(mouth + Vector2(0, 5), Vector2(27, 18), Color("f2802e"))
	_art.oval(mouth + Vector2(0, 8), Vector2(14, 9), Color("ffe08a"))
	for puff in 4:
		_art.disc(at + Vector2(puff * puff * 5, -puff * 26), 14 + puff * 5, Color(1, 1, 1, 0.25))


## One side of a roof, running back from its gable.
func _slope(peak: Vector2, eave: Vector2, length: float, color: Color) -> void:
	var back := Vector2(0, -length - 6.0)
	for course in 5:
		var from := peak.lerp(eave, course / 5.0)
		var to := peak.lerp(eave, (course + 1) / 5.0)
		_art.polygon([from, to, to + back, from + back], color.darkened(course % 2 * 0.08))
