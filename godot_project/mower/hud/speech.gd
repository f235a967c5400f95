extends PanelContainer
## What the client says as the job opens, in a bubble beside them.

## From the client's feet to the bubble's tail, in centimetres.
const _MOUTH := Vector2(34, -128)
## The panels in the top corners take this much of the screen's width.
const _KEEP_CLEAR := 280.0

var _anchor := Vector2.ZERO


func say(job: JobOrder, garden: Garden) -> void:
	CompanyWords.put(%Greeting, CompanyWords.say(job.greeting))
	CompanyWords.put(%Request, CompanyWords.say(job.request))
	_anchor = ClientView.BESIDE_DOOR + Vector2(garden.door_x, 0) + _MOUTH
	visible = %Greeting.visible or %Request.visible


func _process(_delta: float) -> void:
	if visible:
		reset_size()
		var tail := get_viewport().canvas_transform * _anchor
		var last := get_viewport_rect().size.x - _KEEP_CLEAR - size.x
		position = Vector2(minf(maxf(tail.x, _KEEP_CLEAR), last), maxf(tail.y - size.y, 8.0))
