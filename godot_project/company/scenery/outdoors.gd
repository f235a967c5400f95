extends Control
## The sky and the land, in the day's weather and season. Its horizon lies at y = 450.

const _SKY := Rect2(-220, -140, 1720, 620)
## The sky's colour overhead and at the horizon.
const _SKIES: Dictionary[String, Array] = {
	"sunny": [Color("5fbbec"), Color("eaf6dc")],
	"cloudy": [Color("9db9cc"), Color("e3ebe8")],
	"rain": [Color("65788c"), Color("b8c5cc")],
	"windy": [Color("7db8e0"), Color("e0f0ee")],
	"heat": [Color("58b4e8"), Color("ffdf94")],
	"frost": [Color("a9c6ea"), Color("fdeae4")],
}

var _colours := _SKIES.sunny


func _draw() -> void:
	var corners := [
		_SKY.position,
		Vector2(_SKY.end.x, _SKY.position.y),
		_SKY.end,
		Vector2(_SKY.position.x, _SKY.end.y),
	]
	draw_polygon(corners, [_colours[0], _colours[0], _colours[1], _colours[1]])


func show_sky(_season: String, weather: String) -> void:
	_colours = _SKIES.get(weather, _SKIES.cloudy)
	$Sun.visible = weather in ["sunny", "heat"]
	$Clouds.visible = weather in ["sunny", "windy", "frost"]
	$Overcast.visible = weather in ["cloudy", "rain"]
	$Overcast.modulate = Color(0.68, 0.72, 0.78) if weather == "rain" else Color.WHITE
	queue_redraw()
