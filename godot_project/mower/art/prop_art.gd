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


static func butterfly(color: Color) -> Sprite2D:
	var art := Sketch.new()
	for side: float in [-1.0, 1.0]:
		art.oval(Vector2(2.5, side * 5), Vector2(5.5, 3.8), color, side * 0.9)
		art.oval(Vector2(-3, side * 3.6), Vector2(4, 2.8), color.darkened(0.12), side * -0.8)
		art.disc(Vector2(3.6, side * 6.6), 1.2, Color("3a3030"))
	art.line([Vector2(-4, 0), Vector2(4, 0)], Color("3a3030"), 1.5)
	return art.sprite(Rect2().grow(12))
