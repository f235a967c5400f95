@tool
extends FairwayLineChart
## Shows a chart that Python describes: `Chart` in fairway/editor/views.py.

const FairwayRecords := preload("records.gd")


func _init() -> void:
	shades_first = false
	clip_contents = true


func show_chart(chart: FairwayRecords.FairwayChart) -> void:
	clear()
	x_label = chart.x_label
	band = Vector2(chart.band[0], chart.band[1]) if chart.band else Vector2.ZERO
	set_unit(chart.unit)
	_set_x_axis(chart.x_names, chart.x_is_log2)
	for line in chart.lines:
		add_series(line.label, _pairs(line.x, line.y), Color.TRANSPARENT, line.is_stepped)
		if line.low:
			add_ranges(_pairs(line.low, line.high))
	for note in chart.notes:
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
