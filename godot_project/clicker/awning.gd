extends Control
## The stall's striped roof: a whole number of stripes, however wide the stall is.

const _STRIPES := preload("art/awning.svg")
const _PAIR_PX := 120.0


func _draw() -> void:
	var pairs := maxi(roundi(size.x / _PAIR_PX), 1)
	var width := size.x / pairs
	for pair in pairs:
		draw_texture_rect(_STRIPES, Rect2(pair * width, -12.0, width, size.y + 22.0), false)
	for edge: float in [0.0, size.x]:
		draw_line(Vector2(edge, -11.0), Vector2(edge, size.y * 0.63 + 2.0), Palette.INK, 3.0)
