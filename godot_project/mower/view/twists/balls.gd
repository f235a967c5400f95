extends TwistView

## A ball smaller than this is a golf ball.
const _FOOTBALL_CM := 10


func _ready() -> void:
	var radius: float = maxf(twist.radius_cm * 1.25, 11.0)
	for ball: int in twist.count():
		var art := Sketch.new()
		art.disc(Vector2.ZERO, radius + 2.5, Color(Sketch.SHADE, 0.6))
		art.disc(Vector2.ZERO, radius, Color.WHITE)
		var football: bool = twist.radius_cm >= _FOOTBALL_CM
		for patch in 6:
			var at := Vector2.from_angle(patch * TAU / 5.0) * radius * (0.72 if patch else 0.0)
			art.disc(
				at, radius * (0.27 if football else 0.12), Palette.INK if football else Color.GRAY
			)
		add_child(art.sprite(Rect2().grow(20)))


func _process(_delta: float) -> void:
	for ball in get_child_count():
		var sprite: Sprite2D = get_child(ball)
		var at := Vector2(twist.spot(ball))
		if twist.is_in(ball):
			at = sprite.position.lerp(_rest(ball), 0.12)
		sprite.rotation += sprite.position.distance_to(at) / 20.0
		sprite.position = at


func destination() -> Vector2:
	var golf: bool = twist.count() == 1 and not twist.is_in(0)
	return Vector2(twist.spot(0)) if golf else Vector2.INF


func _rest(ball: int) -> Vector2:
	var at := Vector2(twist.spot(ball))
	for goal: GardenShape in twist.goals:
		if goal.distance(at) < 0:
			return Vector2(goal.centre) + Vector2(0, (ball - twist.count() / 2) * 36)
	return at
