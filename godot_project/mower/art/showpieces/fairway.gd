extends Grounds
## The eighteenth hole on the day of the championship, with the whole village behind the ropes.


func look() -> Array:
	return [
		"fbf6e6", &"plaster", "3d5a52", "1d4630", &"picket", "f7d154 ffffff e23a55", "", "shutters"
	]


func is_wooded(room: Rect2) -> bool:
	return not room.intersects(yard.grow_individual(130, 430, 130, 0))


func draw_turf(art: Sketch) -> void:
	var green := garden.marked(&"green")[0]
	var tee := Vector2(garden.marked(&"ball")[0].centre)
	var bend := Vector2(yard.size.x * 0.5, yard.size.y * 0.56)
	art.box(yard, Color("1f6b3a", 0.3))
	art.line([tee, bend, Vector2(green.centre)], Color("b5e06a", 0.4), yard.size.y * 0.3)
	art.fill(green, 34, Color("2f8a48", 0.6))
	art.fill(green, 0, Color("7fe08e", 0.62))
	art.box(Rect2(tee, Vector2.ZERO).grow(130), Color("7fe08e", 0.55), 30)
	sow(art, "d67be8 ff8fc8 fff0fa")


func draw_surroundings(art: Sketch) -> void:
	street(art).dim()
	art.box(Rect2(view.position.x, yard.end.y + 250, view.size.x, 110), Color("dfcda6"))
	for tent in int(yard.size.x / 480.0):
		var box := Rect2(tent * 480 + 50, -400, 380, 240)
		if not box.intersects(front().grow(60)):
			_marquee(art, box, Color("d6453d") if tent % 2 else Color("3d8fe0"))
	var rope := yard.grow(10)
	art.outline(rope, Color(Sketch.SHADE, 0.3), 12)
	art.outline(rope, Color("f7d154"), 5)
	crowd(art, Vector2(0, -30), Vector2(yard.end.x, -30), 56)
	for x: float in [-60.0, yard.end.x + 60.0]:
		crowd(art, Vector2(x, 60), Vector2(x, yard.end.y), 78)


func draw_building(art: Sketch) -> void:
	super(art)
	bunting(art, front().position, Vector2(front().end.x, front().position.y))
	PropArt.clock(art, Vector2(garden.door_x, -320), 46)


func draw_props(art: Sketch) -> void:
	for row in 2:
		var y := 105.0 + row * 70.0
		crowd(art, Vector2(row * 28, yard.end.y + y), yard.end + Vector2(0, y), 60)
	var cup := Vector2(garden.marked(&"goal")[0].centre)
	art.disc(cup, 27, CHALK)
	art.disc(cup, 22, Color("1c2a22"))
	PropArt.flag(art, cup, 190, Color("e5382e"))
	for side: float in [-1.0, 1.0]:
		var marker := Vector2(garden.marked(&"ball")[0].centre) + Vector2(0, side * 100)
		art.disc(marker + Vector2(3, 4), 13, Color(Sketch.SHADE, 0.35))
		art.disc(marker, 13, Color("f7d154"))


func _marquee(art: Sketch, box: Rect2, color: Color) -> void:
	art.shadow(box, 10, 80)
	for stripe in 10:
		var cloth := color if stripe % 2 else CHALK
		var x := box.position.x + stripe * 38
		art.box(Rect2(x, box.end.y - 80, 38, 80), cloth.darkened(0.14), 12)
		var ridge := Vector2(box.position.x + 90 + stripe * 20, box.position.y)
		var eave := Vector2(x, box.end.y - 66)
		art.polygon([ridge, ridge + Vector2(20, 0), eave + Vector2(38, 0), eave], cloth)
	PropArt.flag(art, box.position + Vector2(190, 4), 70, Palette.SUN)
