class_name WaterArt
extends KindArt
## Ponds, pools, rivers, fountains and birdbaths.

const _CLEAR := Color("3aa6c4")
const _MURKY := Color("2f8794")
const _COPING := Color("f3eee0")


func _lay_pond(shape: GardenShape) -> void:
	_art.fill(shape, 5, SHADOW)
	_art.fill(shape, 1, Color("8f9288"))
	_water(shape, 11, _MURKY)
	for place in Spread.around(shape, -7, 21):
		var stone := _art.vary(Color("b9b6a8"), 0.2)
		_art.disc(place.origin + Vector2(1, 2), 11, stone.darkened(0.4))
		_art.oval(place.origin, Vector2(12, 9), stone, place.origin.x)
	var each := maxf(11000.0, shape.rect().get_area() / 14.0)
	for at in Spread.over(_art, shape, each, 40):
		_art.oval(at, Vector2(12, 4), Color("ff8a3d"), at.y)
	for cluster in Spread.over(_art, shape, each, 44):
		for pad in 3:
			_lily(_art.near(cluster, 22), pad == 2)


func _lay_pool(shape: GardenShape) -> void:
	_art.fill(shape, 2, Color("b8b2a2"))
	_art.fill(shape, -1, _COPING)
	_water(shape, 15, Color("27bfdc"))
	var floats := Spread.planting(shape, 170)
	for index in mini(floats.size(), 2):
		var color := Color("ffd54f") if index else Color("ff6f91")
		_art.ring(floats[-index] + Vector2(7, 10), 24, Color(Sketch.SHADE, 0.2), 16)
		_art.ring(floats[-index], 24, color, 16)
		_art.ring(floats[-index] - Vector2.ONE, 24, color.lightened(0.5), 4)


## It fills whatever of its shape is outside the plot, so the plot's edge is the bank.
func _lay_river(shape: GardenShape) -> void:
	for depth in 7:
		var tone := Color("6cc0c4").lerp(Color("2f7f9c"), depth / 6.0) if depth else Color("c4b183")
		var land := Spread.polygons(_garden.outside, 0 if depth == 0 else depth * depth * 3 + 8)[0]
		for reach in Spread.polygons(shape, -depth * 9):
			for part in Geometry2D.clip_polygons(reach, land):
				_art.polygon(part, tone)
	var bank := Spread.polygons(_garden.outside, 50)
	for at in Spread.over(_art, shape, 9000, 50):
		if not Spread.is_in(at, bank):
			_glint(at)
	var water := Spread.polygons(shape, -20)
	for place in Spread.around(_garden.outside, 20, 30):
		if Spread.is_in(place.origin, water) and sin(place.origin.x / 70.0) > 0.3:
			PlantArt.tussock(_art, _art.near(place.origin, 6), Color("86ad52"))
	for place in Spread.around(_garden.outside, 85, 330):
		for pad in 4 if Spread.is_in(place.origin, water) else 0:
			_lily(_art.near(place.origin, 30), pad == 3)


func _raise_fountain(shape: GardenShape, at: Vector2) -> void:
	_basin(shape, 16)
	for ripple: float in [0.45, 0.62]:
		_art.ring(at, shape.radius * ripple, Color(1, 1, 1, 0.4), 2)
	_art.round_shadow(at, shape.radius * 0.3, 40)
	_art.disc(at, shape.radius * 0.3, _COPING)
	_art.disc(at, shape.radius * 0.22, _CLEAR.lightened(0.4))
	for drop in 60:
		_art.disc(_art.near(at, shape.radius * 0.55), 2.4, Color(1, 1, 1, 0.75))


func _raise_birdbath(shape: GardenShape, at: Vector2) -> void:
	_basin(shape, 50)
	var perch := at + Vector2(0.62, -0.62) * shape.radius
	_art.oval(perch + Vector2(7, -4), Vector2(8, 2.6), Color("5d4634"), -0.5)
	_art.oval(perch, Vector2(8, 5.5), Color("8a6a4c"), -0.5)
	_art.disc(perch + Vector2(-6, 3.5), 4.2, Color("e8703a"))


func _raise_boat(shape: GardenShape, at: Vector2) -> void:
	var half := Vector2(shape.half)
	var paints: Array[Color] = [SHADOW, _tint(shape, _looks.accent), _COPING, FeatureArt.WOOD]
	for layer in paints.size():
		var hull := PackedVector2Array()
		for step in range(-8, 9):
			var along := 1.0 - absi(step) / 4.0
			var beam := signi(step) * sqrt(1.0 - pow(along * 0.8 + 0.2, 2.0))
			var size := half - Vector2(9, 6) * maxi(layer - 1, 0)
			hull.append(at + Vector2(along, beam) * size + Vector2(8, 10) * int(layer == 0))
		_art.polygon(hull, paints[layer])
	for seat: float in [-0.5, 0.1]:
		var thwart := Transform2D(0.0, at + Vector2(seat * half.x, 0))
		_art.slab(thwart, Vector2(20, half.y * 1.6), _COPING, 2)
	_art.line([at + Vector2(-0.7, 0.3) * half, at + Vector2(0.5, -0.2) * half], Color("7a5535"), 5)


func _basin(shape: GardenShape, height: float) -> void:
	_art.shadow(shape.rect(), shape.radius, height)
	_art.fill(shape, 1, Color("b8b2a2"))
	_art.fill(shape, -2, _COPING)
	_water(shape, minf(shape.half.y * 0.22, 14.0), _CLEAR)


func _water(shape: GardenShape, rim: float, color: Color) -> void:
	_art.fill(shape, -rim, color.darkened(0.22))
	for depth in 5:
		var inset := rim * 1.4 + depth * rim
		_art.fill(shape, -inset, color.lightened(0.24 - depth * 0.05), Vector2(0.25, 0.35) * rim)
	for at in Spread.over(_art, shape, 1500, rim + 20):
		_glint(at)


func _glint(at: Vector2) -> void:
	var wave := PackedVector2Array()
	for step in 5:
		wave.append(at + Vector2(step * 7 - 14, sin(step * 1.7) * 2.0))
	_art.line(wave, Color(1, 1, 1, 0.3), 2.2)


func _lily(at: Vector2, in_flower: bool) -> void:
	_art.disc(at + Vector2(2, 3), 12, Color(Sketch.SHADE, 0.2))
	_art.disc(at, 12, _art.vary(Color("63b356")))
	_art.line([at, at + Vector2.from_angle(at.x) * 11.0], _MURKY, 2)
	if in_flower:
		PlantArt.blossom(_art, at, 7, Color("ffd3e2"))
