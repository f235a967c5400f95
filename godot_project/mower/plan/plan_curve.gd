@tool
class_name PlanCurve
extends Path2D
## A curved area or strip in a [GardenPlan].

## About how long each straight side of the result is.
const _SIDE_CM := 22
const _PRECISION := 64

@export var kind := &"bed":
	set(value):
		kind = value
		queue_redraw()
## At 0 the curve encloses an area. Otherwise it is the middle of a strip, such as a path.
@export_range(0, 999, 1, "suffix:cm") var width := 0:
	set(value):
		width = value
		queue_redraw()
## Its paint, blooms or leaves. Left transparent, it takes the garden's own.
@export var tint := Color.TRANSPARENT


func shape(frame: PlanFrame) -> GardenShape:
	var points := line(frame)
	var half_width := frame.enlarge(width) / 2
	var made := GardenOutline.new(
		kind, GardenOutline.strip(points, half_width) if width else points
	)
	made.tint = tint
	if width:
		made.spine = points
		made.radius = half_width
	return made


## The curve as straight sides. Godot's own tessellation is in floats, and may differ by machine.
func line(frame: PlanFrame) -> Array[Vector2i]:
	var points: Array[Vector2i] = [frame.place(position + curve.get_point_position(0))]
	for index in range(1, curve.point_count):
		var from := position + curve.get_point_position(index - 1)
		var to := position + curve.get_point_position(index)
		var leaving := frame.place(from + curve.get_point_out(index - 1))
		var arriving := frame.place(to + curve.get_point_in(index))
		for point in _bezier([frame.place(from), leaving, arriving, frame.place(to)]):
			if point != points[-1]:
				points.append(point)
	return points


func _bezier(controls: Array[Vector2i]) -> Array[Vector2i]:
	if controls[0] == controls[1] and controls[2] == controls[3]:
		return [controls[3]]
	var steps := 1
	for leg in 3:
		steps += MowMath.length(controls[leg + 1] - controls[leg]) / _SIDE_CM
	var points: Array[Vector2i] = []
	for step in range(1, steps + 1):
		var between := controls.map(func(it: Vector2i) -> Vector2i: return it * _PRECISION)
		for legs: int in [3, 2, 1]:
			for leg in legs:
				between[leg] += (between[leg + 1] - between[leg]) * step / steps
		points.append((between[0] + Vector2i.ONE * _PRECISION / 2) / _PRECISION)
	return points


func _draw() -> void:
	var points := curve.tessellate() if curve else PackedVector2Array()
	if points.size() < 2:
		return
	var colour := GardenPlan.GRASS if name == &"Plot" else GardenKinds.colour(kind)
	if width:
		draw_polyline(points, colour, width)
	else:
		for part in Geometry2D.offset_polygon(points, 0.5):
			draw_colored_polygon(part, colour)


func _validate_property(property: Dictionary) -> void:
	GardenKinds.offer(property)
