extends Grounds
## A parish church, with its bell over the door.

const _GLASS := "d6453d 3d6fc4 f2c230 3f9a6b 8e4f9e"


func draw_building(art: Sketch) -> void:
	var house := HouseArt.new(art, garden, looks)
	house.draw_wall(front())
	RoofArt.new(art, garden.house.rect(), looks).draw()
	var colors := Array(Climate.colors(_GLASS))
	for window in garden.windows.size():
		var glass := HouseArt.pane(garden, window).grow_individual(-16, 24, -16, 6)
		_arch(art, glass.grow(10), looks.wall.lightened(0.35))
		_arch(art, glass, Color("2b2f38"))
		for pane in 18:
			var at := glass.position + Vector2(5 + pane % 3 * 23.5, 28 + pane / 3 * 18.4)
			art.box(Rect2(at, Vector2(21, 16)), art.vary(art.pick(colors), 0.2), 2)
		art.disc(glass.position + Vector2(39, 15), 10, colors[2])
	var tower := Rect2(garden.door_x - 120, -520, 240, 520)
	art.shadow(tower.grow_side(SIDE_BOTTOM, -40), 4, 90)
	house.draw_wall(tower)
	for merlon in 5:
		art.box(Rect2(tower.position + Vector2(merlon * 52, -30), Vector2(32, 34)), looks.wall, 3)
	for y: float in [-505.0, -222.0]:
		art.box(Rect2(tower.position.x - 8, y, 256, 13), looks.wall.lightened(0.3), 4)
	var belfry := Rect2(garden.door_x - 46, -362, 92, 126)
	_arch(art, belfry.grow(9), looks.wall.lightened(0.35))
	_arch(art, belfry, Color("23262d"))
	var bell := belfry.get_center()
	art.disc(bell + Vector2(0, 38), 8, Color("a8761a"))
	art.box(Rect2(bell - Vector2(23, 30), Vector2(46, 60)), Color("e0ac34"), 22)
	art.box(Rect2(bell + Vector2(-33, 20), Vector2(66, 14)), Color("f2c94c"), 6)
	PropArt.clock(art, Vector2(garden.door_x, -436), 44)
	var door := Rect2(garden.door_x - 52, -192, 104, 190)
	_arch(art, door.grow_individual(14, 14, 14, 0), looks.wall.lightened(0.35))
	_arch(art, door, looks.accent)
	for plank in 5:
		var x := door.position.x + 18 + plank * 17
		art.line([Vector2(x, -150), Vector2(x, -4)], looks.accent.darkened(0.3), 2)
	for y: float in [-128.0, -50.0]:
		art.box(Rect2(door.position.x, y, 104, 8), Color("2b2f38"))


func _arch(art: Sketch, box: Rect2, color: Color) -> void:
	art.box(box, color, box.size.x / 2.0)
	art.box(box.grow_side(SIDE_TOP, -box.size.x / 2.0), color)
