extends TwistView
## The plane comes in from the left, touches down and climbs away; or goes round, if it must.

const _WARNING := Color("f2622e", 0.75)
const _CRUISING_CM := 330.0

var _runway: Rect2
var _plane: Sprite2D
var _shadow: Sprite2D
var _height := _CRUISING_CM


func _ready() -> void:
	_runway = Rect2(garden.marked(&"runway")[0].rect())
	var art := Sketch.new()
	PropArt.plane(art, Vector2.ZERO, 1.0, Color("d6453d"))
	_plane = art.sprite(Rect2().grow(204), 1.2)
	_shadow = _plane.duplicate()
	_shadow.modulate = Color(0, 0, 0, 0.25)
	add_child(_shadow)
	add_child(_plane)


func _process(delta: float) -> void:
	var along: float = float(twist.ticks_in()) / twist.passing_ticks
	visible = twist.ticks_in() >= -twist.warning_ticks and along < 1.6
	self_modulate.a = float(along < 1.0)
	var grounded: bool = along > -0.2 and along < 0.85 and not twist.is_spoilt()
	_height = move_toward(_height, 0.0 if grounded else _CRUISING_CM, delta * 520.0)
	_shadow.position = Vector2(along * garden.size.x, _runway.get_center().y) + Vector2(10, 14)
	_plane.position = _shadow.position - Vector2(10, 14 + _height * 0.6)
	_plane.scale = _shadow.scale * (1.0 + _height / 900.0)


func _draw() -> void:
	draw_rect(_runway, _WARNING, false, 14.0)
