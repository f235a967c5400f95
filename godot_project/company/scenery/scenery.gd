class_name RoomScenery
extends Control
## A room's picture and props, drawn on the child `Stage` (1280×720) and scaled to fill the window.
## Whatever on the stage has a `show_sky(season, weather)` is told of the day.

const _STAGE := Vector2(1280, 720)
## The pictures run past the stage, for wider and taller windows.
const _PICTURE := Vector2(1720, 800)
const _EVENING := Color(1.0, 0.84, 0.72)
const _POWER_CUT := Color(0.36, 0.4, 0.58)
const _WEATHER_LIGHT: Dictionary[String, Color] = {
	"cloudy": Color(0.95, 0.96, 0.98),
	"rain": Color(0.82, 0.86, 0.93),
	"heat": Color(1.0, 0.97, 0.88),
	"frost": Color(0.92, 0.96, 1.0),
}


func _ready() -> void:
	resized.connect(_fit)
	_fit()


func show_day(view: CompanyView, dark: bool) -> void:
	$Stage.propagate_call("show_sky", [view.season.id, view.weather.id])
	var daylight := Color.WHITE.lerp(_EVENING, clampf(inverse_lerp(11, 20, view.hour), 0.0, 1.0))
	daylight *= _WEATHER_LIGHT.get(view.weather.id, Color.WHITE)
	for prop: CanvasItem in $Stage.get_children():
		if not prop.has_meta("glows"):
			prop.modulate = _POWER_CUT if dark else daylight


func _fit() -> void:
	var fitting := size / _STAGE
	var covering := size / _PICTURE
	var factor := maxf(minf(fitting.x, fitting.y), maxf(covering.x, covering.y))
	$Stage.scale = Vector2.ONE * factor
	$Stage.position = (size - _STAGE * factor) / 2.0
	# The props stand on the left, so a narrow window loses only what lies behind the cards.
	$Stage.position.x = maxf($Stage.position.x, 0.0)
