class_name SkyView
extends CanvasLayer
## Whatever is falling or blowing past, between the garden and the HUD.

const _FALLING := preload("res://godot_project/mower/view/falling.gdshader")
const _LIVES_TO_REPEAT := 1000.0
## Each is [how many, size, velocity, seconds, colour or "" for the season's leaves].
const _FALLS := {
	"rain": [130, Vector2(2, 30), Vector2(-190, 1050), 0.45, "dcecff88"],
	"frost": [70, Vector2(6, 6), Vector2(-22, 55), 5.0, "ffffffdd"],
	"windy": [22, Vector2(7, 13), Vector2(620, 70), 1.8, ""],
	"autumn": [12, Vector2(9, 15), Vector2(45, 60), 6.0, ""],
	"spring": [14, Vector2(6, 9), Vector2(40, 36), 6.0, ""],
}

var _fall: MeshInstance2D
var _motion := ShaderMaterial.new()
var _seconds_a_life := 1.0
var _lives := 0.0


func show_climate(climate: Climate) -> void:
	var fall: Array = _FALLS.get(climate.weather, _FALLS.get(climate.season, []))
	if fall.is_empty():
		return
	var art := Sketch.new()
	art.oval(Vector2.ZERO, fall[1] / 2.0, Color.WHITE)
	var around := Rect2(-fall[1] / 2, fall[1]).grow(1)
	var palette := Climate.colors(fall[4]) if fall[4] else climate.fallen
	var seeds := PackedVector2Array()
	var colors := PackedColorArray()
	for piece: int in fall[0]:
		var chance := Vector2(float(piece) / fall[0], art.random.randf())
		seeds.append_array([chance, chance, chance, chance])
		colors.append(palette[piece % palette.size()])
	_seconds_a_life = fall[3]
	_motion.shader = _FALLING
	_motion.set_shader_parameter(&"size", around.size)
	_motion.set_shader_parameter(&"travel", fall[2] * _seconds_a_life)
	_motion.set_shader_parameter(&"spread", 0.035 if climate.weather == "rain" else 0.35)
	_motion.set_shader_parameter(&"spin", 0.0 if fall[4] else 4.5 * _seconds_a_life)
	_fall = MeshInstance2D.new()
	_fall.mesh = Quads.mesh(seeds, colors)
	_fall.texture = Textures.of(art.image(around, 1.0))
	_fall.material = _motion
	add_child(_fall)
	_cover_the_screen()
	get_viewport().size_changed.connect(_cover_the_screen)


func _process(delta: float) -> void:
	if _fall:
		_lives = fmod(_lives + delta / _seconds_a_life, _LIVES_TO_REPEAT)
		_motion.set_shader_parameter(&"lives", _lives)


func _cover_the_screen() -> void:
	_motion.set_shader_parameter(&"screen", get_viewport().get_visible_rect().size)
