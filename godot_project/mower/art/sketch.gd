class_name Sketch
extends RefCounted
## Collects vector shapes and rasterises them once, so still art costs one texture a frame.

const SHADE := Color("10261c")
const PLAIN := preload("res://godot_project/mower/art/plain.tres")

var random := RandomNumberGenerator.new()

## As UTF-8. A String takes four bytes a letter, and a garden is millions of letters.
var _markup := PackedByteArray()


func _init(variation: int = 0) -> void:
	random.seed = variation


func box(rect: Rect2, color: Color, corner: float = 0.0) -> void:
	var numbers := [rect.position.x, rect.position.y, rect.size.x, rect.size.y, corner]
	_add('<rect x="%.1f" y="%.1f" width="%.1f" height="%.1f" rx="%.1f"' % numbers, color)


func fill(shape: GardenShape, grown: float, color: Color) -> void:
	box(Rect2(shape.rect()).grow(grown), color, maxf(shape.radius + grown, 0.0))


func disc(at: Vector2, radius: float, color: Color) -> void:
	_add('<circle cx="%.1f" cy="%.1f" r="%.1f"' % [at.x, at.y, radius], color)


func oval(at: Vector2, radii: Vector2, color: Color, angle: float = 0.0) -> void:
	var place := 'transform="translate(%.1f %.1f) rotate(%.0f)"' % [at.x, at.y, rad_to_deg(angle)]
	_add('<ellipse rx="%.1f" ry="%.1f" %s' % [radii.x, radii.y, place], color)


func polygon(points: Array[Vector2], color: Color) -> void:
	_add('<polygon points="%s"' % _listed(points), color)


func line(points: Array[Vector2], color: Color, width: float) -> void:
	_stroke('<polyline points="%s"' % _listed(points), color, width)


func outline(rect: Rect2, color: Color, width: float, corner: float = 0.0) -> void:
	var numbers := [rect.position.x, rect.position.y, rect.size.x, rect.size.y, corner]
	_stroke('<rect x="%.1f" y="%.1f" width="%.1f" height="%.1f" rx="%.1f"' % numbers, color, width)


func ring(at: Vector2, radius: float, color: Color, width: float) -> void:
	_stroke('<circle cx="%.1f" cy="%.1f" r="%.1f"' % [at.x, at.y, radius], color, width)


## A soft shadow of a rounded box that stands [param height] centimetres tall.
func shadow(rect: Rect2, corner: float, height: float, strength: float = 0.36) -> void:
	var blur := minf(3.0 + height * 0.14, minf(rect.size.x, rect.size.y) * 0.45)
	var cast := Rect2(rect.position + Vector2(0.2, 0.26) * height, rect.size)
	var layers := clampi(int(blur * 0.7), 4, 12)
	for layer in layers:
		var spread := blur * (1.0 - 2.0 * layer / (layers - 1))
		box(cast.grow(spread), Color(SHADE, strength * 1.2 / layers), maxf(corner + spread, 2.0))


func round_shadow(at: Vector2, radius: float, height: float, strength: float = 0.36) -> void:
	shadow(Rect2(at, Vector2.ZERO).grow(radius), radius, height, strength)


## Confines what is drawn to a rounded box, until [method end_clip].
func clip_to(rect: Rect2, corner: float = 0.0) -> void:
	var id := _markup.size()
	raw('<clipPath id="c%d">' % id)
	box(rect, Color.BLACK, corner)
	raw('</clipPath><g clip-path="url(#c%d)">' % id)


func end_clip() -> void:
	raw("</g>")


func is_blank() -> bool:
	return _markup.is_empty()


func raw(markup: String) -> void:
	_markup.append_array(markup.to_utf8_buffer())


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


## Draws the part of the sketch within [param view], at [param scale] pixels a unit.
func image(view: Rect2, scale: float) -> Image:
	var size := view.size
	var head := '<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="%d %d %d %d">'
	head %= [size.x, size.y, view.position.x, view.position.y, size.x, size.y]
	var svg := head.to_utf8_buffer()
	svg.append_array(_markup)
	svg.append_array("</svg>".to_utf8_buffer())
	var drawn := Image.new()
	drawn.load_svg_from_buffer(svg, scale)
	return drawn


## A sprite of the sketch whose origin is the sketch's own. Its blank margins are cut off.
func sprite(view: Rect2, scale: float = 2.0) -> Sprite2D:
	var drawn := image(view, scale)
	var used := drawn.get_used_rect().grow(2).intersection(Rect2i(Vector2i.ZERO, drawn.get_size()))
	var made := Sprite2D.new()
	made.texture = Textures.of(drawn.get_region(used))
	made.material = PLAIN
	made.offset = view.position * scale + Rect2(used).get_center()
	made.scale = Vector2.ONE / scale
	return made


func _add(opening: String, color: Color) -> void:
	raw('%s fill="#%s" fill-opacity="%.3f"/>' % [opening, color.to_html(false), color.a])


func _stroke(opening: String, color: Color, width: float) -> void:
	var paint := 'stroke="#%s" stroke-opacity="%.3f"' % [color.to_html(false), color.a]
	var ends := 'stroke-linecap="round" stroke-linejoin="round"'
	raw('%s fill="none" %s stroke-width="%.1f" %s/>' % [opening, paint, width, ends])


func _listed(points: Array[Vector2]) -> String:
	var pairs := PackedStringArray()
	for point in points:
		pairs.append("%.1f,%.1f" % [point.x, point.y])
	return " ".join(pairs)
