class_name Sketch
extends SvgPage
## Collects vector shapes and rasterises them once, so still art costs one texture a frame.

const SHADE := Color("10261c")

var random := RandomNumberGenerator.new()


func _init(variation: int = 0) -> void:
	random.seed = variation


func box(rect: Rect2, color: Color, corner: float = 0.0) -> void:
	_add(_rect(rect, corner), rect, color)


## A box of this size, centred on a place and turned with it.
func slab(at: Transform2D, size: Vector2, color: Color, corner: float = 0.0) -> void:
	var numbers := [at.origin.x, at.origin.y, rad_to_deg(at.get_rotation())]
	var moved := ' transform="translate(%.1f %.1f) rotate(%.1f)"' % numbers
	_add(_rect(Rect2(-size / 2.0, size), corner) + moved, at * Rect2(-size / 2.0, size), color)


func fill(shape: GardenShape, grown: float, color: Color, moved := Vector2.ZERO) -> void:
	if shape is GardenOutline:
		for part in Spread.polygons(shape, grown):
			polygon(Transform2D(0.0, moved) * part, color)
	else:
		var rect := Rect2(Vector2(shape.rect().position) + moved, shape.rect().size)
		box(rect.grow(grown), color, maxf(shape.radius + grown, 0.0))


## Many discs of one colour. They are one shape to the renderer, which takes far less memory.
func discs(places: PackedVector2Array, radius: float, color: Color) -> void:
	var loop := "a%.1f %.1f 0 1 0 %.1f 0" % [radius, radius, radius * 2.0]
	loop += "a%.1f %.1f 0 1 0 %.1f 0z" % [radius, radius, -radius * 2.0]
	var path := ""
	for at in places:
		path += "M%.1f %.1f%s" % [at.x - radius, at.y, loop]
	if path:
		_add('<path d="%s"' % path, _box_round(places).grow(radius), color)


func disc(at: Vector2, radius: float, color: Color) -> void:
	var reach := Rect2(at, Vector2.ZERO).grow(radius)
	_add('<circle cx="%.1f" cy="%.1f" r="%.1f"' % [at.x, at.y, radius], reach, color)


func oval(at: Vector2, radii: Vector2, color: Color, angle: float = 0.0) -> void:
	var moved := 'transform="translate(%.1f %.1f) rotate(%.0f)"' % [at.x, at.y, rad_to_deg(angle)]
	var reach := Rect2(at, Vector2.ZERO).grow(maxf(radii.x, radii.y))
	_add('<ellipse rx="%.1f" ry="%.1f" %s' % [radii.x, radii.y, moved], reach, color)


func polygon(points: PackedVector2Array, color: Color) -> void:
	_add('<polygon points="%s"' % _listed(points), _box_round(points), color)


func line(points: PackedVector2Array, color: Color, width: float) -> void:
	_stroke('<polyline points="%s"' % _listed(points), _box_round(points), color, width)


func outline(rect: Rect2, color: Color, width: float, corner: float = 0.0) -> void:
	_stroke(_rect(rect, corner), rect, color, width)


func ring(at: Vector2, radius: float, color: Color, width: float) -> void:
	var reach := Rect2(at, Vector2.ZERO).grow(radius)
	_stroke('<circle cx="%.1f" cy="%.1f" r="%.1f"' % [at.x, at.y, radius], reach, color, width)


## A soft shadow of a rounded box that stands [param height] centimetres tall.
func shadow(rect: Rect2, corner: float, height: float, strength: float = 0.36) -> void:
	var blur := minf(3.0 + height * 0.14, minf(rect.size.x, rect.size.y) * 0.45)
	var fallen := Rect2(rect.position + Vector2(0.2, 0.26) * height, rect.size)
	var layers := clampi(int(blur * 0.7), 4, 12)
	for layer in layers:
		var spread := blur * (1.0 - 2.0 * layer / (layers - 1))
		box(fallen.grow(spread), Color(SHADE, strength * 1.2 / layers), maxf(corner + spread, 2.0))


## As [method shadow], for any shape.
func cast(shape: GardenShape, height: float, strength: float = 0.36) -> void:
	for layer in 4:
		var spread := (2.0 + height * 0.1) * (1.0 - layer * 0.66)
		fill(shape, spread, Color(SHADE, strength * 0.3), Vector2(0.2, 0.26) * height)


func round_shadow(at: Vector2, radius: float, height: float, strength: float = 0.36) -> void:
	shadow(Rect2(at, Vector2.ZERO).grow(radius), radius, height, strength)


## The colour, a little lighter or darker at random.
func vary(color: Color, amount: float = 0.07) -> Color:
	var shift := random.randf_range(-amount, amount)
	return color.lightened(shift) if shift > 0.0 else color.darkened(-shift)


func pick(choices: Array) -> Variant:
	return choices[random.randi() % choices.size()]


func inside(rect: Rect2) -> Vector2:
	return rect.position + rect.size * Vector2(random.randf(), random.randf())


func near(at: Vector2, radius: float) -> Vector2:
	return at + Vector2.from_angle(random.randf() * TAU) * radius * sqrt(random.randf())


## A sprite of the sketch whose origin is the sketch's own.
func sprite(view: Rect2, scale: float = 2.0) -> Sprite2D:
	var drawn := image(view, scale)
	drawn.fix_alpha_edges()
	var made := Sprite2D.new()
	made.texture = ImageTexture.create_from_image(drawn)
	made.offset = view.get_center() * scale
	made.scale = Vector2.ONE / scale
	return made
