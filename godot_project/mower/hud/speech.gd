extends PanelContainer
## What the client says as the job opens, in a bubble beside them.

## From the client's feet to the bubble's tail, in centimetres, when it is on their right.
const _MOUTH := Vector2(48, -128)
## The panels in the top corners take this much of the screen's width.
const _KEEP_CLEAR := 280.0

var _feet := Vector2.ZERO
var _on_the_left := false


func say(job: JobOrder, garden: Garden) -> void:
	CompanyWords.put(%Greeting, job.greeting.said())
	CompanyWords.put(%Request, job.request.said())
	_feet = ClientView.BESIDE_DOOR + Vector2(garden.door_x, garden.wall_y)
	_on_the_left = _feet.x > garden.size.x / 2.0
	if _on_the_left:
		var bubble: StyleBoxFlat = get_theme_stylebox(&"panel").duplicate()
		bubble.corner_radius_bottom_right = bubble.corner_radius_bottom_left
		bubble.corner_radius_bottom_left = bubble.corner_radius_top_left
		add_theme_stylebox_override(&"panel", bubble)
	visible = %Greeting.visible or %Request.visible


func _process(_delta: float) -> void:
	if visible:
		reset_size()
		var mouth := _feet + _MOUTH * Vector2(-1 if _on_the_left else 1, 1)
		var tail := get_viewport().canvas_transform * mouth
		tail.x -= size.x if _on_the_left else 0.0
		var last := get_viewport_rect().size.x - _KEEP_CLEAR - size.x
		position = Vector2(minf(maxf(tail.x, _KEEP_CLEAR), last), maxf(tail.y - size.y, 8.0))
		# Long words or a large interface can widen those panels.
		for panel: Control in get_parent().get_children():
			if panel != self and panel.visible and panel.get_rect().intersects(get_rect()):
				position.y = panel.get_rect().end.y + 8.0
