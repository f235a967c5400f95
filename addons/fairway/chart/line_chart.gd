@tool
class_name FairwayLineChart
extends Control
## A line chart with round-numbered axes and a legend. Series differ by marker as well as colour.
##
## It writes as a Label does, unless the theme gives the type FairwayLineChart a `font_color`; its
## `font_size` and `grid_color` can be set there too.

const _THEME_TYPE := &"FairwayLineChart"
const _MAX_MARKERS := 12
## Series are marked in turn with a disc, a square, a triangle and a pentagon.
const _MARKER_SIDES: Array[int] = [16, 4, 3, 5]
const _COLORS_ON_DARK: Array[Color] = [
	Color("70bafa"), Color("8eef97"), Color("ffa35c"), Color("d9a0ff"), Color("ffe36e")
]
const _COLORS_ON_LIGHT: Array[Color] = [
	Color("0060a8"), Color("1a7a3c"), Color("b84a00"), Color("7a35b0"), Color("806600")
]

## Written at the right end of the legend.
@export var x_label := ""
## Shown instead of the axes while there is no series.
@export var empty_text := ""
## Whether the area under the first series is tinted.
@export var shades_first := true
## Whether points along each line carry its marker; the last one always does.
@export var marks_points := true

## Each turns a value into its axis label.
var format_x := func(value: float) -> String: return String.num(value, 3).trim_suffix(".0")
var format_y := func(value: float) -> String: return String.num(value, 3).trim_suffix(".0")
## The y axis always covers at least this range.
var y_span := Vector2(0.0, 1.0)
## The least distance between ticks on each axis.
var min_tick := Vector2.ONE
## The least room left for the y labels, in px; set it on stacked charts to line them up.
var min_gutter := 0.0
## A range of y to tint, unless it is empty.
var band := Vector2.ZERO

var _series: Array[FairwaySeries] = []
var _notes: Dictionary[Vector2, String] = {}
var _stretches: Array[FairwayStretch] = []
var _bounds: Rect2
var _plot: Rect2
var _font_size: int
var _ink: Color
## Lengths below are in px at a font size of 16; this scales them.
var _unit: float


class FairwaySeries:
	var label: String
	var points: PackedVector2Array
	var color: Color
	var stepped: bool
	## The low and high y around each point, or empty.
	var ranges: PackedVector2Array


class FairwayStretch:
	var span: Vector2
	var label: String
	var color: Color


func clear() -> void:
	_series.clear()
	_notes.clear()
	_stretches.clear()
	queue_redraw()


## `label` is shown as given. A stepped series holds each value until the next point. Without a
## `color`, it gets one that stands out where the labels do.
func add_series(
	label: String, points: PackedVector2Array, color := Color.TRANSPARENT, stepped := false
) -> void:
	var series := FairwaySeries.new()
	series.label = label
	series.points = points
	series.color = color
	series.stepped = stepped
	_series.append(series)
	queue_redraw()


## Tints the newest series' uncertainty: a low and a high y for each of its points.
func add_ranges(ranges: PackedVector2Array) -> void:
	_series[-1].ranges = ranges
	queue_redraw()


## Rings a point and writes beside it.
func add_note(point: Vector2, text: String) -> void:
	_notes[point] = text
	queue_redraw()


## Tints a range of x, and names it where there is room.
func add_stretch(span: Vector2, label: String, color: Color) -> void:
	var stretch := FairwayStretch.new()
	stretch.span = span
	stretch.label = label
	stretch.color = color
	_stretches.append(stretch)
	queue_redraw()


func get_points(series: int) -> PackedVector2Array:
	return _series[series].points if series < _series.size() else PackedVector2Array()


## Round values, at most about `count` of them, from at or below `low` to at or above `high`.
static func ticks(low: float, high: float, count: int, least: float) -> Array[float]:
	var rough := maxf((high - low) / maxi(count, 1), least)
	var step := pow(10.0, floorf(log(rough) / log(10.0)))
	for factor: float in [1.0, 2.0, 5.0, 10.0]:
		if step * factor >= rough:
			step *= factor
			break
	# Points are single precision, so 0.3 may arrive a hair over.
	var first := floori(low / step + 0.0001)
	var values: Array[float] = []
	for index in range(first, maxi(ceili(high / step - 0.0001), first + 1) + 1):
		values.append(index * step)
	return values


func _draw() -> void:
	var type := _THEME_TYPE if has_theme_color(&"font_color", _THEME_TYPE) else &"Label"
	_font_size = get_theme_font_size(&"font_size", type)
	_ink = get_theme_color(&"font_color", type)
	_unit = _font_size / 16.0
	if _series.is_empty() and empty_text:
		var at := Vector2(0, size.y / 2)
		draw_multiline_string(
			_font(), at, empty_text, HORIZONTAL_ALIGNMENT_CENTER, size.x, _font_size, -1, _ink
		)
		return
	var rows := _lay_out()
	if not _plot.has_area():
		return
	_draw_axes(rows)
	_draw_stretches()
	if band.y > band.x:
		var top := _place(Vector2(_bounds.position.x, minf(band.y, _bounds.end.y)))
		var bottom := _place(Vector2(_bounds.end.x, maxf(band.x, _bounds.position.y)))
		draw_rect(Rect2(top, bottom - top), Color(_own_color(1), 0.13))
	for index in _series.size():
		_draw_series(index)
	_draw_legend()
	_draw_notes()


## Fits the plot and its scales to the data, and gives the ticks on y.
func _lay_out() -> Array[float]:
	var data := _data_bounds()
	var top := 32.0 * _unit
	var height := size.y - top - 26.0 * _unit
	var count := maxi(2, int(height / (30.0 * _unit)))
	var rows := ticks(data.position.y, data.end.y, count, min_tick.y)
	var gutter := min_gutter
	for row in rows:
		gutter = maxf(gutter, _width_of(format_y.call(row)) + 10.0 * _unit)
	_plot = Rect2(gutter, top, size.x - gutter - 20.0 * _unit, height)
	_bounds = Rect2(data.position.x, rows[0], maxf(data.size.x, min_tick.x), rows[-1] - rows[0])
	return rows


func _draw_axes(rows: Array[float]) -> void:
	var grid := Color(_ink, 0.15)
	if has_theme_color(&"grid_color", _THEME_TYPE):
		grid = get_theme_color(&"grid_color", _THEME_TYPE)
	for row in rows:
		var start := _place(Vector2(_bounds.position.x, row))
		var color := _ink if is_zero_approx(row) else grid
		draw_line(start, Vector2(_plot.end.x, start.y), color, 1.0, true)
		_write(format_y.call(row), start + Vector2(-8.0, 6.0) * _unit, 1.0)
	var free_from := -INF
	var count := int(_plot.size.x / (70.0 * _unit))
	for column in ticks(_bounds.position.x, _bounds.end.x, count, min_tick.x):
		var at := _place(Vector2(column, rows[0])) + Vector2(0, 22.0 * _unit)
		if at.x < _plot.position.x - 0.5 or at.x > _plot.end.x + 0.5:
			continue
		var text: String = format_x.call(column)
		var width := _width_of(text)
		at.x = clampf(at.x - width / 2, 0, size.x - width)
		if at.x >= free_from:
			_write(text, at, 0.0)
			free_from = at.x + width + 8.0 * _unit


func _draw_stretches() -> void:
	for stretch in _stretches:
		var left := maxf(_place(Vector2(stretch.span.x, 0)).x, _plot.position.x)
		var width := minf(_place(Vector2(stretch.span.y, 0)).x, _plot.end.x) - left
		if width > 0:
			draw_rect(
				Rect2(left, _plot.position.y, width, _plot.size.y), Color(stretch.color, 0.13)
			)
		if width > _width_of(stretch.label) + 4.0 * _unit:
			_write(stretch.label, Vector2(left + width / 2, _plot.position.y + 20.0 * _unit), 0.5)


func _draw_legend() -> void:
	var at := Vector2(_plot.position.x + 8.0 * _unit, 12.0 * _unit)
	for index in _series.size():
		if _series[index].label:
			_draw_marker(at, index)
			_write(_series[index].label, at + Vector2(12.0, 6.0) * _unit, 0.0)
			at.x += _width_of(_series[index].label) + 34.0 * _unit
	if at.x + _width_of(x_label) <= size.x:
		_write(x_label, Vector2(size.x - 4.0 * _unit, 18.0 * _unit), 1.0)


func _draw_notes() -> void:
	var written: Array[Rect2] = []
	for point in _notes:
		var at := _place(point)
		draw_arc(at, 9.0 * _unit, 0, TAU, 24, _own_color(2), 2.0 * _unit, true)
		var box := Rect2(
			at + Vector2(13, -10) * _unit, Vector2(_width_of(_notes[point]), _font_size)
		)
		if box.end.x > size.x:
			box.position.x = at.x - 13.0 * _unit - box.size.x
		box.position.y = minf(box.position.y, _plot.end.y - _font_size * 1.2)
		if not written.any(box.intersects):
			written.append(box)
			var start := Vector2(box.position.x, box.end.y)
			var text := _notes[point]
			var left := HORIZONTAL_ALIGNMENT_LEFT
			var halo := Color(Color.BLACK if _ink.get_luminance() > 0.5 else Color.WHITE, 0.7)
			draw_string_outline(_font(), start, text, left, -1, _font_size, int(6 * _unit), halo)
			draw_string(_font(), start, text, left, -1, _font_size, _own_color(2))


func _draw_series(index: int) -> void:
	var series := _series[index]
	var color := _color_of(index)
	var line := PackedVector2Array()
	for point in series.points:
		var at := _place(point)
		if series.stepped and not line.is_empty() and at.y != line[-1].y:
			line.append(Vector2(at.x, line[-1].y))
		line.append(at)
	if index == 0 and shades_first:
		_shade_under(line, Color(color, 0.14))
	_shade_ranges(series, Color(color, 0.2))
	if line.size() > 1:
		draw_polyline(line, color, 2.5 * _unit, true)
	var count := series.points.size()
	var markers := float(_MAX_MARKERS if marks_points else 1)
	for at in range(count - 1, -1, -maxi(1, ceili(count / markers))):
		_draw_marker(_place(series.points[at]), index)


func _shade_under(line: PackedVector2Array, color: Color) -> void:
	var zero := clampf(_place(Vector2.ZERO).y, _plot.position.y, _plot.end.y)
	for index in line.size() - 1:
		var from := line[index]
		var to := line[index + 1]
		if (from.y - zero) * (to.y - zero) < 0.0:
			var crossing := from.lerp(to, inverse_lerp(from.y, to.y, zero))
			draw_primitive([from, crossing, Vector2(from.x, zero)], [color], [])
			from = crossing
		draw_primitive([from, to, Vector2(to.x, zero), Vector2(from.x, zero)], [color], [])


func _shade_ranges(series: FairwaySeries, color: Color) -> void:
	for index in series.ranges.size() - 1:
		var corners := PackedVector2Array()
		for corner: Vector2i in [Vector2i(0, 0), Vector2i(1, 0), Vector2i(1, 1), Vector2i(0, 1)]:
			var at := index + corner.x
			corners.append(_place(Vector2(series.points[at].x, series.ranges[at][corner.y])))
		draw_primitive(corners, [color], [])


func _draw_marker(at: Vector2, index: int) -> void:
	var sides := _MARKER_SIDES[index % _MARKER_SIDES.size()]
	var radius := (4.5 if sides > 5 else 6.5) * _unit
	var corners := PackedVector2Array()
	for corner in sides:
		corners.append(at + Vector2.UP.rotated(TAU * corner / sides) * radius)
	draw_colored_polygon(corners, _color_of(index))
	corners.append(corners[0])
	draw_polyline(corners, _color_of(index), 0.5, true)


func _data_bounds() -> Rect2:
	var low := Vector2(INF, y_span.x)
	var high := Vector2(-INF, y_span.y)
	for series in _series:
		for point in series.points:
			low = low.min(point)
			high = high.max(point)
		for span in series.ranges:
			low.y = minf(low.y, span.x)
			high.y = maxf(high.y, span.y)
	if is_inf(low.x):
		return Rect2(0.0, low.y, 1.0, high.y - low.y)
	return Rect2(low, high - low)


func _place(point: Vector2) -> Vector2:
	var share := (point - _bounds.position) / _bounds.size
	return _plot.position + Vector2(share.x, 1.0 - share.y) * _plot.size


func _color_of(index: int) -> Color:
	return _series[index].color if _series[index].color.a else _own_color(index)


func _own_color(index: int) -> Color:
	var colors := _COLORS_ON_DARK if _ink.get_luminance() > 0.5 else _COLORS_ON_LIGHT
	return colors[index % colors.size()]


func _font() -> Font:
	return get_theme_default_font()


func _width_of(text: String) -> float:
	return _font().get_string_size(text, HORIZONTAL_ALIGNMENT_LEFT, -1, _font_size).x


## `align` is the share of the text that lies left of `at`.
func _write(text: String, at: Vector2, align: float) -> void:
	at.x -= _width_of(text) * align
	draw_string(_font(), at, text, HORIZONTAL_ALIGNMENT_LEFT, -1, _font_size, _ink)
