class_name PropArt
extends RefCounted
## The small signs of life in a garden.


static func parasol(art: Sketch, at: Vector2, radius: float, color: Color) -> void:
	art.round_shadow(at, radius, 110)
	for panel in 8:
		var from := Vector2.from_angle(panel * TAU / 8.0 + 0.2)
		var to := from.rotated(TAU / 8.0)
		var cloth := color if panel % 2 else Color("fff9e8")
		cloth = cloth.darkened(0.06 + 0.05 * (from + to).dot(Vector2(0.6, 0.8)))
		art.polygon([at, at + from * radius * 1.08, at + to * radius * 1.08], cloth)
	art.disc(at, 4, FeatureArt.WOOD)


## A cat asleep, about 40 cm across.
static func cat(art: Sketch, at: Vector2, fur: Color) -> void:
	art.oval(at + Vector2(2, 4), Vector2(27, 17), Color(Sketch.SHADE, 0.25))
	art.oval(at, Vector2(24, 16), fur)
	for stripe in 3:
		var top := at + Vector2(stripe * 7 - 1, -14 + stripe)
		art.line([top, top + Vector2(-1, 8)], fur.darkened(0.25), 2.6)
	var tail: Array[Vector2] = []
	for bend: Vector2 in [Vector2(21, 3), Vector2(18, 12), Vector2(7, 16), Vector2(-4, 15)]:
		tail.append(at + bend)
	art.line(tail, fur.darkened(0.15), 7)
	var head := at + Vector2(-16, 3)
	art.oval(head, Vector2(13, 11), fur.lightened(0.14))
	for side: float in [-1.0, 1.0]:
		var ear := head + Vector2(side * 11, -17)
		art.polygon(
			[ear, ear + Vector2(side, 13), ear + Vector2(side * -9, 8)], fur.lightened(0.14)
		)
		art.line([head + Vector2(side * 3.5, 1), head + Vector2(side * 8, 0)], Color("3a3030"), 1.3)
	art.disc(head + Vector2(0, 4), 1.6, Color("f08a9b"))


static func boulder(art: Sketch, at: Vector2, radius: float) -> void:
	var stone := art.vary(Color("aeaca2"), 0.16)
	art.oval(at + Vector2(3, 5), Vector2(1.05, 0.85) * radius, Color(Sketch.SHADE, 0.35), at.x)
	art.oval(at, Vector2(1.0, 0.8) * radius, stone.darkened(0.15), at.x)
	art.oval(at - Vector2(0.14, 0.2) * radius, Vector2(0.7, 0.52) * radius, stone, at.x)


static func butterfly(color: Color) -> Sprite2D:
	var art := Sketch.new()
	for side: float in [-1.0, 1.0]:
		art.oval(Vector2(2.5, side * 5), Vector2(5.5, 3.8), color, side * 0.9)
		art.oval(Vector2(-3, side * 3.6), Vector2(4, 2.8), color.darkened(0.12), side * -0.8)
		art.disc(Vector2(3.6, side * 6.6), 1.2, Color("3a3030"))
	art.line([Vector2(-4, 0), Vector2(4, 0)], Color("3a3030"), 1.5)
	return art.sprite(Rect2().grow(12))


static func flag(art: Sketch, foot: Vector2, height: float, color: Color) -> void:
	var top := foot - Vector2(0, height)
	art.line([foot, foot + Vector2(0.4, 0.3) * height], Color(Sketch.SHADE, 0.3), 4)
	art.line([foot, top], Color("fffaf0"), 5)
	art.polygon([top, top + Vector2(0.48, 0.15) * height, top + Vector2(0, 0.32) * height], color)


static func clock(art: Sketch, at: Vector2, radius: float) -> void:
	art.disc(at, radius, Color("d9a521"))
	art.disc(at, radius * 0.87, Color("27477a"))
	for hour in 12:
		art.disc(at + Vector2.from_angle(hour * TAU / 12.0) * radius * 0.7, 2.4, Color("f7d154"))
	art.line(
		[at + Vector2(-0.3, -0.3) * radius, at, at + Vector2(0.45, -0.4) * radius],
		Color("f7d154"),
		4
	)


static func bench(art: Sketch, seat: Rect2, color: Color) -> void:
	art.shadow(seat, 4, 30)
	art.box(seat, color.darkened(0.45), 4)
	for slat in 4:
		var at := seat.position + Vector2(0, seat.size.y * slat / 4.0)
		art.box(Rect2(at, Vector2(seat.size.x, seat.size.y / 4.0 - 2.5)), art.vary(color), 3)
	for x: float in [seat.position.x, seat.end.x - 8]:
		art.box(Rect2(x, seat.position.y, 8, seat.size.y), color.darkened(0.25), 3)


## A light aeroplane facing right, about four metres across at a [param size] of 1.
static func plane(art: Sketch, at: Vector2, size: float, color: Color) -> void:
	art.place(at, size)
	art.box(Rect2(-170, -66, 44, 132), color.darkened(0.15), 20)
	art.polygon([Vector2(-165, -7), Vector2(20, -30), Vector2(20, 30), Vector2(-165, 7)], color)
	art.box(Rect2(0, -30, 140, 60), color, 28)
	art.box(Rect2(6, -200, 78, 400), color.darkened(0.25), 34)
	art.box(Rect2(9, -199, 74, 396), Color("fffaf0"), 33)
	for side: float in [-1.0, 1.0]:
		art.box(Rect2(9, side * 140 - 16, 74, 32), color)
	art.oval(Vector2(-24, 0), Vector2(26, 17), Color("2c4458"))
	art.disc(Vector2(-22, 0), 10, Color("8a5a34"))
	art.line([Vector2(-176, 0), Vector2(-124, 0)], Color("fffaf0"), 7)
	art.oval(Vector2(144, 0), Vector2(5, 56), Color(1, 1, 1, 0.55))
	art.disc(Vector2(141, 0), 9, Color("3a414b"))
	art.end_placing()
