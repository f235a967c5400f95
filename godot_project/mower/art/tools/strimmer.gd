extends ToolArt

var _line: Sprite2D


func animate(mower: MowerState, delta: float) -> void:
	_line.visible = mower.revs > 0
	_line.rotation += delta * mower.revs * 0.04


func _build(art: Sketch, _paint: Color) -> void:
	engine_pitch = 2.3
	air_volume = 0.06
	art.line([Vector2(5, 7), Vector2(-100, 26)], Color(Sketch.SHADE, 0.25), 6)
	art.polygon(
		[Vector2(-3, -17), Vector2(-17, -12), Vector2(-20, 0), Vector2(-17, 12), Vector2(-3, 17)],
		ORANGE
	)
	art.line([Vector2.ZERO, Vector2(-104, 20)], DARK, 5)
	art.line([Vector2.ZERO, Vector2(-104, 20)], STEEL, 2.6)
	art.line([Vector2(-70, -12), Vector2(-66, 13)], DARK, 4)
	art.disc(Vector2.ZERO, 7.5, DARK)
	art.disc(Vector2.ZERO, 4, STEEL)
	art.oval(Vector2(-112, 23), Vector2(15, 10), ORANGE, -0.2)
	var blur := Sketch.new()
	blur.disc(Vector2.ZERO, 25, Color(1, 1, 1, 0.22))
	blur.ring(Vector2.ZERO, 25, Color(1, 1, 1, 0.4), 1.2)
	blur.line([Vector2(-25, 0), Vector2(25, 0)], Palette.SUN, 1.6)
	_line = blur.sprite(Rect2().grow(28))
	add_child(_line)
