extends ToolArt

var _blast: CPUParticles2D = preload("blast.tscn").instantiate()


func animate(mower: MowerState, _delta: float) -> void:
	_blast.emitting = mower.is_revved()


func _build(art: Sketch, _paint: Color) -> void:
	engine_pitch = 1.6
	air_volume = 0.35
	add_child(_blast)
	art.line([Vector2(5, 8), Vector2(-70, 20)], Color(Sketch.SHADE, 0.25), 12)
	art.line([Vector2(-62, 9), Vector2(-96, 27), Vector2(-116, 16)], DARK, 11)
	art.polygon([Vector2(4, -5), Vector2(4, 5), Vector2(-66, 17), Vector2(-68, 2)], Color("3a414b"))
	art.line([Vector2(-6, -1), Vector2(-60, 6)], Color("6b7280"), 2.5)
	art.line([Vector2(2, -3), Vector2(2, 3)], ORANGE, 6)
	art.box(Rect2(-128, -19, 26, 38), ORANGE.darkened(0.3), 9)
	art.box(Rect2(-127, -18, 23, 34), ORANGE, 8)
	art.disc(Vector2(-118, 0), 7, DARK)
