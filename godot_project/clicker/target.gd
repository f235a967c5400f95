class_name ClickerTarget
extends Node2D
## A garden pest on a plate. It is live until it is hit or its time runs out, then fades and frees
## itself.

signal resolved(hit: bool)

const FADE_SECONDS := 0.3
## How far the countdown ring and the arrow reach beyond the rim, in px.
const HALO := 26.0
## The picture's side, in radii.
const _PICTURE := 1.85
const _SPARKS := 10

var radius := 40.0
var color := Color.WHITE
var picture: Texture2D
var lifetime := 1.0
## The arrow key that hits it.
var direction := Vector2i.UP
## Seconds that it has been live.
var age := 0.0
var live := true

var _was_hit := false
var _faded := 0.0


func _init() -> void:
	texture_filter = TEXTURE_FILTER_LINEAR_WITH_MIPMAPS


func _process(delta: float) -> void:
	queue_redraw()
	if live:
		age += delta
		if age >= lifetime:
			_resolve(false)
		return
	_faded += delta / FADE_SECONDS
	modulate.a = 1.0 - _faded * _faded
	if _faded >= 1.0:
		queue_free()


func covers(point: Vector2) -> bool:
	return position.distance_to(point) <= radius


## Hits it, unless it is already fading.
func strike() -> void:
	if live:
		_resolve(true)


func _resolve(hit: bool) -> void:
	live = false
	_was_hit = hit
	resolved.emit(hit)


func _draw() -> void:
	var spread := 0.0 if Settings.is_motion_reduced() else ease(_faded, 0.4)
	if live:
		_draw_live()
	elif _was_hit:
		_draw_burst(spread)
	else:
		_draw_miss(spread)


func _draw_live() -> void:
	for ring in 3:
		draw_circle(Vector2.ZERO, radius + 20.0 - ring * 6.0, Color(color, 0.1), true, -1, true)
	draw_circle(Vector2.ZERO, radius + 1.0, Palette.INK, true, -1, true)
	draw_circle(Vector2.ZERO, radius - 1.0, color, true, -1, true)
	draw_arc(Vector2.ZERO, radius - 3.0, 0.0, TAU, 40, Color(Palette.CREAM, 0.7), 1.5, true)
	var sway := 0.0 if Settings.is_motion_reduced() else sin(age * 9.0) * 0.09
	_draw_pest(Vector2.ZERO, sway, 1.0, Color.WHITE)
	var left := TAU * (1.0 - age / lifetime)
	draw_arc(Vector2.ZERO, radius + 5.0, -PI / 2, left - PI / 2, 40, Palette.CREAM, 3.0, true)
	if Controls.device != "mouse":
		_draw_arrow()


func _draw_pest(at: Vector2, angle: float, share: float, tint: Color) -> void:
	var side := Vector2.ONE * radius * _PICTURE * share
	draw_set_transform(at, angle)
	draw_texture_rect(picture, Rect2(-side / 2.0, side), false, tint)
	draw_set_transform(Vector2.ZERO)


func _draw_arrow() -> void:
	draw_set_transform(Vector2(direction) * (radius + 10.0), Vector2(direction).angle())
	draw_circle(Vector2.ZERO, 15.5, Palette.INK, true, -1, true)
	draw_circle(Vector2.ZERO, 13.5, Palette.CREAM, true, -1, true)
	draw_line(Vector2(-8, 0), Vector2(6, 0), Palette.INK, 3.0, true)
	draw_polyline([Vector2(0, -7), Vector2(7, 0), Vector2(0, 7)], Palette.INK, 3.0, true)
	draw_set_transform(Vector2.ZERO)


## The pest tumbles away, out of a flower of petals with a "+1".
func _draw_burst(spread: float) -> void:
	var tint := color.lightened(0.35)
	for spark in _SPARKS:
		var way := Vector2.RIGHT.rotated(TAU * spark / _SPARKS + spread * 0.3)
		draw_set_transform(way * radius * (0.75 + spread * 0.9), way.angle(), Vector2(1.8, 1.0))
		var petal := radius * 0.17 * (1.0 - spread * 0.4)
		draw_circle(Vector2.ZERO, petal, Palette.CREAM if spark % 2 else tint, true, -1, true)
	_draw_pest(Vector2(0.6, -1.3) * radius * spread, spread * 2.5, 1.0 - spread * 0.5, Color.WHITE)
	var font := ThemeDB.get_project_theme().get_font("font", "Figure")
	var at := Vector2(-40.0, 10.0 - spread * 12.0)
	draw_string_outline(font, at, "+1", HORIZONTAL_ALIGNMENT_CENTER, 80.0, 28, 6, Palette.INK)
	draw_string(font, at, "+1", HORIZONTAL_ALIGNMENT_CENTER, 80.0, 28, Palette.CREAM)


func _draw_miss(spread: float) -> void:
	var shrunk := radius * (1.0 - spread * 0.4)
	draw_circle(Vector2.ZERO, shrunk, Palette.MUTED, true, -1, true)
	_draw_pest(Vector2.ZERO, 0.0, shrunk / radius, Color(0.0, 0.0, 0.0, 0.35))
	for arm: Vector2 in [Vector2(0.35, 0.35), Vector2(0.35, -0.35)]:
		draw_line(arm * shrunk, -arm * shrunk, Palette.CREAM, 4.0, true)
