class_name RoomScenery
extends Control
## A room's picture and props, drawn on the child `Stage` (1280×720) and scaled to fill the window.

const _STAGE := Vector2(1280, 720)
## The pictures run past the stage, for wider and taller windows.
const _PICTURE := Vector2(1720, 800)
const _EVENING := Color(1.0, 0.84, 0.72)
const _POWER_CUT := Color(0.36, 0.4, 0.58)


func _ready() -> void:
	resized.connect(_fit)
	_fit()


func light(hour: int, dark: bool) -> void:
	var daylight := Color.WHITE.lerp(_EVENING, clampf(inverse_lerp(11, 20, hour), 0.0, 1.0))
	for prop: CanvasItem in $Stage.get_children():
		if not prop.has_meta("glows"):
			prop.modulate = _POWER_CUT if dark else daylight


func _fit() -> void:
	var fitting := size / _STAGE
	var covering := size / _PICTURE
	var factor := maxf(minf(fitting.x, fitting.y), maxf(covering.x, covering.y))
	$Stage.scale = Vector2.ONE * factor
	$Stage.position = (size - _STAGE * factor) / 2.0
