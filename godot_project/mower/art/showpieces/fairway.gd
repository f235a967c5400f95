extends Grounds
## The eighteenth hole on the day of the championship, with the whole village behind the ropes.


func is_wooded(room: Rect2) -> bool:
	return not room.intersects(yard.grow_individual(130, 430, 130, 380))


func draw_turf(art: Sketch) -> void:
	var green := garden.marked(&"green")[0]
	var tee := Vector2(garden.marked(&"ball")[0].centre)
	var bend := Vector2(yard.size.x * 0.5, yard.size.y * 0.56)
	art.fill(garden.outside, 0, Color("1f6b3a", 0.3))
	art.line([tee, bend, Vector2(green.centre)], Color("b5e06a", 0.4), yard.size.y * 0.3)
	art.fill(green, 34, Color("2f8a48", 0.6))
	art.fill(green, 0, Color("62d07c", 0.55))
	art.box(Rect2(tee, Vector2.ZERO).grow(130), Color("7fe08e", 0.55), 30)
	sow(art, "d67be8 ff8fc8 fff0fa")


func draw_surroundings(art: Sketch) -> void:
	street(art).dim()
	art.box(Rect2(view.position.x, yard.end.y + 250, view.size.x, 110), Color("dfcda6"))
	for tent in int(yard.size.x / 480.0):
		var box := Rect2(tent * 480 + 50, -400, 380, 240)
		if not box.intersects(front().grow(60)):
			_marquee(art, box, Color("d6453d") if tent % 2 else Color("3d8fe0"))
	var rope := Spread.polygons(garden.outside, 10)[0]
	rope.append(rope[0])
	art.line(rope, Color(Sketch.SHADE, 0.3), 12)
	art.line(rope, Color("f7d154"), 5)
	var shirts := Array(Climate.colors(_SHIRTS))
	for place in Spread.around(garden.outside, 70, 58):
		# They stand back where they would hide the grass behind them.
		var back := Vector2(0, maxf(-place.x.x, 0.0) * 50.0)
		PersonArt.onlooker(art, art.near(place.origin + back, 16), art.pick(shirts))


func draw_building(art: Sketch) -> void:
	super(art)
	bunting(art, front().position, Vector2(front().end.x, front().position.y))
	PropArt.clock(art, Vector2(garden.door_x, -320), 46)


func draw_props(art: Sketch) -> void:
	_mark_out(art, garden.marked(&"green")[0])
	var cup := Vector2(garden.marked(&"goal")[0].centre)
	art.disc(cup, 27, CHALK)
	art.disc(cup, 22, Color("1c2a22"))
	PropArt.flag(art, cup, 190, Color("e5382e"))
	for side: float in [-1.0, 1.0]:
		var marker := Vector2(garden.marked(&"ball")[0].centre) + Vector2(0, side * 100)
		art.disc(marker + Vector2(3, 4), 13, Color(Sketch.SHADE, 0.35))
		art.disc(marker, 13, Color("f7d154"))


## Drawn over the grass, because a player must know where to turn gently before any of it is cut.
func _mark_out(art: Sketch, green: GardenShape) -> void:
	var middle := Vector2(green.centre)
	art.fill(green, 0, Color("8cf0a0", 0.42))
	art.ring(middle, green.radius + 14, Color("14512e", 0.5), 28)
	for dash in Spread.around(green, 0, 44):
		art.slab(dash, Vector2(28, 9), CHALK, 4)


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
