extends Grounds
## A bowling green, before a pavilion with a striped awning.


func is_wooded(room: Rect2) -> bool:
	return room.end.y < yard.end.y + 40.0


func draw_turf(art: Sketch) -> void:
	var green := Rect2(garden.marked(&"green")[0].rect())
	art.box(green, Color("35c08a", 0.2))
	for rink in range(1, 3):
		var y := garden.zone_rects[rink].position.y
		art.line([Vector2(green.position.x, y), Vector2(green.end.x, y)], Color(CHALK, 0.8), 3)


func draw_building(art: Sketch) -> void:
	super(art)
	var stripes := int(front().size.x / 44.0)
	var width := (front().size.x + 40) / stripes
	for stripe in stripes:
		var cloth := Rect2(front().position + Vector2(stripe * width - 20, -22), Vector2(width, 56))
		art.box(Rect2(cloth.position + Vector2(0, 10), cloth.size), Color(Sketch.SHADE, 0.2), 18)
		art.box(cloth, CHALK if stripe % 2 else Color("2f9a68"), 16)
	var peak := Vector2(garden.door_x, -420)
	art.polygon([peak, peak + Vector2(190, 170), peak + Vector2(-190, 170)], looks.accent)
	art.polygon([peak + Vector2(0, 20), peak + Vector2(160, 162), peak + Vector2(-160, 162)], CHALK)
	PropArt.clock(art, peak + Vector2(0, 108), 38)
	PropArt.flag(art, peak, 90, Color("d6453d"))


func draw_props(art: Sketch) -> void:
	var green := Rect2(garden.marked(&"green")[0].rect())
	art.outline(green.grow(9), Color("8a6238"), 14, 4)
	art.outline(green.grow(5), Color("e8d5a0"), 6, 2)
	for rink in 3:
		var y := (garden.zone_rects[rink].intersection(green) as Rect2i).get_center().y
		for x: float in [green.position.x - 10, green.end.x + 10]:
			art.box(Rect2(x - 11, y - 17, 22, 34), Color.WHITE, 4)
			for pip in rink + 1:
				art.disc(Vector2(x, y + pip * 10 - rink * 5), 3.4, Palette.INK)
	for seat in int(yard.size.x / 330.0):
		var at := Vector2(110 + seat * 330, yard.end.y + 66)
		PropArt.bench(art, Rect2(at, Vector2(170, 52)), CHALK)
		crowd(art, at + Vector2(36, 52), at + Vector2(140, 52), 50, "ffffff fff9e8 e8f0f6")
	for bowl in 8:
		var at := Vector2(green.position.x + 60 + bowl * 24, green.position.y - 34)
		art.disc(at, 10, Color.WHITE if bowl == 7 else Color("33261f"))
		art.disc(at - Vector2(3, 3), 3, Color(1, 1, 1, 0.5))
