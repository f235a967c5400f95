extends Control
## A ship among meteors, which knows nothing of pacing: pacing.gd adds that.

signal ship_hit
signal meteor_grazed

const SHIP_RADIUS := 17.0  # px
const SHIP_SPEED := 620.0  # px/s
const GRAZE := 44.0  # px of clearance that still count as a near miss
const STARS := 110
const PHASES: Dictionary[String, Array] = {
	"build_up": ["Build-up", "The shower thickens", Color("ffc857"), Color("35265c")],
	"peak": ["Peak", "Hold on!", Color("ff6b6b"), Color("6e2140")],
	"fade": ["Fade", "The last of them fall", Color("7cc4ff"), Color("22386b")],
	"rest": ["Rest", "Clear sky: the hull mends", Color("8eef97"), Color("14505a")],
}

var meteors_per_second := 0.0

var _meteors: Array[Sprite2D] = []
var _due := 0.0
var _drift := 0.0
var _horizon := Color("35265c")
## Where the ship is heading, as a share of the width.
var _heading := 0.5

@onready var _ship: Sprite2D = $Ship


func _ready() -> void:
	_ship.position.x = size.x * _heading


func _process(delta: float) -> void:
	_drift += delta
	_steer(delta)
	_due += meteors_per_second * delta
	while _due >= 1.0:
		_due -= 1.0
		_add_meteor()
	for meteor: Sprite2D in _meteors.duplicate():
		_move(meteor, delta)
	queue_redraw()


func _input(event: InputEvent) -> void:
	if event is InputEventMouseMotion:
		_heading = get_local_mouse_position().x / size.x


func _draw() -> void:
	var top := Color("0b0d21")
	var corners: PackedVector2Array = [Vector2.ZERO, Vector2(size.x, 0), size, Vector2(0, size.y)]
	draw_polygon(corners, [top, top, _horizon, _horizon])
	var scatter := RandomNumberGenerator.new()
	scatter.seed = 1
	for star in STARS:
		var depth := scatter.randf_range(0.2, 1.0)
		var at := Vector2(scatter.randf(), fmod(scatter.randf() + _drift * depth * 0.04, 1.0))
		draw_circle(at * size, depth * 1.5, Color(1, 1, 1, depth * 0.7), true, -1, true)


func show_phase(phase: String) -> void:
	%Phase.text = PHASES[phase][0]
	%Caption.text = PHASES[phase][1]
	%Phase.modulate = PHASES[phase][2]
	create_tween().tween_property(self, "_horizon", PHASES[phase][3], 1.0)


func repair_ship() -> void:
	create_tween().tween_property(%Hull, "value", 1.0, 2.0)


func _steer(delta: float) -> void:
	_heading += Input.get_axis(&"ui_left", &"ui_right") * SHIP_SPEED * delta / size.x
	_heading = clampf(_heading, 0.03, 0.97)
	var x := move_toward(_ship.position.x, size.x * _heading, SHIP_SPEED * delta)
	_ship.rotation = lerpf(_ship.rotation, signf(x - _ship.position.x) * 0.3, minf(10 * delta, 1))
	_ship.position = Vector2(x, size.y - 80)


func _add_meteor() -> void:
	var meteor: Sprite2D = $Meteor.duplicate()
	meteor.position = Vector2(randf() * size.x, -60)
	meteor.rotation = randf_range(-0.25, 0.25)
	meteor.scale *= randf_range(0.6, 1.3)
	meteor.show()
	add_child(meteor)
	_meteors.append(meteor)


func _move(meteor: Sprite2D, delta: float) -> void:
	var was_above := meteor.position.y < _ship.position.y
	meteor.position += Vector2.DOWN.rotated(meteor.rotation) * (520 - 300 * meteor.scale.x) * delta
	var clearance := meteor.position.distance_to(_ship.position) - SHIP_RADIUS - 40 * meteor.scale.x
	if clearance < 0:
		%Hull.value -= 0.12
		_flash(Color(3, 0.5, 0.5), "Hit")
		ship_hit.emit()
	elif clearance < GRAZE and was_above and meteor.position.y >= _ship.position.y:
		_flash(Color(1.6, 1.5, 0.8), "Close!")
		meteor_grazed.emit()
	if clearance < 0 or meteor.position.y > size.y + 140:
		_meteors.erase(meteor)
		meteor.queue_free()


func _flash(tint: Color, words: String) -> void:
	var cry: Label = $Cry
	cry.text = words
	cry.position = _ship.position - Vector2(cry.size.x / 2, 70)
	var tween := create_tween().set_parallel()
	tween.tween_property(_ship, "modulate", Color.WHITE, 0.4).from(tint)
	tween.tween_property(cry, "modulate", Color(tint.clamp(), 0), 0.7).from(tint.clamp())
