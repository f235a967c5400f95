class_name WeatherView
extends CanvasLayer
## Whatever is falling or blowing past, between the garden and the HUD.

## Each is [how many, size, velocity, seconds, colour or "" for the season's leaves].
const _FALLS := {
	"rain": [130, Vector2(2, 30), Vector2(-190, 1050), 0.45, "dcecff88"],
	"frost": [70, Vector2(6, 6), Vector2(-22, 55), 5.0, "ffffffdd"],
	"windy": [22, Vector2(7, 13), Vector2(620, 70), 1.8, ""],
	"autumn": [12, Vector2(9, 15), Vector2(45, 60), 6.0, ""],
	"spring": [14, Vector2(6, 9), Vector2(40, 36), 6.0, ""],
}

var _fall: CPUParticles2D


func show_climate(climate: Climate) -> void:
	var fall: Array = _FALLS.get(climate.weather, _FALLS.get(climate.season, []))
	if fall.is_empty():
		return
	var art := Sketch.new()
	art.oval(Vector2.ZERO, fall[1] / 2.0, Color.WHITE)
	var drawn := art.image(Rect2(-fall[1] / 2, fall[1]).grow(1), 1.0)
	_fall = CPUParticles2D.new()
	_fall.texture = ImageTexture.create_from_image(drawn)
	_fall.amount = fall[0]
	_fall.direction = fall[2]
	_fall.spread = 2.0 if climate.weather == "rain" else 20.0
	_fall.initial_velocity_min = fall[2].length() * 0.7
	_fall.initial_velocity_max = fall[2].length()
	_fall.gravity = Vector2.ZERO
	_fall.lifetime = fall[3]
	_fall.preprocess = fall[3]
	_fall.emission_shape = CPUParticles2D.EMISSION_SHAPE_RECTANGLE
	_fall.particle_flag_align_y = climate.weather == "rain"
	_fall.angular_velocity_max = 0.0 if fall[4] else 260.0
	_fall.color_ramp = _ramp([Color(1, 1, 1, 0), Color.WHITE, Color.WHITE, Color(1, 1, 1, 0)])
	_fall.color_initial_ramp = _ramp(Climate.colors(fall[4]) if fall[4] else climate.fallen)
	_cover_the_screen()
	add_child(_fall)
	get_viewport().size_changed.connect(_cover_the_screen)


func _cover_the_screen() -> void:
	var half := get_viewport().get_visible_rect().size / 2.0
	var travel := _fall.direction * _fall.lifetime
	_fall.position = half - travel * 0.4
	_fall.emission_rect_extents = half + travel.abs() * 0.2


func _ramp(colors: PackedColorArray) -> Gradient:
	var ramp := Gradient.new()
	ramp.colors = colors
	for index in colors.size():
		ramp.set_offset(index, float(index) / maxi(colors.size() - 1, 1))
	return ramp
