class_name GardenOutline
extends GardenShape
## A shape of any form, as a polygon in whole centimetres. Its box is the one that encloses it.

const _UNIT := 1024
## Further than any garden reaches.
const _FAR := 1 << 20

## Clockwise, with no point repeated.
var points: Array[Vector2i] = []
## Whether the shape is everything outside the polygon.
var hollow: bool
## The middle line of a strip, such as a path or a hedge, whose half width is then its radius.
var spine: Array[Vector2i] = []

var _edges: Array[GardenShape] = []


## The polygon round a strip that follows [param line].
static func strip(line: Array[Vector2i], half_width: int) -> Array[Vector2i]:
	var back := _shifted(line, -half_width, false)
	back.reverse()
	return _shifted(line, half_width, false) + back


## A line moved to its left.
static func _shifted(line: Array[Vector2i], by: int, closed: bool) -> Array[Vector2i]:
	var moved: Array[Vector2i] = []
	for index in line.size():
		var before := _left_of(line[index] - line[index - 1])
		var after := _left_of(line[(index + 1) % line.size()] - line[index])
		if not closed:
			before = after if index == 0 else before
			after = before if index == line.size() - 1 else after
		# A corner is mitred, and a very sharp one is cut short.
		var spread := maxi(_UNIT + (before.x * after.x + before.y * after.y) / _UNIT, _UNIT / 2)
		moved.append(line[index] + (before + after) * by / spread)
	return moved


static func _left_of(run: Vector2i) -> Vector2i:
	return Vector2i(run.y, -run.x) * _UNIT * 16 / maxi(MowMath.length(run * 16), 1)


func _init(of_kind: StringName, corners: Array[Vector2i], is_hollow := false) -> void:
	var box := Rect2i(corners[0], Vector2i.ZERO)
	var winding := 0
	for index in corners.size():
		var last := corners[index - 1]
		if corners[index] != last:
			points.append(corners[index])
		box = box.expand(last)
		winding += last.x * corners[index].y - last.y * corners[index].x
	if winding < 0:
		points.reverse()
	super(of_kind, box.get_center(), (box.size + Vector2i.ONE) / 2)
	hollow = is_hollow
	for index in points.size():
		_edges.append(GardenEdge.new(points[index - 1], points[index]))


func grown(by: int) -> GardenShape:
	return get_script().new(kind, _shifted(points, -by if hollow else by, true), hollow)


## It reads every side. [Obstacles] answers far sooner.
func distance(point: Vector2i) -> int:
	var nearest := _FAR
	var inside := false
	for index in points.size():
		nearest = mini(nearest, _edges[index].distance(point))
		var from := points[index - 1]
		var to := points[index]
		if (from.y <= point.y) != (to.y <= point.y) and _crossing(from, to, point.y) < point.x:
			inside = not inside
	return nearest if inside == hollow else -nearest


func runs(cell_cm: int) -> Array[Rect2i]:
	var covered: Array[Rect2i] = []
	var rows := _crossings(cell_cm)
	for row in rows:
		rows[row].sort()
		var depth := 0
		var from := -_FAR
		for crossing: Vector2i in rows[row] + [Vector2i(_FAR, 0)]:
			if (depth > 0) != hollow:
				covered.append(_run(from, crossing.x, row, cell_cm))
			from = crossing.x
			depth += crossing.y
	if hollow:
		covered.append(Rect2i(0, 0, _FAR, rows.keys().min()))
		covered.append(Rect2i(0, rows.keys().max() + 1, _FAR, _FAR))
	return covered


func pieces() -> Array[GardenShape]:
	return _edges


func push_out(point: Vector2i, clearance_cm: int) -> Vector2i:
	for edge in _edges:
		point = edge.push_out(point, clearance_cm)
	return point


## For each row of cells, where the sides cross its middle: the x, and 1 going in or -1 going out.
func _crossings(cell_cm: int) -> Dictionary[int, Array]:
	var rows: Dictionary[int, Array] = {}
	for index in points.size():
		var from := points[index - 1]
		var to := points[index]
		for row in range(maxi(mini(from.y, to.y) / cell_cm, 0), maxi(from.y, to.y) / cell_cm + 1):
			var y := row * cell_cm + cell_cm / 2
			if (from.y <= y) != (to.y <= y):
				var crossing := Vector2i(_crossing(from, to, y), signi(from.y - to.y))
				rows.get_or_add(row, []).append(crossing)
	return rows


func _crossing(from: Vector2i, to: Vector2i, y: int) -> int:
	return from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y)
