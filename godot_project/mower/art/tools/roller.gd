extends ToolArt


func _build(art: Sketch, paint: Color) -> void:
	has_handle = true
	art.shadow(Rect2(-20, -50, 40, 100), 8, 26)
	for band in 5:
		var steel := Color("565e6b").lerp(Color("e4e8ee"), band / 4.0)
		art.box(Rect2(-20 + band * 3, -50, 40 - band * 8, 100), steel, 5)
	for side: float in [-1.0, 1.0]:
		var arm: Array[Vector2] = [
			Vector2(2, side * 53), Vector2(-26, side * 53), Vector2(-52, side * 15)
		]
		art.line(arm, paint.darkened(0.3), 7)
		art.line(arm, paint, 4.5)
		art.disc(Vector2(0, side * 53), 5, Palette.SUN)
	art.line([Vector2(-26, -53), Vector2(-26, 53)], paint, 5)
