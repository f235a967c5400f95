class_name StoneArt
extends KindArt
## Monuments and sculpture.

const _STONE := Color("b4b6b0")


func _raise_headstone(_shape: GardenShape, at: Vector2) -> void:
	_plinth(at)
	var stone := _art.vary(_STONE, 0.14)
	_art.box(Rect2(at - Vector2(20, 48), Vector2(43, 58)), stone.darkened(0.35), 18)
	_art.box(Rect2(at - Vector2(21, 47), Vector2(39, 57)), stone, 18)
	_art.box(Rect2(at - Vector2(21, 10), Vector2(39, 21)), stone)
	for row in 3:
		var half := Vector2(11 - row * 2, 0)
		var middle := at + Vector2(-1, row * 9 - 28)
		_art.line([middle - half, middle + half], stone.darkened(0.35), 2)
	_posy(at)


func _raise_cross(_shape: GardenShape, at: Vector2) -> void:
	_plinth(at)
	for layer in 2:
		var color := _STONE.lightened(0.2) if layer else _STONE.darkened(0.35)
		var middle := at + Vector2(2 - layer * 3, -38)
		_art.ring(middle, 13, color, 4)
		_art.box(Rect2(middle - Vector2(6, 22), Vector2(12, 66)), color, 2)
		_art.box(Rect2(middle - Vector2(21, 6), Vector2(42, 12)), color, 2)
	_posy(at)


func _raise_tomb(shape: GardenShape, at: Vector2) -> void:
	_art.shadow(shape.rect(), 6, 55)
	_art.fill(shape, 1, _STONE.darkened(0.3))
	_art.box(Rect2(shape.rect()).grow_individual(-2, 4, -4, -12), _STONE.lightened(0.1), 5)
	var reach := shape.half.x * 0.6
	_art.line([at - Vector2(reach, 7), at + Vector2(reach, -7)], _STONE.darkened(0.2), 7)
	_art.line([at - Vector2(reach / 2, 24), at + Vector2(-reach / 2, 10)], _STONE.darkened(0.2), 7)


func _raise_column(shape: GardenShape, at: Vector2) -> void:
	var marble := Color("eadfc6")
	var height := _art.random.randf_range(30, 75)
	_art.shadow(shape.rect(), 8, height)
	_art.box(shape.rect(), marble.darkened(0.2), 6)
	_art.box(Rect2(at - Vector2(19, height), Vector2(38, height + 14)), marble.darkened(0.08), 12)
	for flute in 4:
		var x := flute * 9.0 - 13.0
		_art.line([at + Vector2(x, -height + 8), at + Vector2(x, 7)], marble.darkened(0.26), 2.2)
	_art.oval(at - Vector2(0, height - 4), Vector2(19, 11), marble.lightened(0.3))
	for leaf in 16:
		var spot := at + Vector2(sin(leaf * 0.7) * 17.0, 14 - leaf * height / 18.0)
		_art.oval(spot, Vector2(6, 4), _art.vary(PlantArt.LEAVES[1], 0.2), leaf)


func _raise_urn(shape: GardenShape, at: Vector2) -> void:
	var clay := _tint(shape, Color("c56f45"))
	_art.round_shadow(at, shape.radius, 50)
	_art.disc(at, shape.radius + 1, clay.darkened(0.2))
	_art.disc(at - Vector2(0, 7), shape.radius, clay)
	PlantArt.bush(_art, at - Vector2(0, 12), shape.radius * 0.8, PlantArt.LEAVES[1], false)
	var bloom: Color = _art.pick(_looks.flowers)
	for index in 7:
		PlantArt.blossom(_art, _art.near(at - Vector2(0, 12), shape.radius * 0.6), 6, bloom)


func _raise_sculpture(shape: GardenShape, at: Vector2) -> void:
	_art.round_shadow(at, shape.radius, 50)
	_art.disc(at, shape.radius + 1, Color("c9c4b6"))
	_art.disc(at - Vector2(1, 3), shape.radius - 3, Color("f4f0e4"))
	var colors: Array = _looks.flowers.duplicate()
	var first := shape.radius % colors.size()
	_art.place(at, shape.radius / 24.0)
	_art.polygon([Vector2(-19, 10), Vector2(19, 10), Vector2(4, -44)], colors[first])
	_art.polygon([Vector2(8, 10), Vector2(19, 10), Vector2(4, -44)], SHADOW)
	_art.ring(Vector2(-6, -52), 15, colors[first - 1], 9)
	_art.disc(Vector2(20, -24), 11, colors[first - 2])
	_art.end_placing()


func _plinth(at: Vector2) -> void:
	_art.oval(at + Vector2(12, 10), Vector2(32, 19), SHADOW)
	_art.disc(at, 23, Color("6f6a5a"))
	_art.box(Rect2(at - Vector2(23, 2), Vector2(46, 18)), _STONE.darkened(0.15), 4)


func _posy(at: Vector2) -> void:
	for moss in 6:
		_art.disc(_art.near(at + Vector2(-12, 2), 8), 2.6, Color("86a552"))
	for bloom in 3:
		PlantArt.blossom(_art, _art.near(at + Vector2(8, 13), 7), 5, _art.pick(_looks.flowers))
