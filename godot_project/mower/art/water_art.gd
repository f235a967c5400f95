class_name WaterArt
extends RefCounted
## Ponds, pools, fountains and birdbaths.

const _WATER := Color("3aa6c4")


static func draw(art: Sketch, shape: GardenShape) -> void:
	var at := Vector2(shape.centre)
	var rim := minf(shape.half.y * 0.22, 14.0)
	var pond := shape.kind == &"pond"
	var water := Color("2f8794") if pond else _WATER
	art.shadow(shape.rect(), shape.radius, 50.0 if shape.kind == &"birdbath" else 16.0)
	art.fill(shape, 1, Color("8f9288") if pond else Color("b8b2a2"))
	art.fill(shape, -2, Color("8f9288") if pond else Color("f3eee0"))
	art.fill(shape, -rim, water.darkened(0.22))
	var surface := Rect2(shape.rect()).grow(-rim).grow_individual(-rim * 0.5, -rim * 0.7, 0, 0)
	for depth in 5:
		var inset := depth * surface.size.y * 0.07
		var corner := maxf(shape.radius - rim - inset * 0.5, 2.0)
		art.box(surface.grow(-inset), water.lightened(0.2 - depth * 0.035), corner)
	for glint in int(surface.get_area() / 1100.0):
		var spot := art.inside(surface)
		if shape.distance(spot) < -rim - 18:
			var wave: Array[Vector2] = []
			for step in 5:
				wave.append(spot + Vector2(step * 6 - 12, sin(step * 1.7) * 2.0))
			art.line(wave, Color(1, 1, 1, 0.3), 2)
	if pond:
		_pond_life(art, shape)
	elif shape.kind == &"pool":
		var float_at := at + Vector2(shape.half) * Vector2(0.4, -0.15)
		art.ring(float_at + Vector2(7, 10), 22, Color(Sketch.SHADE, 0.2), 15)
		art.ring(float_at, 22, Color("ff6f91"), 15)
		art.ring(float_at - Vector2(1, 1), 22, Color("ffb3c4"), 4)
		var board := Rect2(at.x - shape.half.x - 2, at.y - 17, 88, 34)
		art.shadow(board, 8, 30)
		art.box(board, Color("fffaf0"), 8)
	elif shape.kind == &"fountain":
		for ripple: float in [0.45, 0.62]:
			art.ring(at, shape.radius * ripple, Color(1, 1, 1, 0.4), 2)
		art.round_shadow(at, shape.radius * 0.3, 40)
		art.disc(at, shape.radius * 0.3, Color("f3eee0"))
		art.disc(at, shape.radius * 0.22, water.lightened(0.4))
		for drop in 40:
			art.disc(art.near(at, shape.radius * 0.5), 2, Color(1, 1, 1, 0.75))
	else:
		var perch := at + Vector2(0.62, -0.62) * shape.radius
		art.oval(perch + Vector2(7, -4), Vector2(8, 2.6), Color("5d4634"), -0.5)
		art.oval(perch, Vector2(8, 5.5), Color("8a6a4c"), -0.5)
		art.disc(perch + Vector2(-6, 3.5), 4.2, Color("e8703a"))


static func _pond_life(art: Sketch, shape: GardenShape) -> void:
	var area := Rect2(shape.rect())
	for index in 900:
		var spot := art.inside(area)
		if shape.distance(spot) in range(-11, -4):
			var stone := art.vary(Color("b9b6a8"), 0.2)
			art.disc(spot + Vector2(1, 2), 10, stone.darkened(0.4))
			art.oval(spot, Vector2(11, 8), stone, spot.x)
	for index in 9:
		var spot := art.inside(area.grow(-minf(area.size.y * 0.28, 50.0)))
		if index < 3:
			art.oval(spot, Vector2(10, 3.6), Color("ff8a3d"), spot.y)
			continue
		art.disc(spot + Vector2(2, 3), 11, Color(Sketch.SHADE, 0.2))
		art.disc(spot, 11, art.vary(Color("63b356")))
		art.line([spot, spot + Vector2.from_angle(spot.x) * 10.0], Color("2f8794"), 2)
		if index % 2 == 0:
			PlantArt.blossom(art, spot, 6, Color("ffd3e2"))
