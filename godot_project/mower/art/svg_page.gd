class_name SvgPage
extends RefCounted
## SVG markup, and the one place that hands it to Godot's renderer.
##
## The renderer sizes a buffer by a stroke's overlap with the picture or the clip. Beyond a corner
## that is negative, and on Windows the game then crashes or hangs, so unseen shapes are left out.

## The renderer takes kilobytes for each shape, so a large picture is drawn a strip at a time.
const _STRIP_PIXELS := 600_000

## As UTF-8. A String takes four bytes a letter, and a garden is millions of letters.
var _markup := PackedByteArray()
## Where each shape's markup starts and ends, and the box that it covers.
var _spans: Array[Vector2i] = []
var _covered: Array[Rect2] = []
## What each clip leaves of the one before it.
var _clips: Array[Rect2] = []
var _placing := Transform2D.IDENTITY


func is_blank() -> bool:
	return _markup.is_empty()


## For anything but a stroke.
func raw(markup: String) -> void:
	_markup.append_array(markup.to_utf8_buffer())


## Confines what is drawn to a rounded box, until [method end_clip].
func clip_to(rect: Rect2, corner: float = 0.0) -> void:
	_clip(_rect(rect, corner), rect)


func clip_to_polygon(points: PackedVector2Array) -> void:
	_clip('<polygon points="%s"' % _listed(points), _box_round(points))


func end_clip() -> void:
	_clips.pop_back()
	raw("</g>")


## Moves and scales what is drawn, until [method end_placing].
func place(at: Vector2, size: float) -> void:
	_placing = Transform2D(0.0, Vector2.ONE * snappedf(size, 0.01), 0.0, at.round())
	raw('<g transform="translate(%.0f %.0f) scale(%.2f)">' % [at.x, at.y, size])


func end_placing() -> void:
	_placing = Transform2D.IDENTITY
	raw("</g>")


## Draws the part within [param view], at [param scale] pixels a unit.
func image(view: Rect2i, scale: float) -> Image:
	var size := Vector2i((view.size * scale).round()).max(Vector2i.ONE)
	var whole := Image.create_empty(size.x, size.y, false, Image.FORMAT_RGBA8)
	var columns := maxi(_STRIP_PIXELS / size.y, 1)
	var pixel := Vector2(view.size) / Vector2(size)
	for left in range(0, size.x, columns):
		var pixels := Vector2i(mini(columns, size.x - left), size.y)
		var corner := Vector2(view.position) + Vector2(left * pixel.x, 0)
		var strip := Image.new()
		strip.load_svg_from_buffer(svg(Rect2(corner, Vector2(pixels) * pixel), pixels))
		whole.blit_rect(strip, Rect2i(Vector2i.ZERO, pixels), Vector2i(left, 0))
	return whole


## The markup for the part within [param view], stretched over this many pixels.
func svg(view: Rect2, pixels: Vector2i) -> PackedByteArray:
	var head := '<svg xmlns="http://www.w3.org/2000/svg" preserveAspectRatio="none"'
	head += ' width="%d" height="%d"' % [pixels.x, pixels.y]
	head += ' viewBox="%f %f %f %f">' % [view.position.x, view.position.y, view.size.x, view.size.y]
	var text := head.to_utf8_buffer()
	var from := 0
	for shape in _spans.size():
		if not _covered[shape].intersects(view):
			if _spans[shape].x > from:
				text.append_array(_markup.slice(from, _spans[shape].x))
			from = _spans[shape].y
	text.append_array(_markup.slice(from))
	text.append_array("</svg>".to_utf8_buffer())
	return text


func _clip(opening: String, box: Rect2) -> void:
	var id := _markup.size()
	_clips.append(_within_clips(_placing * box))
	raw('<clipPath id="c%d">%s/></clipPath><g clip-path="url(#c%d)">' % [id, opening, id])


func _within_clips(box: Rect2) -> Rect2:
	return box.intersection(_clips[-1]) if _clips else box


func _listed(points: PackedVector2Array) -> String:
	var pairs := PackedStringArray()
	for point in points:
		pairs.append("%.1f,%.1f" % [point.x, point.y])
	return " ".join(pairs)


func _box_round(points: PackedVector2Array) -> Rect2:
	var box := Rect2(points[0], Vector2.ZERO)
	for point in points:
		box = box.expand(point)
	return box


func _rect(rect: Rect2, corner: float) -> String:
	var numbers := [rect.position.x, rect.position.y, rect.size.x, rect.size.y, corner]
	return '<rect x="%.1f" y="%.1f" width="%.1f" height="%.1f" rx="%.1f"' % numbers


## [param reach] is a box that holds the shape.
func _add(opening: String, reach: Rect2, color: Color) -> void:
	_put('%s fill="#%s" fill-opacity="%.3f"/>' % [opening, color.to_html(false), color.a], reach)


## [param reach] is the box round the middle of the stroke.
func _stroke(opening: String, reach: Rect2, color: Color, width: float) -> void:
	var paint := 'stroke="#%s" stroke-opacity="%.3f"' % [color.to_html(false), color.a]
	var ends := 'stroke-linecap="round" stroke-linejoin="round"'
	var markup := '%s fill="none" %s stroke-width="%.1f" %s/>' % [opening, paint, width, ends]
	_put(markup, reach.grow(width / 2.0))


func _put(markup: String, reach: Rect2) -> void:
	var covered := _within_clips(_placing * reach.abs())
	if covered.has_area():
		var start := _markup.size()
		raw(markup)
		_spans.append(Vector2i(start, _markup.size()))
		_covered.append(covered)
