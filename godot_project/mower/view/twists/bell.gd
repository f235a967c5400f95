extends TwistView
## Rings spread from the belfry as the bell tolls.

const _BELFRY_Y := -300.0

var _was_tolling := false


func _process(_delta: float) -> void:
	var tolling: bool = twist.phase() == Cue.Phase.PASSING
	if tolling or _was_tolling:
		queue_redraw()
	_was_tolling = tolling


func _draw() -> void:
	for ring in 3 if _was_tolling else 0:
		var age := fposmod(twist.ticks_in() / 180.0 + ring / 3.0, 1.0)
		var color := Color(Palette.SUN, 0.6 - age * 0.6)
		draw_arc(Vector2(garden.door_x, _BELFRY_Y), 60.0 + age * 1200.0, 0.0, TAU, 64, color, 9.0)
