class_name ToolArt
extends RefCounted
## The tools, facing right, in centimetres, each with its working end at the origin.

const _DARK := Color("262a31")
const _STEEL := Color("c9ced6")
const _ORANGE := Color("f2802e")


static func body(tool: Toolbox.Tool, paint: Color) -> Sprite2D:
	var art := Sketch.new()
	match tool:
		Toolbox.Tool.RIDE_ON:
			_ride_on(art, paint)
		Toolbox.Tool.STRIMMER:
			_strimmer(art)
		Toolbox.Tool.BLOWER:
			_blower(art)
		Toolbox.Tool.ROLLER:
			_roller(art, paint)
	return art.sprite(Rect2(-130, -68, 220, 136), 2.5)


## The strimmer's line, which spins.
static func line() -> Sprite2D:
	var art := Sketch.new()
	art.disc(Vector2.ZERO, 25, Color(1, 1, 1, 0.22))
	art.ring(Vector2.ZERO, 25, Color(1, 1, 1, 0.4), 1.2)
	art.line([Vector2(-25, 0), Vector2(25, 0)], Palette.SUN, 1.6)
	return art.sprite(Rect2().grow(28))


static func _ride_on(art: Sketch, paint: Color) -> void:
	art.shadow(Rect2(-78, -44, 148, 88), 24, 30)
	art.box(Rect2(-22, -56, 46, 112), _DARK, 20)
	art.box(Rect2(-19, -53, 40, 106), Palette.SUN.darkened(0.08), 18)
	for side: float in [-1.0, 1.0]:
		art.disc(Vector2(1, side * 40), 7, _DARK)
		art.box(Rect2(-80, side * 37 - 11, 50, 22), _DARK, 8)
		art.box(Rect2(36, side * 30 - 6, 28, 12), _DARK, 5)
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
	art.box(Rect2(-64, -22, 40, 44), _DARK, 10)
	art.ring(Vector2(-8, 0), 13, _DARK, 4)
	art.line([Vector2(-8, -12), Vector2(-8, 12)], _STEEL, 2.5)


static func _strimmer(art: Sketch) -> void:
	art.line([Vector2(5, 7), Vector2(-100, 26)], Color(Sketch.SHADE, 0.25), 6)
	art.polygon(
		[Vector2(-3, -17), Vector2(-17, -12), Vector2(-20, 0), Vector2(-17, 12), Vector2(-3, 17)],
		_ORANGE
	)
	art.line([Vector2.ZERO, Vector2(-104, 20)], _DARK, 5)
	art.line([Vector2.ZERO, Vector2(-104, 20)], _STEEL, 2.6)
	art.line([Vector2(-70, -12), Vector2(-66, 13)], _DARK, 4)
	art.disc(Vector2.ZERO, 7.5, _DARK)
	art.disc(Vector2.ZERO, 4, _STEEL)
	art.oval(Vector2(-112, 23), Vector2(15, 10), _ORANGE, -0.2)


static func _blower(art: Sketch) -> void:
	art.line([Vector2(5, 8), Vector2(-70, 20)], Color(Sketch.SHADE, 0.25), 12)
	art.line([Vector2(-62, 9), Vector2(-96, 27), Vector2(-116, 16)], _DARK, 11)
	art.polygon([Vector2(4, -5), Vector2(4, 5), Vector2(-66, 17), Vector2(-68, 2)], Color("3a414b"))
	art.line([Vector2(-6, -1), Vector2(-60, 6)], Color("6b7280"), 2.5)
	art.line([Vector2(2, -3), Vector2(2, 3)], _ORANGE, 6)
	art.box(Rect2(-128, -19, 26, 38), _ORANGE.darkened(0.3), 9)
	art.box(Rect2(-127, -18, 23, 34), _ORANGE, 8)
	art.disc(Vector2(-118, 0), 7, _DARK)


static func _roller(art: Sketch, paint: Color) -> void:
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
