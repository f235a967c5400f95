@tool
extends Control
## A line chart in the editor's colours. Lines differ by marker as well as by colour.

const TICKS: int = 4
const MARKS_ON_A_LINE: int = 12
const COLORS_ON_DARK: Array[Color] = [Color("#70bafa"), Color("#8eef97"), Color("#ffa35c")]
const COLORS_ON_LIGHT: Array[Color] = [Color("#0060a8"), Color("#1a7a3c"), Color("#b84a00")]

@export var x_label: String = ""
@export var is_percent: bool = false
## Holds each value until the next, on a scale of whole numbers.
@export var is_stepped: bool = false
@export var empty_text: String = ""

## A range of y to shade, unless it is empty.
var band: Vector2 = Vector2.ZERO
## Values that the y axis must include.
var y_includes: Array = []
var xs: Array = []
## Each line's values, one for each of `xs`, by its name.
var lines: Dictionary = {}

var _area: Rect2
var _low: Vector2
var _high: Vector2
var _font: Font
var _font_size: int
var _ink: Color


func show_lines(new_xs: Array, new_lines: Dictionary) -> void:
	xs = new_xs
	lines = new_lines
	queue_redraw()


func _draw() -> void:
	_font = get_theme_font(&"font", &"Label")
	_font_size = get_theme_font_size(&"font_size", &"Label")
	_ink = get_theme_color(&"font_color", &"Label")
	if lines.is_empty() or xs.is_empty():
		var middle := Vector2(0, size.y / 2)
		var faint := Color(_ink, 0.6)
		draw_multiline_string(
			_font, middle, empty_text, HORIZONTAL_ALIGNMENT_CENTER, size.x, _font_size, -1, faint
		)
		return
	var top: float = _font_size * (2.0 if lines.size() > 1 else 0.8)
	_area = Rect2(Vector2(_font_size * 3.6, top), Vector2.ZERO)
	_area.end = size - Vector2(1.0, 1.8) * _font_size
	if _area.size.x <= 0 or _area.size.y <= 0:
		return
	_draw_axes(_fit_scale())
	if band.y > band.x:
		var corner: Vector2 = _place(_low.x, minf(band.y, _high.y))
		var shaded := Rect2(corner, _place(_high.x, maxf(band.x, _low.y)) - corner)
		draw_rect(shaded, Color(_color(1), 0.13))
	var legend_x: float = _area.position.x
	for index: int in lines.size():
		var label: String = lines.keys()[index]
		_draw_series(lines[label], index)
		if lines.size() > 1:
			_draw_mark(Vector2(legend_x + _font_size * 0.3, _font_size * 0.7), index)
			_write(label, Vector2(legend_x + _font_size, _font_size * 0.7), 0.0)
			legend_x += _width(label) + _font_size * 2


## Sets the axes' ends, and gives the distance between the marks on y.
func _fit_scale() -> float:
	var values: Array = y_includes.duplicate()
	for line: Array in lines.values():
		values.append_array([line.min(), line.max()])
	var least: float = values.min()
	var most: float = values.max()
	var tick: float = _round_tick((most - least if most > least else absf(most) + 1) / TICKS)
	if is_stepped:
		tick = maxf(tick, 1)
	_low = Vector2(xs[0], floorf(least / tick) * tick)
	_high = Vector2(maxf(xs[-1], xs[0] + 1), maxf(ceilf(most / tick) * tick, _low.y + tick))
	return tick


func _draw_axes(tick: float) -> void:
	for index: int in roundi((_high.y - _low.y) / tick) + 1:
		var y: float = _low.y + index * tick
		draw_line(_place(_low.x, y), _place(_high.x, y), Color(_ink, 0.12))
		var text: String = "%d%%" % roundi(y * 100) if is_percent else String.num(y, 3)
		_write(text.trim_suffix(".0"), _place(_low.x, y) - Vector2(_font_size * 0.5, 0), 1.0)
	var below := Vector2(0, _font_size * 1.1)
	var every: int = maxi(
		1, roundi(_round_tick((_high.x - _low.x) * _font_size * 2.6 / _area.size.x))
	)
	var label_end: float = _width(x_label) + _font_size * 0.5
	_write(x_label, Vector2(0, _area.end.y) + below, 0.0)
	for x: int in range(ceili(_low.x / every) * every, floori(_high.x) + 1, every):
		if _place(x, 0).x > label_end:
			_write(str(x), _place(x, _low.y) + below, 0.5)


func _draw_series(values: Array, index: int) -> void:
	var points := PackedVector2Array()
	for at: int in values.size():
		if is_stepped and at > 0:
			points.append(_place(xs[at], values[at - 1]))
		points.append(_place(xs[at], values[at]))
	if points.size() > 1:
		draw_polyline(points, _color(index), _font_size / 9.0, true)
	if lines.size() > 1 or values.size() == 1:
		for at: int in range(0, values.size(), ceili(float(values.size()) / MARKS_ON_A_LINE)):
			_draw_mark(_place(xs[at], values[at]), index)


func _draw_mark(at: Vector2, index: int) -> void:
	var radius: float = _font_size * 0.26
	if index == 0:
		draw_circle(at, radius, _color(index), true, -1, true)
	elif index == 1:
		draw_rect(Rect2(at, Vector2.ZERO).grow(radius * 0.9), _color(index))
	else:
		var shape := PackedVector2Array([Vector2(0, -1.3), Vector2(1.2, 1), Vector2(-1.2, 1)])
		draw_colored_polygon(Transform2D(0, Vector2.ONE * radius, 0, at) * shape, _color(index))


## `anchor` is 0 to start the text at `at`, 0.5 to centre it and 1 to end it there.
func _write(text: String, at: Vector2, anchor: float) -> void:
	var start: Vector2 = at + Vector2(-_width(text) * anchor, _font_size * 0.35)
	draw_string(_font, start, text, HORIZONTAL_ALIGNMENT_LEFT, -1, _font_size, Color(_ink, 0.8))


func _width(text: String) -> float:
	return _font.get_string_size(text, HORIZONTAL_ALIGNMENT_LEFT, -1, _font_size).x


func _place(x: float, y: float) -> Vector2:
	var share: Vector2 = (Vector2(x, y) - _low) / (_high - _low)
	return _area.position + Vector2(share.x, 1 - share.y) * _area.size


func _color(index: int) -> Color:
	var colors: Array[Color] = COLORS_ON_DARK if _ink.get_luminance() > 0.5 else COLORS_ON_LIGHT
	return colors[index % colors.size()]


static func _round_tick(rough: float) -> float:
	var power: float = pow(10, floorf(log(rough) / log(10)))
	for factor: float in [1.0, 2.0, 2.5, 5.0]:
		if factor * power >= rough and (factor != 2.5 or power >= 10 or power < 1):
			return factor * power
	return 10 * power
