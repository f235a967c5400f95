extends Grounds
## A lost garden in the woods, with a Roman floor under its grass.

const _TILES := "efe3c4 27477a b5482f e0a92e 3f8fa8 33302e"
const _ACROSS := 84


func draw_turf(art: Sketch) -> void:
	var floor_box := Rect2(garden.marked(&"mosaic")[0].rect())
	var colors := Climate.colors(_TILES)
	var size := floor_box.size.x / _ACROSS
	var rows := int(floor_box.size.y / size)
	art.box(floor_box, Color("8f8468"))
	for y in rows:
		for x in _ACROSS:
			var tile := Rect2(floor_box.position + Vector2(x, y) * size, Vector2.ONE * (size - 1.1))
			if art.random.randf() > 0.012:
				art.box(tile, art.vary(colors[_tile(x, y, rows)], 0.09))


func draw_building(art: Sketch) -> void:
	super(art)
	for vine in int(front().size.x / 55.0):
		var top := Vector2(front().position.x + vine * 55, -art.random.randf_range(230, 420))
		var length := art.random.randf_range(60, 220) if absf(top.x - garden.door_x) > 110 else 40.0
		for leaf in int(length / 5.0):
			var at := art.near(top + Vector2(sin(leaf * 0.3) * 9.0, leaf * 5.0), 15)
			var color := Color("b48ae8") if leaf % 7 == 6 else PlantArt.LEAVES[vine % 4]
			art.oval(at, Vector2(10, 6), art.vary(color, 0.2), leaf)


## Which colour a tile is: a sun among waves, inside a border of keys.
func _tile(x: int, y: int, rows: int) -> int:
	var from_side := mini(x, _ACROSS - 1 - x)
	var inset := mini(from_side, mini(y, rows - 1 - y))
	var along := (y if inset == from_side else x) % 6
	if inset < 9:
		var key: Array[String] = [
			"555555", "000000", "222220", "200020", "202220", "202000", "202222", "000000", "555555"
		]
		return int(key[inset][along])
	var out := Vector2(x - (_ACROSS - 1) / 2.0, y - (rows - 1) / 2.0)
	var reach := out.length() / (rows / 2.0 - 10.0)
	if reach > 1.0:
		return [1, 4, 4, 0, 4, 1][posmod(roundi(y + sin(x * 0.6) * 1.6), 6)]
	if reach > 0.92 or (reach > 0.42 and reach < 0.48):
		return 2
	if reach > 0.42:
		var ray := absf(fposmod(out.angle() * 12.0 / TAU, 1.0) - 0.5)
		return 3 if ray < (0.92 - reach) * 1.1 else 0
	var eye := (out.abs() - Vector2(3, 2)).length() < 1.3 and out.y < 0
	var smile := out.y > 2.0 and absf(out.length() - 4.6) < 0.6
	return 5 if eye or smile else 3
