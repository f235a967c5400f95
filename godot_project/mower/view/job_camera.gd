class_name JobCamera
extends Camera2D
## Follows the mower closely, or pulls back to show the whole garden.

## How much of the garden is in view from top to bottom, up close: at least, and at most.
const _CLOSE_CM := Vector2(780, 1420)
## Between those, as a share of the yard's side. A great lawn's picture then takes less memory.
const _CLOSE_SHARE := 0.55
## How far past the yard the close view may go: left, top, right and bottom.
const _SLACK := [330.0, 330.0, 330.0, 190.0]
const _OVERVIEW_SLACK := [200.0, 380.0, 200.0, 200.0]
const _SHAKE_ROOM_CM := 10.0

var overview := true
## With reduced motion it cuts between the two views and never shakes.
var calm := false
var yard := Rect2()
var target := Vector2.ZERO

var _pulled_back := 1.0
var _followed := Vector2.INF
var _shake := 0.0


func shake(strength: float) -> void:
	_shake = 0.0 if calm else strength


## Window pixels to a centimetre, up close.
func pixels_per_cm() -> float:
	return (
		get_viewport_rect().size.y
		* get_viewport().get_final_transform().get_scale().y
		/ _close_cm()
	)


## Window pixels to a centimetre, with the whole garden in view.
func pixels_per_cm_from_afar() -> float:
	var fit := get_viewport_rect().size / _grown(_OVERVIEW_SLACK).size
	return minf(fit.x, fit.y) * get_viewport().get_final_transform().get_scale().y


## All that the close view can show, shaken or not.
func seen_up_close() -> Rect2:
	var room := _grown(_SLACK)
	var screen := get_viewport_rect().size
	var size := room.size.max(screen * _close_cm() / screen.y)
	return Rect2(room.get_center() - size / 2.0, size).grow(_SHAKE_ROOM_CM)


func is_far() -> bool:
	return _pulled_back == 1.0


func is_close() -> bool:
	return _pulled_back == 0.0


func _process(delta: float) -> void:
	var screen := get_viewport_rect().size
	var close_zoom := screen.y / _close_cm()
	var room := _grown(_SLACK)
	var slack := (room.size - screen / close_zoom).max(Vector2.ZERO) / 2.0
	var wanted := target.clamp(room.get_center() - slack, room.get_center() + slack)
	_followed = _followed.lerp(wanted, 1.0 - exp(-4.0 * delta)) if _followed.is_finite() else wanted

	var whole := _grown(_OVERVIEW_SLACK)
	var fit := screen / whole.size
	_pulled_back = move_toward(_pulled_back, float(overview), 1.0 if calm else delta * 1.8)
	var blend := smoothstep(0.0, 1.0, _pulled_back)
	# On whole pixels, the garden's picture is not blurred and the mower does not jitter over it.
	var half_view := screen / close_zoom / 2.0
	var steady := (_followed - half_view).snappedf(1.0 / pixels_per_cm()) + half_view
	var pixel := 1.0 / pixels_per_cm_from_afar()
	var half_whole := screen / minf(fit.x, fit.y) / 2.0
	position = steady.lerp((whole.get_center() - half_whole).snappedf(pixel) + half_whole, blend)
	zoom = Vector2.ONE / lerpf(1.0 / close_zoom, 1.0 / minf(fit.x, fit.y), blend)
	_shake = move_toward(_shake, 0.0, delta * 24.0)
	offset = Vector2.from_angle(randf() * TAU) * _shake


func _close_cm() -> float:
	return clampf(sqrt(yard.get_area()) * _CLOSE_SHARE, _CLOSE_CM.x, _CLOSE_CM.y)


func _grown(by: Array) -> Rect2:
	return yard.grow_individual(by[0], by[1], by[2], by[3])
