class_name ChalkGuide
extends Node2D
## Dashes of chalk over the lawn that show the pattern a client has asked for.

const _DASH_CM := 22.0
const _ON_FROST := Color("e0532f")

var _dashes := PackedVector2Array()
var _grass: GrassGrid
var _color: Color


func mark_out(sim: MowSim) -> void:
	_grass = sim.grass
	_color = _ON_FROST if sim.order.weather == "frost" else Color(Grounds.CHALK, 0.8)
	var middle := Vector2(_grass.pattern.centre)
	var reach := middle.length()
	# A line for every second lane, so that a lane runs along each side of it.
	var gap := maxf(sim.push_mower.deck_cm * 1.8, 80.0)
	var lines := int(reach / gap) + 1
	match sim.order.pattern:
		"rings":
			for ring in lines:
				_ring(middle, (ring + 0.6) * gap)
		"diagonals", "checks":
			for way: int in [0, 64] if sim.order.pattern == "checks" else [0]:
				var along := Vector2(_grass.pattern.along(Vector2i.ZERO, way)).normalized()
				for line in range(-lines, lines + 1):
					var through := middle + along.orthogonal() * line * gap
					for step in range(-reach, reach, _DASH_CM * 2.0):
						_dash(through + along * step, through + along * (step + _DASH_CM))
	queue_redraw()


func _draw() -> void:
	if _dashes:
		draw_multiline(_dashes, _color, 3.5)


func _ring(middle: Vector2, radius: float) -> void:
	var count := int(PI * radius / _DASH_CM)
	for dash in count:
		var out := Vector2.from_angle(dash * TAU / count) * radius
		_dash(middle + out, middle + out.rotated(PI / count))


func _dash(from: Vector2, to: Vector2) -> void:
	for end: Vector2 in [from, to]:
		var cell := _grass.cell_at(end)
		if cell < 0 or _grass.zones[cell] == 0:
			return
	_dashes.append_array([from, to])
