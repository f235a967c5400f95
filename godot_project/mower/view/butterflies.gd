class_name Butterflies
extends Node2D
## A few butterflies wandering over the yard. They are only for looks.

const _COLORS: Array[Color] = [Color("fff9e8"), Color("ffb13d"), Color("9bd9f2")]

var _yard: Vector2
var _time := 0.0


func release(garden: Garden) -> void:
	_yard = garden.size
	_time = garden.variation % 1000
	for color in _COLORS:
		add_child(PropArt.butterfly(color))


func _process(delta: float) -> void:
	_time += delta
	for index in get_child_count():
		var butterfly: Sprite2D = get_child(index)
		butterfly.position = _place(index, _time)
		butterfly.rotation = butterfly.position.angle_to_point(_place(index, _time + 0.3))
		butterfly.scale.y = 0.34 + 0.16 * sin(_time * 16.0 + index)


func _place(index: int, time: float) -> Vector2:
	var drift := time * 110.0 / _yard.x + index * 17.0
	var flutter := Vector2(sin(time * 1.3 + index), cos(time * 1.9 + index * 2.0)) * 22.0
	return _yard * (Vector2(0.5, 0.45) + Vector2(sin(drift), sin(drift * 1.37)) * 0.46) + flutter
