extends Grounds
## A hay meadow behind a barn, among cornfields.


func look() -> Array:
	return ["b5483a", &"boards", "c9a25a", "fff9e8", &"planks", "e23a35 fff3d6 ffd54f", "f0523c"]


func is_wooded(room: Rect2) -> bool:
	return room.end.y < 0.0


func draw_turf(art: Sketch) -> void:
	sow(art, "e8362e 5b8def ffd93d fff9f0 c67be8 ff8fb8")


func draw_surroundings(art: Sketch) -> void:
	street(art).dim()
	var side := Vector2(-view.position.x - 50, yard.size.y + 10)
	field(art, Rect2(Vector2(view.position.x, 10), side), Color("e6c25c"))
	field(art, Rect2(Vector2(yard.end.x + 50, 10), side), Color("9d86dc"))
	field(art, Rect2(view.position.x, yard.end.y + 50, view.size.x, 600), Color("dcb457"))
	for bale in int(view.size.x / 330.0):
		var at := art.near(Vector2(view.position.x + 160 + bale * 330, yard.end.y + 150), 45)
		art.round_shadow(at, 44, 50)
		for turn in 5:
			art.disc(at, 46 - turn * 9, Color("c79a3c") if turn % 2 == 0 else Color("f2d680"))
	street(art).boundary()
