extends Grounds
## A village football ground, with a stand full of supporters.

const _COLOURS := "d6453d fff9e8 d6453d 27477a f5b82e"


func is_wooded(room: Rect2) -> bool:
	return not room.intersects(yard.grow_individual(210, 600, 210, 600))


func draw_turf(art: Sketch) -> void:
	var goals := garden.marked(&"goal")
	var middle := Vector2(yard.get_center().x, goals[0].centre.y)
	var half := Vector2(absf(goals[0].centre.x - middle.x) - goals[0].half.x, yard.size.y * 0.41)
	art.outline(Rect2(middle - half, half * 2.0), CHALK, 9)
	art.line([middle - Vector2(0, half.y), middle + Vector2(0, half.y)], CHALK, 9)
	art.ring(middle, half.y * 0.36, CHALK, 9)
	art.disc(middle, 12, CHALK)
	for side: float in [-1.0, 1.0]:
		for box: Vector2 in [Vector2(0.34, 0.62), Vector2(0.13, 0.4)]:
			var corner := middle + Vector2(side * half.x, -half.y * box.y)
			art.outline(Rect2(corner, Vector2(-side * box.x, box.y * 2.0) * half).abs(), CHALK, 9)
		art.disc(middle + Vector2(side * half.x * 0.76, 0), 10, CHALK)


func draw_surroundings(art: Sketch) -> void:
	street(art).dim()
	street(art).frame(yard.grow(190), Color("b5684c"))
	var colors := Climate.colors("27477a f5b82e 2b7a55 fff9e8 d6453d")
	for board in int(yard.size.x / 200.0) + 1:
		var sign := Rect2(board * 200, yard.end.y + 4, minf(196, yard.size.x - board * 200), 38)
		art.box(sign, colors[board % 5], 4)
		art.box(sign.grow_individual(-40, -14, -30, -15), colors[(board + 3) % 5], 4)
	for x: float in [-8.0, yard.end.x + 8.0]:
		art.line([Vector2(x, 0), Vector2(x, yard.end.y)], CHALK, 10)
		var out := signf(x) * 70.0
		crowd(art, Vector2(x + out, 120), Vector2(x + out, yard.end.y), 85, _COLOURS)
	crowd(art, Vector2(0, yard.end.y + 135), yard.end + Vector2(0, 135), 58, _COLOURS)


func draw_building(art: Sketch) -> void:
	var stand := Rect2(-120, -560, yard.size.x + 240, 540)
	art.shadow(stand, 8, 80)
	for tier in 8:
		var step := Rect2(stand.position + Vector2(0, tier * 68), Vector2(stand.size.x, 68))
		art.box(step, Color("9aa0aa").darkened(0.3 - tier * 0.035))
		art.box(step.grow_side(SIDE_TOP, -44), looks.accent.darkened(0.2))
		if tier > 0:
			crowd(art, step.position + Vector2(30, 56), step.end - Vector2(30, 12), 47, _COLOURS)
	HouseArt.new(art, garden, looks).draw_front()
	art.box(Rect2(front().position - Vector2(14, 14), Vector2(front().size.x + 28, 22)), CHALK, 6)
	bunting(art, front().position, Vector2(front().end.x, front().position.y))


func draw_props(art: Sketch) -> void:
	for goal in garden.marked(&"goal"):
		var net := Rect2(goal.rect()).intersection(yard)
		art.box(net, Color(1, 1, 1, 0.14))
		for x in range(int(net.position.x), int(net.end.x), 14):
			art.line([Vector2(x, net.position.y), Vector2(x, net.end.y)], Color(CHALK, 0.6), 1.4)
		for y in range(int(net.position.y), int(net.end.y), 14):
			art.line([Vector2(net.position.x, y), Vector2(net.end.x, y)], Color(CHALK, 0.6), 1.4)
		art.outline(Rect2(net.position + Vector2(6, 8), net.size), Color(Sketch.SHADE, 0.3), 9)
		art.outline(net, Color.WHITE, 9, 3)
	for x: float in [20.0, yard.end.x - 20.0]:
		PropArt.flag(art, Vector2(x, yard.end.y - 20), 90, Palette.SUN)
