extends SceneTree
## Draws blades.png, the repeating tile that the lawn's shader reads. To run it:
## python3 run.py godot --headless -s res://godot_project/mower/art/bake_blades.gd
##
## Red is a tall blade's brightness, with daisies at the very top of the range. Green is how far
## up its blade a pixel is. Blue is the grain of the short grass.

const SIZE := 512

const _TONES := 8


func _init() -> void:
	var view := Rect2(0, 0, SIZE, SIZE)
	var tall := _tall_blades(view).image(view, 1.0).get_data()
	var short := _short_blades(view).image(view, 1.0).get_data()
	for blue in range(2, tall.size(), 4):
		tall[blue] = short[blue]
	var tile := Image.create_from_data(SIZE, SIZE, false, Image.FORMAT_RGBA8, tall)
	tile.convert(Image.FORMAT_RGB8)
	quit(tile.save_png("res://godot_project/mower/art/blades.png"))


func _tall_blades(view: Rect2) -> Sketch:
	var art := Sketch.new(1)
	art.box(view, Color(0.1, 0.0, 0.0))
	for tone in _TONES:
		var root := Color(0.12 + tone * 0.02, 0.0, 0.0).to_html(false)
		var tip := Color(0.44 + tone * 0.048, 1.0, 0.0).to_html(false)
		art.raw('<linearGradient id="t%d" x1="0" y1="1" x2="0" y2="0">' % tone)
		art.raw(
			'<stop offset="0" stop-color="#%s"/><stop offset="1" stop-color="#%s"/>' % [root, tip]
		)
		art.raw("</linearGradient>")
	for clump in 2300:
		var root := art.inside(view)
		var tone := art.random.randi_range(0, _TONES - 3)
		for blade in 3:
			var length := art.random.randf_range(15, 27)
			var bend := (blade - 1) * 7.0 + art.random.randf_range(-3, 7)
			var curve := [
				bend * 0.1, -length * 0.6, bend + 2, -length, 2 - bend * 0.6, length * 0.4
			]
			var outline := (
				"q%.1f %.1f %.1f %.1f q%.1f %.1f" % curve + " %.1f %.1f" % [2.4 - bend, length]
			)
			for at in _wrapped(root + Vector2(blade * 2.5, 0)):
				art.raw(
					(
						'<path d="M%.1f %.1f %sz" fill="url(#t%d)"/>'
						% [at.x, at.y, outline, tone + blade]
					)
				)
	for daisy in 26:
		var at := art.inside(view.grow(-8))
		for petal in 6:
			art.disc(at + Vector2.from_angle(petal * TAU / 6.0) * 3.6, 2.1, Color(1.0, 0.7, 0.0))
		art.disc(at, 2.2, Color(1.0, 1.0, 0.0))
	return art


func _short_blades(view: Rect2) -> Sketch:
	var art := Sketch.new(2)
	art.box(view, Color(0.0, 0.0, 0.45))
	for tone in 6:
		var strokes := PackedStringArray()
		for blade in 2600:
			var at := art.inside(view)
			var lean := art.random.randf_range(-1, 3)
			strokes.append("M%.1f %.1fl%.1f -6l%.1f 6z" % [at.x, at.y + 3, lean, 2.2 - lean])
		var color := Color(0.0, 0.0, [0.05, 0.2, 0.35, 0.6, 0.75, 0.95][tone])
		art.raw('<path d="%s" fill="#%s"/>' % ["".join(strokes), color.to_html(false)])
	return art


## The point, and its copies on the far sides of the tile when it is near an edge.
func _wrapped(at: Vector2) -> Array[Vector2]:
	var copies: Array[Vector2] = [at]
	if at.x < 16.0 or at.x > SIZE - 20.0:
		copies.append(at + Vector2(SIZE if at.x < 16.0 else -SIZE, 0))
	if at.y < 28.0:
		for index in copies.size():
			copies.append(copies[index] + Vector2(0, SIZE))
	return copies
