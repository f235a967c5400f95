extends Grounds
## A grass airstrip, with a hangar, among fields.


func is_wooded(room: Rect2) -> bool:
	return room.end.y < -200.0


func draw_turf(art: Sketch) -> void:
	var runway := Rect2(garden.marked(&"runway")[0].rect()).intersection(yard)
	var middle := runway.get_center().y
	art.box(runway, Color("e8dc8a", 0.25))
	for x in range(480, int(yard.end.x) - 560, 260):
		art.box(Rect2(x, middle - 9, 140, 18), CHALK)
	for x: float in [90.0, yard.end.x - 310.0]:
		for bar in 6:
			art.box(Rect2(x, runway.position.y + runway.size.y * (bar + 0.8) / 7.0, 220, 26), CHALK)


func draw_building(art: Sketch) -> void:
	var wall := front()
	art.shadow(wall.grow_side(SIDE_TOP, 260), 30, 90)
	var ribs := int(wall.size.x / 26.0)
	for rib in ribs:
		var across := (rib + 0.5) / ribs
		var rise := sin(across * PI) * 110.0
		var x := wall.position.x + rib * wall.size.x / ribs
		var steel := looks.roof.lightened(0.4 - across * 0.5).darkened(rib % 2 * 0.08)
		art.box(Rect2(x, wall.position.y - rise - 230, wall.size.x / ribs + 1, 230), steel)
		art.box(Rect2(x, wall.position.y - rise, wall.size.x / ribs + 1, rise + 2), looks.wall)
		art.box(
			Rect2(x, wall.position.y - rise - 8, 28, 18), looks.accent if rib / 2 % 2 else CHALK
		)
	HouseArt.new(art, garden, looks).draw_front()
	for ring in 3:
		var roundel := Vector2(wall.get_center().x, wall.position.y - 46)
		art.disc(roundel, 38 - ring * 13, [Color("27477a"), CHALK, Color("d6453d")][ring])
	PropArt.plane(art, Vector2(wall.end.x + 260, -200), 0.8, Color("f5b82e"))


func draw_props(art: Sketch) -> void:
	var runway := garden.marked(&"runway")[0].rect()
	for x in range(40, int(yard.end.x), 150):
		for y: float in [runway.position.y, runway.end.y]:
			art.box(Rect2(x + 2, y - 3, 54, 13), Color(Sketch.SHADE, 0.35), 4)
			art.box(Rect2(x, y - 6, 54, 12), CHALK if x / 150 % 2 else looks.accent, 4)
