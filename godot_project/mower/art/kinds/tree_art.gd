class_name TreeArt
extends KindArt
## Trunks and evergreens. The crowns that fade over a mower are sprites, from [method crown].

## How many times wider than its trunk's bed a crown is.
const _SPREAD := 3.5
const _BARK := Color("7a5535")
## Lighter than long grass, so that a tree in the lawn stands out.
const _LEAF := Color("79b843")


static func crown(shape: GardenShape, grounds: Grounds, which: int, detail: float) -> Sprite2D:
	var art := Sketch.new(which)
	var radius := shape.radius * _SPREAD
	var leaf := art.vary(shape.tint if shape.tint.a > 0.0 else _LEAF, 0.08)
	if shape.kind == &"palm":
		_fronds(art, radius)
	elif shape.kind == &"willow" and grounds.climate.season != "winter":
		_weeping(art, radius, Color("d9c24f") if grounds.climate.season == "autumn" else leaf)
	else:
		var fruit := Color("f2d04a") if shape.kind == &"old_tree" else grounds.looks.fruit
		fruit.a = grounds.looks.fruit.a
		PlantArt.tree(art, radius, leaf, fruit, grounds.climate, which)
	var sprite := art.sprite(Rect2().grow(radius * 1.25), detail)
	sprite.position = shape.centre - Vector2i(0, 14)
	return sprite


static func _fronds(art: Sketch, radius: float) -> void:
	for frond in 9:
		var out := Vector2.from_angle(frond * TAU * 2.0 / 9.0)
		var length := radius * (1.15 - frond * 0.02)
		var leaf := Color("1f7a45").lerp(Color("7cc04f"), frond / 9.0)
		for step in range(1, 12):
			var at := out.rotated(step * 0.025) * length * step / 12.0
			var size := Vector2(sin(step * PI / 13.0) * 12.0 + 3.0, 4.2)
			for side: float in [-0.9, 0.9]:
				var leaflet := out.rotated(side)
				art.oval(
					at + leaflet * size.x * 0.8, size, leaf.darkened(side * 0.1), leaflet.angle()
				)
	art.discs([Vector2(-8, 3), Vector2(7, 6), Vector2(1, -8)], 8, _BARK)


static func _weeping(art: Sketch, radius: float, leaf: Color) -> void:
	art.disc(Vector2.ZERO, radius * 0.86, leaf.darkened(0.45))
	# From the bottom up, so that each withy hangs over the ones below it.
	for row in range(9, -11, -1):
		var y := row * radius / 11.0
		var reach := sqrt(radius * radius - y * y) * 0.92
		for withy in int(reach / 4.0):
			var at := art.near(Vector2(art.random.randf_range(-reach, reach), y), 10)
			var shade := 0.16 + at.dot(Vector2(0.14, 0.2)) / radius
			var hang := PI / 2.0 - at.x / radius * 0.5
			art.oval(at, Vector2(radius * 0.19, 4.2), art.vary(leaf.darkened(shade), 0.12), hang)


func raise(shape: GardenShape) -> void:
	if shape.kind in GardenKinds.TREES:
		_trunk(shape, Vector2(shape.centre))
	super(shape)


func _raise_yew(shape: GardenShape, at: Vector2) -> void:
	_art.round_shadow(at, shape.radius, 70)
	PlantArt.crown(_art, at, shape.radius * 1.02, Color("235c44"), Color("d1382f"))


func _raise_topiary(shape: GardenShape, at: Vector2) -> void:
	_art.disc(at, shape.radius + 8, Color("dfcda6"))
	_art.round_shadow(at, shape.radius, 70)
	for tier in 3:
		var middle := at - Vector2(0, tier * shape.radius * 0.62)
		var radius := shape.radius * (1.05 - tier * 0.27)
		_art.disc(middle + Vector2(1, 4), radius, Color("143a26"))
		_art.disc(middle, radius, Color("2c7040").lightened(tier * 0.05))
		_art.disc(middle - Vector2(0.2, 0.22) * radius, radius * 0.66, Color("6fb44c"))


func _raise_cypress(shape: GardenShape, at: Vector2) -> void:
	_art.oval(at + Vector2(48, 26), Vector2(80, shape.radius * 0.8), SHADOW, 0.5)
	for tier in 9:
		var radius := shape.radius * 1.1 * sqrt(1.0 - tier / 9.0) - tier * 0.8
		var middle := at - Vector2(0, tier * shape.radius * 0.55)
		PlantArt.bush(_art, middle, radius, Color("2a6648"), false)


func _trunk(shape: GardenShape, at: Vector2) -> void:
	var size := shape.radius / 34.0
	_art.fill(shape, 1, BedArt.SOIL)
	var dapple := PackedVector2Array([at + Vector2(44, 54) * size])
	for clump in 9:
		dapple.append(
			dapple[0] + _art.near(Vector2.from_angle(clump * TAU / 9.0) * 66.0, 12) * size
		)
	for blur: float in [52.0, 46.0, 40.0]:
		_art.discs(dapple, blur * size, Color(Sketch.SHADE, 0.09))
	for root in 6:
		var tip := at + Vector2.from_angle(root * TAU / 6.0 + at.x) * 26.0 * size
		_art.line([at, tip], _BARK, 9 * size)
	_art.disc(at, 19 * size, _BARK)
	_art.disc(at - Vector2(2, 3), 14 * size, Color("9a7046"))
