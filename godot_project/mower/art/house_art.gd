class_name HouseArt
extends RefCounted
## The house, with its front wall tipped into view so that its windows can be seen to break.

const _TRIM := Color("fffaf0")

var _art: Sketch
var _garden: Garden
var _looks: GardenLooks


## A window's glass, in garden centimetres.
static func pane(garden: Garden, window: int) -> Rect2:
	var size := Vector2(Garden.WINDOW_SIZE)
	var sill := Vector2(garden.windows[window], garden.wall_y - Garden.WINDOW_SILL)
	return Rect2(sill - Vector2(size.x / 2.0, size.y), size)


static func front(garden: Garden) -> Rect2:
	var house := garden.house.rect()
	return house.grow_side(SIDE_TOP, Garden.WALL_HEIGHT - house.size.y)


func _init(art: Sketch, garden: Garden, looks: GardenLooks) -> void:
	_art = art
	_garden = garden
	_looks = looks


func draw() -> void:
	_art.shadow(_garden.house.rect(), 4, 90)
	draw_front()
	var roof := RoofArt.new(_art, _garden.house.rect(), _looks)
	roof.draw()
	roof.draw_attic()


func draw_front() -> void:
	var wall := front(_garden)
	draw_wall(wall)
	for window in _garden.windows.size():
		_window(pane(_garden, window))
	_door(Rect2(_garden.door_x - 44, wall.end.y - 186, 88, 178))
	if _looks.cat.a > 0.0:
		PropArt.cat(_art, Vector2(_garden.door_x + 76, wall.end.y - 16), _looks.cat)
	for leaf in 150:
		var rise := _art.random.randf() * 205.0
		var spot := wall.position + Vector2(_art.random.randf() * (52 - rise * 0.17), 225 - rise)
		_art.oval(spot, Vector2(7, 4.5), _art.vary(PlantArt.LEAVES[1], 0.22), leaf)
	_art.line([wall.end - Vector2(14, wall.size.y), wall.end - Vector2(14, 6)], Color("6b7280"), 7)
	for band in 5:
		_art.box(
			Rect2(wall.position, Vector2(wall.size.x, 18 + band * 5)), Color(Sketch.SHADE, 0.07)
		)


func draw_wall(wall: Rect2) -> void:
	_art.box(wall, _looks.wall if _looks.material == "plaster" else _looks.wall.darkened(0.16))
	match _looks.material:
		"boards":
			_courses(wall, Vector2(4000, 17), _looks.wall, 0.03, 0)
		"brick":
			_courses(wall, Vector2(32, 14), _looks.wall, 0.1, 1)
		"stone":
			_courses(wall, Vector2(52, 26), _looks.wall, 0.06, 5)
		_:
			for fleck in int(wall.size.x / 5.0):
				_art.oval(_art.inside(wall.grow(-8)), Vector2(7, 2), _art.vary(_looks.wall, 0.06))
	_courses(wall.grow_side(SIDE_TOP, 22 - wall.size.y), Vector2(44, 22), Color("9a958a"), 0.1, 3)


func _courses(area: Rect2, unit: Vector2, color: Color, spread: float, corner: float) -> void:
	for row in ceili(area.size.y / unit.y):
		for column in ceili(area.size.x / unit.x) + 1:
			var at := area.position + unit * Vector2(column - (row % 2) * 0.5, row)
			var piece := Rect2(at, unit).intersection(area).grow(-0.8)
			if piece.has_area():
				_art.box(piece, _art.vary(color, spread), corner)


func _window(glass: Rect2) -> void:
	var top := glass.position
	if not _looks.shutters:
		_art.shadow(glass.grow(7), 3, 12)
		_art.box(Rect2(top - Vector2(14, 20), Vector2(glass.size.x + 28, 14)), _looks.accent, 3)
	for side: float in [top.x - 33, glass.end.x + 7] if _looks.shutters else []:
		_art.box(Rect2(side + 2, top.y - 1, 26, glass.size.y + 8), Color(Sketch.SHADE, 0.2), 3)
		_art.box(Rect2(side, top.y - 4, 26, glass.size.y + 8), _looks.accent, 3)
		for slat in 10:
			_art.box(Rect2(side + 5, top.y + 5 + slat * 10.5, 16, 3), _looks.accent.darkened(0.22))
	_art.box(glass.grow(7), _TRIM, 3)
	for band in 6:
		var sky := Color("4f86ad").lerp(Color("a9d8ec"), band / 5.0)
		if _looks.lit:
			sky = Color("ffb347").lerp(Color("fff0b0"), band / 5.0)
		_art.box(glass.grow_side(SIDE_TOP, -band * 18.0), sky)
	for side: float in [0.0, 1.0]:
		var edge := top + Vector2(glass.size.x * side, 0)
		var inwards := Vector2(1.0 - 2.0 * side, 1.0)
		var drape: Array[Vector2] = [edge]
		for point: Vector2 in [Vector2(36, 0), Vector2(27, 42), Vector2(10, 70), Vector2(15, 110)]:
			drape.append(edge + point * inwards)
		drape.append(edge + Vector2(0, 110))
		_art.polygon(drape, Color(_looks.flowers[0].lightened(0.55), 0.9))
	_art.line([top + Vector2(30, 92), top + Vector2(84, 20)], Color(1, 1, 1, 0.28), 13)
	_art.line([top + Vector2(52, 94), top + Vector2(92, 42)], Color(1, 1, 1, 0.28), 4)
	_art.box(Rect2(glass.get_center().x - 2.5, top.y, 5, glass.size.y), _TRIM)
	_art.box(Rect2(top.x, top.y + 46, glass.size.x, 5), _TRIM)
	var trough := Rect2(top.x - 8, glass.end.y + 8, glass.size.x + 16, 20)
	_art.shadow(trough, 3, 18)
	_art.box(trough, FeatureArt.WOOD.darkened(0.12), 3)
	for index in 26:
		var spot := trough.position + Vector2(4 + index * 4.7, _art.random.randf_range(-6, 5))
		_art.oval(spot, Vector2(8, 4), _art.vary(PlantArt.LEAVES[1], 0.2), index)
	for index in 9:
		var spot := trough.position + Vector2(9 + index * 13.5, _art.random.randf_range(-9, 2))
		PlantArt.blossom(_art, spot, 5.2, _art.pick(_looks.flowers))


func _door(door: Rect2) -> void:
	_art.box(door.grow(8), _TRIM, 8)
	_art.box(door, _looks.accent, 5)
	for column in 2:
		var panel := Rect2(door.position + Vector2(12 + column * 36, 104), Vector2(28, 58))
		_art.box(panel, _looks.accent.darkened(0.16), 3)
	var light := door.position + Vector2(44, 46)
	_art.disc(light, 25, _TRIM)
	_art.disc(light, 20, Color("ffe9a8"))
	_art.line([light - Vector2(20, 0), light + Vector2(20, 0)], _TRIM, 3)
	_art.line([light - Vector2(0, 20), light + Vector2(0, 20)], _TRIM, 3)
	_art.box(Rect2(light + Vector2(-15, 40), Vector2(30, 8)), Color("f2c94c"), 2)
	_art.disc(door.position + Vector2(77, 96), 4.5, Color("f2c94c"))
	_art.box(Rect2(door.position.x - 16, door.end.y - 4, 120, 14), Color("cfc8b8"), 3)
	_art.box(Rect2(door.position.x + 8, door.end.y + 14, 72, 32), Color("8a6238"), 4)
	_art.outline(Rect2(door.position.x + 13, door.end.y + 19, 62, 22), Color("c79a5e"), 2, 2)
	var lamp := door.position + Vector2(-24, 42)
	_art.box(Rect2(lamp - Vector2(8, 12), Vector2(16, 25)), Color("3a3f47"), 4)
	_art.box(Rect2(lamp - Vector2(5, 6), Vector2(10, 15)), Color("ffe9a8"), 2)
