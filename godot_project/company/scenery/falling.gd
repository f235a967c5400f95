extends Control
## Rain, frost or wind-blown leaves over the whole of this control. Reduced motion stills them.

const _TILE_PX := 256.0
## In px a second.
const _DRIFTS: Dictionary[String, Vector2] = {
	"rain": Vector2(-90, 430), "frost": Vector2(8, 26), "windy": Vector2(190, 24)
}

var _tile: Texture2D
var _drift := Vector2.ZERO
var _offset := Vector2.ZERO


func _process(delta: float) -> void:
	if _tile and not Settings.is_motion_reduced():
		_offset = (_offset - _drift * delta).posmod(_TILE_PX)
		queue_redraw()


func _draw() -> void:
	if _tile:
		var texels := _tile.get_width() / _TILE_PX
		var region := Rect2(_offset * texels, size * texels)
		draw_texture_rect_region(
			_tile, Rect2(Vector2.ZERO, size), region, Color.WHITE, false, false
		)


func show_sky(_season: String, weather: String) -> void:
	_tile = CompanyArt.picture("weather/" + weather) if weather in _DRIFTS else null
	_drift = _DRIFTS.get(weather, Vector2.ZERO)
	queue_redraw()
