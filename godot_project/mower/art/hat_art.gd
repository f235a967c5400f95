class_name HatArt
extends RefCounted
## The player's hats, from above and facing right.


## One that it does not know is the straw hat.
static func hat(id: String, band: Color) -> Sprite2D:
	var art := Sketch.new()
	art.disc(
		Vector2.ZERO, 14 if id in ["cap", "bobble", "flowers"] else 17.5, Color(Sketch.SHADE, 0.25)
	)
	match id:
		"cap":
			art.oval(Vector2(11, 0), Vector2(10, 9.5), band.darkened(0.3))
			art.disc(Vector2.ZERO, 12, band)
			_spokes(art, 6, 11.5, Palette.CREAM, 0.9)
			art.disc(Vector2.ZERO, 2.2, Palette.CREAM)
		"bobble":
			_rings(art, [13, 10.5, 8], [Palette.CREAM, band, Palette.CREAM])
			_spokes(art, 14, 12.5, Color(band.darkened(0.3), 0.5), 0.8)
			art.disc(Vector2(-1, 0), 5.5, band.lightened(0.2))
		"bucket":
			_rings(
				art, [16, 13.5, 13, 10.5, 9.5], Climate.colors("7f9460 6a7d4e 8fa56e 4f5f3a a3b884")
			)
		"bowler":
			_rings(art, [15, 13.5, 11, 9.8], Climate.colors("1c1f26 30353f 14161b 3a414b"))
			art.oval(Vector2(-3, -3), Vector2(4, 2.4), Color(1, 1, 1, 0.3), -0.8)
		"top":
			_rings(art, [17, 15.5, 12], [Color("14161b"), Color("2b2f38"), band])
			art.disc(Vector2(-3, 0), 11, Color("14161b"))
			art.disc(Vector2(-4, 0), 9.8, Color("454c59"))
		"flowers":
			_rings(art, [12, 9], Climate.colors("3d8a44 6b4226"))
			for index in 8:
				var color := Color.WHITE if index % 2 else Color("ff9ec0")
				PlantArt.blossom(art, Vector2.from_angle(index * TAU / 8.0) * 11.0, 4.6, color)
		"crown":
			_spokes(art, 8, 15.5, Color("f7d154"), 5)
			_rings(art, [13, 11.5, 9], Climate.colors("c9961a f7d154 b3263a"))
			_spokes(art, 4, 9, Color("f7d154"), 2.2)
			art.disc(Vector2.ZERO, 3, Color("7fd8f0"))
		_:
			_rings(art, [16, 15, 13.2, 12.4], Climate.colors("cfa550 f0d28a dfbb6a f0d28a"))
			_rings(art, [10.2, 8, 4.9, 4.1], [band] + Array(Climate.colors("f8e2a6 e8c87c f8e2a6")))
			PlantArt.blossom(art, Vector2(-3, 9.5), 3.6, Color.WHITE)
	return art.sprite(Rect2().grow(24), 3.0)


static func _rings(art: Sketch, radii: Array, colors: PackedColorArray) -> void:
	for index in radii.size():
		art.disc(Vector2.ZERO, radii[index], colors[index])


static func _spokes(art: Sketch, count: int, reach: float, color: Color, width: float) -> void:
	for spoke in count:
		art.line([Vector2.ZERO, Vector2.from_angle(spoke * TAU / count) * reach], color, width)
