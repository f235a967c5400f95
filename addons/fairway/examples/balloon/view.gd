extends Control
## Draws a flight, scaled to the window's height.

const FairwayFlight := preload("flight.gd")
const HEIGHT := 720.0
const BALLOON_X := 280.0

@export var balloon: Texture2D
@export var crag: Texture2D
@export var cloud: Texture2D

var is_burning := false

var _flight: FairwayFlight
var _colors: Array


func show_flight(flight: FairwayFlight, colors: Array) -> void:
	_flight = flight
	_colors = colors


func _process(_delta: float) -> void:
	queue_redraw()


func _draw() -> void:
	var zoom := size.y / HEIGHT
	if _flight == null or zoom == 0:
		return
	var width := size.x / zoom
	draw_set_transform(Vector2.ZERO, 0, Vector2.ONE * zoom)
	var corners := [Vector2.ZERO, Vector2(width, 0), Vector2(width, HEIGHT), Vector2(0, HEIGHT)]
	draw_polygon(corners, [_colors[0], _colors[0], _colors[1], _colors[1]])
	for halo in 3:
		draw_circle(Vector2(width * 0.72, 330), 60 + halo * 26, Color(1, 0.97, 0.85, 0.3))
	_draw_hills(width, 0.12, 490, _colors[2].lerp(_colors[1], 0.6))
	_draw_hills(width, 0.35, 570, _colors[2].lerp(_colors[1], 0.3))
	for gate in _flight.gaps.size():
		_draw_gate(gate)
	_draw_hills(width, 1.0, 690, _colors[2].darkened(0.15))
	_draw_balloon(Vector2(BALLOON_X, _flight.place.y))
	for gate in _flight.gaps.size():
		_draw_pip(gate, width)


## Nearer hills pass at a greater `pace`.
func _draw_hills(width: float, pace: float, top: float, color: Color) -> void:
	var outline: PackedVector2Array = [Vector2(width + 16, HEIGHT), Vector2(0, HEIGHT)]
	for x in range(0, int(width) + 17, 16):
		var along := x + _flight.place.x * pace + top * 7
		var swell := sin(along / 190) * 0.7 + sin(along / 73) * 0.3
		outline.append(Vector2(x, top + swell * (HEIGHT - top) * 0.25))
	draw_colored_polygon(outline, color)


func _draw_gate(gate: int) -> void:
	var x := BALLOON_X + _flight.gate_x(gate) - _flight.place.x
	var half := _flight.room + FairwayFlight.HALF_HEIGHT
	var middle := _flight.gaps[gate]
	draw_texture_rect(crag, Rect2(x - 90, middle + half, 180, 520), false)
	draw_texture_rect(cloud, Rect2(x - 110, middle - half - 440, 220, 440), false)


func _draw_pip(gate: int, width: float) -> void:
	var pip := Vector2(width - 24 - 30 * (_flight.gaps.size() - gate), 44)
	draw_circle(pip, 11, Color("263056"), true, -1, true)
	draw_circle(pip, 8, Color("ffc857" if gate < _flight.passed else "e8eefc"), true, -1, true)


func _draw_balloon(at: Vector2) -> void:
	var is_hit := _flight.is_over and not _flight.is_won()
	var tint := Color(1, 0.55, 0.5) if is_hit else Color.WHITE
	draw_texture_rect(balloon, Rect2(at - Vector2(32, 46), Vector2(64, 92)), false, tint)
	if is_burning and not _flight.is_over:
		draw_circle(at + Vector2(0, 25), 9, Color(1, 0.6, 0.15, 0.6), true, -1, true)
		draw_circle(at + Vector2(0, 26), 4.5, Color("fff3b0"), true, -1, true)
