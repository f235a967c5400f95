@tool
extends Control
## Rising bars, lit up to a preset's place among the levels. Without a place it shows sliders.

const _THEME_TYPE := &"FairwayPickerGauge"
const _MAX_BARS := 9
const _KNOBS: Array[float] = [0.3, 0.75, 0.45]

var _rank := 0
var _ranks := 0


func show_rank(rank: int, ranks: int) -> void:
	_rank = rank
	_ranks = ranks
	queue_redraw()


func _draw() -> void:
	var height := minf(size.y, size.x * 0.45)
	var area := Rect2(0, 0, height * 1.7, height * 0.9)
	area.position = (size - area.size) / 2.0
	var ink := get_theme_color(&"font_color", &"Label")
	if _ranks:
		_draw_bars(area, Color(ink, 0.14))
	else:
		_draw_sliders(area, Color(ink, 0.25), Color(ink, 0.85))


func _draw_bars(area: Rect2, unlit: Color) -> void:
	var share := _rank / (_ranks - 1.0)
	var easy := get_theme_color(&"easiest_color", _THEME_TYPE)
	var hard := get_theme_color(&"hardest_color", _THEME_TYPE)
	var lit := Color.from_hsv(
		lerpf(easy.h, hard.h, share), lerpf(easy.s, hard.s, share), lerpf(easy.v, hard.v, share)
	)
	var bars := mini(_ranks, _MAX_BARS)
	var pitch := area.size.x / maxi(bars, 3)
	var left := area.get_center().x - pitch * (bars - 0.25) / 2.0
	for bar in bars:
		var height := area.size.y * lerpf(0.3, 1.0, bar / (bars - 1.0))
		var box := Rect2(left + bar * pitch, area.end.y - height, pitch * 0.75, height)
		_draw_rounded(box, lit if bar <= roundi(share * (bars - 1)) else unlit, pitch * 0.2)


func _draw_sliders(area: Rect2, track: Color, knob: Color) -> void:
	var pitch := area.size.y / _KNOBS.size()
	for index in _KNOBS.size():
		var start := area.position + Vector2(0, pitch * (index + 0.5))
		var box := Rect2(start.x, start.y - pitch * 0.11, area.size.x, pitch * 0.22)
		_draw_rounded(box, track, pitch)
		draw_circle(
			start + Vector2(area.size.x * _KNOBS[index], 0), pitch * 0.34, knob, true, -1, true
		)


func _draw_rounded(box: Rect2, color: Color, radius: float) -> void:
	var style := StyleBoxFlat.new()
	style.bg_color = color
	style.set_corner_radius_all(ceili(radius))
	draw_style_box(style, box)
