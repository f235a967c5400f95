extends Control
## One pip for each spawn of the wave: a tick for a hit, a cross for a miss, a ring for one to come.

var count := 0:
	set(value):
		count = value
		queue_redraw()
var outcomes: Array[bool] = []:
	set(value):
		outcomes = value
		queue_redraw()


func _draw() -> void:
	var pitch := size.x / maxi(count, 1)
	var fit := minf(pitch - 4.0, size.y) / 30.0
	for index in count:
		draw_set_transform(Vector2(pitch * (index + 0.5), size.y / 2.0), 0.0, Vector2.ONE * fit)
		if index >= outcomes.size():
			draw_circle(Vector2.ZERO, 13.0, Palette.SAND, false, 2.0, true)
		elif outcomes[index]:
			draw_circle(Vector2.ZERO, 14.0, Palette.LEAF, true, -1, true)
			draw_polyline([Vector2(-7, 0), Vector2(-2, 5), Vector2(7, -5)], Color.WHITE, 2.5, true)
		else:
			draw_circle(Vector2.ZERO, 14.0, Palette.CLAY, true, -1, true)
			for arm: Vector2 in [Vector2(5, 5), Vector2(5, -5)]:
				draw_line(arm, -arm, Color.WHITE, 2.5, true)
