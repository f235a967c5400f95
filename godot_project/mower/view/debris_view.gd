class_name DebrisView
extends Node2D
## Loose debris, stones in the air and the damage they do, drawn from the job's [Hazards].

const _HOSE := Color("f29a2e")
const _SHARDS: Array[Vector2] = [
	Vector2(-30, -8),
	Vector2(-14, -14),
	Vector2(-16, -36),
	Vector2(0, -18),
	Vector2(22, -34),
	Vector2(17, -9),
	Vector2(38, 4),
	Vector2(15, 12),
	Vector2(16, 35),
	Vector2(-3, 17),
	Vector2(-26, 28),
	Vector2(-16, 6),
]

var _sim: MowSim
var _sprites: Dictionary[int, Sprite2D] = {}
var _shown_states: PackedByteArray
var _had_stones := false


func show_job(sim: MowSim) -> void:
	_sim = sim
	_shown_states.resize(sim.hazards.pieces.size())
	_shown_states.fill(255)
	refresh()


func refresh() -> void:
	var hazards := _sim.hazards
	if _had_stones or not hazards.stones.is_empty():
		queue_redraw()
	_had_stones = not hazards.stones.is_empty()
	if _shown_states == hazards.states:
		return
	for index in hazards.pieces.size():
		if _shown_states[index] != hazards.states[index]:
			_replace(index)
	_shown_states = hazards.states.duplicate()


func _draw() -> void:
	if not _sim:
		return
	var hazards := _sim.hazards
	for window in hazards.broken_windows:
		_draw_break(HouseArt.pane(_sim.garden, window).get_center(), 1.0, Color("1c2430"))
	for at in range(0, hazards.dents.size(), 2):
		_draw_break(
			Vector2(hazards.dents[at], hazards.dents[at + 1]), 0.35, Color(0.1, 0.1, 0.1, 0.6)
		)
	for at in range(0, hazards.stones.size(), Hazards.STONE_INTS):
		var ground := Vector2(hazards.stones[at], hazards.stones[at + 1]) / MowMath.FINE_PER_CM
		var stone := ground - Vector2(0, float(hazards.stones[at + 2]) / MowMath.FINE_PER_CM)
		var trail := Vector2(
			hazards.stones[at + 3], hazards.stones[at + 4] - hazards.stones[at + 5]
		)
		draw_circle(ground, 6.0, Color(Sketch.SHADE, 0.35))
		draw_line(stone, stone - trail * 0.05, Color(1, 1, 1, 0.4), 5.0, true)
		draw_circle(stone, 8.0, Color("5d6066"), true, -1.0, true)
		draw_circle(stone - Vector2.ONE, 6.0, Color("dcdad2"), true, -1.0, true)


func _draw_break(at: Vector2, size: float, color: Color) -> void:
	var hole := PackedVector2Array()
	for shard in _SHARDS:
		hole.append(at + shard * size)
		draw_line(hole[-1], at + shard * size * 1.4, Color(1, 1, 1, 0.8), 1.0, true)
	draw_colored_polygon(hole, color)


func _replace(index: int) -> void:
	if index in _sprites:
		_sprites[index].queue_free()
		_sprites.erase(index)
	var piece := _sim.hazards.pieces[index]
	var struck := _sim.hazards.states[index] == Hazards.State.STRUCK
	var cleared := _sim.hazards.states[index] == Hazards.State.CLEARED
	if piece.is_fixed() or piece.thing or cleared or (struck and piece.kind == &"stone"):
		return
	var art := Sketch.new(index)
	match piece.kind:
		&"stone":
			_sketch_stone(art)
		&"sprinkler":
			_sketch_sprinkler(art, struck)
		&"hose":
			_sketch_hose(art, piece, struck)
		&"find":
			art.line([Vector2(-6, 0), Vector2(6, 0)], Color("fff3b0"), 1.6)
			art.line([Vector2(0, -6), Vector2(0, 6)], Color("fff3b0"), 1.6)
			art.disc(Vector2.ZERO, 2.8, Palette.SUN)
	_sprites[index] = art.sprite(Rect2().grow(piece.shape.half.x + 22))
	_sprites[index].position = piece.shape.centre
	add_child(_sprites[index])


func _sketch_stone(art: Sketch) -> void:
	var tilt := art.random.randf_range(-0.7, 0.7)
	art.oval(Vector2(2, 3), Vector2(12, 9.5), Color(Sketch.SHADE, 0.5), tilt)
	art.oval(Vector2.ZERO, Vector2(10.5, 8), Color("83858a"), tilt)
	art.oval(Vector2(-1, -1.5), Vector2(8.5, 6), Color("bfbeb8"), tilt)
	art.oval(Vector2(-3, -3), Vector2(3.5, 2), Color("e9e7df"), tilt)


func _sketch_sprinkler(art: Sketch, broken: bool) -> void:
	art.disc(Vector2(2, 3), 12, Color(Sketch.SHADE, 0.45))
	if broken:
		art.oval(Vector2.ZERO, Vector2(22, 17), Color("6cc3e0", 0.6))
	art.disc(Vector2.ZERO, 10.5, Color("2b3038"))
	art.disc(Vector2.ZERO, 8, Color("11151a") if broken else Color("3d9be0"))
	for arm in 0 if broken else 3:
		art.line([Vector2.ZERO, Vector2.from_angle(arm * TAU / 3.0) * 12.0], Palette.SUN, 3)
	art.disc(Vector2.ZERO, 3, Color("e9e7df"))


func _sketch_hose(art: Sketch, hose: Debris, cut: bool) -> void:
	var points: Array[Vector2] = []
	for link in hose.links:
		points.append(Vector2(link - hose.shape.centre))
	var middle := points.size() / 2
	if cut:
		art.oval(points[middle], Vector2(30, 22), Color("6cc3e0", 0.6))
	for part: Array[Vector2] in (
		[points.slice(0, middle), points.slice(middle + 1)] if cut else [points]
	):
		art.line(part, Color(Sketch.SHADE, 0.4), 10)
		art.line(part, _HOSE.darkened(0.2), 6.5)
		art.line(part, _HOSE.lightened(0.15), 3)
	art.line([points[0], points[0].lerp(points[1], 1.3)], Color("3d9be0"), 9)
	art.disc(points[-1], 5, Color("c9ced6"))
