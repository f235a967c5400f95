extends ToolArt


func _build(art: Sketch, paint: Color) -> void:
	person_x = -42.0
	engine_pitch = 0.72
	art.shadow(Rect2(-78, -44, 148, 88), 24, 30)
	art.box(Rect2(-22, -56, 46, 112), DARK, 20)
	art.box(Rect2(-19, -53, 40, 106), Palette.SUN.darkened(0.08), 18)
	for side: float in [-1.0, 1.0]:
		art.disc(Vector2(1, side * 40), 7, DARK)
		art.box(Rect2(-80, side * 37 - 11, 50, 22), DARK, 8)
		art.box(Rect2(36, side * 30 - 6, 28, 12), DARK, 5)
		for tread in 6:
			art.box(Rect2(-76 + tread * 7.5, side * 37 - 9, 3, 18), Color("4b525e"))
	art.box(Rect2(-76, -35, 58, 70), paint.darkened(0.3), 14)
	art.box(Rect2(-74, -33, 54, 66), paint, 13)
	art.box(Rect2(-24, -26, 36, 52), Color("3a414b"), 5)
	art.box(Rect2(4, -24, 68, 48), paint.darkened(0.3), 17)
	art.box(Rect2(5, -22, 64, 43), paint, 16)
	art.box(Rect2(12, -15, 48, 7), paint.lightened(0.35), 4)
	for vent in 4:
		art.box(Rect2(24 + vent * 8, -3, 3, 16), paint.darkened(0.4), 1.5)
	for side: float in [-1.0, 1.0]:
		art.oval(Vector2(67, side * 12), Vector2(3.5, 7), Color("fff6d5"))
	art.box(Rect2(-64, -22, 40, 44), DARK, 10)
	art.ring(Vector2(-8, 0), 13, DARK, 4)
	art.line([Vector2(-8, -12), Vector2(-8, 12)], STEEL, 2.5)
