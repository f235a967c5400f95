extends ToolArt

const _BAG_SCALE := 3.0

var _bag: Sprite2D


func animate(mower: MowerState, _delta: float) -> void:
	var fill := float(mower.bag) / (_tool as PushMower).bag_volume
	_bag.scale = _bag.scale.lerp(Vector2(0.8 + fill * 0.3, 0.8 + fill * 0.5) / _BAG_SCALE, 0.2)


func _build(art: Sketch, paint: Color) -> void:
	has_handle = true
	var half := _tool.deck_cm / 2.0
	for side: float in [-1.0, 1.0]:
		for axle: Vector2 in [Vector2(half * 0.72, 8), Vector2(-half * 0.9, 10)]:
			var wheel := Rect2(axle.x - axle.y, side * (half + 1) - 3.5, axle.y * 2, 7)
			art.box(wheel, DARK, 2.5)
			art.box(wheel.grow_individual(-3, -1, -3, -4), Color("4b525e"), 1)
	art.box(Rect2(-half - 7, -half + 2, half * 2 + 9, half * 2 - 4), paint.darkened(0.35), 8)
	art.disc(Vector2.ZERO, half + 1.6, paint.darkened(0.6))
	art.box(Rect2(-half - 6, -half + 3.5, half * 2 + 6.5, half * 2 - 7), paint.darkened(0.08), 7)
	art.disc(Vector2.ZERO, half - 0.5, paint)
	art.ring(Vector2.ZERO, half - 3.5, paint.lightened(0.55), 1.6)
	art.box(Rect2(half - 4, -7, 4, 14), Color("fff3d6"), 2)
	art.disc(Vector2.ZERO, 14.5, Color(DARK, 0.35))
	art.box(Rect2(4, -13, 10, 8), STEEL, 2)
	art.box(Rect2(-14, -11, 26, 22), DARK, 8)
	art.disc(Vector2(0.5, 0), 9, Color("f4efe2"))
	art.disc(Vector2(0.5, 0), 6.4, Color("4b525e"))
	for vent in 8:
		var out := Vector2.from_angle(vent * TAU / 8.0)
		art.line([Vector2(0.5, 0) + out * 3.0, Vector2(0.5, 0) + out * 5.6], DARK, 1.1)
	art.disc(Vector2(0.5, 0), 2.2, paint)
	art.disc(Vector2(-10.5, 6.5), 2.8, Color("f5d34f"))
	_bag = _sketch_bag(paint)
	_bag.position.x = -half - 4.0
	add_child(_bag)


## Its origin is where it hooks on, so that it can swell backwards as it fills.
func _sketch_bag(paint: Color) -> Sprite2D:
	var art := Sketch.new()
	art.box(Rect2(-28, -14, 29, 28), Color("363d45"), 7)
	art.box(Rect2(-26, -12, 26, 24), Color("5b6670"), 6)
	for rib in 4:
		art.line([Vector2(-22 + rib * 5, -9), Vector2(-22 + rib * 5, 9)], Color("48525b"), 1.4)
	art.box(Rect2(-24, -2.5, 22, 5), paint, 2)
	return art.sprite(Rect2(-30, -16, 32, 32), _BAG_SCALE)
