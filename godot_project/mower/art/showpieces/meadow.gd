extends Grounds
## A hay meadow behind a barn, among cornfields.


func draw_turf(art: Sketch) -> void:
	sow(art, "e8362e 5b8def ffd93d fff9f0 c67be8 ff8fb8")


func draw_surroundings(art: Sketch) -> void:
	super(art)
	for bale in int(view.size.x / 330.0):
		var at := art.near(Vector2(view.position.x + 160 + bale * 330, yard.end.y + 150), 45)
		art.round_shadow(at, 44, 50)
		for turn in 5:
			art.disc(at, 46 - turn * 9, Color("c79a3c") if turn % 2 == 0 else Color("f2d680"))
