extends Grounds
## A great house's maze, at dusk.


func is_dusk() -> bool:
	return true


func is_wooded(room: Rect2) -> bool:
	return room.end.y < yard.end.y + 40.0


func draw_surroundings(art: Sketch) -> void:
	street(art).dim()
	var terrace := Rect2(view.position.x, yard.end.y + 50, view.size.x, 130)
	art.box(terrace, Color("dfcda6"))
	art.box(Rect2(terrace.position + Vector2(0, 130), view.size), Color("3a7f9c"))
	for post in int(view.size.x / 44.0):
		var at := terrace.position + Vector2(post * 44, 130)
		art.disc(at + Vector2(3, 5), 11, Color(Sketch.SHADE, 0.3))
		art.disc(at, 16 if post % 6 == 0 else 9, Color("f3eee0"))
		var pad := art.near(at + Vector2(0, 120), 80)
		art.disc(pad, 13, art.vary(Color("4f9a56")))
		if post % 3 == 0:
			PlantArt.blossom(art, pad, 8, Color("ffd3e2"))
	street(art).boundary()
