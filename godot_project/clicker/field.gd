class_name ClickerField
extends Control
## The painted board that targets appear on: 800×500 px of its own, scaled to fit its parent.

const SIZE := Vector2(800, 500)
const DIRECTIONS: Array[Vector2i] = [Vector2i.UP, Vector2i.DOWN, Vector2i.LEFT, Vector2i.RIGHT]
const _FRAME := 10.0
const _PLACING_TRIES := 200
const _BOARD := preload("art/board.svg")
## A target's picture is only a picture: they all play alike.
const _PESTS: Array[Texture2D] = [
	preload("art/pests/mole.svg"),
	preload("art/pests/snail.svg"),
	preload("art/pests/crow.svg"),
	preload("art/pests/dandelion.svg"),
	preload("art/pests/rabbit.svg"),
	preload("art/pests/caterpillar.svg"),
]

## The level's colour, for the border and its glow.
var color := Palette.GRASS:
	set(value):
		color = value
		queue_redraw()
var random := RandomNumberGenerator.new()

var _dealt := 0


func _ready() -> void:
	get_parent().resized.connect(_fit)
	_fit()


## Places a target clear of the others. Returns null if there is no room.
func add_target(diameter: float, tint: Color, lifetime: float) -> ClickerTarget:
	var radius := minf(diameter / 2.0, SIZE.y / 2.0 - ClickerTarget.HALO)
	var place := _find_room(radius)
	if not place.is_finite():
		return null
	var target := ClickerTarget.new()
	target.position = place
	target.radius = radius
	target.color = tint
	target.picture = _PESTS[_dealt % _PESTS.size()]
	_dealt += 1
	target.lifetime = lifetime
	target.direction = _free_direction()
	$Targets.add_child(target)
	return target


## Oldest first, fading ones included.
func get_targets() -> Array[ClickerTarget]:
	var targets: Array[ClickerTarget] = []
	targets.assign($Targets.get_children())
	return targets


func get_live_targets() -> Array[ClickerTarget]:
	return get_targets().filter(func(target: ClickerTarget) -> bool: return target.live)


## Removes every target, as neither hit nor missed.
func clear() -> void:
	for target in get_targets():
		$Targets.remove_child(target)
		target.queue_free()


func _find_room(radius: float) -> Vector2:
	var margin := radius + ClickerTarget.HALO
	var others := get_live_targets()
	for attempt in _PLACING_TRIES:
		var place := Vector2(
			random.randf_range(margin, SIZE.x - margin), random.randf_range(margin, SIZE.y - margin)
		)
		var is_clear := func(other: ClickerTarget) -> bool:
			return other.position.distance_to(place) >= other.radius + margin
		if others.all(is_clear):
			return place
	return Vector2.INF


func _free_direction() -> Vector2i:
	var free := DIRECTIONS.duplicate()
	for target in get_live_targets():
		free.erase(target.direction)
	if free.is_empty():
		free = DIRECTIONS
	return free[random.randi() % free.size()]


func _fit() -> void:
	var room: Vector2 = get_parent().size
	var ratio := room / (SIZE + Vector2.ONE * _FRAME * 2.0)
	scale = Vector2.ONE * maxf(minf(ratio.x, ratio.y), 0.1)
	position = (room - SIZE * scale) / 2.0


func _draw() -> void:
	var frame := StyleBoxFlat.new()
	frame.bg_color = color
	frame.border_color = Palette.INK
	frame.set_border_width_all(3)
	frame.set_corner_radius_all(14)
	frame.shadow_color = Color(color.lightened(0.3), 0.75)
	frame.shadow_size = 18
	draw_style_box(frame, Rect2(Vector2.ZERO, SIZE).grow(_FRAME))
	draw_texture_rect(_BOARD, Rect2(Vector2.ZERO, SIZE), false)
	draw_rect(Rect2(Vector2.ZERO, SIZE), Palette.INK, false, 2.0)
