@tool
extends FairwayLineChart
## Shows a chart that Python describes: `Chart` in fairway/editor/views.py.


func _init() -> void:
	shades_first = false
	clip_contents = true


func show_chart(chart: Dictionary) -> void:
	clear()
	x_label = chart.x_label
	var limits: Array = chart.get("band", [0, 0])
	band = Vector2(limits[0], limits[1])
	set_unit(chart.unit)
	_set_x_axis(chart.get("x_names", []), chart.get("x_is_log2", false))
	for line: Dictionary in chart.lines:
		var is_stepped: bool = line.get("is_stepped", false)
		add_series(line.label, _pairs(line.x, line.y), Color.TRANSPARENT, is_stepped)
		if line.has("low"):
			add_ranges(_pairs(line.low, line.high))
	for note: Dictionary in chart.get("notes", []):
		add_note(Vector2(note.x, note.y), note.text)
	if chart.unit == "number" and chart.lines:
		y_span = Vector2.ONE * chart.lines[0].y[0]


## `unit` is "share" for 0 to 100%, "whole" or "number".
func set_unit(unit: String) -> void:
	y_span = Vector2(0, 1) if unit == "share" else Vector2.ZERO
	min_tick.y = 1.0 if unit == "whole" else 0.001
	format_y = _percent if unit == "share" else _number


func _set_x_axis(names: Array, is_log2: bool) -> void:
	min_tick.x = 0.1 if is_log2 else 1.0
	if names:
		format_x = func(x: float) -> String: return names[mini(roundi(x), names.size() - 1)]
	elif is_log2:
		format_x = func(x: float) -> String: return String.num(pow(2, x), 2).trim_suffix(".0")
	else:
		format_x = _number


static func _number(value: float) -> String:
	return String.num(value, 3).trim_suffix(".0")


static func _percent(share: float) -> String:
	return "%d%%" % roundi(share * 100)


static func _pairs(xs: Array, ys: Array) -> PackedVector2Array:
	var pairs := PackedVector2Array()
	for index: int in xs.size():
		pairs.append(Vector2(xs[index], ys[index]))
	return pairs
