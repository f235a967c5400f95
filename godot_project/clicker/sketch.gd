extends Control
## The shape of a curve's climb. A curve that is named for a shape is drawn as that shape, since no
## one pair of axes shows them all: linear is straight by score, and exponential doubles by level.

const _POINTS := 25
const _TRACED_SCORE := 200
const _STAIRS := 5

## From (0, 0), the start, towards (1, 1).
var outline := PackedVector2Array()


## `scratch` has its game replaced.
func show_curve(curve: String, scratch: FairwayDifficulty) -> void:
	match curve:
		"linear":
			outline = _plot(func(x: float) -> float: return x)
		"exponential":
			outline = _plot(func(x: float) -> float: return pow(2.0, 5.0 * x))
		"logarithmic":
			outline = _plot(func(x: float) -> float: return log(1.0 + 20.0 * x))
		"stepped":
			for corner in _STAIRS * 2:
				var across := float((corner + 1) / 2) / _STAIRS
				outline.append(Vector2(across, float(corner / 2) / (_STAIRS - 1)))
		_:
			scratch.curve = curve
			scratch.new_game({})
			outline = _plot(_demand.bind(scratch))
	show()
	queue_redraw()


func _demand(share: float, scratch: FairwayDifficulty) -> float:
	scratch.set_score(roundi(_TRACED_SCORE * share))
	var stage := ClickerStage.new(scratch.get_stage())
	return stage.count / (stage.visible_seconds * stage.spawn_seconds * stage.size_px)


func _plot(height_at: Callable) -> PackedVector2Array:
	var heights: Array[float] = []
	for point in _POINTS:
		heights.append(height_at.call(point / (_POINTS - 1.0)))
	var rise: float = maxf(heights.max() - heights.min(), heights.min() * 0.001)
	var points := PackedVector2Array()
	for point in _POINTS:
		points.append(Vector2(point / (_POINTS - 1.0), (heights[point] - heights.min()) / rise))
	return points


func _draw() -> void:
	if outline.is_empty():
		return
	var line := PackedVector2Array()
	for point in outline:
		line.append(Vector2(point.x, 0.9 - point.y * 0.85) * size)
	var area := line + PackedVector2Array([size, Vector2(0.0, size.y)])
	draw_colored_polygon(area, Color(Palette.GRASS, 0.4))
	draw_polyline(line, Palette.LEAF, 2.0, true)
