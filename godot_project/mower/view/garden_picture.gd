class_name GardenPicture
extends SubViewport
## The garden, painted at one scale and kept. It is never cleared, so only changes need painting.

var pixels_per_cm := 0.0
## What it shows, in centimetres.
var area := Rect2()

var _bounds := Rect2()


func _init(offscreen: World2D) -> void:
	world_2d = offscreen
	disable_3d = true
	transparent_bg = true
	render_target_clear_mode = CLEAR_MODE_NEVER
	render_target_update_mode = UPDATE_DISABLED


## Returns whether that changed it, which leaves it blank.
func fit(bounds: Rect2, scale: float) -> bool:
	if scale == pixels_per_cm and bounds == _bounds:
		return false
	_bounds = bounds
	pixels_per_cm = scale
	size = (bounds.size * scale).floor()
	canvas_transform = Transform2D(
		0.0, Vector2.ONE * scale, 0.0, (-bounds.position * scale).floor()
	)
	area = canvas_transform.affine_inverse() * Rect2(Vector2.ZERO, size)
	return true


func paint() -> void:
	render_target_update_mode = UPDATE_ONCE
