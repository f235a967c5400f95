class_name SvgPage
extends RefCounted
## SVG markup, and the one place that hands it to Godot's renderer.
##
## The renderer sizes a buffer by a stroke's overlap with the picture or the clip. Beyond a corner
## that is negative, and on Windows the game then crashes or hangs, so unseen strokes are left out.

## As UTF-8. A String takes four bytes a letter, and a garden is millions of letters.
var _markup := PackedByteArray()
## The box that each stroke covers, by where its markup starts and ends.
var _strokes: Dictionary[Vector2i, Rect2] = {}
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
func image(view: Rect2, scale: float) -> Image:
	var drawn := Image.new()
	drawn.load_svg_from_buffer(svg(view), scale)
	return drawn


func svg(view: Rect2i) -> PackedByteArray:
	var size := view.size
	var head := '<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="%d %d %d %d">'
	head %= [size.x, size.y, view.position.x, view.position.y, size.x, size.y]
	var text := head.to_utf8_buffer()
	var from := 0
	for span in _strokes:
		if not _strokes[span].intersects(view):
			text.append_array(_markup.slice(from, span.x))
			from = span.y
	text.append_array(_markup.slice(from))
	text.append_array("</svg>".to_utf8_buffer())
	return text


func _clip(opening: String, box: Rect2) -> void:
	var id := _markup.size()
	_clips.append(box)
	raw('<clipPath id="c%d">' % id)
	_add(opening, Color.BLACK)
	raw('</clipPath><g clip-path="url(#c%d)">' % id)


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


func _add(opening: String, color: Color) -> void:
	raw('%s fill="#%s" fill-opacity="%.3f"/>' % [opening, color.to_html(false), color.a])


## [param reach] is the box round the middle of the stroke.
func _stroke(opening: String, reach: Rect2, color: Color, width: float) -> void:
	var covered := reach.grow(width / 2.0)
	for clip in _clips:
		if not covered.intersects(clip):
			return
	var start := _markup.size()
	var paint := 'stroke="#%s" stroke-opacity="%.3f"' % [color.to_html(false), color.a]
	var ends := 'stroke-linecap="round" stroke-linejoin="round"'
	raw('%s fill="none" %s stroke-width="%.1f" %s/>' % [opening, paint, width, ends])
	_strokes[Vector2i(start, _markup.size())] = _placing * covered
