extends MarginContainer
## A curve on offer, with a sketch of how much it asks as the score climbs.

const _SKETCH_SCORE := 200
const _SKETCH_POINTS := 31

var _demands: Array[float] = []

@onready var button: Button = $Button


func _ready() -> void:
	%Sketch.draw.connect(_draw_sketch)


## `difficulty` must hold a fresh game on this curve; its score is moved to trace the sketch.
func show_curve(curve: Dictionary, difficulty: FairwayDifficulty) -> void:
	%Name.text = curve.label
	%Description.text = curve.description
	button.accessibility_name = tr(curve.label)
	for point in _SKETCH_POINTS:
		difficulty.set_score(roundi(_SKETCH_SCORE * point / (_SKETCH_POINTS - 1.0)))
		var stage := difficulty.get_stage()
		_demands.append(stage.count / (1.0 * stage.visible_ms * stage.spawn_ms * stage.size_px))
	%Sketch.queue_redraw()


func _draw_sketch() -> void:
	var sketch: Control = %Sketch
	if _demands.is_empty():
		return
	var rise: float = maxf(_demands.max() - _demands.min(), _demands.min() * 0.001)
	var line := PackedVector2Array()
	for point in _SKETCH_POINTS:
		var height: float = (_demands[point] - _demands.min()) / rise
		line.append(Vector2(point / (_SKETCH_POINTS - 1.0), 0.9 - height * 0.85) * sketch.size)
	var area := line + PackedVector2Array([sketch.size, Vector2(0.0, sketch.size.y)])
	sketch.draw_colored_polygon(area, Color(Palette.GRASS, 0.4))
	sketch.draw_polyline(line, Palette.LEAF, 2.0, true)
