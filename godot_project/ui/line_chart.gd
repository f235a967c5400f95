class_name LineChart
extends Control
## A line chart with round-numbered axes and a legend. Series differ by marker as well as colour.

const _FONT_SIZE := 16
const _LEGEND_HEIGHT := 32.0
const _MAX_MARKERS := 12
## Series are marked in turn with a disc, a square, a triangle and a pentagon.
const _MARKER_SIDES: Array[int] = [16, 4, 3, 5]

## Each turns a value into its axis label.
var format_x := func(value: float) -> String: return String.num(value, 0)
var format_y := func(value: float) -> String: return String.num(value, 0)
## The y axis always covers at least this range.
var y_span := Vector2(0.0, 1.0)
## The least distance between ticks on each axis.
var min_tick := Vector2.ONE
## The least room left for the y labels, in px; set it on stacked charts to line them up.
var min_gutter := 0.0

var _series: Array[Dictionary] = []
var _bounds: Rect2
var _plot: Rect2


func clear() -> void:
	_series.clear()
	queue_redraw()


## `label` is shown as given. A stepped series holds each value until the next point.
func add_series(label: String, points: PackedVector2Array, color: Color, stepped := false) -> void:
	_series.append({"label": label, "points": points, "color": color, "stepped": stepped})
	queue_redraw()


## Round values, at most about `count` of them, from at or below `low` to at or above `high`.
static func ticks(low: float, high: float, count: int, least: float) -> Array[float]:
	var rough := maxf((high - low) / maxi(count, 1), least)
	var step := pow(10.0, floorf(log(rough) / log(10.0)))
	for factor: float in [1.0, 2.0, 5.0, 10.0]:
		if step * factor >= rough:
			step *= factor
			break
	var first := floori(low / step)
	var values: Array[float] = []
	for index in range(first, maxi(ceili(high / step), first + 1) + 1):
		values.append(index * step)
	return values


func _draw() -> void:
	var data := _data_bounds()
	var height := size.y - _LEGEND_HEIGHT - 26.0
	var rows := ticks(data.position.y, data.end.y, int(height / 30.0), min_tick.y)
	var gutter := min_gutter
	for row in rows:
		gutter = maxf(gutter, _width_of(format_y.call(row)) + 10.0)
	_plot = Rect2(gutter, _LEGEND_HEIGHT, size.x - gutter - 20.0, height)
	_bounds = Rect2(data.position.x, rows[0], maxf(data.size.x, min_tick.x), rows[-1] - rows[0])
	for row in rows:
		var start := _place(Vector2(_bounds.position.x, row))
		var color := Palette.MUTED if is_zero_approx(row) else Color(Palette.SAND, 0.8)
		draw_line(start, Vector2(_plot.end.x, start.y), color, 1.0, true)
		_write(format_y.call(row), start + Vector2(-8.0, 6.0), 1.0)
	for column in ticks(data.position.x, _bounds.end.x, int(_plot.size.x / 70.0), min_tick.x):
		if column >= _bounds.position.x and column <= _bounds.end.x:
			_write(format_x.call(column), _place(Vector2(column, rows[0])) + Vector2(0, 22), 0.5)
	var legend := Vector2(gutter + 8.0, 12.0)
	for index in _series.size():
		_draw_series(index)
		_draw_marker(legend, index)
		_write(_series[index].label, legend + Vector2(12.0, 6.0), 0.0)
		legend.x += _width_of(_series[index].label) + 40.0


func _draw_series(index: int) -> void:
	var series := _series[index]
	var points: PackedVector2Array = series.points
	var line := PackedVector2Array()
	for point in points:
		var at := _place(point)
		if series.stepped and not line.is_empty() and at.y != line[-1].y:
			line.append(Vector2(at.x, line[-1].y))
		line.append(at)
	if index == 0:
		_shade_under(line, Color(series.color, 0.14))
	if line.size() > 1:
		draw_polyline(line, series.color, 2.5, true)
	for at in range(points.size() - 1, -1, -maxi(1, ceili(points.size() / float(_MAX_MARKERS)))):
		_draw_marker(_place(points[at]), index)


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


func _draw_marker(at: Vector2, index: int) -> void:
	var sides := _MARKER_SIDES[index % _MARKER_SIDES.size()]
	var corners := PackedVector2Array()
	for corner in sides:
		corners.append(at + Vector2.UP.rotated(TAU * corner / sides) * (4.5 if sides > 5 else 6.5))
	draw_colored_polygon(corners, _series[index].color)
	corners.append(corners[0])
	draw_polyline(corners, _series[index].color, 0.5, true)


func _data_bounds() -> Rect2:
	var low := Vector2(INF, y_span.x)
	var high := Vector2(-INF, y_span.y)
	for series in _series:
		for point: Vector2 in series.points:
			low = low.min(point)
			high = high.max(point)
	if is_inf(low.x):
		return Rect2(0.0, low.y, 1.0, high.y - low.y)
	return Rect2(low, high - low)


func _place(point: Vector2) -> Vector2:
	var share := (point - _bounds.position) / _bounds.size
	return _plot.position + Vector2(share.x, 1.0 - share.y) * _plot.size


func _width_of(text: String) -> float:
	return get_theme_default_font().get_string_size(text, 0, -1, _FONT_SIZE).x


## `align` is the share of the text that lies left of `at`.
func _write(text: String, at: Vector2, align: float) -> void:
	at.x -= _width_of(text) * align
	draw_string(get_theme_default_font(), at, text, 0, -1, _FONT_SIZE, Palette.MUTED)
